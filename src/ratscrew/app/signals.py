"""The process's signals. A handler only takes note, so that nothing is ever cut off halfway."""

import os
import signal
import socket
import sys
from collections import deque
from typing import Any, ClassVar, Self

from ratscrew.terminal.ports import now
from ratscrew.terminal.terminal import Terminal
from ratscrew.ui.kit.events import Away, Key, ScreenEvent

if sys.platform != "win32":
    from ratscrew.terminal.posix import in_foreground

# Each of these would end the program, and leave the terminal raw.
_FATAL: tuple[str, ...] = (
    "SIGINT",
    "SIGTERM",
    "SIGHUP",
    "SIGQUIT",
    "SIGBREAK",
    "SIGUSR1",
    "SIGUSR2",
    "SIGALRM",
)
_FATAL += ("SIGXCPU", "SIGVTALRM", "SIGPROF", "SIGPWR")
_WATCHED = ("SIGWINCH", "SIGTSTP", "SIGCONT")


class Signals:
    # Terminals that report releases send these as keys, and Ctrl-Z is always read as one.
    KEYS: ClassVar = {"ctrl-c": "SIGINT", "ctrl-\\": "SIGQUIT", "ctrl-z": "ctrl-z"}

    def __init__(self) -> None:
        self.caught: list[str] = []
        self._handlers: dict[int, Any] = {}
        self._woken, self._waker = socket.socketpair()
        self._waker.setblocking(False)

    def __enter__(self) -> Self:
        for name in (*_FATAL, *_WATCHED):
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) != signal.SIG_IGN:
                self._handlers[number] = signal.signal(number, self._note)
        if sys.platform != "win32":  # a read in the background is to fail, and not to stop us
            self._handlers[signal.SIGTTIN] = signal.signal(signal.SIGTTIN, signal.SIG_IGN)
        signal.set_wakeup_fd(self._waker.fileno(), warn_on_full_buffer=False)
        return self

    def __exit__(self, *_: object) -> None:
        signal.set_wakeup_fd(-1)
        for number, handler in self._handlers.items():
            signal.signal(number, handler)
        self._woken.close()
        self._waker.close()

    def fileno(self) -> int:
        return self._woken.fileno()

    def drain(self) -> None:
        self._woken.recv(4096)

    def take_key(self, key: Key) -> None:
        if key.kind == "press":
            self.caught.append(self.KEYS[key.name])

    @property
    def stopping(self) -> bool:
        """Whether `handle` is about to stop the program until its shell brings it back."""
        return "ctrl-z" in self.caught or "SIGTSTP" in self.caught

    def handle(self, terminal: Terminal, unhandled: deque[ScreenEvent]) -> list[ScreenEvent]:
        """Acts on the signals that were caught. A fatal one raises SystemExit."""
        self._exit_if_told_to()
        caught = self.caught
        self.caught = []
        if set(caught) == {"SIGWINCH"}:
            return terminal.resized()
        if sys.platform != "win32":
            if "SIGCONT" in caught:  # after a stop that could not be caught
                unhandled.clear()
                self._wait_for_foreground()
            terminal.leave()
            if "ctrl-z" in caught:
                # As the terminal would: the whole job, and not at all with no shell to return to.
                handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
                os.kill(0, signal.SIGTSTP)
                signal.signal(signal.SIGTSTP, handler)
            elif "SIGTSTP" in caught:
                signal.raise_signal(signal.SIGSTOP)
            self._wait_for_foreground()
            self.caught = [name for name in self.caught if name in _FATAL]
            terminal.enter()
        return [Away(now()), *terminal.resized()]

    def _note(self, number: int, _frame: object) -> None:
        self.caught.append(signal.Signals(number).name)

    def _exit_if_told_to(self) -> None:
        for name in self.caught:
            if name in _FATAL:
                raise SystemExit(128 + getattr(signal, name, signal.SIGINT))

    def _wait_for_foreground(self) -> None:
        self._exit_if_told_to()
        while not in_foreground(0):
            signal.raise_signal(signal.SIGSTOP)
            self._exit_if_told_to()
