"""The clock of a timed game. The time used follows from the rulings alone."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from ratscrew.match.rulings import Ruling
from ratscrew.match.timing import LONGEST_COUNTED_WAIT, NEVER

FEWEST_MINUTES = 0.05
MOST_MINUTES = 60


class Length(NamedTuple):
    """How long a game is: some minutes, or some piles. With neither, it is for the whole deck."""

    minutes: float | None = None
    piles: int | None = None


def time_played(rulings: Iterable[Ruling]) -> float:
    """The ms that a clock would have counted. Waiting is not playing."""
    moves = (ruling.ms for ruling in rulings if ruling.events)
    return sum(min(later - earlier, LONGEST_COUNTED_WAIT) for earlier, later in pairwise(moves))


class TimeLimit:
    """The time left. It starts with the first card, and counts only the start of each wait.

    So it waits for a slow player, and a leader gains little by stalling.
    """

    def __init__(self, minutes: float):
        self.is_up = False
        self._left = minutes * 60_000  # at the last move
        self._moved_at: float | None = None
        self._ruled_at = 0.0

    def follow(self, ruling: Ruling) -> None:
        self._ruled_at = ruling.ms
        if ruling.move == "time":
            self.is_up = True
            self._left = 0
        elif ruling.events:  # a slap that changes nothing can't be used to run the clock down
            self._left = self.left_at(ruling.ms)
            self._moved_at = ruling.ms

    def left_at(self, ms: float) -> float:
        if self._moved_at is None:
            return self._left
        return max(0.0, self._left - min(ms - self._moved_at, LONGEST_COUNTED_WAIT))

    @property
    def waits_from(self) -> float:
        """The game time at which it stops, if nobody moves."""
        return -NEVER if self._moved_at is None else self._moved_at + LONGEST_COUNTED_WAIT

    @property
    def runs_out_at(self) -> float:
        """The game time at which it reaches zero, if nobody moves."""
        if self.is_up or self._moved_at is None or self._left > LONGEST_COUNTED_WAIT:
            return NEVER
        return max(self._moved_at + self._left, self._ruled_at)
