"""A drill that has been played."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ratscrew.drill.cards import SECONDS
from ratscrew.drill.drill import score
from ratscrew.engine.patterns import PatternName
from ratscrew.match.attempts import Attempt, AttemptKind
from ratscrew.match.tally import median


class Day(NamedTuple):
    number: int  # its ordinal
    text: str  # YYYY-MM-DD


class DrillResult(NamedTuple):
    id: str
    player_id: str  # empty in version 1 of the format
    name: str
    started: float  # at its first card, in seconds since 1970
    played_on: Day
    daily: Day | None
    seconds: int
    pattern: PatternName | None
    finished: bool
    attempts: Sequence[Attempt]

    @property
    def score(self) -> int:
        return score(self.attempts)

    @property
    def median_ms(self) -> int | None:
        return median(Counter(attempt.ms for attempt in self.attempts if attempt.kind == "hit"))

    @property
    def standard(self) -> bool:
        """Whether its score can be set against that of other drills."""
        return self.finished and not (self.daily or self.pattern) and self.seconds == SECONDS

    def count(self, kind: AttemptKind) -> int:
        return sum(attempt.kind == kind for attempt in self.attempts)
