"""Reads a recording by playing it through the engine. A file is accepted whole or refused."""

import codecs
import io
import os
import re
import stat
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO, NamedTuple

from ratscrew.engine.game import Game, IllegalMove
from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.profile.settings import Settings
from ratscrew.storage import fields
from ratscrew.storage.recording_format import parse_header, parse_move, start_time

LARGEST_FILE = 16_000_000
LONGEST_LINE = 20_000
MOST_BLANK_LINES = 200_000

_WON = re.compile(rb'"winner": [12]}')  # no name can hold this, since its quotes are escaped


class Refused(Exception):
    """A file that can't be used, with the line and the cause."""

    def __init__(self, path: Path, cause: object, line: int | None = None):
        super().__init__(f"{path}, line {line}: {cause}" if line else f"{path}: {cause}")
        self.cause = str(cause)


class Recording(NamedTuple):
    path: Path
    setup: Setup
    rulings: list[Ruling]
    whole_lines: int  # any after these are blank or torn
    started: float  # seconds since 1970

    def as_known(self, settings: Settings) -> Setup:
        """Its set-up, under the names that the players have now."""
        one, two = (settings.name_now(name, self.started) for name in self.setup.names)
        return replace(self.setup, names=(one, two))

    @property
    def game(self) -> Game:
        return self.rulings[-1].after if self.rulings else self.setup.game()


def open_recording(path: Path, *, writable: bool = False) -> BinaryIO:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise Refused(path, "this is not a file; name a recording")
        if status.st_size > LARGEST_FILE:
            raise Refused(path, "this is over 16 MB, far too large for a recording")
        return path.open("r+b") if writable else path.open("rb")
    except OSError as error:
        raise Refused(path, error.strerror) from None


def encoding_of(file: BinaryIO) -> tuple[str, str]:
    """The codec, and an error handler that keeps byte counts. Editors may save as UTF-16."""
    file.seek(0)
    wide = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}.get(file.read(2))
    return (wide, "replace") if wide else ("utf-8", "surrogateescape")


def text_lines(file: BinaryIO) -> Iterator[str]:
    """Each line with its own ending. One that is too long is cut, so it takes little memory."""
    encoding, errors = encoding_of(file)
    file.seek(0)
    text = io.TextIOWrapper(file, encoding, errors, newline="")
    try:
        while line := text.readline(LONGEST_LINE):
            yield line
    finally:
        if not file.closed:
            text.detach()


def read(path: Path, *, header_only: bool = False) -> Recording:
    with open_recording(path) as file:
        try:
            return _play_through(path, text_lines(file), header_only)
        except OSError as error:
            raise Refused(path, error.strerror) from None


def _play_through(path: Path, lines: Iterator[str], header_only: bool) -> Recording:
    setup, torn, whole, ms, started = None, None, 0, 0.0, 0.0
    rulings: list[Ruling] = []
    game: Game | None = None
    for number, line in enumerate(lines, 1):
        if len(line) >= LONGEST_LINE:
            raise Refused(path, "the line is far too long for a recording", number)
        if not (text := line.strip("\ufeff\0\x1a \t\r\n")):
            if number - len(rulings) > MOST_BLANK_LINES:
                raise Refused(path, "it has far too many blank lines for a recording", number)
            continue
        if torn:
            raise torn
        try:
            parsed = fields.parse_object(text)
            if game is None:
                setup, started = parse_header(parsed), start_time(parsed)
                game = setup.game()
            else:
                rulings.append(ruling := parse_move(parsed, game, ms))
                game, ms = ruling.after, ruling.ms
            whole = number
        except fields.NotJson as error:
            if setup is None:
                raise Refused(path, "this is not a ratscrew recording", number) from None
            torn = Refused(path, error, number)
            # A write that was cut short is forgiven, as long as nothing follows it.
            if not text.startswith("{") or text.endswith("}"):
                raise torn from None
        except IllegalMove as error:
            raise Refused(path, f"impossible move: {error}", number) from None
        except ValueError as error:
            raise Refused(path, error, number) from None
        if header_only:
            break
    if setup is None:
        raise Refused(path, "the file is empty, so it is not a ratscrew recording", 1)
    return Recording(path, setup, rulings, whole, started)


def looks_finished(path: Path) -> bool:
    """Whether the last lines name a winner: a quick way past finished games."""
    with open_recording(path) as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - 200))
        return bool(_WON.search(file.read()))
