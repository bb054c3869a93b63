"""The real loop in this process, on ptys that the test holds the other end of."""

import os
import select
import termios
import threading
import time
from unittest import mock

import pyte
import pytest

from ratscrew.app.app import COPIED, MAYBE_COPIED
from ratscrew.app.loop import Loop
from ratscrew.app.signals import Signals
from ratscrew.sound.speaker import Speaker
from ratscrew.terminal.inbox import Inbox
from ratscrew.terminal.posix import PosixInput, PosixOutput
from ratscrew.terminal.terminal import Terminal, TerminalOptions
from ratscrew.text.cells import Size
from ratscrew.ui.kit.events import Copied
from ratscrew.ui.kit.guest import GUEST
from tests.driver import Driver, at_table
from tests.e2e.program import PATIENCE, set_size
from tests.screen import rows_of
from tests.support import DOUBLE, PLAIN
from tests.ui.hosted import Hosted


class Window:
    def __init__(self, size, kind, source):
        self.master, self.slave = os.openpty()
        set_size(self.master, size)
        self.screen, self.raw = pyte.Screen(*size), b""
        self._stream = pyte.ByteStream(self.screen)
        ports = PosixInput(self.slave, "utf-8"), PosixOutput(self.slave, "utf-8")
        self.terminal = Terminal(
            *ports, {"TERM": kind}, TerminalOptions(key_releases=False), source
        )

    def wait(self, text):
        deadline = time.monotonic() + PATIENCE
        while text not in "\n".join(rows_of(self.screen)):
            assert time.monotonic() < deadline, "\n".join(rows_of(self.screen))
            if select.select([self.master], [], [], 0.1)[0]:
                data = os.read(self.master, 65536)
                self.raw += data
                self._stream.feed(data)
        return self

    def hang_up(self):
        os.close(self.master)

    def send(self, keys):
        os.write(self.master, keys)
        return self


@pytest.fixture
def speaker():
    return mock.Mock(Speaker)


@pytest.fixture
def windows(speaker):
    def start(deal):
        both = Window((80, 24), "xterm", 0), Window((40, 12), "screen", 1)
        terminals = [window.terminal for window in both]
        loop = Loop(at_table(deal, "--sound", "--volume", 40).app, terminals, Signals(), speaker)
        for window in both:
            window.terminal.enter()
        running.append((threading.Thread(target=loop.run, daemon=True), both[0]))
        running[0][0].start()
        return both

    running = []
    yield start
    thread, window = running[0]
    window.send(b"\x1b").wait("Resume").send(b"q")
    thread.join(PATIENCE)
    assert not thread.is_alive()


def test_a_move_reaches_the_speaker(windows, speaker):
    large, _ = windows(PLAIN)
    large.wait("Ana starts").send(b"a").wait("1 in the pile")
    deadline = time.monotonic() + PATIENCE
    while "card" not in [call.args[0] for call in speaker.play.call_args_list]:
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_sound_is_played_once_and_at_the_volume(windows, speaker):
    large, _ = windows(PLAIN)
    large.wait("Ana starts").send(b"a").wait("1 in the pile").send(b"s").wait("burns")
    deadline = time.monotonic() + PATIENCE
    while "burn" not in (played := [call.args[0] for call in speaker.play.call_args_list]):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    assert played == ["deal", "card", "burn"]
    assert {call.args[1] for call in speaker.play.call_args_list} == {40}


def test_keys_from_two_terminals_are_handled_in_order_of_time():
    def terminal(source, at):
        inbox = Inbox()
        inbox.put("s")
        inbox._arrived[0] = "s", at
        screen = mock.Mock(encoding="utf-8", size=lambda: Size(80, 24), write=len)
        return Terminal(inbox, screen, {"TERM": "xterm"}, TerminalOptions(), source)

    app, heard = at_table(PLAIN).app, []

    def update(event):
        heard.append(event.source)
        if len(heard) == 2:
            app.screens.clear()

    app.update = update
    Loop(app, [terminal(0, at=20), terminal(1, at=10)], Signals(), Speaker()).run()
    assert heard == [1, 0]


