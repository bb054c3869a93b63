"""The settings on disk. A file with a fault is copied aside before it is ever written over."""

import contextlib
import itertools
import json
import re
import reprlib
import shutil
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import rapidjson

from ratscrew.profile.settings import CantChange, Change, Settings
from ratscrew.storage import fields, settings_format
from ratscrew.storage.files import (
    NOT_UTF_8,
    Missing,
    Refused,
    Unreadable,
    line_number,
    read_text,
    write_whole,
)
from ratscrew.storage.folders import LAST_SETTINGS, Stamp, settings_file, stamp_of
from ratscrew.storage.locks import lock
from ratscrew.storage.notes import Noted, drop_notes, noted_changes

LOCK_TRIES = 200
LOCK_PAUSE = 0.005
COUNTED_KEPT = 30  # games, besides those that still have a note
MOST = {"players": 1000, "pairs": 10_000}
LONGEST_LIST = 10_000
MOST_COMMAS = 150_000  # more than a file within those limits has, and quick to count
LIMITS = "ratscrew keeps at most {players:,} players and {pairs:,} pairs".format_map(MOST)
# Version 4 wrote whole paths, with these for bytes that are not text. rapidjson refuses them.
_LONE_SURROGATE = re.compile(r"(?<!\\)(?<!\\ud[89ab]..)\\udc[89a-f].")


class SettingsFile:
    """The settings file. It is read at once, and written only by `save`."""

    def __init__(self) -> None:
        self.path = settings_file()
        self.notice: str | None = None  # what was wrong when it was last read
        self.fault: str | None = None  # why some changes are not on disk
        self._last_written = self.path.with_name(LAST_SETTINGS)
        self._stamp: Stamp | None = None
        self._on_disk = self._as_written = Settings()
        self._written: str | None = None  # by this window, so that it need not be parsed again
        self._writable = True
        self._to_keep: tuple[Path, str] | None = None  # a file to copy before a save, and the name
        self._noted: dict[Noted, Change] = {}
        self._old_notes: list[str] = []
        self._unsaved: list[Change] = []
        self.load()

    @property
    def settings(self) -> Settings:
        settings = self._on_disk
        for change in self._unsaved:
            with contextlib.suppress(CantChange):
                settings = _within_limits(change(settings))
        return settings

    @property
    def has_changed(self) -> bool:
        """Whether something else has written the file since it was read."""
        return stamp_of(self.path) != self._stamp

    def load(self) -> None:
        """Reads the file again, since another window may have changed it."""
        self.notice = None
        self._writable = True
        self._to_keep = None
        self._stamp = stamp_of(self.path)
        try:
            self._on_disk, faults = self._read()
        except Missing:
            if self._last_written.exists():
                self._to_keep = self._last_written, "last-saved-settings-{}.json"
                self.notice = f"{self.path} is missing. To get it back, copy {LAST_SETTINGS} to it"
        except (Refused, ValueError) as error:
            self._writable = False
            if isinstance(error, Unreadable):  # the fault may pass, so the next key tries again
                self._stamp = None
            cause = getattr(error, "cause", error)
            self.notice = f"The settings are not used, and are left alone: {cause} ({self.path})"
        else:
            if faults:
                self._to_keep = self.path, "settings.damaged-{}.json"
                more = f", and {len(faults) - 1} more" if len(faults) > 1 else ""
                self.notice = f"Some settings can't be read: {faults[0]}{more} ({self.path})"
        known = self._noted
        self._noted = noted_changes(self._old_notes, self._on_disk)
        self._unsaved += (change for note, change in self._noted.items() if note not in known)

    def _read(self) -> tuple[Settings, list[str]]:
        """What the file holds, or else what the game last wrote; and the file's faults."""
        text = read_text(self.path)
        if text == self._written:
            return self._as_written, []
        faults = [NOT_UTF_8] if "\ufffd" in text else []
        try:
            given = _parse(text)
        except ValueError as error:
            try:
                given = _parse(read_text(self._last_written))
            except (Refused, ValueError):
                raise error from None
            faults.append(f"{error}, so those that the game last saved are used")
        self._old_notes = settings_format.open_games(given)
        settings, bad_values = settings_format.parse(given)
        return settings, faults + bad_values

    def save(self, change: Change | None = None) -> None:
        """Makes the change, and any that failed before, to what the file holds by now.

        Raises CantChange if the change makes no sense any more.
        """
        if not (change or self._unsaved):
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with _taking_turns(self.path.with_suffix(".lock")):
                self.load()
                settings = _within_limits(change(self.settings)) if change else self.settings
                self._write(settings)
        except OSError as error:
            self.fault = f"{error.strerror} ({self.path})"
            self._unsaved += [change] if change else []
        else:
            self._unsaved = []
            self.fault = None

    def _write(self, settings: Settings) -> None:
        if not self._writable:
            raise OSError(0, "the file can't be read, and so is left alone")
        if self._to_keep:
            old, name = self._to_keep
            copies = (self.path.with_name(name.format(number)) for number in itertools.count(1))
            copy = shutil.copyfile(old, next(one for one in copies if not one.exists()))
            self.notice = f"{self.notice}. That is kept as {copy.name}"
        counted = settings.counted_games[-COUNTED_KEPT - len(self._noted) :]
        settings = settings._replace(counted_games=counted)
        data = f"{json.dumps(settings_format.stored(settings), indent=2)}\n".encode()
        write_whole(self.path, data, to_the_disk=True)
        self._on_disk = self._as_written = settings
        self._written = data.decode()
        self._stamp = stamp_of(self.path)
        drop_notes(note.name for note in self._noted)
        with contextlib.suppress(OSError):
            write_whole(self._last_written, data)


def _within_limits(settings: Settings) -> Settings:
    if any(len(getattr(settings, key)) > most for key, most in MOST.items()):
        raise CantChange(f"That can't be saved: {LIMITS}.")
    return settings


class _Parser(rapidjson.Decoder):
    """Refuses a list that is too long, and a key that is given twice, which would lose a value."""

    def start_object(self) -> list[tuple[str, Any]]:
        return []

    def end_object(self, pairs: Any) -> Any:
        values = {}
        for key, value in pairs:
            if key in values:
                raise ValueError(f"{reprlib.repr(key)} is given twice")
            if type(value) is list and len(value) > MOST.get(key, LONGEST_LIST):
                raise ValueError(f"{reprlib.repr(key)} is too long: {LIMITS}")
            values[key] = value
        return values


def _parse(text: str) -> fields.Fields:
    """Reads JSON that may have comments and trailing commas. Anything else is a ValueError."""
    if text.count(",") > MOST_COMMAS:
        raise ValueError(f"it holds too much: {LIMITS}")
    text = _LONE_SURROGATE.sub("?", text)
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


@contextlib.contextmanager
def _taking_turns(path: Path) -> Iterator[None]:
    with path.open("a+b", buffering=0) as file:
        for _ in range(LOCK_TRIES):
            if lock(file):
                yield
                return
            time.sleep(LOCK_PAUSE)
    raise OSError(0, "another window is saving them")
