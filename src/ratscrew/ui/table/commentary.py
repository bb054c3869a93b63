"""The words for what happens at the table."""

from collections.abc import Collection
from typing import NamedTuple

from ratscrew.engine.cards import CHANCES, Cards
from ratscrew.engine.game import Game, other
from ratscrew.engine.patterns import PATTERNS
from ratscrew.match.rulings import Ruling, Topic
from ratscrew.text.wording import FACES, capital, card_name, card_names, count, patterns_named
from ratscrew.ui.table.view import Result

Names = tuple[str, ...]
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


def challenger_at(pile: Cards) -> int:
    """Where the face card lies that the challenge is about."""
    at = len(pile) - 1
    while pile[at].rank not in CHANCES:
        at -= 1
    return at


def status(game: Game, names: Names, time_is_up: bool, explain: Collection[Topic]) -> str:
    """What happens next. It never depends on whether the pile shows a pattern."""
    if game.winner:
        return f"{names[game.winner - 1]} wins!"
    if time_is_up:
        return "Time is up. The next pile decides."
    if owner := game.owner:
        why = "No chances left" if game.chances == 0 else "No card to place"
        if "waiting pile" in explain:
            return f"{why}: {names[owner - 1]} gets the pile, unless a match is slapped first"
        return f"{why}: it goes to {names[owner - 1]}"
    assert game.placer
    name = names[game.placer - 1]
    if game.chances and "challenge" in explain:
        top = FACES.get(game.pile[-1].rank, "").lower()
        news = f"{'An' if top == 'ace' else 'A'} {top}! " if top else ""
        chances = count(game.chances, "chance" if top else "more chance")
        stake = f"or {names[other(game.placer) - 1]} takes the pile"
        return f"{news}{name} has {chances} to place A, K, Q or J, {stake}"
    if game.chances:
        return f"{name} needs A, K, Q or J"
    if not game.hand(other(game.placer)):
        return f"Only {name} has cards to place"
    return f"{name}'s turn"


def hint_words(game: Game) -> str:
    """What a child would call the pattern, such as "Two fives!"."""
    name = game.matches[0]
    if name in ("double", "sandwich", "big-mac", "top-bottom"):
        return f"Two {_RANK_WORDS[game.pile[-1].rank]}!"
    return f"{capital(PATTERNS[name].title)}!"


def result_of(
    ruling: Ruling, names: Names, explain: Collection[Topic] = (), rests: bool = False
) -> Result:
    """What a slap or a taken pile won or cost, unless it was a race."""
    name = names[ruling.player - 1]
    before = ruling.before
    if take := ruling.take:
        if ruling.wrong_slap:
            why = f"Wrong slap by {name}"
        elif before.chances is None:
            why = "No card to place"
        else:
            face = before.pile[challenger_at(before.pile)]
            why = f"{FACES[face.rank]} {card_name(face)} unanswered"
        taker = names[take.player - 1]
        return Result(
            take.player, f"{why}: {taker} takes {count(take.cards, 'card')}", banner=taker
        )
    if ruling.move == "miss" and rests:
        return Result(ruling.player, f"Not a match, {name}. Just watch for a moment.", gentle=True)
    if ruling.burned and "burn" in explain:
        cards = card_names(ruling.burned)
        text = f"No match! A wrong slap burns {name}'s {cards}, for whoever takes the pile"
    elif ruling.burned:
        text = f"Wrong slap: {name} burns {card_names(ruling.burned)}"
    elif ruling.wrong_slap and ruling.events:
        text = f"Wrong slap: {name} can't slap until the pile is taken"
    elif ruling.wrong_slap:
        text = f"Wrong slap by {name}: no penalty"
    else:
        text = f"{name} slapped too late: no penalty"
    return Result(ruling.player, text)


def stopped_challenge(player: int, names: Names) -> Result:
    return Result(player, f"{names[player - 1]}'s 10 stops the challenge")


def race_result(winner: Slap, loser: Slap | None, names: Names) -> Result:
    won = winner.ruling
    assert won.take
    name = names[won.player - 1]
    text = f"{patterns_named(won.before.matches, won.before.pile)}: "
    text += f"{name} takes {count(won.take.cards, 'card')}"
    if won.from_memory:
        text += " from memory"
    if loser:
        margin = margin_of(winner, loser)
        text += f", by {margin} ms" if margin else ", under 1 ms apart"
    times = []
    for slap in filter(None, (winner, loser)):
        player = slap.ruling.player
        total = slap.total_ms
        if total is not None:
            sum_shown = f"{total - slap.delay_ms} + {slap.delay_ms} = " if slap.delay_ms else ""
            times.append((player, f"{names[player - 1]} {sum_shown}{total} ms"))
    return Result(won.player, text, tuple(times), banner=name)


def margin_of(winner: Slap, loser: Slap) -> int:
    """The difference of the two times as they are printed, so that the figures add up."""
    if winner.total_ms is None or loser.total_ms is None:
        return round(loser.ruling.margin_ms or 0)
    return max(0, loser.total_ms - winner.total_ms)
