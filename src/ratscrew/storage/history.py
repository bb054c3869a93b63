"""What the saved games say: the latest one, each player's statistics, the rival's first speed."""

import contextlib
from collections import Counter, defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from ratscrew.engine.game import other
from ratscrew.match.levels import within_rival_limits
from ratscrew.match.tally import Score, Tally, median
from ratscrew.storage.folders import saved_games
from ratscrew.storage.recording import Recording, Refused, looks_finished, read

TREND = 20  # games
RIVAL_LOOKS_AT, RIVAL_READS = 100, 3  # so that launch is as quick with 2,000 games as with 100


@dataclass(slots=True)
class Career:
    """One person's record over all their games."""

    games: int = 0
    unfinished: int = 0
    # By opponent: ("person", name) or ("cpu", level).
    wins: Counter[tuple[str, str]] = field(default_factory=Counter)
    losses: Counter[tuple[str, str]] = field(default_factory=Counter)
    score: Score = field(default_factory=Score)
    trend: deque[int] = field(default_factory=lambda: deque(maxlen=TREND))  # each game's median


@dataclass(slots=True)
class Statistics:
    games: int = 0
    careers: dict[str, Career] = field(default_factory=lambda: defaultdict(Career))

    def add(self, recording: Recording) -> None:
        setup, winner = recording.setup, recording.game.winner
        scores = Tally(recording.rulings).scores
        self.games += 1
        for player in setup.people:
            career = self.careers[setup.names[player - 1]]
            career.games += 1
            career.score.add(scores[player])
            if typical := median(scores[player].reactions):
                career.trend.append(typical)
            opponent = (
                ("cpu", setup.cpu) if setup.cpu else ("person", setup.names[other(player) - 1])
            )
            if winner:
                (career.wins if winner == player else career.losses)[opponent] += 1
            else:
                career.unfinished += 1


def latest_game(warn: Callable[[Refused], None], *, unfinished: bool = False) -> Recording | None:
    """The game that was played last, passing over any that can't be read."""
    for path in sorted(map(Path, reversed(saved_games())), key=_played_at, reverse=True):
        try:
            if not (unfinished and looks_finished(path)):
                recording = read(path)
                if not (unfinished and recording.game.winner):
                    return recording
        except Refused as refusal:
            warn(refusal)
    return None


def _played_at(path: Path) -> float:
    with contextlib.suppress(OSError):
        return path.stat().st_mtime
    return 0


def rival_speed(name: str) -> float | None:
    """This person's median reaction in their last few games."""
    reactions: Counter[int] = Counter()
    games = 0
    with contextlib.suppress(OSError):
        for path in map(Path, reversed(saved_games()[-RIVAL_LOOKS_AT:])):
            with contextlib.suppress(Refused):
                setup = read(path, header_only=True).setup
                for player in setup.people:
                    if setup.names[player - 1] == name:
                        own = Tally(read(path).rulings).scores[player].reactions
                        reactions += own
                        games += bool(own)
            if games >= RIVAL_READS:
                break
    typical = median(reactions)
    return typical and within_rival_limits(typical)
