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
from tests.e2e.forked import Forked
from tests.screen import Screen, rows_of

RATSCREW = (sys.executable, "-c", "import ratscrew.__main__")
NEW_PYTHON = (sys.executable, "-m", "ratscrew")  # not forked, and so the test's own child
PATIENCE = int(os.environ.get("TEST_PATIENCE", 30))  # seconds; only a failing test waits this long
ENTER, ESC, BACKSPACE = "\r", "\x1b", "\x7f"
UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
XTERM = {b"\x1b[5n": b"\x1b[0n", b"\x1b[6n": b"\x1b[1;2R"}
KITTY = XTERM | {b"\x1b[?u": b"\x1b[?0u"}
_SWITCHES = (
    ("1049h", "1049l"),
    ("2004h", "2004l"),
    ("1004h", "1004l"),
    ("25l", "25h"),
    ("7l", "7h"),
)
_OUTSIDE = ("NO_COLOR", "COLORTERM", "XTERM_VERSION", "LC_ALL", "COLUMNS", "LINES")
# Runs in the child before the program: the pty becomes its own, and no signal is left ignored.
_ADOPT = """
import fcntl, os, signal, sys, termios
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
for name in "INT", "QUIT", "HUP", "TSTP", "PIPE":
    signal.signal(getattr(signal, "SIG" + name), signal.SIG_DFL)
os.execvp(sys.argv[1], sys.argv[1:])
"""


def with_preamble(code):
    return sys.executable, "-c", f"{code}\nimport ratscrew.__main__"


def spawn(command, size=(80, 24), env=None, cwd=None):
    """The process, the terminal's end of its pty, and the program's end."""
    master, slave = os.openpty()
    set_size(master, size)
    environment = {name: value for name, value in os.environ.items() if name not in _OUTSIDE}
    environment |= {"TERM": "xterm-256color", "LANG": "C.UTF-8", **(env or {})}
    environment["PYTHONPATH"] = os.pathsep.join(
        filter(None, [(env or {}).get("PYTHONPATH"), os.environ.get("PYTHONPATH")])
    )
    read_by_python = any(name.startswith(("PYTHON", "LC_", "LANG")) for name in env or ())
    if list(command[:2]) == [sys.executable, "-c"] and not (read_by_python or cwd):
        words = list(map(str, command[3:]))
        return Forked(command[2], words, os.ttyname(slave), environment), master, slave
    process = subprocess.Popen(
        [sys.executable, "-ISc", _ADOPT, *map(str, command)],
        stdin=slave, stdout=slave, stderr=slave, env=environment, cwd=cwd, start_new_session=True,
    )  # fmt: skip
    return process, master, slave


def set_size(master, size):
    fcntl.ioctl(master, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))


def _modes(master):
    """From the master, without PENDIN: macOS revokes the slave, and can leave PENDIN set."""
    modes = termios.tcgetattr(master)
    modes[3] &= ~termios.PENDIN
    return modes


