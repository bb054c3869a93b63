"""The settings on disk. A file that can't be understood is never written over."""

import contextlib
import itertools
import json
import os
import stat
from pathlib import Path

from ratscrew.engine.rules import changes
from ratscrew.household.settings import Settings
from ratscrew.match.levels import OPPONENTS
from ratscrew.storage import fields
from ratscrew.storage.folders import settings_file

VERSION = 1
LARGEST = 64 * 1024


class SettingsFile:
    """Loads when made. Any trouble is told in `notice`, and never raised."""

    def __init__(self) -> None:
        self.path = settings_file()
        self.settings = Settings()
        self.notice: str | None = None
        self._writable = True
        try:
            if not stat.S_ISREG(self.path.stat().st_mode):
                raise OSError(0, "it is not a file")
            try:
                with self.path.open("rb") as file:
                    self.settings = _parse(file.read(LARGEST + 1))
            except fields.TooNew as error:
                self._leave_alone(str(error))
            except ValueError as error:
                self.notice = f"Damaged settings were set aside as {self._set_aside()}: {error}."
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._leave_alone(error.strerror)

    def save(self, settings: Settings) -> str | None:
        """Remember the settings, or say why that failed."""
        if not self._writable:
            return None
        path = Path(os.path.realpath(self.path))  # keeps a link into somebody's dotfiles
        draft = path.with_suffix(f".{os.getpid()}.tmp")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("w", encoding="ascii") as file:
                print(json.dumps(_stored(settings), indent=2), file=file, flush=True)
                os.fsync(file.fileno())
            draft.replace(path)
        except OSError as error:
            with contextlib.suppress(OSError):
                draft.unlink()
            return error.strerror
        return None

    def _leave_alone(self, cause: str | None) -> None:
        self._writable = False
        self.notice = f"The settings in {self.path} are not used: {cause}."

    def _set_aside(self) -> Path:
        names = (self.path.with_suffix(f".damaged-{n}.json") for n in itertools.count(1))
        return self.path.rename(next(name for name in names if not name.exists()))


def _stored(settings: Settings) -> fields.Fields:
    return {
        "version": VERSION,
        "rules": changes(settings.rules),
        "keys": list(settings.keys),
        "multiplayer": settings.multiplayer,
        "level": settings.level,
    }


def _parse(data: bytes) -> Settings:
    if len(data) > LARGEST:
        raise ValueError("it is far too large")
    try:
        stored = _stored(Settings()) | fields.parse_object(data)
    except fields.NotJson as error:
        raise ValueError(f"line {error.line} is not valid JSON") from None
    fields.check_version(stored, VERSION)
    return Settings(
        fields.rules(stored),
        fields.keys(stored, 4),
        fields.one(stored, "multiplayer", bool),
        fields.among(stored, "level", OPPONENTS),
    )
