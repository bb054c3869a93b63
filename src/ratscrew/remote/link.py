"""A guest's SSH session, as a terminal's input and output. Nothing that they send is trusted.

The session's methods run in the server's thread, and those of `GuestOutput` in the game's.
"""

import asyncio
import codecs
import contextlib
from collections.abc import Callable, Mapping

import asyncssh

from ratscrew.terminal.inbox import Inbox
from ratscrew.terminal.ports import now
from ratscrew.text.cells import Size

LARGEST = Size(260, 80)
RESIZE_GAP = 0.25  # seconds; each resize costs the host a whole frame
MOST_A_SECOND, PACKET_COST = 32_000, 64  # bytes
_HEEDED = ("LANG", "LC_ALL", "LC_CTYPE", "NO_COLOR", "COLORTERM")


class Link(asyncssh.SSHServerSession[bytes]):
    def __init__(self, admit: Callable[["Link"], str | None]):
        self.inbox: Inbox | None = None  # once it has the seat
        self.environment: Mapping[str, str] = {}
        self.why_gone = ""
        self.size, self.writable = Size(80, 24), True
        self._admit, self.loop = admit, asyncio.get_running_loop()
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._second, self._spent, self._resizing = 0, 0, False

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return True  # it is given the game. Commands and subsystems are refused by default.

    def session_started(self) -> None:
        kind, sent = self._channel.get_terminal_type(), self._channel.get_environment()
        if not kind or kind == "dumb":
            self.end("This game needs a terminal. Run the line in one, or add -tt to it.", 1)
            return
        # ssh leaves out the variables that show an xterm to have 256 colours, as today's all do.
        kind = "xterm-256color" if kind == "xterm" else kind
        self.environment = {name: sent[name][:40] for name in _HEEDED if name in sent} | {
            "TERM": kind[:40]
        }
        self.size = _bounded(*self._channel.get_terminal_size()[:2])
        if refusal := self._admit(self):
            self.end(refusal, 1)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self._spend(len(data)) and self.inbox and (text := self._decoder.decode(data)):
            self.inbox.put(text)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self.size = _bounded(width, height)
        if self._spend(0) and not self._resizing:
            self._resizing = True
            self.loop.call_later(RESIZE_GAP, self._resized)

    def eof_received(self) -> bool:
        self._hang_up("")
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self._hang_up("")

    def pause_writing(self) -> None:
        self.writable = False

    def resume_writing(self) -> None:
        self.writable = True
        if self.inbox:
            self.inbox.wake()

    def send(self, data: bytes) -> None:
        with contextlib.suppress(OSError):  # it has closed
            self._channel.write(data)

    def end(self, words: str, status: int = 0) -> None:
        self.send(f"{words}\r\n".encode("ascii", "replace"))
        with contextlib.suppress(OSError):
            self._channel.exit(status)
        # A client that lingers must not keep a connection open.
        if connection := self._channel.get_extra_info("connection"):
            self.loop.call_later(2, connection.abort)

    def _resized(self) -> None:
        self._resizing = False
        if self.inbox:
            self.inbox.put("")

    def _spend(self, size: int) -> bool:
        second = int(now() // 1000)
        self._spent = size + PACKET_COST + self._spent * (second == self._second)
        self._second = second
        if self._spent > MOST_A_SECOND:
            self._channel.pause_reading()
            self._hang_up("That was far more than a keyboard sends, so you were cut off.")
        return self._spent <= MOST_A_SECOND

    def _hang_up(self, why: str) -> None:
        self.why_gone = self.why_gone or why
        if self.inbox:
            self.inbox.end()


class GuestOutput:
    encoding = "utf-8"

    def __init__(self, link: Link):
        self._link = link

    def size(self) -> Size:
        return self._link.size

    def write(self, data: bytes) -> int:
        if not self._link.writable:
            return 0
        with contextlib.suppress(RuntimeError):  # the server has stopped
            self._link.loop.call_soon_threadsafe(self._link.send, data)
        return len(data)

    def room(self) -> tuple[int, ...]:
        return ()

    def unblock(self) -> None:
        self._link.writable = True


def _bounded(width: int, height: int) -> Size:
    return Size(min(width or 80, LARGEST.width), min(height or 24, LARGEST.height))
