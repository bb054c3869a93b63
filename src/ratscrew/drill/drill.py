"""A drill in time: which card is on top, and what each slap or miss comes to."""

from collections.abc import Sequence

from ratscrew.drill.cards import REVIEW, DrillCard
from ratscrew.engine.patterns import Pattern, nearly
from ratscrew.match.attempts import Attempt
from ratscrew.match.timing import GUESS

HIT_POINTS = 50
WRONG_POINTS = -100
SPEED_COUNTS_UNDER = 1000  # ms; a point for each 10 under it


def score(attempts: Sequence[Attempt]) -> int:
    hits = sum(
        HIT_POINTS + max(0, SPEED_COUNTS_UNDER - m.ms) // 10 for m in attempts if m.kind == "hit"
    )
    return max(0, hits + WRONG_POINTS * sum(attempt.kind == "wrong" for attempt in attempts))


class Drill:
    """A drill being played. Only the first slap at a card counts, so hammering the key loses."""

    def __init__(self, cards: Sequence[DrillCard], patterns: tuple[Pattern, ...] = ()):
        self.attempts: list[Attempt] = []
        self.card: DrillCard | None = None
        self.attempt: Attempt | None = None  # this card's
        self.open = False  # to a slap
        self.over = False
        self._patterns = patterns
        # The card that lay on top before this one, and the attempt at it.
        self._before: tuple[DrillCard | None, Attempt | None] = None, None
        self._coming = list(cards[::-1])

    @property
    def due(self) -> int:
        if self.card and self.open:
            return self.card.until
        if self._coming:
            return self._coming[-1].ms
        return self.card.until + REVIEW if self.card else 0

    def step(self) -> bool:
        """Does what is due, and says whether a card has landed."""
        ms = self.due
        if self.open:
            self.close_card()
        elif not self._coming:
            self.over = True
        if not self._coming or self._coming[-1].ms > ms:
            return False
        self._before = self.card, self.attempt
        self.card = self._coming.pop()
        self.attempt = None
        self.open = True
        return True

    def slap(self, ms: float) -> Attempt | None:
        if not (self.card and self.open) or self.attempt:
            return None
        reaction = round(min(ms, self.card.until) - self.card.ms)
        seen = self.card.matches and reaction >= GUESS
        near = () if self.card.matches else nearly(self._patterns, self.card.pile)
        return self._add(Attempt("hit" if seen else "wrong", self.card.matches, reaction, near))

    def close_card(self) -> None:
        """Ends the top card's time. A pattern that was not slapped is missed."""
        self.open = False
        if self.card and self.card.matches and not self.attempt:
            self._add(Attempt("miss", self.card.matches))

    def skip_card(self) -> None:
        """Leaves the top card neither hit nor missed, since it was out of sight."""
        self.open = False

    def put_card_back(self) -> None:
        """The top card never reached the screen, so it is dealt again."""
        assert self.card
        self._coming.append(self.card)
        self.card, self.attempt = self._before
        self.open = False

    def _add(self, attempt: Attempt) -> Attempt:
        self.attempt = attempt
        self.attempts.append(attempt)
        return attempt
