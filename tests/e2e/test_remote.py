"""The real host, joined through asyncssh's client. test_openssh.py has what needs OpenSSH."""

import asyncio
import base64
import contextlib
import re
import signal
import socket
import stat
import sys

import asyncssh
import pytest

from ratscrew.remote.guard import MOST_FROM_ONE, TRIES
from ratscrew.storage.folders import host_key_file
from tests.e2e import ssh_client
from tests.e2e.hosting import HERE, HOST_FLAGS, Party, Proxy, invitation
from tests.e2e.program import ENTER, ESC, PATIENCE, RATSCREW
from tests.support import PLAIN, moves, recorded


def test_a_whole_game_a_rematch_and_both_shells_as_they_were(party):
    host, guest = party("5H / 5S").start(size=(40, 12), env={"TERM": "screen"})
    host.place("a")
    guest.place("a", 1).idle(200).send("s").wait("Ben takes 2 cards")
    host.wait(r"(?s)Ben wins.*rematch")
    guest.wait("rematch")
    guest.send(ENTER).wait("Waiting for Ana")
    host.wait("Ben asks: rematch")
    assert moves() == "place1 place2 slap2"
    assert recorded().setup.names == ("Ana", "Ben")
    host.send(ENTER).wait(r"lag \d+ ms")
    assert b"8;5;" in host.raw
    assert b"8;5;" not in guest.raw
    assert host.quit() == 0
    assert guest.exit_status() == 0
    assert host.restored
    assert b"The host has ended the game." in guest.raw


def test_a_guest_who_leaves_gets_their_shell_back_and_can_rejoin(party):
    friends = party(PLAIN)
    host, guest = friends.start(env={"TERM": "xterm"})
    host.place("a")
    assert "▄".encode() in guest.raw
    assert guest.send("\x03").exit_status() == 0
    assert guest.restored
    host.wait("Ben has gone")
    friends.join().wait("Resume")
    friends.guest.send(ENTER).wait("1 in the pile")
    host.wait("1 in the pile")
    friends.guest.place("a", 1)


def test_a_dropped_connection_pauses_and_the_saved_game_can_be_hosted_again(party, launch):
    friends = party(PLAIN)
    proxy = Proxy(friends.port)
    host, _ = friends.start(port=proxy.port)
    host.place("a")
    proxy.cut()
    host.wait("Ben has gone")
    assert "Get ready" not in host.send(ENTER).idle(100).text
    assert host.send("q").exit_status() == 0
    assert "host --resume" in host.shell_lines[0]
    again = Party(launch, "--resume")
    assert again.code != friends.code
    again.join().wait("go on as Ben")
    again.guest.send(ENTER)
    again.host.wait("Ben is ready")
    again.host.send(ENTER).wait("Resume")
    again.host.send(ENTER).wait("1 in the pile")
    again.guest.place("a", 1)
    again.host.wait("2 in the pile")  # the guest has a card before it counts
    assert moves() == "place1 place2"


def test_a_far_guest_who_is_quicker_wins(party):
    friends = party()
    host, guest = friends.start(port=(proxy := Proxy(friends.port, 50)).port)
    proxy.round_trip = 1000
    host.place("a")
    guest.send("a").wait("2 in the pile")
    guest.idle(100).send("s")
    host.wait("2 in the pile")
    host.idle(750).send("s").wait("takes")
    assert moves().startswith("place1 place2 slap2")


def test_a_silent_guest_pauses_the_game_and_never_holds_up_the_host(party):
    host, guest = party(command=RATSCREW).start()
    guest.process.send_signal(signal.SIGSTOP)
    host.send("a").wait("(?s)Resume.*stalled")
    assert host.send("q").exit_status() == 0
    assert host.restored


@pytest.mark.parametrize("marks", [("", ""), ("\x1b[200~", "\x1b[201~")], ids=["bare", "marked"])
def test_a_guests_huge_paste_is_dropped_and_play_goes_on(party, marks):
    host, guest = party().start()
    host.place("a")
    guest.send(marks[0] + "ask for \x03this\n~.\n" * 20_000 + marks[1])
    guest.until(lambda: guest.idle(700).send("a").idle(300) and moves() != "place1")
    assert moves() == "place1 place2"
    assert guest.process.poll() is None


def test_a_session_does_not_end_while_the_guest_is_still_sending(party):
    host, guest = party().start()
    host.send(ESC).wait("Resume")
    host.send("q")
    for _ in range(40):
        guest.send("echo this is for the game, and not for the shell\n").idle(25)
    assert guest.process.poll() is None
    assert guest.exit_status() == 0
    assert host.exit_status() == 0


