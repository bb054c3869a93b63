"""The one way that a screen meets the terminal: show a view, and wait for the next press.

However the program ends, leaving the console puts the terminal back as it was found.
"""

import contextlib
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, Self

from ratscrew.match.timing import NEVER
from ratscrew.ui.terminal.keyboard import Keyboard, Press
from ratscrew.ui.terminal.painter import Painter
from ratscrew.ui.terminal.palette import Palette
from ratscrew.ui.terminal.tty import PortableTty, Tty, now, silent_terminal, window_size
from ratscrew.ui.text import LARGEST, SMALLEST, Line, Size, can_draw
from ratscrew.ui.views.page import too_small

View = Callable[[Size], Sequence[Line]]

# Not a key: the screen has been out of sight since then, stopped or too small.
AWAY = "away"

_PASTES_MARKED, _PASTES_UNMARKED = "\x1b[?2004h", "\x1b[?2004l"
_FATAL = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
_WATCHED = ("SIGWINCH", "SIGTSTP", "SIGCONT")


class Console:
    def __init__(self, *, ascii_only: bool, colour: bool):
        term, encoding = silent_terminal(), sys.stdout.encoding
        self.pending: deque[Press] = deque()  # read, and not yet handed out
        self._keyboard = Keyboard(term)
        self._painter = Painter(
            term, Palette(term, colour), encoding, ascii_only or not can_draw(encoding)
        )
        self._tty = _system_tty()
        self._enter = term.enter_fullscreen + term.hide_cursor + term.rmam + _PASTES_MARKED
        self._leave = _PASTES_UNMARKED + term.smam + term.normal + term.clear
        self._leave += term.normal_cursor + term.exit_fullscreen
        self._signals: list[str] = []
        self._handlers: dict[int, Any] = {}
        self._held = False
        self._size = window_size()

    def __enter__(self) -> Self:
        # A handler only takes note, so that nothing is ever cut off halfway.
        for name in (*_FATAL, *_WATCHED):
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) != signal.SIG_IGN:
                self._handlers[number] = signal.signal(number, self._note)
        self._take_screen()
        return self

    def __exit__(self, *_: object) -> None:
        self._give_screen_back()
        for number, handler in self._handlers.items():
            signal.signal(number, handler)

    def next(self, view: View, until: float = NEVER) -> Press:
        """The next press. Its key is empty if the wait ended without one: look again, then."""
        if not self.pending:
            self._paint(view)
            at = self._wait(until) if self._fits else now()
            if not self._fits:
                self._wait_for_room()
                self.pending.append(Press(AWAY, at))
            if not self.pending:
                return Press("", at)
        return self.pending.popleft()

    @property
    def _fits(self) -> bool:
        return self._size.width >= SMALLEST.width and self._size.height >= SMALLEST.height

    def _paint(self, view: View) -> None:
        width, height = self._size
        stage = Size(min(width, LARGEST.width), min(height, LARGEST.height))
        lines = (view if self._fits else too_small)(stage)
        top, left = (height - stage.height) // 2, (width - stage.width) // 2
        if text := self._painter.paint(lines, top, left):
            self._tty.write(text)

    def _wait(self, until: float) -> float:
        until = 0 if self._signals else min(until, self._keyboard.due)
        text, at = self._tty.read(None if until == NEVER else max(0.0, until - now()) / 1000)
        for press in self._keyboard.feed(text, at):
            if press.key == "ctrl-z" and hasattr(signal, "SIGTSTP"):
                self._suspend(at, by_key=True)
                break
            self.pending.append(press)
        self._attend_to_signals(at)
        if not text and (size := window_size()) != self._size:
            self._size = size
            self._painter.forget()
        return at

    def _wait_for_room(self) -> None:
        before = self.pending.copy()
        while not self._fits:
            self._paint(too_small)
            self._wait(NEVER)
        self.pending = before  # keys pressed at a screen that nobody could see

    def _note(self, number: int, _frame: object) -> None:
        self._signals.append(signal.Signals(number).name)

    def _attend_to_signals(self, at: float) -> None:
        while self._signals:
            self._exit_if_told_to()
            name = self._signals.pop(0)
            if name == "SIGTSTP":
                self._suspend(at, by_key=False)
            elif name == "SIGCONT":  # after a stop that could not be caught
                self._tty.grab()
                self.pending.append(Press(AWAY, at))
            self._size = window_size()
            self._painter.forget()

    def _exit_if_told_to(self) -> None:
        for name in self._signals:
            if name in _FATAL:
                raise SystemExit(128 + signal.Signals[name])

    def _suspend(self, at: float, *, by_key: bool) -> None:
        self._give_screen_back()
        if by_key:
            # As the terminal would: the whole job, and not at all if no shell could bring it back.
            handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(0, signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, handler)
        else:
            signal.raise_signal(signal.SIGSTOP)
        self._exit_if_told_to()
        self._take_screen()
        self.pending.append(Press(AWAY, at))

    def _take_screen(self) -> None:
        self._tty.grab()
        self._held = True
        self._painter.forget()
        with contextlib.suppress(EOFError):
            self._tty.write(self._enter)

    def _give_screen_back(self) -> None:
        if self._held:
            self._held = False
            with contextlib.suppress(EOFError, OSError):
                self._tty.write(self._leave)
            self._tty.release()


def _system_tty() -> Tty:
    try:
        from ratscrew.ui.terminal.posix import PosixTty
    except ImportError:
        return PortableTty()
    return PosixTty()
