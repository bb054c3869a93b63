"""Writes a game as it is played, a line a move. No fault of the disk ever stops the game."""

import contextlib
import itertools
import os
import time
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO

from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.storage.files import Refused, lines_of, open_file, read_bytes, text_in, write_whole
from ratscrew.storage.folders import games_folder
from ratscrew.storage.locks import lock, unlock
from ratscrew.storage.recording import Recording, parse_recording, read
from ratscrew.storage.recording_format import header_line, move_line
from ratscrew.storage.steps import finish

ELSEWHERE = "this game is being played in another window; quit it there"


class Recorder:
    """One game's file. It is made at the first move, and is locked until it is closed."""

    def __init__(self, setup: Setup, path: Path | None = None):
        name = f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.jsonl"
        self.path = _free_name(path or games_folder() / name)
        self.fault: str | None = None  # why some of the game is not on disk
        self.started = time.time()
        self._header = header_line(setup)
        self._file: BinaryIO | None = None
        self._as_found = b""  # what a file that is gone on with held
        self._whole = b""  # all that the file should hold, in case it has to be made again
        self._written = 0
        self._read_only = False

    @classmethod
    def reopen(cls, path: Path) -> tuple["Recorder", Recording]:
        """Goes on writing a recording, after its last whole line."""
        with contextlib.ExitStack() as on_failure:
            fault = None
            try:
                file = on_failure.enter_context(open_file(path, writable=True))
            except Refused as refusal:
                file = on_failure.enter_context(open_file(path))
                fault = refusal.cause
            if not lock(file):
                raise Refused(path, ELSEWHERE)
            data = file.read()  # on a network share, no other descriptor can read a locked file
            recording = finish(parse_recording(path, text_in(path, data)))
            if recording.game.winner:
                raise Refused(path, "this game is finished; watch it with: ratscrew replay")
            recorder = cls(recording.setup)
            recorder.path = path
            recorder.started = recording.started
            recorder._header = ""
            recorder._file = file
            recorder.fault = fault
            recorder._read_only = bool(fault)
            if not fault:
                recorder._go_on_after(file, data, recording.whole_text)
            on_failure.pop_all()
            return recorder, recording

    def write(self, rulings: Iterable[Ruling]) -> None:
        """Adds these moves, and any that an earlier fault kept off the disk."""
        if self._read_only:
            return
        lines = "".join(map(move_line, rulings))
        if lines:
            self._whole += (self._header + lines).encode()
            self._header = ""
        try:
            # What does not fit is kept for the next try, so the file never has a gap.
            if self._whole and not self._file:
                self._file = self._create()
            while self._file and self._written < len(self._whole):
                self._written += os.write(self._file.fileno(), self._whole[self._written :])
            self.fault = None
        except OSError as error:
            self.fault = error.strerror

    def restore(self, *, quickly: bool = False) -> None:
        """Writes the game again if its file has gone.

        With `quickly`, it notices a file that was deleted, but not one that was moved.
        """
        if self._read_only:
            return
        try:
            if self._file and not self._still_there(self._file, quickly=quickly):
                self._file.close()
                self._file = None
        except OSError as error:
            self.fault = error.strerror
        else:
            self.write(())

    def unlock(self) -> None:
        """Lets others read a game that is over. On a network share, a lock keeps them out."""
        if self._file:
            unlock(self._file)

    def close(self) -> None:
        self.restore()
        if self._file:
            with contextlib.suppress(OSError):
                self._file.close()

    def _still_there(self, file: BinaryIO, *, quickly: bool) -> bool:
        status = os.fstat(file.fileno())
        try:
            return status.st_nlink > 0 if quickly else os.path.samestat(status, self.path.stat())
        except (FileNotFoundError, NotADirectoryError):
            return False

    def _create(self) -> BinaryIO:
        there = None
        with contextlib.suppress(Refused):
            there = read_bytes(self.path)
        # An editor or a sync tool may have put a copy of this very game in its place.
        if not (there and (there == self._as_found or self._whole.startswith(there))):
            self.path = _free_name(self.path)
        write_whole(self.path, self._whole)
        self._written = len(self._whole)
        file = self.path.open("ab")
        lock(file)
        return file

    def _go_on_after(self, file: BinaryIO, data: bytes, text: str) -> None:
        """A file that is torn, or that an editor has saved its own way, is written again."""
        self._as_found = data
        self._whole = "".join(f"{line}\n" for line, _ in lines_of(text)).encode()
        self._written = len(data)
        if data != self._whole:
            file.close()
            self._file = None
            self.write(())


def _free_name(path: Path) -> Path:
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(name for name in itertools.chain([path], numbered) if not os.path.lexists(name))


def delete(paths: Sequence[Path], first: Callable[[Recording], object]) -> None:
    """Deletes a game's copies. The best is given to `first`, which may raise Refused to stop it."""
    best, *others = paths
    paths = [best, *filter(Path.exists, others)]
    for path in paths:
        with open_file(path) as file:
            if not lock(file):
                raise Refused(path, ELSEWHERE)
    first(read(best))
    for path in paths:
        try:
            path.unlink()
        except OSError as error:
            raise Refused(path, error.strerror) from None
