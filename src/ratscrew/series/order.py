"""The order of a tournament's games, which gives people a rest between their own."""

from collections.abc import Iterator
from itertools import count, islice

from ratscrew.series.ranking import Pairing

SEARCH_STEPS = 2000  # for an order of games, before one more back-to-back game is allowed


def ordered(pairings: list[Pairing], done: list[Pairing]) -> tuple[Pairing, ...]:
    """An order with as few back-to-back games as a short search can find."""
    for allowed in count():
        for order in islice(_search(pairings, done, allowed), SEARCH_STEPS):
            if len(order) == len(done) + len(pairings):
                return tuple(order[len(done) :])
    raise AssertionError("with enough back-to-back games allowed, the first order tried will do")


def _search(left: list[Pairing], order: list[Pairing], allowed: int) -> Iterator[list[Pairing]]:
    """Yields each way to go on from `order`, trying first those who have waited longest."""
    yield order
    last_played = {player: at for at, pairing in enumerate(order) for player in pairing}

    def rested_since(pairing: Pairing) -> list[int]:
        return sorted(last_played.get(player, -1) for player in pairing)

    def plays_again(pairing: Pairing) -> bool:
        return bool(order and set(pairing) & set(order[-1]))

    for pairing in sorted(left, key=lambda pairing: (plays_again(pairing), rested_since(pairing))):
        still_allowed = allowed - 1 if plays_again(pairing) else allowed
        if still_allowed >= 0:
            rest = [other for other in left if other != pairing]
            yield from _search(rest, [*order, pairing], still_allowed)
