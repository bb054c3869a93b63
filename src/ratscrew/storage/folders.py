"""Where things are kept: the platform's usual folders, or RATSCREW_HOME."""

import contextlib
import itertools
import os
from pathlib import Path

import platformdirs

from ratscrew.storage.steps import Steps

FILES_A_STEP = 400
LAST_SETTINGS = "last-saved-settings.json"
# What shows that a file has changed: the time that it was written, in ns; the time of any change,
# which can't be set back; and its size. It is a plain tuple, since 20,000 are made in a hurry.
Stamp = tuple[int, int, int]


def _folder(*, config: bool) -> Path:
    if home := os.environ.get("RATSCREW_HOME"):
        # Not Path's expanduser, which raises on an unknown ~user.
        return Path(os.path.expanduser(home)).absolute()  # noqa: PTH111
    usual = platformdirs.user_config_path if config else platformdirs.user_data_path
    return usual("ratscrew", appauthor=False)


def settings_file() -> Path:
    return _folder(config=True) / "settings.json"


def games_folder() -> Path:
    return _folder(config=False) / "games"


def index_file() -> Path:
    return _folder(config=False) / "index.sqlite3"


def drills_folder() -> Path:
    return _folder(config=False) / "drills"


def notes_folder() -> Path:
    return _folder(config=False) / "uncounted"


def host_key_file() -> Path:
    return _folder(config=False) / "host_key"


def conflicted_copies() -> list[str]:
    """A message for each second version of the settings that a sync tool has left."""
    return [
        f"{copy} is not used. It may have players that settings.json lacks, so keep it, in another "
        "folder. To use it instead, swap the two names."
        for copy in sorted(settings_file().parent.glob("settings?*.json"))
        if ".damaged-" not in copy.name
    ]


def is_among_the_games(path: Path) -> bool:
    return _is_recording(path.name) and os.path.realpath(path.parent) == os.path.realpath(
        games_folder()
    )


def _is_recording(name: str) -> bool:
    """A Mac leaves a hidden `._` file beside each that it copies, and editors leave their own."""
    return name.lower().endswith(".jsonl") and name[0] not in ".~"


def saved_games(most: int | None = None) -> list[str]:
    """The paths of the saved games, or of the last so many, in order of name."""
    folder = games_folder()
    try:
        names = sorted(os.listdir(folder), reverse=True)  # noqa: PTH208, as paths are slow to make
    except (FileNotFoundError, NotADirectoryError):
        return []
    last = itertools.islice(filter(_is_recording, names), most)
    return sorted(str(folder / name) for name in last)


def stamp_of(file: Path | os.DirEntry[str]) -> Stamp:
    try:
        status = file.stat()
    except OSError:  # reading it will say what is wrong
        return 0, 0, 0
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size


def _is_empty(stamp: Stamp) -> bool:
    """A kill could leave such a file up to version 1.3.0. It holds no game, and is no fault."""
    written, _, size = stamp
    return bool(written) and not size


def stamped_games() -> Steps[dict[str, Stamp]]:
    """The stamp of each saved game, by its path."""
    stamps = {}
    with (
        contextlib.suppress(FileNotFoundError, NotADirectoryError),
        os.scandir(games_folder()) as entries,
    ):
        for done, entry in enumerate(entries, 1):
            if _is_recording(entry.name) and not _is_empty(stamp := stamp_of(entry)):
                stamps[entry.path] = stamp
            if done % FILES_A_STEP == 0:
                yield None
    return stamps


def any_saved_game() -> bool:
    try:
        with os.scandir(games_folder()) as entries:
            return any(_is_recording(entry.name) for entry in entries)
    except OSError:
        return False
