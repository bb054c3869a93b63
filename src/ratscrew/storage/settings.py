"""The settings on disk. A file with a fault is copied aside before it is ever written over."""

import contextlib
import itertools
import json
import shutil
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ratscrew.profile.settings import CantChange, Change, Settings
from ratscrew.storage import settings_format
from ratscrew.storage.files import (
    Missing,
    NotText,
    Refused,
    Unreadable,
    read_text,
    write_whole,
)
from ratscrew.storage.folders import LAST_SETTINGS, Stamp, settings_file, stamp_of
from ratscrew.storage.locks import lock
from ratscrew.storage.notes import Noted, drop_notes, noted_changes
from ratscrew.storage.settings_json import LIMITS, MOST, parse_json

LOCK_TRIES = 200
LOCK_PAUSE = 0.005
COUNTED_KEPT = 30  # games, besides those that still have a note


class _OwnWrite(NamedTuple):
    """What this window last wrote. If the file still holds that, it need not be parsed."""

    text: str
    settings: Settings


class SettingsFile:
    """The settings file. It is read at once, and written only by `save`."""

    def __init__(self) -> None:
        self.path = settings_file()
        self.notice: str | None = None  # what was wrong when it was last read
        self.fault: str | None = None  # why some changes are not on disk
        self._spare_copy = self.path.with_name(LAST_SETTINGS)  # written at each save
        self._in_the_file = Settings()  # as it was last read or written
        self._stamp: Stamp | None = None  # of the file, at that time
        self._own_write: _OwnWrite | None = None
        self._writable = True
        self._to_keep: tuple[Path, str] | None = None  # a file to copy before a save, and the name
        self._noted: dict[Noted, Change] = {}
        self._old_notes: list[str] = []
        self._unsaved: list[Change] = []
        self.catch_up()

    @property
    def settings(self) -> Settings:
        settings = self._in_the_file
        for change in self._unsaved:
            with contextlib.suppress(CantChange):
                settings = _within_limits(change(settings))
        return settings

    @property
    def has_changed(self) -> bool:
        """Whether something else has written the file since it was read."""
        return stamp_of(self.path) != self._stamp

    def catch_up(self) -> None:
        """Takes in what other windows did: their changes, and the results that they noted."""
        self._load()
        self._queue_noted_results()

    def _queue_noted_results(self) -> None:
        """They are in force at once, and are written with the next save."""
        known = self._noted
        self._noted = noted_changes(self._old_notes, self._in_the_file)
        self._unsaved += (change for note, change in self._noted.items() if note not in known)

    def _load(self) -> None:
        self.notice = None
        self._writable = True
        self._to_keep = None
        self._stamp = stamp_of(self.path)
        try:
            self._in_the_file, faults = self._read()
        except Missing:
            if self._spare_copy.exists():
                self._to_keep = self._spare_copy, "last-saved-settings-{}.json"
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

    def _read(self) -> tuple[Settings, list[str]]:
        """What the file holds, or else what its spare copy does; and the file's faults."""
        faults: list[str] = []
        try:
            text = read_text(self.path)
            if self._own_write and text == self._own_write.text:
                return self._own_write.settings, []
            given = parse_json(text)
        except (NotText, ValueError) as error:
            try:
                given = parse_json(read_text(self._spare_copy))
            except (Refused, ValueError):
                raise error from None
            cause = getattr(error, "cause", error)
            faults.append(f"{cause}, so those that the game last saved are used")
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
                self.catch_up()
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
        settings = replace(settings, counted_games=counted)
        data = f"{json.dumps(settings_format.stored(settings), indent=2)}\n".encode()
        write_whole(self.path, data, to_the_disk=True)
        self._in_the_file = settings
        self._own_write = _OwnWrite(data.decode(), settings)
        self._stamp = stamp_of(self.path)
        drop_notes(note.name for note in self._noted)
        with contextlib.suppress(OSError):
            write_whole(self._spare_copy, data)


def _within_limits(settings: Settings) -> Settings:
    if any(len(getattr(settings, key)) > most for key, most in MOST.items()):
        raise CantChange(f"That can't be saved: {LIMITS}.")
    return settings


@contextlib.contextmanager
def _taking_turns(path: Path) -> Iterator[None]:
    with path.open("a+b", buffering=0) as file:
        for _ in range(LOCK_TRIES):
            if lock(file):
                yield
                return
            time.sleep(LOCK_PAUSE)
    raise OSError(0, "another window is saving them")
