"""What a terminal is made from. Neither an input nor an output ever blocks."""

import time
from typing import Protocol

from ratscrew.text.cells import Size


def now() -> float:
    """Milliseconds on a clock that never goes back."""
    return time.perf_counter() * 1000


class Input(Protocol):
    def fileno(self) -> int:
        """Readable when `read` has something."""

    def read(self) -> list[tuple[str, float]]:
        """What has arrived, and when. Raises EOFError once the terminal is gone."""

    def grab(self) -> None:
        """Have keys arrive one by one, unechoed."""

    def release(self) -> None:
        """Put the modes back as they were found, and drop the keys that are unread."""


class Output(Protocol):
    encoding: str

    def size(self) -> Size: ...

    def write(self, data: bytes) -> int:
        """How many bytes it took."""

    def room(self) -> tuple[int, ...]:
        """Writable when it will take more. With none, the input wakes the loop for that."""

    def unblock(self) -> None:
        """Make room for some last words, whatever is lost."""