def test_two_terminals_of_different_sizes_follow_one_game(windows):
    large, small = windows(DOUBLE)
    large.wait("Ana starts").send(b"a")
    small.wait("1 in the pile")
    large.send(b"k")
    small.wait("2 in the pile")
    large.wait("2 in the pile").send(b"s").wait("Double 5♥ 5♠: Ana takes 2 cards")
    small.wait("Ana takes 2 cards").wait("6 cards")


def test_a_stopped_terminal_holds_nothing_up_and_then_gets_only_the_newest_frame(windows):
    large, small = windows(PLAIN)
    small.wait("Ana starts")
    termios.tcflow(small.slave, termios.TCOOFF)
    for pile, key in enumerate(b"akak", 1):
        time.sleep(0.13)
        large.send(bytes([key])).wait(f"{pile} in the pile")
    termios.tcflow(small.slave, termios.TCOON)
    assert b"3 in the pile" not in small.wait("4 in the pile").raw


def copy_with(outcomes, monkeypatch, *, over_ssh=False):
    """The terminal and the notice, after a copy whose progress is each of `outcomes` in turn."""
    copying = mock.Mock(text="the line", has_worked=mock.Mock(side_effect=outcomes))
    copying_of = {"the line": copying}.__getitem__
    monkeypatch.setattr("ratscrew.terminal.clipboard.Copying", copying_of)
    sent = []
    notices = []
    screen = mock.Mock(encoding="utf-8", size=lambda: Size(80, 24))
    screen.write = lambda data: sent.append(bytes(data)) or len(data)
    terminal = Terminal(Inbox(), screen, {"TERM": "xterm"}, TerminalOptions())
    app = Driver().app
    app.session.over_ssh = over_ssh
    app.clipboard = "the line"
    app.changed = True
    update = app.update

    def stop_once_told(event):
        update(event)
        if isinstance(event, Copied):
            notices.append(app.session.notice)
            app.screens.clear()

    app.update = stop_once_told
    loop = Loop(app, [terminal], Signals(), mock.Mock(Speaker))
    thread = threading.Thread(target=loop.run, daemon=True)
    thread.start()
    thread.join(PATIENCE)
    return b"".join(sent).count(b"\x1b]52;c;dGhlIGxpbmU=\x07"), *notices


def test_the_terminal_is_asked_to_copy_only_if_the_systems_clipboard_wont_do(monkeypatch):
    assert copy_with([None, None, True], monkeypatch) == (0, COPIED)
    assert copy_with([None, False], monkeypatch) == (1, MAYBE_COPIED)
    assert copy_with([], monkeypatch, over_ssh=True) == (1, MAYBE_COPIED)


class Doorbell:
    """A server that listens nowhere. The test rings it, and a window comes in as the guest."""

    def __init__(self):
        self._reader, self._writer = os.pipe()
        self._waiting = []
        self.goodbyes = []
        self.is_closed = False

    def fileno(self):
        return self._reader

    def ring(self, window):
        self._waiting.append(window.terminal)
        os.write(self._writer, b".")

    def arrival(self):
        os.read(self._reader, 1)
        return self._waiting.pop()

    def disconnect(self, guest, words):
        self.goodbyes.append((guest, words))

    def close(self):
        self.is_closed = True


def test_a_guest_comes_quits_and_comes_again_until_the_host_ends_it():
    app = Hosted(PLAIN).app
    app.server = server = Doorbell()
    host = Window((80, 24), "xterm", 0)
    first, second, third = (Window((80, 24), "xterm", GUEST) for _ in range(3))
    host.terminal.enter()
    loop = Loop(app, [host.terminal], Signals(), mock.Mock(Speaker))
    thread = threading.Thread(target=loop.run, daemon=True)
    thread.start()
    for guest, leave in ((first, lambda: first.send(b"\x04")), (second, second.hang_up)):
        server.ring(guest)
        guest.wait("Your name")
        host.wait("Turn them away")
        leave()
        host.wait("SHA256")
    server.ring(third)
    third.wait("Your name")
    host.send(b"\x1b")
    thread.join(PATIENCE)
    assert server.is_closed
    assert server.goodbyes == [
        (first.terminal, "You have left the game."),
        (second.terminal, "You have left the game."),
        (third.terminal, "The host has ended the game."),
    ]
