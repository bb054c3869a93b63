"""What is particular to OpenSSH: the printed line, and what its user is told."""

import shutil
import subprocess

import pytest

from ratscrew.remote.guard import TRIES
from tests.e2e.hosting import HERE, SSH
from tests.e2e.program import PATIENCE

pytestmark = pytest.mark.skipif(not shutil.which("ssh"), reason="OpenSSH's ssh is not installed")


def test_the_printed_line_joins_and_plays(party):
    friends = party()
    host, guest = friends.start(
        command=(*SSH, *friends.options, "-p", friends.port, friends.target)
    )
    host.place("a")
    guest.place("a", 1)
    assert (host.quit(), guest.exit_status(), guest.restored) == (0, 0, True)


def test_wrong_codes_are_told_so_and_limited(party):
    def ssh(target):
        words = [*SSH, "-tt", "-p", str(friends.port), target]
        done = subprocess.run(words, input="", capture_output=True, text=True, timeout=PATIENCE)
        return done.returncode, done.stdout + done.stderr

    friends = party()
    for _ in range(TRIES):
        status, told = ssh(f"0000@{HERE}")
        assert (status, "That code is wrong" in told, "Ana" in told) == (255, True, False)
    assert "Too many wrong codes" in ssh(friends.target)[1]
