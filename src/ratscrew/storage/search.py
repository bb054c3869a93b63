"""Quick looks at the saved games, which read only the few that they need."""

import contextlib
from collections import Counter
from collections.abc import Callable, Generator
from pathlib import Path
from typing import TypeVar

from ratscrew.match.levels import within_rival_limits
from ratscrew.match.tally import Tally, median
from ratscrew.profile.settings import Settings
from ratscrew.storage.folders import saved_games
from ratscrew.storage.recording import Recording, Refused, looks_finished, read

RIVAL_LOOKS_AT, RIVAL_READS = 100, 3  # so that launch is as quick with 2,000 games as with 100

T = TypeVar("T")
# Work in steps of a few milliseconds. Each says how many games are done, and of how many.
Steps = Generator[tuple[int, int], None, T]


def ignore(*_: object) -> None:
    """For a report or a warning that nobody wants."""


def finish(steps: Steps[T], report: Callable[[int, int], object] = ignore) -> T:
    try:
        while True:
            report(*next(steps))
    except StopIteration as stop:
        result: T = stop.value
        return result


def latest_game(
    warn: Callable[[Refused], object], *, unfinished: bool = False, remote: bool = False
) -> Steps[Recording | None]:
    """The game that was played last, passing over any that can't be read."""
    paths, played_at = saved_games(), {}
    for done, name in enumerate(reversed(paths), 1):
        played_at[Path(name)] = _played_at(Path(name))
        if done % 200 == 0:
            yield 0, len(paths)
    for done, path in enumerate(sorted(played_at, key=played_at.__getitem__, reverse=True), 1):
        try:
            if not (unfinished and looks_finished(path)):
                recording = read(path)
                has_guest, over = recording.setup.remote, recording.game.winner
                if not (unfinished and over) and (has_guest or not remote):
                    return recording
        except Refused as refusal:
            warn(refusal)
        if done % 50 == 0:
            yield done, len(paths)
    return None


def _played_at(path: Path) -> float:
    with contextlib.suppress(OSError):
        return path.stat().st_mtime
    return 0


def rival_speed(name: str, settings: Settings) -> float | None:
    """This person's median reaction in their last few games."""
    reactions: Counter[int] = Counter()
    games = 0
    with contextlib.suppress(OSError):
        for path in map(Path, reversed(saved_games()[-RIVAL_LOOKS_AT:])):
            with contextlib.suppress(Refused):
                setup = read(path, header_only=True).as_known(settings)
                for player in setup.people:
                    if setup.names[player - 1] == name:
                        own = Tally(read(path).rulings).scores[player].reactions
                        reactions += own
                        games += bool(own)
            if games >= RIVAL_READS:
                break
    typical = median(reactions)
    return typical and within_rival_limits(typical)
