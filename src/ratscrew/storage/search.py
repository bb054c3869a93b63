"""Quick looks at the saved games, which read only the few that they need and use no index."""

import contextlib
import os
from collections.abc import Callable, Iterable
from pathlib import Path, PureWindowsPath

from ratscrew.profile.results import with_result
from ratscrew.profile.settings import OpenGame, Settings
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
        stem = name[: -len(".jsonl")]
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


def path_of(game: OpenGame) -> Path:
    """Where an open game's recording is now, even if the games folder has been moved."""
    among_the_games = games_folder() / PureWindowsPath(game.path).name  # which splits at / too
    return among_the_games if os.access(among_the_games, os.F_OK) else Path(game.path)


def with_open_games_checked(settings: Settings) -> Settings:
    """Marks those whose file has gone, and counts any that was killed just after the win."""
    checked = (
        game._replace(lost=not os.access(path_of(game), os.F_OK)) for game in settings.open_games
    )
    settings = settings._replace(open_games=tuple(checked))
    for game in settings.open_games:
        with contextlib.suppress(Refused):
            if looks_finished(path_of(game)):
                recording = read(path_of(game))
                if recording.setup.game_id == game.id and recording.game.winner:
                    settings = with_result(
                        settings, recording.with_todays_players(settings), recording.rulings
                    )
    return settings
