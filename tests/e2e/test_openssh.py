"""What is particular to OpenSSH: the printed line, and what its user is told."""

import shutil
import signal
import subprocess

import asyncssh
import pytest

from ratscrew.remote.guard import TRIES
from tests.e2e.hosting import HERE, SSH
from tests.e2e.program import PATIENCE

pytestmark = pytest.mark.skipif(not shutil.which("ssh"), reason="OpenSSH's ssh is not installed")


def command(friends, *more):
    return (*SSH, *more, *friends.options, "-p", friends.port, friends.target)


@pytest.mark.parametrize(
    "config",
    ["", "IgnoreUnknown UseKeychain\nUseKeychain yes", "RemoteCommand tmux", "RequestTTY no"],
)
def test_the_printed_line_joins_and_plays_whatever_the_guests_config(party, tmp_path, config):
    (tmp_path / "config").write_text(config)
    friends = party()
    host, guest = friends.start(command=command(friends, "-F", tmp_path / "config"))
    host.place("a")
    guest.send("\r~.").idle(100).place("a", 1)
    assert host.quit() == 0
    assert guest.exit_status() == 0
    assert guest.restored


def test_another_host_at_the_same_address_is_no_alarm(party, tmp_path):
    friends, known = party(), tmp_path / "known_hosts"
    other_key = asyncssh.generate_private_key("ssh-ed25519").export_public_key().decode()
    known.write_text(f"[{HERE}]:{friends.port} {other_key}")
    checking = ("-oStrictHostKeyChecking=accept-new", f"-oUserKnownHostsFile={known}")
    friends.start(command=("ssh", *checking, *command(friends)[1:]))
    assert "ratscrew-" in known.read_text()


@pytest.mark.waits(seconds=12)
def test_ssh_ends_by_itself_when_the_host_vanishes(party):
    friends = party()
    host, guest = friends.start(command=command(friends))
    host.process.send_signal(signal.SIGSTOP)
    assert guest.exit_status() == 255


def test_wrong_codes_are_told_so_and_limited(party):
    def ssh(target):
        words = [*SSH, "-tt", "-p", str(friends.port), target]
        done = subprocess.run(words, input="", capture_output=True, text=True, timeout=PATIENCE)
        return done.returncode, done.stdout + done.stderr

    friends = party()
    for _ in range(TRIES):
        status, told = ssh(f"0000@{HERE}")
        assert status == 255
        assert "That code is wrong" in told
        assert "Ana" not in told
    assert "Too many wrong codes" in ssh(friends.target)[1]
