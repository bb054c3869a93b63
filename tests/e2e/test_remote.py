"""The real host and the real OpenSSH client."""

import contextlib
import os
import re
import signal
import socket
import stat
import subprocess
import sys

import pytest

from ratscrew.remote.guard import TRIES
from ratscrew.storage.folders import host_key_file
from tests.e2e.hosting import HERE, HOST_FLAGS, SSH, Proxy, invitation
from tests.e2e.program import ENTER, ESC, PATIENCE, RATSCREW, XTERM, with_preamble
from tests.support import DOUBLE, PLAIN, moves, recorded

# On a busy machine the test's own terminal can be slow enough to pause the game.
PATIENT = with_preamble("from ratscrew.screens import guest; guest.LEAST_GRACE = 20_000")


class Party:
    def __init__(self, launch, *flags, command=PATIENT):
        self._launch, self.host = launch, launch(*HOST_FLAGS, *flags, command=command)
        self.host.wait("SHA256")
        self.options, self.port, self.target = invitation("".join(self.host.screen.display))

    def join(self, port=None, answers=XTERM, **options):
        command = (*SSH, *self.options, "-p", port or self.port, self.target)
        self.guest = self._launch(command=command, answers=answers, **options)
        self.guest.beside, self.host.beside = self.host, self.guest
        return self.guest

    def start(self, **options):
        self.join(**options).wait("Your name")
        self.guest.send("Ben" + ENTER).wait("Waiting for Ana")
        self.host.wait("Ben is ready")
        self.host.send(ENTER).wait("Ana starts")
        self.guest.wait("Ana starts")
        return self.host, self.guest

    def ssh(self, *options, command=(), target=None):
        words = [*SSH, *options, "-p", str(self.port), target or self.target, *command]
        done = subprocess.run(words, input="", capture_output=True, text=True, timeout=PATIENCE)
        return done.returncode, done.stdout + done.stderr


@pytest.fixture
def party(launch):
    def host(deal=DOUBLE, **options):
        return Party(launch, "--deal", deal, "--names", "Ana", "--pace", 0, **options)

    return host


def test_a_whole_game_a_rematch_and_both_shells_as_they_were(party):
    host, guest = party("5H / 5S").start(size=(40, 12), env={"TERM": "vt220"})
    host.place("a")
    guest.place("a", 1).idle(200).send("s").wait("Ben takes 2 cards")
    host.wait(r"(?s)Ben wins.*new deal")
    guest.wait("new deal")
    guest.send(ENTER).wait("Waiting for Ana")
    host.wait("Ben asks: Enter, new deal")
    assert (moves(), recorded().setup.names) == ("place1 place2 slap2", ("Ana", "Ben"))
    host.send(ENTER).wait(r"round trip \d+ ms")
    assert (b"8;5;" in host.raw, b"8;5;" in guest.raw) == (True, False)
    assert (host.quit(), guest.exit_status(), host.restored) == (0, 0, True)
    assert b"The host has ended the game." in guest.raw


def test_a_guest_who_leaves_gets_their_shell_back_and_can_rejoin(party):
    friends = party(PLAIN)
    host, guest = friends.start(env={"TERM": "xterm"})
    host.place("a")
    assert "▄" in guest.text
    assert (guest.send("\x03").exit_status(), guest.restored) == (0, True)
    host.wait("Ben has gone")
    friends.join().wait("PAUSED")
    friends.guest.send(ENTER).wait("pile 1")
    host.wait("pile 1")
    friends.guest.place("a", 1)


def test_a_dropped_connection_pauses_and_the_saved_game_can_be_hosted_again(party, launch):
    friends = party(PLAIN)
    proxy = Proxy(friends.port)
    host, _ = friends.start(port=proxy.port)
    host.place("a")
    proxy.cut()
    host.wait("Ben has gone")
    assert "GET READY" not in host.send(ENTER).idle(100).text
    assert (host.send("q").exit_status(), "host --resume" in host.shell_lines[0]) == (0, True)
    again = Party(launch, "--resume")
    assert again.target != friends.target
    again.join().wait("go on as Ben")
    again.guest.send(ENTER)
    again.host.wait("Ben is ready")
    again.host.send(ENTER).wait("PAUSED")
    again.host.send(ENTER).wait("pile 1")
    again.guest.place("a", 1)
    again.host.wait("pile 2")  # the guest has a card before it counts
    assert moves() == "place1 place2"


def test_a_far_guest_who_is_quicker_wins(party):
    friends = party()
    host, guest = friends.start(port=Proxy(friends.port, 1000).port)
    host.place("a")
    guest.send("a").wait("pile 2")
    guest.idle(100).send("s")
    host.wait("pile 2")
    host.idle(750).send("s").wait("takes")
    assert moves().startswith("place1 place2 slap2")


def test_a_silent_guest_pauses_the_game_and_never_holds_up_the_host(party):
    host, guest = party(command=RATSCREW).start()
    guest.process.send_signal(signal.SIGSTOP)
    host.send("a").wait("(?s)PAUSED.*stalled")
    assert (host.send("q").exit_status(), host.restored) == (0, True)


def test_a_flooding_guest_is_cut_off_and_makes_no_move(party):
    host, guest = party().start()
    host.place("a")
    with contextlib.suppress(BlockingIOError):
        for _ in range(100):
            guest.idle(5)
            os.write(guest.master, b"as\x1b[2J" * 500)
    host.wait("Ben has gone")
    assert (moves(), host.send("q").exit_status()) == ("place1", 0)


