"""A guest's SSH session, as a terminal's input and output. Nothing that they send is trusted.

The session's methods run in the server's thread, and those of `GuestOutput` in the game's.
"""

import asyncio
import codecs
import contextlib
from collections.abc import Callable, Mapping

import asyncssh

from ratscrew.match.timing import NEVER
from ratscrew.terminal.inbox import Inbox
from ratscrew.terminal.ports import now
from ratscrew.text.cells import Size

LARGEST = Size(260, 80)
RESIZE_GAP = 0.25  # seconds; each resize costs the host a whole frame
MOST_A_SECOND = 32_000  # bytes
PACKET_COST = 64  # bytes that each packet counts for, besides its own
LONGEST_KEY = 16  # bytes
QUIET = 250  # ms of silence that end a flood
LONGEST_DRAIN = 10  # seconds
_ANSWER = b"\x1b[0n"  # to a receipt
_HEEDED = ("LANG", "LC_ALL", "LC_CTYPE", "NO_COLOR", "COLORTERM")


class Link(asyncssh.SSHServerSession[bytes]):
    def __init__(self, admit: Callable[["Link"], str | None]):
        self.inbox: Inbox | None = None  # once it has the seat
        self.environment: Mapping[str, str] = {}
        self.size = Size(80, 24)
        self.writable = True
        self._admit = admit
        self.loop = asyncio.get_running_loop()
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._second = 0
        self._bytes_this_second = 0
        self._heard_at = self._flooded_at = -NEVER
        self._flooding = self._resizing = False
        self._ending: asyncio.Task[None] | None = None

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return True  # it is given the game. Commands and subsystems are refused by default.

    def session_started(self) -> None:
        kind = self._channel.get_terminal_type()
        sent = self._channel.get_environment()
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
        if self._is_flood(len(data)):
            data = _ANSWER * data.count(_ANSWER)  # without these, the game would pause
        if self.inbox and (text := self._decoder.decode(data)):
            self.inbox.put(text)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self.size = _bounded(width, height)
        if not self._resizing:
            self._resizing = True
            self.loop.call_later(RESIZE_GAP, self._resized)

    def eof_received(self) -> bool:
        self._hang_up()
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self._hang_up()

    def pause_writing(self) -> None:
        self.writable = False

    def resume_writing(self) -> None:
        self.writable = True
        if self.inbox:
            self.inbox.wake()

    def send(self, data: bytes) -> None:
        with contextlib.suppress(OSError):  # it has closed
            self._channel.write(data)

    def end(self, words: str, status: int = 0) -> "asyncio.Task[None]":
        """Ends the session once the guest has stopped sending: their shell would get the rest."""
        self._ending = self.loop.create_task(self._end_when_quiet(words, status))
        return self._ending

    async def _end_when_quiet(self, words: str, status: int) -> None:
        self.send(f"{words}\r\n".encode("ascii", "replace"))
        give_up_at = now() + 1000 * LONGEST_DRAIN
        while now() < min(self._heard_at + QUIET, give_up_at):
            await asyncio.sleep(0.02)
        with contextlib.suppress(OSError):
            self._channel.exit(status)
        # A client that lingers must not keep a connection open.
        if connection := self._channel.get_extra_info("connection"):
            self.loop.call_later(2, connection.abort)

    def _resized(self) -> None:
        self._resizing = False
        if self.inbox:
            self.inbox.put("")

    def _is_flood(self, size: int) -> bool:
        """Whether this is part of far more than a keyboard sends, such as a paste by accident."""
        at = now()
        if at // 1000 != self._second:
            self._second = int(at // 1000)
            self._bytes_this_second = 0
        self._heard_at = at
        self._bytes_this_second += size + PACKET_COST
        # Typing that goes on behind a flood must not keep it alive.
        if self._flooding and at - self._flooded_at >= QUIET:
            self._flooding = False
            self._bytes_this_second = 0
        if self._bytes_this_second > MOST_A_SECOND:
            self._flooding = True
        if size > LONGEST_KEY:
            self._flooded_at = at
        return self._flooding

    def _hang_up(self) -> None:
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
