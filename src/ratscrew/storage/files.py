"""The one way in which a file is read, with one size limit, and the one way to write it whole."""

import contextlib
import json
import os
import re
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

LARGEST_FILE = 16_000_000  # bytes
LONGEST_LINE = 200_000  # characters
NOT_UTF_8 = "it is not saved as UTF-8 (perhaps as Windows-1252); save it again as UTF-8"

# A crash can leave zeros behind, and joining two files leaves a byte-order mark in the middle.
_PADDING = "\ufeff\0\x1a \t"
_LINE = re.compile(rf"[^{_PADDING}\r\n][^\r\n]*")


class Refused(Exception):
    """A file that can't be used, with the line and the cause."""

    def __init__(self, path: Path, cause: object, line: int | None = None):
        super().__init__(f"{path}, line {line}: {cause}" if line else f"{path}: {cause}")
        self.path = path
        self.cause = str(cause)


class Unreadable(Refused):
    """The system could not read it. That may pass, unlike a fault in what the file holds."""


class NotText(Refused):
    pass


class Missing(Unreadable):
    pass


def open_file(path: Path, *, writable: bool = False) -> BinaryIO:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise Refused(path, "it is not a file")
        if status.st_size > LARGEST_FILE:
            raise Refused(path, "it is over 16 MB, which is the most that ratscrew reads")
        return path.open("r+b") if writable else path.open("rb")
    except (FileNotFoundError, NotADirectoryError) as error:
        raise Missing(path, error.strerror) from None
    except OSError as error:
        raise Unreadable(path, error.strerror) from None


def read_bytes(path: Path) -> bytes:
    with open_file(path) as file:
        try:
            return file.read()
        except OSError as error:
            raise Unreadable(path, error.strerror) from None


def read_text(path: Path) -> str:
    return text_in(path, read_bytes(path))


def text_in(path: Path, data: bytes) -> str:
    """UTF-8 or UTF-16, with a byte-order mark or without, as JSON allows."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise NotText(path, NOT_UTF_8, line=data.count(b"\n", 0, error.start) + 1) from None


def write_whole(path: Path, data: bytes, *, to_the_disk: bool = False) -> None:
    """Writes a file in one step, so that a kill leaves it as it was or as it should be."""
    path = Path(os.path.realpath(path))  # keeps a link into somebody's dotfiles
    draft = path.with_name(f".{path.name}.tmp")
    with contextlib.suppress(FileExistsError):  # a file is in the way: opening says it better
        path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with draft.open("wb") as file:
            file.write(data)
            if to_the_disk:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise


def lines_of(text: str) -> Iterator[tuple[str, int]]:
    """Each line that is not blank, and where it ends."""
    for found in _LINE.finditer(text):
        yield found[0].rstrip(_PADDING), found.end()


def line_number(text: str, end: int) -> int:
    breaks = text.count("\n", 0, end) + text.count("\r", 0, end) - text.count("\r\n", 0, end)
    return breaks + 1
