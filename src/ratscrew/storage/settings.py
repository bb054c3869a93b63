"""The settings on disk. A file with a fault is copied aside before it is ever written over."""

import contextlib
import itertools
import json
import os
import re
import reprlib
import shutil
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import rapidjson

from ratscrew.profile.settings import CantChange, Change, Settings
from ratscrew.storage import fields, settings_format
from ratscrew.storage.files import NOT_UTF_8, Missing, Refused, line_number, read_text
from ratscrew.storage.folders import LAST_SETTINGS, Stamp, settings_file, stamp_of
from ratscrew.storage.locks import lock
from ratscrew.storage.search import with_open_games_checked

LOCK_TRIES = 200
LOCK_PAUSE = 0.005


class SettingsFile:
    """The settings file. It is read at once, and written only by `save`."""

    def __init__(self) -> None:
        self.path = settings_file()
        self.notice: str | None = None  # what was wrong when it was last read
        self.fault: str | None = None  # why some changes are not on disk
        self._last_written = self.path.with_name(LAST_SETTINGS)
        self._stamp: Stamp | None = None
        self._on_disk = Settings()
        self._writable = True
        self._damaged = False
        self._unsaved: list[Change] = []
        self.load()

    @property
    def settings(self) -> Settings:
        settings = self._on_disk
        for change in self._unsaved:
            with contextlib.suppress(CantChange):
                settings = change(settings)
        return settings

    @property
    def has_changed(self) -> bool:
        """Whether something else has written the file since it was read."""
        return stamp_of(self.path) != self._stamp

    def load(self) -> None:
        """Reads the file again, since another window may have changed it."""
        self.notice = None
        self._writable = True
        self._damaged = False
        self._stamp = stamp_of(self.path)
        try:
            settings, faults = self._read()
        except Missing:
            return
        except (Refused, ValueError) as error:
            self._writable = False
            cause = getattr(error, "cause", error)
            self.notice = f"The settings are not used, and are left alone: {cause} ({self.path})"
            return
        if faults:
            self._damaged = True
            more = f", and {len(faults) - 1} more" if len(faults) > 1 else ""
            self.notice = f"Some settings can't be read: {faults[0]}{more} ({self.path})"
        self._on_disk = with_open_games_checked(settings)

    def _read(self) -> tuple[Settings, list[str]]:
        """What the file holds, or else what the game last wrote; and the file's faults."""
        text = read_text(self.path)
        faults = [NOT_UTF_8] if "\ufffd" in text else []
        try:
            given = _parse(text)
        except ValueError as error:
            try:
                given = _parse(read_text(self._last_written))
            except (Refused, ValueError):
                raise error from None
            faults.append(f"{error}, so those that the game last saved are used")
        settings, bad_values = settings_format.parse(given)
        return settings, faults + bad_values

    def save(self, change: Change | None = None) -> None:
        """Makes the change, and any that failed before, to what the file holds by now.

        Raises CantChange if the change makes no sense any more.
        """
        if change:
            self._unsaved.append(change)
        if not self._unsaved:
            return
        path = Path(os.path.realpath(self.path))  # keeps a link into somebody's dotfiles
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with _taking_turns(self.path.with_suffix(".lock")):
                self.load()
                if change:
                    self._unsaved.pop()
                    change(self.settings)
                    self._unsaved.append(change)
                if not self._writable:
                    raise OSError(0, "the file can't be read, and so is left alone")
                if self._damaged:
                    self.notice = f"{self.notice}. It is kept as {self._copy_aside().name}"
                settings = self.settings
                text = json.dumps(settings_format.stored(settings), indent=2)
                _replace(path, text)
                with contextlib.suppress(OSError):
                    self._last_written.write_text(text)
        except OSError as error:
            self.fault = f"{error.strerror} ({self.path})"
        else:
            self._on_disk = settings
            self._stamp = stamp_of(self.path)
            self._unsaved = []
            self.fault = None

    def _copy_aside(self) -> Path:
        names = (self.path.with_suffix(f".damaged-{n}.json") for n in itertools.count(1))
        name = next(name for name in names if not name.exists())
        shutil.copyfile(self.path, name)
        return name


class _Parser(rapidjson.Decoder):
    """Refuses a key that is given twice, since one of its values would be lost."""

    def start_object(self) -> list[tuple[str, Any]]:
        return []

    def end_object(self, pairs: Any) -> Any:
        for key, times in Counter(key for key, _ in pairs).items():
            if times > 1:
                raise ValueError(f"{reprlib.repr(key)} is given twice")
        return dict(pairs)


def _parse(text: str) -> fields.Fields:
    """Reads JSON that may have comments and trailing commas. Anything else is a ValueError."""
    try:
        given = _Parser(parse_mode=rapidjson.PM_COMMENTS | rapidjson.PM_TRAILING_COMMAS)(text)
    except rapidjson.JSONDecodeError as error:
        offset = int(re.findall(r"\d+", str(error))[0])  # in bytes
        before = text.encode()[:offset].decode(errors="ignore")
        raise ValueError(f"line {line_number(before, len(before))} is not valid JSON") from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    if not isinstance(given, dict):
        raise ValueError("it is not a JSON object")
    return given


def _replace(path: Path, text: str) -> None:
    """Writes the file in one step, so that it is always whole."""
    for left_by_a_kill in path.parent.glob(f"{path.stem}.[0-9]*.tmp"):
        left_by_a_kill.unlink()
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="ascii") as file:
            print(text, file=file, flush=True)
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextlib.contextmanager
def _taking_turns(path: Path) -> Iterator[None]:
    with path.open("a+b", buffering=0) as file:
        for _ in range(LOCK_TRIES):
            if lock(file):
                yield
                return
            time.sleep(LOCK_PAUSE)
    raise OSError(0, "another window is saving them")
