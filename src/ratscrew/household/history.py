"""What the saved games say, from a short summary of each."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ratscrew.engine.patterns import PatternName
from ratscrew.household.settings import Settings
from ratscrew.match.levels import Opponent
from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.match.tally import Score, Tally, median

TREND = 20  # games


class Played(NamedTuple):
    """One person's part in a game, in the forms that JSON keeps."""

    races: int
    guesses: int
    wrong_slaps: int
    burned: int
    missed: list[PatternName]
    unentered: list[PatternName]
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
    people: Sequence[Played]


def summarise(path: str, started: float, setup: Setup, rulings: Sequence[Ruling]) -> Summary:
    game, scores = rulings[-1].after if rulings else setup.game(), Tally(rulings).scores
    people = [
        Played(
            score.races, score.guesses, score.wrong_slaps, score.burned,
            list(score.missed.elements()), list(score.unentered.elements()),
            list(score.reactions.elements()),
            {name: list(times.elements()) for name, times in score.by_pattern.items()},
            median(score.reactions),
        )
        for score in map(scores.__getitem__, setup.people)
    ]  # fmt: skip
    cards = len(game.hand(1)), len(game.hand(2))
    return Summary(
        path, started, "", setup.names, setup.cpu, game.winner, cards, setup.hints, setup.handicap,
        people,
    )  # fmt: skip


class Career:
    """One person's record over all their games."""

    def __init__(self) -> None:
        self.games = self.unfinished = 0
        # By opponent: ("person", name) or ("cpu", level).
        self.wins, self.losses = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
        self.score = Score()
        self.trend = deque[int](maxlen=TREND)  # each game's median

    def add(self, games: Sequence[tuple[Summary, int]]) -> None:
        parts = [game.people[player - 1] for game, player in games]
        for game, player in games:
            opponent = ("cpu", game.cpu) if game.cpu else ("person", game.names[2 - player])
            if game.winner:
                (self.wins if game.winner == player else self.losses)[opponent] += 1
            else:
                self.unfinished += 1
        self.games += len(games)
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
        score.unentered.update([name for part in parts for name in part.unentered])
        score.reactions.update([ms for part in parts for ms in part.reactions])
        for name, times in by_pattern.items():
            score.by_pattern[name].update(times)


class History:
    """Under the names that the players have now."""

    def __init__(self, games: Iterable[Summary], refusals: Sequence[str], settings: Settings):
        self.games = (
            [_as_known(game, settings) for game in games] if settings.renames else list(games)
        )
        self.refusals = refusals
        self.careers: dict[str, Career] = defaultdict(Career)
        by_name = defaultdict[str, list[tuple[Summary, int]]](list)
        for game in self.games:
            for player in range(1, len(game.people) + 1):
                by_name[game.names[player - 1]].append((game, player))
        for name, own in by_name.items():
            self.careers[name].add(own)


def _as_known(game: Summary, settings: Settings) -> Summary:
    return game._replace(names=[settings.name_now(name, game.started) for name in game.names])
