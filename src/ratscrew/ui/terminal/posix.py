"""The terminal where there is termios and select: it sleeps until a key, a signal or a deadline."""

import codecs
import contextlib
import copy
import os
import select
import signal
import sys
import termios

from ratscrew.ui.terminal.tty import now

_IN, _OUT = 0, 1


class PosixTty:
    def __init__(self) -> None:
        self._found = termios.tcgetattr(_IN)
        self._decoder = codecs.getincrementaldecoder(sys.stdin.encoding)("replace")
        self._signalled, self._signaller = os.pipe()
        os.set_blocking(self._signaller, False)

    def grab(self) -> None:
        modes = copy.deepcopy(self._found)
        modes[0] &= ~termios.IXON  # Ctrl-S would freeze the screen, and S is a slap key
        modes[3] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
        modes[6][termios.VMIN], modes[6][termios.VTIME] = 1, 0
        # Ctrl-Z comes as a key. As a signal it would stop a parent such as make first, and the
        # shell would have the terminal back before the modes were restored.
        modes[6][termios.VSUSP] = os.fpathconf(_IN, "PC_VDISABLE")
        signal.set_wakeup_fd(self._signaller, warn_on_full_buffer=False)
        with contextlib.suppress(termios.error):  # a closed terminal shows at the next read
            termios.tcsetattr(_IN, termios.TCSANOW, modes)

    def release(self) -> None:
        signal.set_wakeup_fd(-1)
        # Flushed, so that the last slaps are not typed into the shell.
        with contextlib.suppress(termios.error):
            termios.tcsetattr(_IN, termios.TCSAFLUSH, self._found)

    def read(self, seconds: float | None) -> tuple[str, float]:
        # Linux lets a sleep run over by a thousandth, so wake just early and sleep the rest.
        ready = select.select([_IN, self._signalled], [], [], seconds and seconds * 0.998)[0]
        if _IN not in ready:
            if ready:
                os.read(self._signalled, 4096)
            return "", now()
        try:
            data, at = os.read(_IN, 65536), now()
        except BlockingIOError:
            return "", now()
        except OSError:
            raise EOFError from None
        if not data:
            raise EOFError
        return self._decoder.decode(data), at

    def write(self, text: str) -> None:
        data = text.encode(sys.stdout.encoding, "replace")
        while data:
            try:
                data = data[os.write(_OUT, data) :]
            except BlockingIOError:  # another program left the terminal non-blocking
                select.select([], [_OUT], [])
            except OSError:
                raise EOFError from None
