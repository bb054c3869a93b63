"""The settings on disk. A file with a fault is copied aside before it is ever written over."""

import contextlib
import itertools
import json
import os
import shutil
import time
from collections.abc import Iterator
from pathlib import Path

from ratscrew.profile.settings import Change, Settings, apply_changes
from ratscrew.storage import fields, settings_format
from ratscrew.storage.files import NOT_UTF_8, Missing, Refused, read_text
from ratscrew.storage.folders import settings_file
from ratscrew.storage.locks import lock
from ratscrew.storage.search import uncounted_results

LOCK_TRIES = 200
LOCK_PAUSE = 0.005
LONGEST_REPAIRED = 200_000  # characters; the lenient parser is slow


class SettingsFile:
    """The settings file. It is read at once, written only by `save`, and raises nothing."""

    def __init__(self) -> None:
        self.path = settings_file()
        self.notice: str | None = None  # what was wrong when it was last read
        self.fault: str | None = None  # why some changes are not on disk
        self._on_disk = Settings()
        self._writable = True
        self._damaged = False
        self._unsaved: list[Change] = []
        self.load()

    @property
    def settings(self) -> Settings:
        return apply_changes(self._unsaved, self._on_disk)

    def load(self) -> None:
        """Reads the file again, since another window may have changed it."""
        self.notice = None
        self._writable = True
        self._damaged = False
        try:
            text = read_text(self.path)
            settings, faults = settings_format.parse(_parse_leniently(text))
        except Missing:
            return
        except (Refused, fields.TooNew) as error:
            self._writable = False
            self.notice = (
                f"The settings are not used: {getattr(error, 'cause', error)} ({self.path})"
            )
            return
        except ValueError as error:  # what was read before, if anything, stays in force
            settings = self._on_disk
            faults = [str(error)]
        if "\ufffd" in text:
            faults.insert(0, NOT_UTF_8)
        if faults:
            self._damaged = True
            more = f", and {len(faults) - 1} more" if len(faults) > 1 else ""
            self.notice = f"Some settings can't be read: {faults[0]}{more} ({self.path})"
        self._on_disk = apply_changes(uncounted_results(settings), settings)

    def save(self, change: Change | None = None) -> None:
        """Makes the change, and any that failed before, to what the file holds by now."""
        if change:
            self._unsaved.append(change)
        if not self._unsaved:
            return
        path = Path(os.path.realpath(self.path))  # keeps a link into somebody's dotfiles
        draft = path.with_suffix(f".{os.getpid()}.tmp")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with _taking_turns(self.path.with_suffix(".lock")):
                self.load()
                if not self._writable:
                    raise OSError(0, "the file can't be read, and so is left alone")
                if self._damaged:
                    self.notice = f"{self.notice}. It is kept as {self._copy_aside().name}"
                for left_by_a_kill in path.parent.glob(f"{path.stem}.[0-9]*.tmp"):
                    left_by_a_kill.unlink()
                settings = self.settings
                with draft.open("w", encoding="ascii") as file:
                    json.dump(settings_format.stored(settings), file, indent=2)
                    print(file=file, flush=True)
                    os.fsync(file.fileno())
                draft.replace(path)
        except OSError as error:
            with contextlib.suppress(OSError):
                draft.unlink()
            self.fault = f"{error.strerror} ({self.path})"
        else:
            self._on_disk = settings
            self._unsaved = []
            self.fault = None

    def _copy_aside(self) -> Path:
        names = (self.path.with_suffix(f".damaged-{n}.json") for n in itertools.count(1))
        name = next(name for name in names if not name.exists())
        shutil.copyfile(self.path, name)
        return name


def _parse_leniently(text: str) -> fields.Fields:
    """Reads plain slips, such as a trailing comma or a comment, as they were meant."""
    try:
        return fields.parse_json(text)
    except fields.NotJson as error:
        import json_repair  # slow to load, and seldom needed

        repaired = None
        # A file that was cut short is no slip: what is left of it may mislead.
        if len(text) <= LONGEST_REPAIRED and text.count("{") == text.count("}"):
            with contextlib.suppress(RecursionError, ValueError):
                repaired = json_repair.loads(text)
        if not (isinstance(repaired, dict) and repaired):
            raise ValueError(f"line {error.line} is not valid JSON") from None
        return repaired


@contextlib.contextmanager
def _taking_turns(path: Path) -> Iterator[None]:
    with path.open("a+b", buffering=0) as file:
        for _ in range(LOCK_TRIES):
            if lock(file):
                yield
                return
            time.sleep(LOCK_PAUSE)
    raise OSError(0, "another window is saving them")