def test_a_guests_name_size_and_term_are_bounded_and_stay_text(party):
    friends = party()
    guest = friends.join(size=(500, 200), env={"TERM": "../../os"}, answers={})
    guest.until(lambda: b"Your name" in guest.raw).send("E\x07\x1b]0;x\x07ve\u202e" + ENTER)
    friends.host.wait("(?s)Eve is ready.*has not answered")
    assert b"\x07" not in friends.host.raw
    assert max(map(len, guest.text.splitlines())) <= 260


def test_a_guest_gets_none_of_the_hosts_screens_or_paths(party, home):
    host, guest = party().start()
    guest.send(ESC).wait("Q leave")
    guest.send("mgpos").idle(200)
    assert "PAUSED" in host.text
    host.send("m").wait("players")
    assert guest.exit_status() == 0
    assert not re.search(rf"players|Sums of ten|seed|{home}", guest.raw.decode())


def test_wrong_codes_are_told_so_and_limited(party):
    friends = party()
    for _ in range(TRIES):
        status, told = friends.ssh("-tt", target=f"0000@{HERE}")
        assert (status, "That code is wrong" in told, "Ana" in told) == (255, True, False)
    assert "Too many wrong codes" in friends.ssh("-tt")[1]


def test_a_second_guest_and_a_client_with_no_terminal_are_told_why_not(party):
    friends = party()
    status, told = friends.ssh("-T")
    assert (status, "needs a terminal" in told) == (1, True)
    host, _ = friends.start()
    second = friends.join()
    assert (second.exit_status(), "has its guest" in second.text) == (1, True)
    assert "PAUSED" not in host.text


def test_commands_subsystems_and_forwarding_are_refused(party, tmp_path):
    friends, touched = party(), tmp_path / "touched"
    with socket.create_server((HERE, 0)) as own:
        there = f"{HERE}:{own.getsockname()[1]}"
        strictly = ("-N", "-o", "ExitOnForwardFailure=yes")
        for options, command, refusal in (
            ((), ("touch", str(touched)), "exec request failed"),
            (("-s",), ("sftp",), "subsystem request failed"),
            (("-W", there), (), "open failed"),
            ((*strictly, "-R", f"{HERE}:0:{there}"), (), "forwarding failed"),
            ((*strictly, "-R", f"{touched}:{there}"), (), "forwarding failed"),
        ):
            status, told = friends.ssh(*options, command=command)
            assert (status, refusal in told) == (255, True), told
        own.setblocking(False)
        with pytest.raises(BlockingIOError):
            own.accept()
    assert not touched.exists()
    friends.start()


def test_agent_forwarding_is_refused(party):
    import asyncio

    import asyncssh

    async def ask(friends):
        code = friends.target.split("@")[0]
        quiet = {"known_hosts": None, "config": None, "client_keys": None, "agent_path": None}
        async with asyncssh.connect(HERE, friends.port, username=code, **quiet) as connection:
            channel, _ = await connection.create_session(
                asyncssh.SSHClientSession, term_type="xterm"
            )
            with pytest.raises(asyncssh.ChannelOpenError):
                await connection.create_session(asyncssh.SSHClientSession)
            return await channel._make_request(b"auth-agent-req@openssh.com")

    assert asyncio.run(asyncio.wait_for(ask(party()), PATIENCE)) is False


def test_the_hosts_key_is_its_owners_alone_and_is_the_one_on_screen(party):
    friends, again = party(), party()
    [shown] = {re.search(r"SHA256:\S+", each.host.text)[0] for each in (friends, again)}
    assert f"ssh-ed25519 {shown}" in friends.ssh("-v", "-T")[1]
    assert stat.S_IMODE(host_key_file().stat().st_mode) == 0o600


def test_the_invitation_is_written_in_one_piece(party):
    assert re.search(rb"\x1b\[\?7h(\x1b\[[\d;]*m)*ssh -o [ -~]+@127.0.0.1", party().host.raw)


def test_a_busy_port(launch):
    with socket.create_server((HERE, 0)) as busy:
        port = busy.getsockname()[1]
        host = launch("host", "--bind", HERE, "--port", port)
        assert (host.exit_status(), host.shell_lines) == (
            1,
            [f"ratscrew: port {port} is in use; choose another with --port"],
        )
        home = launch("--bind", HERE, "--port", port)
        home.wait("H host")
        home.send("h").wait("is in use")


def test_without_the_extra_it_names_the_command_and_local_play_needs_none(launch, table, tmp_path):
    (tmp_path / "asyncssh.py").write_text("raise ModuleNotFoundError")
    host = launch(*HOST_FLAGS, env={"PYTHONPATH": str(tmp_path)})
    assert (host.exit_status(), 'pip install "ratscrew[remote]"' in host.shell_lines[0]) == (
        1,
        True,
    )
    listing = (
        "sh",
        "-c",
        f'exec "$@" 2>{tmp_path}/log',
        "sh",
        sys.executable,
        "-X",
        "importtime",
        *RATSCREW[1:],
    )
    assert table(PLAIN, command=listing).place("a").quit() == 0
    assert not re.search("asyncssh|ratscrew.remote", (tmp_path / "log").read_text())
