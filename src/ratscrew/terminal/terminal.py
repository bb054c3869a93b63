"""One terminal: it turns what arrives into events, and frames into bytes.

A terminal that is behind is sent nothing more until it has caught up, and then the newest frame.
"""

import contextlib
import select
from collections import deque
from collections.abc import Callable, Mapping
from typing import NamedTuple

from ratscrew.match.timing import NEVER
from ratscrew.terminal.keyboard import Heard, Keyboard
from ratscrew.terminal.painter import Painter
from ratscrew.terminal.palette import Palette
from ratscrew.terminal.ports import Input, Output, now
from ratscrew.terminal.terminfo import describe
from ratscrew.text.cells import Frame
from ratscrew.text.charset import charset_for
from ratscrew.ui.kit.events import Away, Event, Key, Paste, Shown
from ratscrew.ui.table.visible import Viewer

# A terminal answers this once all that came before it has arrived.
RECEIPT = b"\x1b[5n"
RECEIPT_EVERY, MOST_UNANSWERED = 16_000, 100_000  # bytes
RECEIPT_LOST = 2000  # ms; a key that comes after this long shows that the answer never will
PROMPT = 5  # ms from a key to its frame
LEAVING_WAIT = 500  # ms

_REPORTS_ON, _REPORTS_OFF = "\x1b[?2004h\x1b[?1004h", "\x1b[?1004l\x1b[?2004l"  # pastes, focus
_ASK_RELEASES, _RELEASES_ON, _RELEASES_OFF = "\x1b[?u", b"\x1b[>31u", "\x1b[<u"
_ASK_WIDTH = "\r─\x1b[6n\r"


class TerminalOptions(NamedTuple):
    ascii_only: bool = False
    colour: bool = True
    key_releases: bool = True


class _Receipt(NamedTuple):
    asked_at: float
    sent: int  # bytes in all, by then
    confirms: int  # which request for a `Shown` it settles, or 0