class Program:
    """It answers only the queries in `answers`, since the game must not need any."""

    def __init__(self, *args, command=RATSCREW, size=(80, 24), env=None, cwd=None, answers=()):
        self.answers, self._kind = dict(answers), (env or {}).get("TERM")
        self.process, self.master, self.slave = spawn([*command, *args], size, env, cwd)
        self.screen = Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.raw, self.beside = b"", None
        self._placed_at = 0
        os.set_blocking(self.master, False)

    @property
    def text(self):
        return "\n".join(row.replace("▄", " ").rstrip() for row in rows_of(self.screen))

    def send(self, keys):
        data = memoryview(keys if isinstance(keys, bytes) else keys.encode())
        deadline = time.monotonic() + PATIENCE
        while data:
            readable, _, _ = select.select([self.master], [self.master], [], PATIENCE)
            assert time.monotonic() < deadline, f"it stopped reading:\n{self.text}"
            if readable:
                self.read(0)
            with contextlib.suppress(BlockingIOError):
                data = data[os.write(self.master, data[:4096]) :]
        return self

    def read(self, seconds):
        """Take in some of what has been written, waiting at most this long for it."""
        # A terminal at the other end of the game must go on answering meanwhile.
        masters = [each.master for each in (self, self.beside) if each and each.master is not None]
        readable = select.select(masters, [], [], seconds)[0]
        if self.beside and self.beside.master in readable:
            self.beside.take_in()
        return self.master in readable and self.take_in()

    def take_in(self):
        data = b""
        with contextlib.suppress(BlockingIOError):
            for _ in range(64):
                data += os.read(self.master, 65536)
        asked, self.raw = self.raw[-3:] + data, self.raw + data  # a question can be split
        for question in re.findall(rb"\x1b\[(?:[56]n|\?u)", asked):
            os.write(self.master, self.answers.get(question, b""))
        self._stream.feed(re.sub(rb"\x1b\[[<>?]\d*[usr]", b"", data))  # pyte misreads these
        return True

    def wait(self, pattern, gone=False):
        """Wait until the screen matches, or no longer does."""
        deadline = time.monotonic() + PATIENCE
        while bool(found := re.search(pattern, self.text)) == gone or self._is_in_mid_frame():
            alive = self.read(0.2) or self.process.poll() is None or self.read(0)
            assert alive, f"{pattern!r} {gone=}:\n{self.text}"
            assert time.monotonic() < deadline, f"{pattern!r} {gone=}:\n{self.text}"
        return found

    def _is_in_mid_frame(self):
        return self.raw.rfind(b"\x1b[?2026h") > self.raw.rfind(b"\x1b[?2026l")

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"it never came about:\n{self.text}"
            self.read(0.02)
        return self

    def idle(self, ms):
        """Let the game's own clock run, for the rules that are about time."""
        until = time.monotonic() + ms / 1000
        while (left := until - time.monotonic()) > 0:
            self.read(left)
        return self

    def freeze(self, ms):
        """As a terminal that hangs: nothing is read or answered."""
        time.sleep(ms / 1000)
        return self

    def place(self, keys, pile=0):
        """Place a card with each key in turn, on a pile of this size."""
        for count, key in enumerate(keys, pile + 1):
            # From the last card of either player: game time stands still while a card is drawn.
            self.idle(timing.BOUNCE + 30 - 1000 * (time.monotonic() - self._placed_at))
            self.send(key).wait(rf"\b{count} in the pile")
            self._placed_at = time.monotonic()
        return self

    def resize(self, *size):
        self.screen.resize(size[1], size[0])
        set_size(self.master, size)
        return self

    def quit(self):
        self.send(ESC).wait("Resume")
        return self.send("q").exit_status()

    def exit_status(self):
        self.until(lambda: self.process.poll() is not None).read(0)
        return self.process.returncode

    @property
    def shell_lines(self):
        """What was printed after the full screen was left."""
        return re.sub(
            r"\x1b\[.*?[a-z]", "", self.raw.split(b"\x1b[?1049l")[-1].decode()
        ).splitlines()

    @property
    def switched_on(self):
        """For each screen mode, whether it is on. Each must have been turned on at some time."""
        last = [[self.raw.rfind(f"\x1b[?{s}".encode()) for s in pair] for pair in _SWITCHES]
        last = last[self._kind == "linux" :]  # the console has no alternate screen
        assert all(on >= 0 for on, _ in last), last
        return [on > off for on, off in last]

    @property
    def restored(self):
        """Whether the modes are a new terminal's, and all that was switched on is off again."""
        fresh = os.openpty()
        same_modes = _modes(self.master) == _modes(fresh[0])
        for descriptor in fresh:
            os.close(descriptor)
        releases = self.raw.count(b"\x1b[>31u") - self.raw.count(b"\x1b[<u")
        mouse = self.raw.count(b"\x1b[?1000h") - self.raw.count(b"\x1b[?1000l")
        return not mouse and same_modes and not any(self.switched_on) and not releases

    def close(self):
        if self.process.poll() is None:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
        # First, since on a Mac a program can't exit while its output is unread.
        if self.master is not None:
            os.close(self.master)
        os.close(self.slave)
        self.process.wait(PATIENCE)
