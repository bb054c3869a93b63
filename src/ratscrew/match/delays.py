"""How much later each player's slaps land: by a handicap, or by the other player's head start."""

import math

from ratscrew.engine.game import other
from ratscrew.match.rulings import Ruling

FIRST_HEAD_START = 1000  # ms, as are the rest
LONGEST_MOVING_DELAY = 3000
HANDICAP_PER_CARD = 15  # that a slap took
HANDICAP_PER_RACE = 100  # in games that were recorded up to version 6
HEAD_STARTS_FIRST_STEP = 300
HEAD_STARTS_SMALLEST_STEP = 60

Handicap = tuple[int, int]  # each player's delay


def slowing(player: int, ms: int) -> Handicap:
    """The handicap that delays this player. Below zero, it delays the other player."""
    net = ms if player == 1 else -ms
    return max(0, net), max(0, -net)


class Delays:
    """Each player's delay. One that `moves` goes against the winner of each race.

    A handicap moves by the cards that were won, so letting small piles go gains nothing. It can
    pass through zero to the other player. A head start moves by races. It stops at zero, since it
    never delays the player who is `helped`.
    """

    def __init__(
        self,
        handicap: Handicap = (0, 0),
        moves: bool = False,
        helped: int | None = None,
        *,
        counts_cards: bool = True,
    ):
        self.helped = helped
        self.next = handicap  # in force from the next card
        self._in_force = handicap
        self._moves = moves
        self._counts_cards = counts_cards
        self._races = 0

    def of(self, player: int) -> int:
        return self._in_force[player - 1]

    def follow(self, ruling: Ruling) -> None:
        if ruling.move == "place":  # not sooner, since the slower slap of a race may yet come
            self._in_force = self.next
        elif self._moves and ruling.won_race:
            self.next = self._after(ruling)
            self._races += 1

    def _after(self, slap: Ruling) -> Handicap:
        assert slap.take
        winner = slap.player
        ms = self.of(winner) - self.of(other(winner))
        if self.helped is None and self._counts_cards:
            ms += HANDICAP_PER_CARD * slap.take.cards
        else:
            ms = int(round(ms + self._step_per_race(), -1))
        longest = 0 if winner == self.helped else LONGEST_MOVING_DELAY
        return slowing(winner, min(ms, longest))

    def _step_per_race(self) -> float:
        if self.helped is None:
            return HANDICAP_PER_RACE
        shrinking = HEAD_STARTS_FIRST_STEP / math.sqrt(1 + self._races)
        return max(HEAD_STARTS_SMALLEST_STEP, shrinking)
