"""How much later each player's slaps land: a fixed handicap, or a head start that adjusts."""

import math

from ratscrew.engine.game import other
from ratscrew.match.rulings import Ruling

FIRST_HEAD_START = 1000  # ms, as are the rest
LONGEST_HEAD_START = 3000
FIRST_STEP = 300
SMALLEST_STEP = 60


class Delays:
    """Each player's delay. A head start delays the other player, in place of any handicap.

    It grows after each race that the helped player loses, and shrinks after each that they win, so
    it settles where they win half.
    """

    def __init__(
        self,
        handicap: tuple[int, int] = (0, 0),
        helped: int | None = None,
        head_start_ms: int = FIRST_HEAD_START,
    ):
        self.helped = helped
        self.next_head_start = head_start_ms  # in force from the next card
        self._handicap = handicap
        self._head_start = head_start_ms
        self._races = 0

    def of(self, player: int) -> int:
        if self.helped is None:
            return self._handicap[player - 1]
        return self._head_start if player == other(self.helped) else 0

    def follow(self, ruling: Ruling) -> None:
        if ruling.move == "place":  # not sooner, since the slower slap of a race may yet come
            self._head_start = self.next_head_start
        elif self.helped and ruling.won_race:
            step = max(SMALLEST_STEP, FIRST_STEP / math.sqrt(1 + self._races))
            if ruling.player == self.helped:
                step = -step
            changed = int(round(self._head_start + step, -1))
            self.next_head_start = min(LONGEST_HEAD_START, max(0, changed))
            self._races += 1
