"""What the saved games say, from a short summary of each."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from ratscrew.drill.result import Day, DrillResult, pooled
from ratscrew.engine.game import counts
from ratscrew.engine.patterns import PatternName
from ratscrew.match.levels import Opponent
from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.match.tally import Score, Tally, median
from ratscrew.profile.settings import Settings

TREND = 20  # games


class PlayerSummary(NamedTuple):
    """One person's part in a game, in the forms that JSON keeps."""

    races: int
    guesses: int
    wrong_slaps: int
    burned: int
    missed: list[PatternName]
    left_to_opponent: list[PatternName]
    reactions: list[int]
    by_pattern: dict[PatternName, list[int]]
    median: int | None


class Summary(NamedTuple):
    path: str
    started: float  # seconds since 1970
    when: str  # the same, in local time
    names: Sequence[str]
    cpu: Opponent | None
    winner: int | None
    cards: Sequence[int]
    hints: bool
    handicap: Sequence[int]
    people: Sequence[PlayerSummary]


def summarise(path: str, started: float, setup: Setup, rulings: Sequence[Ruling]) -> Summary:
    game, scores = rulings[-1].after if rulings else setup.game(), Tally(rulings).scores
    people = [
        PlayerSummary(
            score.races, score.guesses, score.wrong_slaps, score.burned,
            list(score.missed.elements()), list(score.left_to_opponent.elements()),
            list(score.reactions.elements()),
            {name: list(times.elements()) for name, times in score.by_pattern.items()},
            median(score.reactions),
        )
        for score in map(scores.__getitem__, setup.people)
    ]  # fmt: skip
    cards = counts(game)
    return Summary(
        path, started, "", setup.names, setup.cpu, game.winner, cards, setup.hints, setup.handicap,
        people,
    )  # fmt: skip


class Career:
    """One person's record over all their games."""

    def __init__(self, games: Sequence[tuple[Summary, int]]):
        self.games, self.unfinished = len(games), 0
        # By opponent: ("person", name) or ("cpu", level).
        self.wins, self.losses = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
        self.score = Score()
        self.trend = deque[int](maxlen=TREND)  # each game's median
        parts = [game.people[player - 1] for game, player in games]
        for game, player in games:
            opponent = ("cpu", game.cpu) if game.cpu else ("person", game.names[2 - player])
            if game.winner:
                (self.wins if game.winner == player else self.losses)[opponent] += 1
            else:
                self.unfinished += 1
        self.trend.extend(part.median for part in parts if part.median)
        score, by_pattern = self.score, defaultdict[PatternName, list[int]](list)
        for part in parts:
            score.races += part.races
            score.guesses += part.guesses
            score.wrong_slaps += part.wrong_slaps
            score.burned += part.burned
            for name, times in part.by_pattern.items():
                by_pattern[name] += times
        score.missed.update([name for part in parts for name in part.missed])
        score.left_to_opponent.update([name for part in parts for name in part.left_to_opponent])
        score.reactions.update([ms for part in parts for ms in part.reactions])
        for name, times in by_pattern.items():
            score.by_pattern[name].update(times)


class History:
    """Under the names that the players have now."""

    def __init__(
        self,
        games: Iterable[Summary],
        practices: Iterable[DrillResult],
        refusals: Sequence[str],
        settings: Settings,
        today: Day,
        read_at: float,
    ):
        self.games = [_as_known(game, settings) if settings.renames else game for game in games]
        self.practices = [p._replace(name=settings.name_now(p.name, p.started)) for p in practices]
        self.refusals, self.today, self.read_at = refusals, today, read_at
        self.games_of = defaultdict[str, list[tuple[Summary, int]]](list)
        for game in self.games:
            for player in range(1, len(game.people) + 1):
                self.games_of[game.names[player - 1]].append((game, player))

    @cached_property
    def careers(self) -> dict[str, Career]:
        names = {*self.games_of, *(practice.name for practice in self.practices)}
        return {name: Career(self.games_of.get(name, ())) for name in names}

    def practices_of(self, name: str) -> list[DrillResult]:
        return [practice for practice in self.practices if practice.name == name]

    def weakest_first(self, name: str) -> list[PatternName]:
        """Over their latest games and drills."""
        score = Career(self.games_of.get(name, [])[-TREND:]).score
        drilled = pooled(self.practices_of(name)[-TREND:])
        score.missed += drilled.missed
        for pattern, times in drilled.by_pattern.items():
            score.by_pattern[pattern] += times
        return score.weakest_first()


def _as_known(game: Summary, settings: Settings) -> Summary:
    return game._replace(names=[settings.name_now(name, game.started) for name in game.names])
