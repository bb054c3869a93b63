"""Writes a game as it is played, a line a move. No fault of the disk ever stops the game."""

import contextlib
import itertools
import os
import sys
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO

from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.storage.folders import games_folder
from ratscrew.storage.lines import header_line, move_line
from ratscrew.storage.recording import (
    LARGEST_FILE,
    Recording,
    Refused,
    encoding_of,
    open_recording,
    read,
    text_lines,
)


class Recorder:
    """Makes its file at the first move, and holds a lock on it until closed."""

    def __init__(self, setup: Setup, path: Path | None = None):
        name = f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.jsonl"
        self.path = path or games_folder() / name
        self.fault: str | None = None  # why some of the game is not on disk
        self._header = header_line(setup)
        self._file: BinaryIO | None = None
        self._encoding = "utf-8"
        self._unwritten = b""
        self._read_only = False

    @classmethod
    def reopen(cls, path: Path) -> tuple["Recorder", Recording]:
        """Go on writing a recording, after its last whole line."""
        with contextlib.ExitStack() as on_failure:
            fault = None
            try:
                file = on_failure.enter_context(open_recording(path, writable=True))
            except Refused as refusal:
                file, fault = on_failure.enter_context(open_recording(path)), refusal.cause
            if not _lock(file):
                raise Refused(path, "this game is being played in another window; quit it there")
            recording = read(path)
            if recording.game.winner:
                raise Refused(path, "this game is finished; watch it with: ratscrew replay")
            recorder = cls(recording.setup, path)
            recorder._header, recorder._file = "", file
            recorder.fault, recorder._read_only = fault, bool(fault)
            if not fault:
                recorder._cut_after(file, recording.whole_lines)
            on_failure.pop_all()
            return recorder, recording

    def write(self, rulings: Iterable[Ruling]) -> None:
        if self._read_only:
            return
        self._unwritten += (self._header + "".join(map(move_line, rulings))).encode(self._encoding)
        self._header = ""
        try:
            self._file = self._file or self._create()
            # What does not fit is kept for the next move, so the file never has a gap.
            while self._unwritten:
                self._unwritten = self._unwritten[os.write(self._file.fileno(), self._unwritten) :]
            self.fault = None
        except OSError as error:
            self.fault = error.strerror

    def close(self) -> None:
        if self._file:
            with contextlib.suppress(OSError):
                headless = self._unwritten and not self._holds_a_line(self._file)
                self._file.close()
                if headless:
                    self.path.unlink()

    def _holds_a_line(self, file: BinaryIO) -> bool:
        return next(text_lines(file), "").endswith(("\n", "\r"))

    def _create(self) -> BinaryIO:
        with contextlib.suppress(FileExistsError):  # a file is in the way: opening says it better
            self.path.parent.mkdir(parents=True, exist_ok=True)
        numbered = (self.path.with_stem(f"{self.path.stem}-{n}") for n in itertools.count(2))
        path = self.path
        while True:
            try:
                file = path.open("x+b")
            except FileExistsError:
                path = next(numbered)
            else:
                self.path = path
                _lock(file)
                return file

    def _cut_after(self, file: BinaryIO, lines: int) -> None:
        self._encoding, errors = encoding_of(file)
        kept = "".join(itertools.islice(text_lines(file), lines))
        size = len(kept.encode(self._encoding, errors))
        file.truncate(size)
        os.lseek(file.fileno(), size, os.SEEK_SET)
        if not kept.endswith(("\n", "\r")):
            self._unwritten = "\n".encode(self._encoding)


def _lock(file: BinaryIO) -> bool:
    """False if another game holds the file. The system drops a lock when its process dies."""
    try:
        if sys.platform == "win32":
            import msvcrt

            # Windows locks keep readers out too, so lock a byte that nobody reads.
            os.lseek(file.fileno(), 2 * LARGEST_FILE, os.SEEK_SET)
            try:
                msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            finally:
                os.lseek(file.fileno(), 0, os.SEEK_SET)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except (ImportError, OSError):
        pass  # a system or a disk without locks is no reason not to play
    return True
