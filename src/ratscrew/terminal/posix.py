"""A terminal's input and output where there is termios."""

import codecs
import contextlib
import copy
import os
import termios

from ratscrew.terminal.ports import now
from ratscrew.text.cells import Size


class PosixInput:
    def __init__(self, descriptor: int, encoding: str):
        self._descriptor = descriptor
        self._found = termios.tcgetattr(descriptor)
        self._decoder = codecs.getincrementaldecoder(encoding)("replace")

    def fileno(self) -> int:
        return self._descriptor

    def grab(self) -> None:
        modes = copy.deepcopy(self._found)
        modes[0] &= ~termios.IXON  # Ctrl-S would freeze the screen, and S is a slap key
        modes[1] &= ~termios.OPOST  # a frame has no newlines, and goes out faster unread
        modes[3] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
        modes[6][termios.VMIN] = 1
        modes[6][termios.VTIME] = 0
        # Ctrl-Z comes as a key. As a signal it would stop a parent such as make first, and the
        # shell would have the terminal back before the modes were restored.
        modes[6][termios.VSUSP] = os.fpathconf(self._descriptor, "PC_VDISABLE")
        with contextlib.suppress(termios.error):  # a closed terminal shows at the next read
            termios.tcsetattr(self._descriptor, termios.TCSANOW, modes)

    def take_mouse(self, take: bool) -> None:
        pass

    def release(self) -> None:
        if in_foreground(self._descriptor):
            with contextlib.suppress(termios.error):
                termios.tcflush(self._descriptor, termios.TCIFLUSH)
                termios.tcsetattr(self._descriptor, termios.TCSANOW, self._found)

    def read(self) -> list[tuple[str, float]]:
        at = now()
        try:
            data = os.read(self._descriptor, 4096)
        except BlockingIOError:
            return []
        except OSError:
            if in_foreground(self._descriptor):
                raise EOFError from None
            return []  # the keys are the shell's
        if not data:
            raise EOFError
        text = self._decoder.decode(data)  # empty for the first part of a character
        return [(text, at)] if text else []


class PosixOutput:
    def __init__(self, descriptor: int, encoding: str):
        self.encoding = encoding
        self._descriptor = descriptor
        self._shared = True
        # Opened afresh, so that the shell's own copy is never left non-blocking.
        with contextlib.suppress(OSError):
            flags = os.O_WRONLY | os.O_NONBLOCK | os.O_NOCTTY
            self._descriptor = os.open(os.ttyname(descriptor), flags)
            self._shared = False

    def size(self) -> Size:
        columns = lines = 0
        with contextlib.suppress(OSError):
            columns, lines = os.get_terminal_size(self._descriptor)
        return Size(columns or 80, lines or 24)  # a serial line knows no size

    def write(self, data: bytes) -> int:
        lent = self._shared and os.get_blocking(self._descriptor)
        try:
            if lent:
                os.set_blocking(self._descriptor, False)
            return os.write(self._descriptor, data)
        except BlockingIOError:
            return 0
        except OSError:
            raise EOFError from None
        finally:
            if lent:
                os.set_blocking(self._descriptor, True)

    def room(self) -> tuple[int, ...]:
        return (self._descriptor,)

    def unblock(self) -> None:
        if in_foreground(self._descriptor):
            with contextlib.suppress(termios.error):
                termios.tcflush(self._descriptor, termios.TCOFLUSH)
                termios.tcflow(self._descriptor, termios.TCOON)


def in_foreground(descriptor: int) -> bool:
    try:
        return os.tcgetpgrp(descriptor) == os.getpgrp()
    except OSError:  # not our controlling terminal, so there are no jobs
        return True
