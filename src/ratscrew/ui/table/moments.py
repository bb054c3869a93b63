"""What one ruling puts on the table: a badge, a note, a challenge, or cards picked out."""

from collections.abc import Sequence
from typing import NamedTuple

from ratscrew.engine.cards import CHANCES
from ratscrew.engine.game import Game, other
from ratscrew.engine.patterns import PATTERNS, matching
from ratscrew.match.referee import Reason
from ratscrew.match.rulings import Ruling
from ratscrew.text.wording import capital, card_names, count, patterns_named, subject
from ratscrew.ui.draw.signs import Mood
from ratscrew.ui.table.layout import NOTE_WIDTH
from ratscrew.ui.table.view import Badge, Challenge, Note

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
    def total_ms(self) -> int | None:
        reaction = self.ruling.reaction_ms
        return None if reaction is None else round(reaction) + self.delay_ms

    @property
    def time(self) -> str:
        """Its time in words, with any handicap beside it. It is empty if the slap has no time."""
        if self.total_ms is None:
            return ""
        with_delay = f"{self.total_ms - self.delay_ms}+{self.delay_ms}"
        fits = len(with_delay) <= NOTE_WIDTH
        return with_delay if self.delay_ms and fits else f"{self.total_ms} ms"


def margin_of(winner: Slap, loser: Slap) -> int:
    """The difference of the two times as they are printed, so that the figures add up."""
    if winner.total_ms is None or loser.total_ms is None:
        return round(loser.ruling.margin_ms or 0)
    return max(0, loser.total_ms - winner.total_ms)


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
        cards=len(game.pile) + len(game.burned),
    )


def take_badge(take: Ruling, time: str = "") -> Badge:
    assert take.take
    cards = f"+{count(take.take.cards, 'card')}"
    if take.won_race:
        return Badge("hand", (cards, "by memory" if take.from_memory else time or "slap"))
    if take.move == "collect" and take.before.chances is not None:
        return Badge("crown", (cards, "challenge"))
    return Badge("gift", (cards, "forfeit" if take.wrong_slap else "last card"))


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
    """The places of the cards that won the pile."""
    game = take.before
    if take.won_race:
        return tuple(at for name in game.matches for at in matching(name, game.pile))
    challenge = challenge_in(game)
    return (challenge.at,) if challenge and take.move == "collect" else ()


def hint_words(game: Game) -> str:
    """What a child would call the pattern, such as "Two fives!"."""
    name = game.matches[0]
    if name in ("double", "sandwich", "big-mac", "top-bottom"):
        return f"Two {_RANK_WORDS[game.pile[-1].rank]}!"
    return f"{capital(PATTERNS[name].title)}!"


def cpus_mood(ruling: Ruling) -> Mood:
    by_cpu = ruling.player == 2
    if ruling.wrong_slap:
        return "sour" if by_cpu else "smug"
    if by_cpu:
        return "smug"
    return "startled" if ruling.won_race else "sour"
