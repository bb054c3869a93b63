"""A drill in time: which card is on top, and what each slap or miss comes to."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ratscrew.drill.cards import REVIEW, DrillCard
from ratscrew.engine.patterns import Matches
from ratscrew.match.timing import GUESS

AttemptKind = Literal["hit", "miss", "wrong"]

HIT_POINTS, WRONG_POINTS = 50, -100
SPEED_COUNTS_UNDER = 1000  # ms; a point for each 10 under it


class Attempt(NamedTuple):
    kind: AttemptKind
    patterns: Matches = ()
    ms: int = 0


def score(marks: Sequence[Attempt]) -> int:
    hits = sum(
        HIT_POINTS + max(0, SPEED_COUNTS_UNDER - m.ms) // 10 for m in marks if m.kind == "hit"
    )
    return max(0, hits + WRONG_POINTS * sum(mark.kind == "wrong" for mark in marks))


class Drill:
    """Only the first slap at a card counts, so hammering the key spends every card on a guess."""

    def __init__(self, cards: Sequence[DrillCard]):
        self.marks: list[Attempt] = []
        self.card: DrillCard | None = None
        self.mark: Attempt | None = None  # this card's
        self.open = False  # to a slap
        self.over = False
        self._coming = list(cards[::-1])

    @property
    def due(self) -> int:
        if self.card and self.open:
            return self.card.until
        if self._coming:
            return self._coming[-1].ms
        return self.card.until + REVIEW if self.card else 0

    def step(self) -> bool:
        """Do what is due, and say whether a card has landed."""
        ms = self.due
        if self.card and self.open:
            self.open = False
            if self.card.matches and not self.mark:
                self._give(Attempt("miss", self.card.matches))
        elif not self._coming:
            self.over = True
        if not self._coming or self._coming[-1].ms > ms:
            return False
        self.card, self.mark, self.open = self._coming.pop(), None, True
        return True

    def slap(self, ms: float) -> Attempt | None:
        if not (self.card and self.open) or self.mark:
            return None
        reaction = round(min(ms, self.card.until) - self.card.ms)
        seen = self.card.matches and reaction >= GUESS
        return self._give(Attempt("hit" if seen else "wrong", self.card.matches, reaction))

    def pass_over(self) -> None:
        """A card that was out of sight for a while is neither hit nor missed."""
        self.open = False

    def _give(self, mark: Attempt) -> Attempt:
        self.mark = mark
        self.marks.append(mark)
        return mark