def test_the_guests_window_and_wish_for_no_colour_are_followed(party):
    _, guest = party().start(env={"NO_COLOR": "1"})
    guest.resize(30, 10).wait("needs 40x12")
    assert b"8;5;" not in guest.raw


def test_a_guests_name_size_and_term_are_bounded_and_stay_text(party):
    friends = party()
    guest = friends.join(size=(500, 200), env={"TERM": "../../os"}, answers={})
    guest.until(lambda: b"Your name" in guest.raw).send("E\x07\x1b]0;x\x07ve\u202e" + ENTER)
    friends.host.wait("(?s)Eve is ready.*has not answered")
    assert b"\x07" not in friends.host.raw
    assert max(map(len, guest.text.splitlines())) <= 260


def test_a_guest_gets_none_of_the_hosts_screens_or_paths(party, home):
    host, guest = party().start()
    guest.send(ESC).wait("Q +Leave")
    guest.send("mgpos").idle(200)
    assert "Resume" in host.text
    host.send("m").wait("Players")
    assert guest.exit_status() == 0
    assert not re.search(rf"Players|Who plays|seed|{home}", guest.raw.decode())


def run(coroutine):
    return asyncio.run(asyncio.wait_for(coroutine, PATIENCE))


def test_after_too_many_wrong_codes_the_right_one_is_refused_too(party):
    async def try_codes(friends):
        for code in [*["0000"] * TRIES, friends.code]:
            with pytest.raises(asyncssh.Error):
                await ssh_client.connect(friends.port, code)

    run(try_codes(party()))


def test_one_address_gets_only_a_few_connections(party):
    friends = party()
    with contextlib.ExitStack() as stack:
        greetings = []
        for _ in range(MOST_FROM_ONE + 1):
            caller = stack.enter_context(socket.create_connection((HERE, friends.port), PATIENCE))
            with contextlib.suppress(ConnectionResetError):
                greetings.append(caller.recv(100))
    assert sum(greeting.startswith(b"SSH-") for greeting in greetings) == MOST_FROM_ONE


def test_a_second_guest_and_a_client_with_no_terminal_are_told_why_not(party):
    async def without_terminal(friends):
        async with ssh_client.connect(friends.port, friends.code) as connection:
            return await connection.run()

    friends = party()
    done = run(without_terminal(friends))
    assert done.exit_status == 1
    assert "needs a terminal" in done.stdout
    host, _ = friends.start()
    second = friends.join()
    assert second.exit_status() == 1
    assert "has its guest" in second.text
    assert "Resume" not in host.text


def test_commands_subsystems_and_forwarding_are_refused(party, tmp_path):
    async def ask(request):
        async with ssh_client.connect(friends.port, friends.code) as connection:
            with pytest.raises((asyncssh.ChannelOpenError, asyncssh.ChannelListenError)):
                await request(connection)

    friends, touched = party(), tmp_path / "touched"
    with socket.create_server((HERE, 0)) as own:
        port = own.getsockname()[1]
        run(ask(lambda connection: connection.run(f"touch {touched}")))
        run(ask(lambda connection: connection.create_process(subsystem="sftp")))
        run(ask(lambda connection: connection.open_connection(HERE, port)))
        run(ask(lambda connection: connection.forward_remote_port(HERE, 0, HERE, port)))
        run(
            ask(lambda connection: connection.forward_remote_path_to_port(str(touched), HERE, port))
        )
        own.setblocking(False)
        with pytest.raises(BlockingIOError):
            own.accept()
    assert not touched.exists()
    friends.start()


def test_agent_forwarding_and_a_second_session_are_refused(party):
    async def ask(friends):
        async with ssh_client.connect(friends.port, friends.code) as connection:
            channel, _ = await connection.create_session(
                asyncssh.SSHClientSession, term_type="xterm"
            )
            with pytest.raises(asyncssh.ChannelOpenError):
                await connection.create_session(asyncssh.SSHClientSession)
            return await channel._make_request(b"auth-agent-req@openssh.com")

    assert run(ask(party())) is False


def test_the_hosts_key_is_its_owners_alone_and_is_the_one_on_screen(party):
    async def fingerprint(friends):
        async with ssh_client.connect(friends.port, friends.code) as connection:
            return connection.get_server_host_key().get_fingerprint()

    friends, again = party(), party()
    [shown] = {re.search(r"SHA256:\S+", each.host.text)[0] for each in (friends, again)}
    assert run(fingerprint(friends)) == shown
    assert stat.S_IMODE(host_key_file().stat().st_mode) == 0o600


