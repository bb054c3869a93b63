"""A drill that has been played."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ratscrew.drill.cards import SECONDS
from ratscrew.drill.drill import Attempt, AttemptKind, score
from ratscrew.engine.patterns import PatternName
from ratscrew.match.tally import Score, median


class Day(NamedTuple):
    number: int  # its ordinal
    text: str  # YYYY-MM-DD


class DrillResult(NamedTuple):
    name: str
    started: float  # seconds since 1970
    played_on: Day
    daily: Day | None
    seconds: int
    pattern: PatternName | None
    finished: bool
    marks: Sequence[Attempt]

    @property
    def score(self) -> int:
        return score(self.marks)

    @property
    def median_ms(self) -> int | None:
        return median(Counter(mark.ms for mark in self.marks if mark.kind == "hit"))

    @property
    def standard(self) -> bool:
        """Whether its score can be set against that of other drills."""
        return self.finished and not (self.daily or self.pattern) and self.seconds == SECONDS

    def count(self, kind: AttemptKind) -> int:
        return sum(mark.kind == kind for mark in self.marks)


def pooled(practices: Iterable[DrillResult]) -> Score:
    total = Score()
    for mark in (mark for practice in practices for mark in practice.marks):
        if mark.kind == "hit":
            total.react(mark.patterns, mark.ms)
        elif mark.kind == "miss":
            total.missed.update(mark.patterns)
    return total


def counted_dailies(practices: Iterable[DrillResult]) -> dict[int, DrillResult]:
    """By day: the first try at each daily drill on its own day."""
    counted: dict[int, DrillResult] = {}
    for practice in sorted(practices, key=lambda practice: practice.started):
        if practice.daily == practice.played_on:
            counted.setdefault(practice.played_on.number, practice)
    return counted
