"""The settings on disk. A file that can't be understood is never written over."""

import contextlib
import itertools
import json
import os
import stat
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from ratscrew.profile.settings import Settings
from ratscrew.storage import fields, settings_format
from ratscrew.storage.folders import settings_file
from ratscrew.storage.locks import lock

LARGEST = 4_000_000
LOCK_TRIES, LOCK_PAUSE = 200, 0.005


class SettingsFile:
    """Loads when made. Any trouble is told in `notice`, and never raised."""

    def __init__(self) -> None:
        self.path = settings_file()
        self.notice: str | None = None
        self._on_disk, self._writable = Settings(), True
        self._unsaved: list[Callable[[Settings], Settings]] = []
        self._load()

    @property
    def settings(self) -> Settings:
        settings = self._on_disk
        for change in self._unsaved:
            settings = change(settings)
        return settings

    def save(self, change: Callable[[Settings], Settings]) -> str | None:
        """Make the change to what the file holds by now, or say why that failed."""
        self._unsaved.append(change)
        if not self._writable:
            return None
        path = Path(os.path.realpath(self.path))  # keeps a link into somebody's dotfiles
        draft = path.with_suffix(f".{os.getpid()}.tmp")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with _taking_turns(self.path.with_suffix(".lock")):
                self._load()
                if not self._writable:
                    return self.notice
                settings = self.settings
                with draft.open("w", encoding="ascii") as file:
                    json.dump(settings_format.stored(settings), file, indent=2)
                    print(file=file, flush=True)
                    os.fsync(file.fileno())
                draft.replace(path)
        except OSError as error:
            with contextlib.suppress(OSError):
                draft.unlink()
            return error.strerror
        self._on_disk, self._unsaved = settings, []
        return None

    def _load(self) -> None:
        try:
            if not stat.S_ISREG(self.path.stat().st_mode):
                raise OSError(0, "it is not a file")
            try:
                with self.path.open("rb") as file:
                    self._on_disk = _parse(file.read(LARGEST + 1))
            except fields.TooNew as error:
                self._leave_alone(str(error))
            except ValueError as error:
                self.notice = f"Damaged settings were set aside as {self._set_aside()}: {error}."
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._leave_alone(error.strerror)

    def _leave_alone(self, cause: str | None) -> None:
        self._writable = False
        self.notice = f"The settings in {self.path} are not used: {cause}."

    def _set_aside(self) -> Path:
        names = (self.path.with_suffix(f".damaged-{n}.json") for n in itertools.count(1))
        return self.path.rename(next(name for name in names if not name.exists()))


def _parse(data: bytes) -> Settings:
    if len(data) > LARGEST:
        raise ValueError("it is far too large")
    try:
        return settings_format.parse(fields.parse_object(data))
    except fields.NotJson as error:
        raise ValueError(f"line {error.line} is not valid JSON") from None


@contextlib.contextmanager
def _taking_turns(path: Path) -> Iterator[None]:
    with path.open("a+b", buffering=0) as file:
        for _ in range(LOCK_TRIES):
            if lock(file):
                yield
                return
            time.sleep(LOCK_PAUSE)
    raise OSError(0, "another window is saving them")