def test_the_invitation_is_written_in_one_piece(party):
    assert re.search(rb"\x1b\[\?7h(\x1b\[[\d;]*m)*ssh -t [ -~]+@127.0.0.1", party().host.raw)


def test_a_busy_port(launch):
    with socket.create_server((HERE, 0)) as busy:
        port = busy.getsockname()[1]
        host = launch("host", "--bind", HERE, "--port", port)
        assert host.exit_status() == 1
        assert host.shell_lines == [f"ratscrew: port {port} is in use; choose another with --port"]
        home = launch("--bind", HERE, "--port", port)
        home.wait("5 A friend")
        home.send("5y").wait("is in use")


def test_without_the_extra_it_names_the_command_and_local_play_needs_none(launch, table, tmp_path):
    (tmp_path / "asyncssh.py").write_text("raise ModuleNotFoundError")
    host = launch(*HOST_FLAGS, env={"PYTHONPATH": str(tmp_path)})
    assert host.exit_status() == 1
    assert '-m pip install "asyncssh' in host.shell_lines[0]
    assert "ratscrew[" not in host.shell_lines[0]  # on an index, that may be a stranger's package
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


def test_a_guest_who_is_turned_away_cannot_come_back_with_the_same_line(party):
    async def try_again(friends):
        with pytest.raises(asyncssh.Error):
            await ssh_client.connect(friends.port, friends.code)

    friends = party()
    friends.join().wait("Your name")
    friends.host.wait("Turn them away")
    friends.host.send("x").wait("SHA256")
    friends.guest.exit_status()
    run(try_again(friends))


def test_c_offers_the_line_to_the_clipboard(party):
    friends = party()
    friends.host.send("c").until(lambda: b"\x1b]52;" in friends.host.raw)
    line = base64.b64decode(re.search(rb"52;c;([\w+/=]+)", friends.host.raw)[1]).decode()
    assert invitation(line) == (friends.options, friends.port, friends.target)


def test_the_guest_sees_a_pause_before_the_host_is_stopped(party):
    host, guest = party().start()
    host.place("a").process.send_signal(signal.SIGTSTP)
    guest.wait("Resume")
    assert moves() == "place1"


def test_the_mouse_is_the_terminals_while_the_line_is_on_show(party):
    friends = party()
    assert b"\x1b[?1000h" not in friends.host.raw
    host, guest = friends.start()
    assert b"\x1b[?1000h" in host.raw
    assert b"\x1b[?1000h" not in guest.raw
    guest.send("\x03")
    host.wait("has gone")
    host.until(lambda: host.raw.rfind(b"1000l") > host.raw.rfind(b"1000h"))


def test_a_guest_in_macos_terminal_gets_line_drawing_and_the_host_does_not(party):
    host, guest = party().start()
    guest.send("\x1b[>1;95;0c").until(lambda: "▄" not in "".join(guest.screen.display))
    assert "▄" in "".join(host.screen.display)


FAKE_XCLIP = """#!/bin/sh
case "$*" in *-o) cat "$0.text" ;; *) cat > "$0.text" ;; esac
"""
BROKEN_XCLIP = "#!/bin/sh\necho no display >&2; exit 1\n"


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere it would use the real clipboard")
@pytest.mark.parametrize(
    ("xclip", "ssh_tty", "is_copied"),
    [(FAKE_XCLIP, "", True), (BROKEN_XCLIP, "", False), (FAKE_XCLIP, "tty", False)],
    ids=["it works", "it fails", "over ssh"],
)
def test_the_line_is_called_copied_only_if_the_clipboard_holds_it(
    launch, tmp_path, xclip, ssh_tty, is_copied
):
    (tmp_path / "xclip").write_text(xclip)
    (tmp_path / "xclip").chmod(0o755)
    env = {"PATH": f"{tmp_path}:/usr/bin:/bin", "DISPLAY": "none", "WAYLAND_DISPLAY": ""}
    env |= {"SSH_TTY": ssh_tty, "SSH_CONNECTION": ""}
    host = launch(*HOST_FLAGS, "--no-sound", env=env)
    host.wait("Copy the line")
    host.send("c").wait("The line is copied" if is_copied else "If it doesn't paste")
    copied = "".join(path.read_text() for path in tmp_path.glob("xclip.text"))
    assert copied.startswith("ssh -t ") == is_copied
    assert b"no display" not in host.raw
    assert (b"\x1b]52;" in host.raw) != is_copied  # iTerm2 warns of that request
