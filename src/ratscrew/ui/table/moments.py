"""What one ruling puts on the table: a badge, a note, a challenge, or cards picked out."""

from collections.abc import Sequence
from typing import NamedTuple

from ratscrew.engine.cards import CHANCES
from ratscrew.engine.game import Game, other
from ratscrew.engine.patterns import PATTERNS, Matches, find, matching
from ratscrew.match.referee import Reason
from ratscrew.match.rulings import Ruling
from ratscrew.text.advice import plural
from ratscrew.text.wording import (
    capital,
    card_names,
    count,
    margin_words,
    patterns_named,
    subject,
    whose,
)
from ratscrew.ui.draw.signs import Mood
from ratscrew.ui.kit.sounds import LARGE_HAUL
from ratscrew.ui.table.layout import NOTE_WIDTH
from ratscrew.ui.table.view import Badge, Challenge, Headline, Note

BARRED: Note = ("can't", "slap")
RESTING: Note = ("just", "watch")
ON_ITS_WAY: Note = ("slap on", "its way")
NO_CARDS: Note = ("slap to", "come back")
REFUSALS: dict[Reason, Note] = {
    "too soon": ("too soon", "no cost"),
    "too late": ("too late", "no cost"),
    "already paid": ("no match", "no cost"),
    "no pile": ("no pile", "to slap"),
}
# fmt: off
_RANK_WORDS = (
    "jokers", "aces", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines",
    "tens", "jacks", "queens", "kings",
)
# fmt: on


class Slap(NamedTuple):
    """One player's part in a race."""

    ruling: Ruling
    delay_ms: int  # their handicap

    @property
    def ms(self) -> int | None:
        """How long they took, without any delay."""
        reaction = self.ruling.reaction_ms
        return None if reaction is None else round(reaction)


def margin_of(winner: Slap, loser: Slap) -> int:
    """The difference of the two times as they are printed, so that the figures add up."""
    if winner.ms is None or loser.ms is None:
        return round(loser.ruling.margin_ms or 0)
    return max(0, loser.ms + loser.delay_ms - winner.ms - winner.delay_ms)


def race_words(winner: Slap, loser: Slap, name: str) -> str:
    """With a delay there is no margin, since it would not be the difference of the two times."""
    wins = subject(name, "win")
    if not (winner.delay_ms or loser.delay_ms):
        return f"{wins} it by {margin_words(margin_of(winner, loser))}"
    was_slower = winner.ms is not None and loser.ms is not None and winner.ms > loser.ms
    return f"{wins} it, thanks to the delay" if was_slower else ""


def delay_words(name: str, *, moves: bool) -> str:
    words = f"{whose(name)} slaps land later."
    return f"{words} The delay adjusts." if moves else words


def rule_that_is_off(slap: Ruling, expected: Matches) -> str:
    """Which pattern a wrong slap was right for, of those that its player may have expected."""
    shown = find(tuple(PATTERNS[name] for name in expected), slap.before.pile)
    return f"{capital(plural(shown[0]))} are off in this game" if shown else ""


def challenge_in(game: Game) -> Challenge | None:
    if game.chances is None:
        return None
    at = len(game.pile) - 1
    while game.pile[at].rank not in CHANCES:
        at -= 1
    return Challenge(
        game.owner or other(game.placer or 1),
        at,
        given=CHANCES[game.pile[at].rank],
        left=0 if game.owner else game.chances,
    )


def take_badge(take: Ruling, time: str = "") -> Badge:
    assert take.take
    cards = f"+{count(take.take.cards, 'card')}"
    if take.won_race:
        return Badge("hand", (cards, "by memory" if take.from_memory else time))
    return Badge("crown" if take.won_challenge else "gift", (cards,))


def take_headline(take: Ruling) -> Headline:
    assert take.take
    title = "Forfeit" if take.wrong_slap else "Last card"
    if take.won_race:
        title = capital(PATTERNS[take.before.matches[0]].title)
    elif take.won_challenge:
        title = "Challenge"
    cards = take.take.cards
    return Headline(take.take.player, title, f"+{cards}", is_an_event=cards >= LARGE_HAUL)


def take_words(take: Ruling, names: Sequence[str]) -> str:
    assert take.take
    taker = subject(names[take.take.player - 1], "take")
    words = f"{taker} {count(take.take.cards, 'card')}"
    return (
        f"{patterns_named(take.before.matches[:1], take.before.pile)}: {words}"
        if take.won_race
        else words
    )


def wrong_slap_badge(slap: Ruling) -> Badge:
    if slap.burned:
        named = f"burns {card_names(slap.burned)}"
        words = named if len(named) <= NOTE_WIDTH else f"burns {len(slap.burned)}"
        return Badge("cross", (words,), cards_lost=len(slap.burned))
    if slap.take:
        return Badge("cross", ("no match", "pile lost"))
    return Badge("cross", ("no match", "sit out" if slap.events else "no cost"))


def picked_by(take: Ruling) -> tuple[int, ...]:
    """The places of the cards that a slap matched."""
    matches = take.before.matches if take.won_race else ()
    return tuple(at for name in matches for at in matching(name, take.before.pile))


def hint_words(game: Game) -> str:
    """What a child would call the pattern, such as "Two fives!"."""
    name = game.matches[0]
    if PATTERNS[name].made_of == "one rank":
        return f"Two {_RANK_WORDS[game.pile[-1].rank]}!"
    return f"{capital(PATTERNS[name].title)}!"


def cpus_mood(ruling: Ruling) -> Mood:
    by_cpu = ruling.player == 2
    if ruling.wrong_slap:
        return "sour" if by_cpu else "smug"
    if by_cpu:
        return "smug"
    return "startled" if ruling.won_race else "sour"
