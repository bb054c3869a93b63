"""What a terminal is made from. Neither an input nor an output ever blocks."""

import time
from typing import Protocol

from ratscrew.text.cells import Size


def now() -> float:
    """Milliseconds on a clock that never goes back."""
    return time.perf_counter() * 1000


class Input(Protocol):
    def fileno(self) -> int:
        """A descriptor that is readable when `read` has something."""

    def read(self) -> list[tuple[str, float]]:
        """What has arrived, and when; empty text for a resize. Raises EOFError at the end."""

    def grab(self) -> None:
        """Makes keys arrive one by one, unechoed."""

    def take_mouse(self, take: bool) -> None:
        """Does what is needed besides escape sequences to get the mouse, or to give it back."""

    def release(self) -> None:
        """Puts the modes back as they were found, and drops the keys that are unread."""


class Output(Protocol):
    encoding: str

    def size(self) -> Size: ...

    def write(self, data: bytes) -> int:
        """Writes what fits, and says how many bytes that was."""

    def room(self) -> tuple[int, ...]:
        """Descriptors that are writable when there is room. With none, the input says so."""

    def unblock(self) -> None:
        """Makes room for the last bytes, whatever is lost."""
