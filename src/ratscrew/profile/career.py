"""One person's games and drills, added up. They can be added in any order."""

import math
from bisect import insort
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple, TypeVar

from ratscrew.drill.result import Day, DrillResult
from ratscrew.match.attempts import Attempt
from ratscrew.match.levels import LEVELS, Opponent, within_rival_limits
from ratscrew.match.tally import Score, fastest_with_backing, median
from ratscrew.profile.summary import PlayerSummary, Summary

T = TypeVar("T")

TREND = 20  # games or drills
RIVAL_GOES_BY = 3  # games
LEAST_FOR_A_MEDIAN = 5  # reactions in one game
ZONES_APART = 2  # days; the most by which two places' dates can differ


class Records(NamedTuple):
    """A player's personal bests. These names are the keys of `records` in `stats --json`."""

    fastest_slap_ms: int | None = None
    best_game_median_ms: int | None = None
    highest_level_beaten: Opponent | None = None
    best_drill_score: int | None = None
    best_daily_score: int | None = None
    daily_streak: int = 0
    longest_daily_streak: int = 0


def keep_latest(kept: list[T], item: T, started: Callable[[T], Any]) -> None:
    """Adds an item to a list that is in order of time, and drops all but the latest."""
    insort(kept, item, key=started)
    if len(kept) > TREND:
        del kept[0]


@dataclass(slots=True)
class Career:
    name: str = ""  # as it was first spelt
    first_played: float = math.inf
    games: int = 0
    unfinished: int = 0
    # By opponent: ("person", id) or ("cpu", level).
    wins: Counter[tuple[str, str]] = field(default_factory=Counter)
    losses: Counter[tuple[str, str]] = field(default_factory=Counter)
    # Those that surely went into the running score: by opponent, and by whether they were won.
    scored: Counter[tuple[tuple[str, str], bool]] = field(default_factory=Counter)
    score: Score = field(default_factory=Score)
    fastest_slap: int | None = None
    best_median: int | None = None
    beaten: set[Opponent] = field(default_factory=set)
    # Each with the time when it began, the oldest first.
    latest_games: list[tuple[float, PlayerSummary]] = field(default_factory=list)
    latest_timed_games: list[tuple[float, PlayerSummary]] = field(default_factory=list)
    drills: int = 0
    best_drill: int | None = None
    latest_drills: list[DrillResult] = field(default_factory=list)
    latest_dailies: list[DrillResult] = field(default_factory=list)  # of those that counted
    dailies: dict[int, tuple[float, int]] = field(default_factory=dict)  # by day: start and score
    rehearsals: dict[int, float] = field(default_factory=dict)  # by day: the first one's start

    def add_game(self, game: Summary, seat: int, opponent: tuple[str, str] | None) -> None:
        """With no opponent it was a game against oneself, which is neither a win nor a loss."""
        part = game.people[seat - 1]
        self.games += 1
        if not game.winner:
            self.unfinished += 1
        elif opponent:
            results = self.wins if game.winner == seat else self.losses
            results[opponent] += 1
            if game.is_surely_scored:
                self.scored[opponent, game.winner == seat] += 1
        part.add_to(self.score)
        keep_latest(self.latest_games, (game.started, part), itemgetter(0))
        if part.reactions:
            keep_latest(self.latest_timed_games, (game.started, part), itemgetter(0))
        if game.helped:
            return
        self.fastest_slap = min(
            filter(None, (self.fastest_slap, fastest_with_backing(part.reactions))), default=None
        )
        if len(part.reactions) >= LEAST_FOR_A_MEDIAN:
            self.best_median = min(filter(None, (self.best_median, part.median)))
        if game.cpu and game.winner == seat and game.was_a_fair_test:
            self.beaten.add(game.cpu)

    def add_drill(self, drill: DrillResult) -> None:
        self.drills += 1
        keep_latest(self.latest_drills, drill, attrgetter("started"))
        if drill.standard:
            self.best_drill = max(self.best_drill or 0, drill.score)
        if drill.daily is None:
            return
        day = drill.daily.number
        if day > drill.played_on.number:
            self.rehearsals[day] = min(drill.started, self.rehearsals.get(day, math.inf))
        elif day == drill.played_on.number and drill.started < self.dailies.get(day, [math.inf])[0]:
            self.dailies[day] = drill.started, drill.score
            keep_latest(self.latest_dailies, drill, attrgetter("started"))

    def counted_daily(self, day: Day) -> DrillResult | None:
        """The first try at a recent daily on its own day."""
        return next((drill for drill in self.latest_dailies if drill.daily == day), None)

    def was_rehearsed(self, day: int) -> bool:
        """Whether they played this day's cards ahead of time, with --date."""
        return (
            day in self.rehearsals and self.rehearsals[day] < self.dailies.get(day, [math.inf])[0]
        )

    def records(self, today: Day) -> Records:
        streaks: dict[int, int] = {}
        for day in sorted(
            self.dailies
        ):  # a day that was rehearsed keeps a streak, but adds nothing
            streaks[day] = streaks.get(day - 1, 0) + (0 if self.was_rehearsed(day) else 1)
        # Today's may be still to come, or the last may have been played where the date is ahead.
        recent = range(today.number + ZONES_APART, today.number - 2, -1)
        scores = (score for day, (_, score) in self.dailies.items() if not self.was_rehearsed(day))
        return Records(
            self.fastest_slap,
            self.best_median,
            highest_level_beaten=next(
                (lvl for lvl in reversed(LEVELS) if lvl in self.beaten), None
            ),
            best_drill_score=self.best_drill,
            best_daily_score=max(scores, default=None),
            daily_streak=next((streaks[day] for day in recent if day in streaks), 0),
            longest_daily_streak=max(streaks.values(), default=0),
        )

    @property
    def trend(self) -> list[int]:
        return [part.median for _, part in self.latest_timed_games if part.median]

    @property
    def rival_ms(self) -> float | None:
        """The speed at which the rival starts: their median over their last few games."""
        games = self.latest_timed_games[-RIVAL_GOES_BY:]
        usual = median(Counter(ms for _, part in games for ms in part.reactions))
        return usual and within_rival_limits(usual)

    def attempts(self) -> list[Attempt]:
        """Those of their latest games and drills, the oldest first."""
        played = [(when, part.read_attempts()) for when, part in self.latest_games]
        played += ((drill.started, list(drill.attempts)) for drill in self.latest_drills)
        return [
            attempt for _, attempts in sorted(played, key=itemgetter(0)) for attempt in attempts
        ]
