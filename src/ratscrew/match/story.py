"""Why a finished game was won. The ending's sentence and its bars both come from this."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from ratscrew.engine.cards import DECK
from ratscrew.engine.game import counts, other
from ratscrew.match.rulings import Ruling

COMEBACK_FROM = 8  # cards, or fewer

Way = Literal["slaps", "challenges", "last cards", "forfeits"]  # of taking a pile
Reason = Literal["resigned", "finished early", "comeback", "way", "cards"]


class Story(NamedTuple):
    winner: int
    reason: Reason
    cards: tuple[int, int]  # that each held at the end
    taken: Mapping[Way, tuple[int, int]]  # the cards that each took by slaps, and in one more way
    time_was_up: bool
    way: Way | None = None  # if that is the reason: the one in which the winner led by most
    fewest: int = 0  # after a comeback: the cards that the winner was down to

    @property
    def loser_led_in_slaps(self) -> bool:
        return _lead(self.taken["slaps"], other(self.winner)) > 0


def story_of(rulings: Sequence[Ruling]) -> Story:
    game = rulings[-1].after
    winner = game.winner
    assert winner
    moves = {ruling.move for ruling in rulings}
    taken = _cards_taken(rulings)
    story = Story(winner, "cards", counts(game), taken, time_was_up="time" in moves)
    if "resign" in moves:
        return story._replace(reason="resigned")
    if "finish" in moves:
        return story._replace(reason="finished early")

    held = held_after_each_take(rulings)
    fewest = min(cards[winner - 1] for cards in held[1:] or held)
    was_a_whole_deck = sum(held[0]) >= len(DECK) and held[0][0] == held[0][1]
    if was_a_whole_deck and fewest <= COMEBACK_FROM:
        return story._replace(reason="comeback", fewest=fewest)
    way = max(taken, key=lambda way: _lead(taken[way], winner))
    return story._replace(reason="way", way=way) if _lead(taken[way], winner) > 0 else story


def held_after_each_take(rulings: Sequence[Ruling]) -> list[tuple[int, int]]:
    """What each player held at the deal, and then whenever no card was on the table."""
    return [counts(rulings[0].before), *(counts(ruling.after) for ruling in rulings if ruling.take)]


def _lead(cards: tuple[int, int], player: int) -> int:
    return cards[player - 1] - cards[other(player) - 1]


def _way_of(take: Ruling) -> Way:
    if take.move == "slap":
        return "slaps" if take.won_race else "forfeits"
    return "challenges" if take.won_challenge else "last cards"


def _cards_taken(rulings: Sequence[Ruling]) -> dict[Way, tuple[int, int]]:
    """By slaps, and by the way in which this game's other piles mostly went."""
    cards = Counter[tuple[Way, int]]()
    for ruling in rulings:
        if take := ruling.take:
            cards[_way_of(ruling), take.player] += take.cards
    others: list[Way] = ["challenges", "last cards", "forfeits"]
    if not rulings[-1].after.rules.challenges:
        others.remove("challenges")
    shown: tuple[Way, Way] = "slaps", max(others, key=lambda way: cards[way, 1] + cards[way, 2])
    return {way: (cards[way, 1], cards[way, 2]) for way in shown}
