"""The real program on a pty, and what its screen shows."""

import contextlib
import fcntl
import os
import re
import select
import signal
import struct
import subprocess
import sys
import termios
import time

import pyte

from ratscrew.match import timing

RATSCREW = (sys.executable, "-m", "ratscrew")
PATIENCE = 30  # seconds; only a failing test waits this long
ENTER, ESC, BACKSPACE = "\r", "\x1b", "\x7f"
UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
_OUTSIDE = ("NO_COLOR", "COLORTERM", "XTERM_VERSION", "LC_ALL", "COLUMNS", "LINES")
# Runs in the child before the program: the pty becomes its own, and no signal is left ignored.
_ADOPT = """
import fcntl, os, signal, sys, termios
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
for name in "INT", "QUIT", "HUP", "TSTP", "PIPE":
    signal.signal(getattr(signal, "SIG" + name), signal.SIG_DFL)
os.execvp(sys.argv[1], sys.argv[1:])
"""


def spawn(command, size=(80, 24), env=None, cwd=None):
    """The process, the terminal's end of its pty, and the program's end."""
    master, slave = os.openpty()
    set_size(master, size)
    environment = {name: value for name, value in os.environ.items() if name not in _OUTSIDE}
    environment |= {"TERM": "xterm-256color", "LANG": "C.UTF-8", **(env or {})}
    process = subprocess.Popen(
        [sys.executable, "-ISc", _ADOPT, *map(str, command)],
        stdin=slave, stdout=slave, stderr=slave, env=environment, cwd=cwd, start_new_session=True,
    )  # fmt: skip
    return process, master, slave


def set_size(master, size):
    fcntl.ioctl(master, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))


class Program:
    """It never answers a terminal's queries, since the game must not need that."""

    def __init__(self, *args, command=RATSCREW, size=(80, 24), env=None, cwd=None):
        self.process, self.master, self._slave = spawn([*command, *args], size, env, cwd)
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.raw = b""
        self._placed_at = {}
        os.set_blocking(self.master, False)

    @property
    def text(self):
        return "\n".join(row.rstrip() for row in self.screen.display)

    def send(self, keys):
        data = memoryview(keys if isinstance(keys, bytes) else keys.encode())
        while data:
            readable, writable, _ = select.select([self.master], [self.master], [], PATIENCE)
            assert readable or writable, f"it stopped reading:\n{self.text}"
            if readable:
                self.read(0)
            with contextlib.suppress(BlockingIOError):
                data = data[os.write(self.master, data[:4096]) :]
        return self

    def read(self, seconds):
        """Take in what has been written, waiting at most this long for the first of it."""
        before = len(self.raw)
        while select.select([self.master], [], [], seconds)[0]:
            data, seconds = os.read(self.master, 65536), 0
            self.raw += data
            self._stream.feed(data)
        return len(self.raw) > before

    def wait(self, pattern, gone=False):
        """Wait until the screen matches, or no longer does."""
        deadline = time.monotonic() + PATIENCE
        while bool(found := re.search(pattern, self.text)) == gone:
            while not self.read(0.2):
                alive = self.process.poll() is None or select.select([self.master], [], [], 0)[0]
                assert alive and time.monotonic() < deadline, f"{pattern!r} {gone=}:\n{self.text}"
        return found

    def idle(self, ms):
        """Let the game's own clock run, for the rules that are about time."""
        until = time.monotonic() + ms / 1000
        while (left := until - time.monotonic()) > 0:
            self.read(left)
        return self

    def place(self, keys, pile=0):
        """Place a card with each key in turn, on a pile of this size."""
        for count, key in enumerate(keys, pile + 1):
            self.idle(timing.BOUNCE + 5 - 1000 * (time.monotonic() - self._placed_at.get(key, 0)))
            self.send(key).wait(rf"(?s)\A(?!.*(SLAP!|PILE|FORFEIT) \+).*pile {count}\b")
            self._placed_at[key] = time.monotonic()
        return self

    def resize(self, *size):
        self.screen.resize(size[1], size[0])
        set_size(self.master, size)
        return self

    def quit(self):
        self.send(ESC).wait("PAUSED")
        return self.send("q").exit_status()

    def exit_status(self):
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None:
            assert time.monotonic() < deadline, f"it did not end:\n{self.text}"
            self.read(0.02)
        self.read(0)
        return self.process.returncode

    @property
    def shell_lines(self):
        """What was printed after the full screen was left."""
        return re.sub(
            r"\x1b\[.*?[a-z]", "", self.raw.split(b"\x1b[?1049l")[-1].decode()
        ).splitlines()

    @property
    def restored(self):
        """Whether the modes are a new terminal's, and all that was switched on is off again."""
        fresh = os.openpty()
        same_modes = termios.tcgetattr(self._slave) == termios.tcgetattr(fresh[1])
        for descriptor in fresh:
            os.close(descriptor)
        switches = (("1049h", "1049l"), ("2004h", "2004l"), ("25l", "25h"), ("7l", "7h"))
        last = (tuple(self.raw.rfind(f"\x1b[?{s}".encode()) for s in pair) for pair in switches)
        return same_modes and all(on <= off for on, off in last)

    def close(self):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        os.close(self._slave)
        if self.master is not None:
            os.close(self.master)
