"""What the console needs of a system, and the version of it for those without termios."""

import contextlib
import io
import os
import sys
import time
from typing import Protocol

from blessed import Terminal

from ratscrew.ui.text import Size


def now() -> float:
    """Milliseconds on a clock that never goes back."""
    return time.perf_counter() * 1000


def silent_terminal() -> Terminal:
    """A Terminal on no real stream. It names keys and makes sequences, and never asks or waits."""
    kind = os.environ.get("TERM")
    if kind == "xterm" and ("XTERM_VERSION" in os.environ or "COLORTERM" in os.environ):
        kind = "xterm-256color"
    # To blessed, NO_COLOR means no cursor movement either. The palette leaves the colour out.
    no_color = os.environ.pop("NO_COLOR", None)
    try:
        return Terminal(kind, io.StringIO(), force_styling=True)
    finally:
        if no_color is not None:
            os.environ["NO_COLOR"] = no_color


def window_size() -> Size:
    try:
        columns, lines = os.get_terminal_size(sys.stdout.fileno())
    except OSError:
        columns = lines = 0
    return Size(columns or 80, lines or 24)  # a serial line knows no size


class Tty(Protocol):
    def grab(self) -> None:
        """Have keys arrive one by one, unechoed."""

    def release(self) -> None:
        """Put the modes back as they were found."""

    def read(self, seconds: float | None) -> tuple[str, float]:
        """What has arrived, and when it was read. It may return early with nothing."""

    def write(self, text: str) -> None: ...


class PortableTty:
    """Through blessed's own inkey, for Windows, where nothing can select on a console."""

    # No signal breaks this wait, so it has to end now and then to notice one, or a resize.
    LONGEST_WAIT = 0.25

    def __init__(self) -> None:
        self._term = Terminal()
        self._modes = contextlib.ExitStack()

    def grab(self) -> None:
        self._modes.enter_context(self._term.cbreak())

    def release(self) -> None:
        self._term.flushinp(0)
        self._modes.close()

    def read(self, seconds: float | None) -> tuple[str, float]:
        wait = self.LONGEST_WAIT if seconds is None else min(seconds, self.LONGEST_WAIT)
        key, at = self._term.inkey(wait, esc_delay=0), now()
        return str(key) + self._term.flushinp(0), at

    def write(self, text: str) -> None:
        sys.stdout.write(text)
        sys.stdout.flush()
