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
    def __init__(self, command, ready):
        self.master, slave = os.openpty()
        set_size(self.master, (80, 24))
        env = os.environ | {"TERM": "xterm-256color", "LANG": "C.UTF-8", "NO_COLOR": ""}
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
    def game(cls, deal, *flags, command=RATSCREW):
        return cls([*command, "-y", "--pace", 0, "--deal", deal, *flags], b"starts")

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
            seen += data
            # Answered at once, so that blessed's start-up is timed at its best.
            os.write(self.master, b"\x1b[1;1R" * data.count(b"\x1b[6n"))
        return at

    def drain(self, quiet_ms=0):
        """All that is written until it goes quiet, and when the last of it came."""
        data, at = b"", None
        while select.select([self], [], [], quiet_ms / 1000)[0]:
            data, at = data + os.read(self.master, 65536), now()
        return data, at

    def count(self, file, field):
        """The sum of the matching figures in a file of /proc."""
        text = Path(f"/proc/{self.process.pid}/{file}").read_text()
        return sum(map(int, re.findall(rf"{field}:\s+(\d+)", text)))

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.master)
