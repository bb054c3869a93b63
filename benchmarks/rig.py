"""A program on a pty, timed from outside. Linux only: some figures come from /proc."""

import os
import re
import select
import subprocess
import sys
import time
from pathlib import Path

from tests.e2e.program import set_size

RATSCREW = [str(Path(sys.executable).with_name("ratscrew"))]
BARE_ECHO = """
import os, select, tty
tty.setcbreak(0)
os.write(1, b"ready")
while select.select([0], [], []):
    os.write(1, os.read(0, 64))
"""
BLESSED_ECHO = """
import blessed
term = blessed.Terminal()
with term.cbreak():
    print("ready", flush=True)
    while True:
        print(term.inkey(), end="", flush=True)
"""


def now():
    """Milliseconds, on the clock that the game reads."""
    return time.perf_counter() * 1000


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


class Rig:
    def __init__(self, command, ready, size=(80, 24)):
        self.master, slave = os.openpty()
        self._tail = b""
        set_size(self.master, size)
        env = os.environ | {"TERM": "xterm-256color", "LANG": "C.UTF-8", "NO_COLOR": ""}
        # Sound is on, and goes to a device that keeps time but needs no hardware.
        env |= {"RATSCREW_AUDIO_BACKEND": "null", "SSH_CONNECTION": "", "SSH_TTY": ""}
        started = now()
        self.process = subprocess.Popen(
            list(map(str, command)), stdin=slave, stdout=slave, stderr=slave, env=env
        )
        os.close(slave)
        self.launch_ms = self.wait_for(ready) - started

    @classmethod
    def echo(cls, code):
        return cls([sys.executable, "-c", code], b"ready")

    @classmethod
    def game(cls, deal, *flags, command=RATSCREW, size=(80, 24)):
        return cls([*command, "-y", "--pace", 0, "--deal", deal, *flags], b"start", size)

    def fileno(self):
        return self.master

    def send(self, keys):
        at = now()
        os.write(self.master, keys)
        return at

    def wait_for(self, text):
        seen = b""
        while text not in seen:
            assert select.select([self], [], [], 30)[0], f"{text} never came"
            data, at = os.read(self.master, 65536), now()
            seen = self.seen = seen + data
            # At once, so that blessed's start-up is timed at its best.
            self._answer(data)
        return at

    def drain(self, quiet_ms=0):
        """All that is written until it goes quiet, and when the last of it came."""
        data, at = b"", None
        while select.select([self], [], [], quiet_ms / 1000)[0]:
            more, at = os.read(self.master, 65536), now()
            data += more
            self._answer(more)
        return data, at

    def _answer(self, data):
        data = self._tail + data  # a question can be split between two reads
        self._tail = data[-3:]
        answers = b"\x1b[1;1R" * data.count(b"\x1b[6n") + b"\x1b[0n" * data.count(b"\x1b[5n")
        if answers:
            os.write(self.master, answers)

    def count(self, file, field):
        """The sum of the matching figures in a file of /proc, with the sound player's."""
        pid = self.process.pid
        pids = [pid, *Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]
        text = "".join(
            path.read_text() for each in pids for path in Path(f"/proc/{each}").glob(file)
        )
        return sum(map(int, re.findall(rf"{field}:\s+(\d+)", text)))

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.master)
