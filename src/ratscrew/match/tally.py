"""What each player did, counted from rulings. The end screen and the statistics both read this."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from ratscrew.engine.game import PLAYERS, other
from ratscrew.engine.patterns import Matches, PatternName
from ratscrew.match import timing
from ratscrew.match.reactions import reviewed
from ratscrew.match.rulings import Ruling


def median(counts: Counter[int]) -> int | None:
    """The median of values that are kept as counts, which take no more room as they pile up."""
    total = counts.total()
    seen = 0
    lower = None
    for value in sorted(counts):
        seen += counts[value]
        if lower is None and 2 * seen >= total:
            lower = value
        if lower is not None and 2 * seen > total:
            return (lower + value + 1) // 2
    return None


def fastest(times: Iterable[int]) -> int | None:
    """The fastest that can have been a reaction. A quicker one was a lucky flinch."""
    return min((ms for ms in times if ms >= timing.FASTEST_RECORD), default=None)


def fastest_with_backing(times: Iterable[int]) -> int | None:
    """The fastest of one player's game that counts as a record.

    A flinch at one card can land just after the next, so a very quick time needs a second like it.
    """
    ordered = sorted(ms for ms in times if ms >= timing.FASTEST_RECORD)
    for ms, next_ms in pairwise([*ordered, timing.NEVER]):
        if ms >= timing.NEEDS_BACKING or next_ms <= ms * timing.BACKED_WITHIN:
            return int(ms)
    return None


def bins(counts: Counter[int], step: int, most: int) -> list[tuple[int, int]]:
    """Each step from the least value up, with its count. The last also holds all beyond it."""
    if not counts:
        return []
    first = min(counts) // step
    binned: Counter[int] = Counter()
    for value, number in counts.items():
        binned[min(value // step, first + most - 1)] += number
    return [(index * step, binned[index]) for index in range(first, max(binned) + 1)]


@dataclass(slots=True)
class Score:
    piles: int = 0
    races: int = 0  # won
    guesses: int = 0  # races won too fast to have seen the card
    wrong_slaps: int = 0
    burned: int = 0
    missed: Counter[PatternName] = field(default_factory=Counter)  # patterns that nobody slapped
    reactions: Counter[int] = field(default_factory=Counter)  # by ms, in races won and lost
    by_pattern: dict[PatternName, Counter[int]] = field(
        default_factory=lambda: defaultdict(Counter)
    )

    def react(self, patterns: Matches, reaction_ms: float | None) -> None:
        if reaction_ms is not None and reaction_ms >= timing.GUESS:
            self.reactions[round(reaction_ms)] += 1
            for name in patterns:
                self.by_pattern[name][round(reaction_ms)] += 1

    @property
    def fastest(self) -> int | None:
        return fastest_with_backing(self.reactions.elements())

    @property
    def slapped_blind(self) -> bool:
        """Whether the races were won by guessing, or by slapping at far more than was there."""
        reckless = self.wrong_slaps >= max(5, 2 * self.races)
        return self.races > 0 and (2 * self.guesses >= self.races or reckless)


class Tally:
    def __init__(self, rulings: Iterable[Ruling]):
        self.scores = {player: Score() for player in PLAYERS}
        self.races: list[dict[int, float | None]] = []  # the reaction of each who entered
        self._raced_for: Matches = ()
        for ruling, was_slapped_after_all in reviewed(rulings):
            if ruling.won_race:
                self._count_win(ruling)
            elif ruling.wrong_slap:
                self.scores[ruling.player].wrong_slaps += 1
                self.scores[ruling.player].burned += len(ruling.burned)
            elif ruling.move == "late":
                self._count_late_slap(ruling)
            elif ruling.move in ("place", "collect") and not was_slapped_after_all:
                for player in PLAYERS:
                    if player not in ruling.before.barred:
                        self.scores[player].missed.update(ruling.before.matches)
            if take := ruling.take:
                self.scores[take.player].piles += 1

    def _count_win(self, ruling: Ruling) -> None:
        score = self.scores[ruling.player]
        reaction = ruling.reaction_ms
        self._raced_for = ruling.before.matches
        score.races += 1
        if reaction is not None and reaction < timing.GUESS and not ruling.from_memory:
            score.guesses += 1
        score.react(self._raced_for, reaction)
        self.races.append({ruling.player: reaction})

    def _count_late_slap(self, ruling: Ruling) -> None:
        if ruling.margin_ms is not None and self.races:
            score = self.scores[ruling.player]
            score.react(self._raced_for, ruling.reaction_ms)
            self.races[-1][ruling.player] = ruling.reaction_ms

    @property
    def race_leader(self) -> int | None:
        """Who won most of the races: three in five, or more."""
        for player in PLAYERS:
            won = self.scores[player].races
            lost = self.scores[other(player)].races
            if won > 1 and 2 * won >= 3 * lost:
                return player
        return None
