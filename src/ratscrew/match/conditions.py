"""The terms that change as a game goes on. The referee and the table each follow their own copy."""

import copy

from ratscrew.match.delays import Delays
from ratscrew.match.rulings import Ruling
from ratscrew.match.time_limit import TimeLimit


class Conditions:
    """Whose slaps land later, how much time is left, and who is resting."""

    def __init__(
        self,
        delays: Delays | None = None,
        time_limit: TimeLimit | None = None,
        *,
        rests: bool = False,
    ):
        self.delays = delays or Delays()
        self.time_limit = time_limit
        self.resting = frozenset[int]()  # who can't slap the next pattern in this pile
        self._rests = rests

    def follow(self, ruling: Ruling) -> None:
        self.delays.follow(ruling)
        if self.time_limit:
            self.time_limit.follow(ruling)
        if not self._rests:
            return
        pattern_was_covered = ruling.move == "place" and ruling.before.matches
        if ruling.move == "let-off":
            self.resting |= {ruling.player}
        elif pattern_was_covered or ruling.take:
            self.resting = frozenset()

    def copy(self) -> "Conditions":
        copied = copy.copy(self)
        copied.delays = copy.copy(self.delays)
        copied.time_limit = copy.copy(self.time_limit)
        return copied
