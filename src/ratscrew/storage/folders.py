"""Where things are kept: the platform's usual folders, or RATSCREW_HOME."""

import os
from pathlib import Path


def _folder(*, config: bool) -> Path:
    if home := os.environ.get("RATSCREW_HOME"):
        return Path(os.path.expanduser(home))  # noqa: PTH111 (Path's raises on an unknown ~user)
    import platformdirs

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


def saved_games() -> list[str]:
    """The paths of the saved games, oldest first: their names begin with the time they began."""
    try:
        with os.scandir(games_folder()) as entries:
            return sorted(entry.path for entry in entries if entry.name.endswith(".jsonl"))
    except (FileNotFoundError, NotADirectoryError):
        return []


def any_saved_game() -> bool:
    try:
        with os.scandir(games_folder()) as entries:
            return any(entry.name.endswith(".jsonl") for entry in entries)
    except OSError:
        return False
