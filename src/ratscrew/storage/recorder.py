"""Writes a game as it is played, a line a move. No fault of the disk ever stops the game."""

import contextlib
import itertools
import os
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO

from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.storage.folders import games_folder
from ratscrew.storage.locks import lock
from ratscrew.storage.recording import (
    Recording,
    Refused,
    encoding_of,
    open_recording,
    read,
    text_lines,
)
from ratscrew.storage.recording_format import header_line, move_line

ELSEWHERE = "this game is being played in another window; quit it there"


class Recorder:
    """Makes its file at the first move, and holds a lock on it until closed."""

    def __init__(self, setup: Setup, path: Path | None = None):
        name = f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.jsonl"
        self.path = path or games_folder() / name
        self.fault: str | None = None  # why some of the game is not on disk
        self._header = header_line(setup)
        self._file: BinaryIO | None = None
        self._encoding = "utf-8"
        self._whole = b""  # all that the file should hold, in case it has to be made again
        self._written = 0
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
            if not lock(file):
                raise Refused(path, ELSEWHERE)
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
        lines = "".join(map(move_line, rulings))
        if lines:
            self._whole += (self._header + lines).encode(self._encoding)
            self._header = ""
        try:
            if self._file and not self._still_there(self._file, quickly=bool(lines)):
                self._file.close()
                self._file, self._written = None, 0
            # What does not fit is kept for the next try, so the file never has a gap.
            while self._written < len(self._whole):
                self._file = self._file or self._create()
                self._written += os.write(self._file.fileno(), self._whole[self._written :])
            self.fault = None
        except OSError as error:
            self.fault = error.strerror

    def close(self) -> None:
        self.write(())
        if self._file:
            with contextlib.suppress(OSError):
                self._file.close()
                if self._written < len(self._whole.splitlines()[0] if self._whole else b""):
                    self.path.unlink()  # not even its first line fitted

    def _still_there(self, file: BinaryIO, *, quickly: bool) -> bool:
        """The quick way, for a move that waits to be drawn, misses a file that was only moved."""
        status = os.fstat(file.fileno())
        try:
            return status.st_nlink > 0 if quickly else os.path.samestat(status, self.path.stat())
        except (FileNotFoundError, NotADirectoryError):
            return False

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
                lock(file)
                return file

    def _cut_after(self, file: BinaryIO, lines: int) -> None:
        self._encoding, errors = encoding_of(file)
        kept = "".join(itertools.islice(text_lines(file), lines))
        self._whole = kept.encode(self._encoding, errors)
        self._written = file.truncate(len(self._whole))
        os.lseek(file.fileno(), self._written, os.SEEK_SET)
        if not kept.endswith(("\n", "\r")):
            self._whole += "\n".encode(self._encoding)


def delete(path: Path) -> None:
    with open_recording(path) as file:
        if not lock(file):
            raise Refused(path, ELSEWHERE)
    try:
        path.unlink()
    except OSError as error:
        raise Refused(path, error.strerror) from None
