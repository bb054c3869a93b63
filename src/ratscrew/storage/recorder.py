"""Writes a game as it is played, a line a move. No fault of the disk ever stops the game."""

import contextlib
import itertools
import json
import os
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO

from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.storage.files import Refused, encoding_to_append, open_file, read_bytes
from ratscrew.storage.folders import games_folder
from ratscrew.storage.locks import lock
from ratscrew.storage.recording import Recording, read
from ratscrew.storage.recording_format import header_line, move_line

ELSEWHERE = "this game is being played in another window; quit it there"


class Recorder:
    """One game's file. It is made at the first move, and is locked until it is closed."""

    def __init__(self, setup: Setup, path: Path | None = None):
        name = f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.jsonl"
        self.path = _free_name(path or games_folder() / name)
        self.fault: str | None = None  # why some of the game is not on disk
        self._header = header_line(setup)
        self._file: BinaryIO | None = None
        self._encoding = "utf-8"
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
            recording = read(path)
            if recording.game.winner:
                raise Refused(path, "this game is finished; watch it with: ratscrew replay")
            recorder = cls(recording.setup)
            recorder.path = path
            recorder._header = ""
            recorder._file = file
            recorder.fault = fault
            recorder._read_only = bool(fault)
            if not fault:
                recorder._go_on_after(file, recording.whole_text)
            on_failure.pop_all()
            return recorder, recording

    def write(self, rulings: Iterable[Ruling]) -> None:
        """Adds these moves, and any that an earlier fault kept off the disk."""
        if self._read_only:
            return
        lines = "".join(map(move_line, rulings))
        if lines:
            self._whole += (self._header + lines).encode(self._encoding)
            self._header = ""
        try:
            # What does not fit is kept for the next try, so the file never has a gap.
            while self._whole and not (self._file and self._written == len(self._whole)):
                self._file = self._file or self._create()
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

    def close(self) -> None:
        self.restore()
        if self._file:
            with contextlib.suppress(OSError):
                self._file.close()
                if self._written < len(self._whole.splitlines()[0] if self._whole else b""):
                    self.path.unlink()  # not even its first line fitted

    def _still_there(self, file: BinaryIO, *, quickly: bool) -> bool:
        status = os.fstat(file.fileno())
        try:
            return status.st_nlink > 0 if quickly else os.path.samestat(status, self.path.stat())
        except (FileNotFoundError, NotADirectoryError):
            return False

    def _create(self) -> BinaryIO:
        with contextlib.suppress(Refused):
            # An editor or a sync tool may have put a copy of this very game in its place.
            if (copy := read_bytes(self.path)) and self._whole.startswith(copy):
                self.path.unlink()
        with contextlib.suppress(FileExistsError):  # a file is in the way: opening says it better
            self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path = _free_name(self.path)
        self._written = 0
        file = self.path.open("x+b")
        lock(file)
        return file

    def _go_on_after(self, file: BinaryIO, text: str) -> None:
        """Cuts off what follows the text. New lines get the encoding that an editor left."""
        data = file.read()
        self._encoding, _ = encoding_to_append(data)
        self._whole = data[: len(text.encode(json.detect_encoding(data)))]
        self._written = file.truncate(len(self._whole))
        os.lseek(file.fileno(), self._written, os.SEEK_SET)
        ending = "\r\n" if "\r\n" in text else "\n"
        self._whole += ending.encode(self._encoding)
        self.write(())


def _free_name(path: Path) -> Path:
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(name for name in itertools.chain([path], numbered) if not os.path.lexists(name))


def delete(path: Path) -> None:
    with open_file(path) as file:
        if not lock(file):
            raise Refused(path, ELSEWHERE)
    try:
        path.unlink()
    except OSError as error:
        raise Refused(path, error.strerror) from None
