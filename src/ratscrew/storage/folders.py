"""Where things are kept: the platform's usual folders, or RATSCREW_HOME."""

import contextlib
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


def drills_file() -> Path:
    return _folder(config=False) / "drills.jsonl"


def host_key_file() -> Path:
    return _folder(config=False) / "host_key"


def conflicted_copies() -> list[str]:
    """A message for each second version of the settings or the drills that a sync tool has left."""
    copies = [
        f"{copy} is not used. If it is newer, put it in place of {path.name}; if not, delete it."
        for path in (settings_file(), drills_file())
        for copy in path.parent.glob(f"{path.stem}?*{path.suffix}")
        if ".damaged-" not in copy.name
    ]
    return sorted(copies)


def _is_recording(name: str) -> bool:
    """A Mac leaves a hidden `._` file beside each that it copies, and editors leave their own."""
    return name.lower().endswith(".jsonl") and name[0] not in ".~"


def saved_games() -> list[str]:
    """The paths of the saved games, in order of name."""
    try:
        with os.scandir(games_folder()) as entries:
            return sorted(entry.path for entry in entries if _is_recording(entry.name))
    except (FileNotFoundError, NotADirectoryError):
        return []


def stamp_of(file: Path | os.DirEntry[str]) -> Stamp:
    try:
        status = file.stat()
    except OSError:  # reading it will say what is wrong
        return 0, 0, 0
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size


def stamped_games() -> Steps[dict[str, Stamp]]:
    """The stamp of each saved game, by its path."""
    stamps = {}
    with (
        contextlib.suppress(FileNotFoundError, NotADirectoryError),
        os.scandir(games_folder()) as entries,
    ):
        for done, entry in enumerate(entries, 1):
            if _is_recording(entry.name):
                stamps[entry.path] = stamp_of(entry)
            if done % FILES_A_STEP == 0:
                yield None
    return stamps


def any_saved_game() -> bool:
    try:
        with os.scandir(games_folder()) as entries:
            return any(_is_recording(entry.name) for entry in entries)
    except OSError:
        return False
