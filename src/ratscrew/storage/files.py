"""The one way in which a file is read: with one size limit, and one call that decodes it."""

import json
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


class Missing(Refused):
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
        raise Refused(path, error.strerror) from None


def read_bytes(path: Path) -> bytes:
    with open_file(path) as file:
        try:
            return file.read()
        except OSError as error:
            raise Refused(path, error.strerror) from None


def read_text(path: Path) -> str:
    """Bytes that are not text become U+FFFD, so that they cost only their own line."""
    data = read_bytes(path)
    return data.decode(json.detect_encoding(data), "replace")


def encoding_to_append(start: bytes) -> tuple[str, int]:
    """The encoding for new lines in a file that starts so, and the size of its byte-order mark.

    An editor may have saved the file in another encoding. New lines follow it, with no second mark.
    """
    mark_size = len("".encode(json.detect_encoding(start)))
    return json.detect_encoding(start[mark_size:]), mark_size


def lines_of(text: str, start: int = 0) -> Iterator[tuple[str, int]]:
    """Each line that is not blank, and where it ends."""
    for found in _LINE.finditer(text, start):
        yield found[0].rstrip(_PADDING), found.end()


def line_number(text: str, end: int) -> int:
    breaks = text.count("\n", 0, end) + text.count("\r", 0, end) - text.count("\r\n", 0, end)
    return breaks + 1