class Terminal:
    def __init__(
        self,
        keys: Input,
        screen: Output,
        environment: Mapping[str, str],
        wishes: TerminalOptions,
        source: int = 0,
    ):
        term = describe(environment)
        self.fileno, self.viewer = keys.fileno(), Viewer(screen.size(), source)
        self.answers = False  # whether it is known to send receipts
        self.due = NEVER
        self.awaiting_room: tuple[int, ...] = ()
        self._input, self._output, self._wishes = keys, screen, wishes
        self._keyboard = Keyboard(term, source)
        palette = Palette(term, wishes.colour and not environment.get("NO_COLOR"))
        charset = charset_for(environment, screen.encoding, wishes.ascii_only)
        self._painter = Painter(term, palette, charset)
        self.viewer = self.viewer._replace(rich=palette.rich and charset.complete)
        self._enter = term.enter_fullscreen + term.hide_cursor + term.rmam + _REPORTS_ON
        self._leave = _REPORTS_OFF + term.smam + term.normal + term.clear
        self._leave += term.normal_cursor + term.exit_fullscreen
        self._entered = self._releases = self._stale = False
        self._unsent, self._sent, self._answered = b"", 0, 0
        self._receipts: deque[_Receipt] = deque()
        self._requests, self._listened_at = 0, 0.0
        self._request_waits = False  # for its frame to be painted
        self._request_unsent = False

    def enter(self) -> None:
        self._input.grab()
        self._entered = True
        self._painter.forget()
        questions = _ASK_RELEASES * self._wishes.key_releases
        questions += _ASK_WIDTH * self._painter.charset.complete
        self._send((self._enter + questions).encode(self._output.encoding) + self._receipt(0))

    def leave(self) -> None:
        if not self._entered:
            return
        self._entered = False
        farewell = (_RELEASES_OFF * self._releases + self._leave).encode()
        self._releases = False
        with contextlib.suppress(EOFError, OSError):
            # Keys are still reported the new way until the terminal has read this far.
            self._send(farewell + (self._receipt(0) if self.answers else b""))
            self._settle(lambda: bool(self._unsent))
            if self._unsent:
                self._output.unblock()
                self._unsent = farewell
                self._settle(lambda: bool(self._unsent))
            # An answer that came after we had gone would be typed into the shell.
            if self._receipts and (
                self.answers or now() - self._receipts[0].asked_at < LEAVING_WAIT
            ):
                self._settle(lambda: bool(self._receipts))
        self._receipts.clear()
        self._unsent, self._answered = b"", self._sent
        self._input.release()

    @property
    def wants_frame(self) -> bool:
        return self._stale and not self._behind

    @property
    def _behind(self) -> bool:
        return bool(self._unsent) or (
            self.answers and self._sent - self._answered > MOST_UNANSWERED
        )

    def show(self, frame: Frame, confirm: bool, listen: Callable[[], bool]) -> list[Event]:
        if confirm:
            self._requests += 1
            self._request_waits, self._request_unsent = True, False
        if self._behind:
            self._stale = True
            return []
        self._stale = False
        data = self._painter.paint(frame, listen)
        confirm = self._request_waits and self.viewer.size.playable
        if confirm:
            self._request_waits = False
            if now() - self._listened_at > PROMPT:
                listen()  # keys that are already here were pressed before this frame
        unasked = (
            self._sent + len(data) - (self._receipts[-1].sent if self._receipts else self._answered)
        )
        if self.answers and (confirm or unasked > RECEIPT_EVERY):
            data += self._receipt(self._requests if confirm else 0, len(data))
        elif confirm:
            self._request_unsent = True
        return self._send(data)

    def prepare(self, frame: Frame, listen: Callable[[], bool]) -> None:
        self._painter.prepare(frame, listen)

    def hear(self, readable: bool) -> list[Event]:
        self._listened_at = now()
        events = self._send(b"") if self._unsent else []
        if readable:
            for text, at in self._input.read():
                events += (
                    self._attend(self._keyboard.feed(text, at), at) if text else self.resized()
                )
        elif (at := self._listened_at) >= self.due:
            events += self._attend(self._keyboard.feed("", at), at)
        return events

    def resized(self) -> list[Event]:
        self.viewer = self.viewer._replace(size=self._output.size())
        self._redraw()
        return [] if self.viewer.size.playable else [Away(now(), self.viewer.source)]

    def _attend(self, heard: list[Heard], at: float) -> list[Event]:
        self.due, events = self._keyboard.due, list[Event]()
        for item in heard:
            if isinstance(item, Key):
                if (
                    self.answers
                    and self._receipts
                    and at - self._receipts[0].asked_at > RECEIPT_LOST
                ):
                    self._start_receipts_afresh()
                if self.viewer.size.playable or item.name.startswith("ctrl"):
                    events.append(item)
            elif isinstance(item, Paste):
                events.append(item)
            elif item == "receipt":
                events += self._take_receipt(at)
            elif item == "unfocused":
                events.append(Away(at, self.viewer.source))
            elif item == "releases" and self._entered and not self._releases:
                self._releases = True
                events += self._send(_RELEASES_ON)
            elif item == "wide" and not self._painter.charset.wide_ambiguous:
                self._painter.charset = self._painter.charset._replace(wide_ambiguous=True)
                self.viewer = self.viewer._replace(rich=False)
                self._redraw()
        return events

    def _receipt(self, confirms: int, after: int = 0) -> bytes:
        self._receipts.append(_Receipt(now(), self._sent + after, confirms))
        return RECEIPT

    def _take_receipt(self, at: float) -> list[Event]:
        if not self._receipts:
            return []
        receipt = self._receipts.popleft()
        self._answered = receipt.sent if self.answers else self._sent
        self.answers = True
        settled = 0 < receipt.confirms == self._requests
        return [Shown(at, self.viewer.source, at - receipt.asked_at)] if settled else []

    def _start_receipts_afresh(self) -> None:
        self.answers = False
        self._receipts.clear()
        self._send(self._receipt(0))

    def _redraw(self) -> None:
        self._painter.forget()
        self._stale = True

    def _send(self, data: bytes) -> list[Event]:
        at = now()
        self._sent += len(data)
        if unsent := self._unsent + data:
            self._unsent = unsent[self._output.write(unsent) :]
        self.awaiting_room = self._output.room() if self._unsent else ()
        if self._request_unsent and not self._unsent:
            self._request_unsent = False
            return [Shown(at, self.viewer.source)]
        return []

    def _settle(self, unsettled: Callable[[], bool]) -> None:
        until = now() + LEAVING_WAIT
        while unsettled() and (left := until - now()) > 0:
            room = self._output.room() if self._unsent else ()
            self.hear(bool(select.select([self.fileno], room, [], left / 1000)[0]))
