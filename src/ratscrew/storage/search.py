"""Quick looks at the saved games, which read only the few that they need and use no index."""

import contextlib
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from ratscrew.profile.results import with_result
from ratscrew.profile.settings import Change, Settings
from ratscrew.profile.summary import completeness
from ratscrew.storage.files import Refused
from ratscrew.storage.folders import games_folder, stamped_games
from ratscrew.storage.recording import Recording, looks_finished, read
from ratscrew.storage.steps import Steps

COPIES_WITHIN = 100  # a game's copies are looked for this many files either side of it, by age


def latest_game(
    warn: Callable[[Refused], object] | None = None,
    *,
    unfinished: bool = False,
    remote: bool = False,
) -> Steps[Recording | None]:
    """The game whose file changed last, passing over any that can't be read."""
    try:
        stamps = yield from stamped_games()
    except OSError as error:
        if warn:
            warn(Refused(games_folder(), error.strerror))
        return None
    paths = sorted(stamps, key=stamps.__getitem__, reverse=True)
    for at, name in enumerate(paths):
        if at % 50 == 0:
            yield None
        try:
            if unfinished and looks_finished(Path(name)):
                continue
            recording = read(Path(name))
        except Refused as refusal:
            if warn:
                warn(refusal)
            continue
        stem = name.removesuffix(".jsonl")
        near = paths[max(0, at - COPIES_WITHIN) : at + COPIES_WITHIN]
        alike = (path for path in paths if path.startswith(stem))
        recording = yield from _best_copy(recording, {*near, *alike} - {name})
        if not (unfinished and recording.game.winner) and (recording.setup.remote or not remote):
            return recording
    return None


def _best_copy(recording: Recording, paths: Iterable[str]) -> Steps[Recording]:
    if recording.game.winner:
        return recording
    copies = [recording]
    for path in map(Path, paths):
        with contextlib.suppress(Refused):
            if read(path, header_only=True).setup.game_id == recording.setup.game_id:
                copies.append(read(path))
        yield None
    return max(copies, key=lambda copy: completeness(copy.game.winner, len(copy.rulings)))


def uncounted_results(settings: Settings) -> list[Change]:
    """The changes that add the games which were won, but whose window was killed just after."""
    changes: list[Change] = []
    for game in settings.open_games:
        with contextlib.suppress(Refused):
            if looks_finished(Path(game.path)):
                recording = read(Path(game.path))
                if recording.setup.game_id == game.id and recording.game.winner:
                    setup = recording.as_known(settings)
                    changes.append(partial(with_result, setup=setup, rulings=recording.rulings))
    return changes
