"""One terminal: it turns what arrives into events, and frames into bytes."""

import base64
import contextlib
import select
from collections.abc import Callable, Mapping
from typing import NamedTuple

from ratscrew.match.timing import NEVER
from ratscrew.terminal.delivery import Awaiting, Delivery
from ratscrew.terminal.keyboard import Heard, Keyboard
from ratscrew.terminal.painter import Painter
from ratscrew.terminal.palette import Palette
from ratscrew.terminal.ports import Input, Output, now
from ratscrew.terminal.terminfo import describe, is_macos_terminal
from ratscrew.text.cells import Frame
from ratscrew.text.charset import charset_for
from ratscrew.ui.draw.look import Viewer
from ratscrew.ui.kit.events import Away, Key, Mouse, Paste, ScreenEvent

SLOW_FRAME = 5  # ms; after this long, keys may have come while it was drawn
LEAVING_WAIT = 500  # ms
FOCUS_CLICK = 300  # ms; a click this soon after the focus came is the one that brought it
# Pastes are marked, and a loss of focus is reported.
_MODES_ON = "\x1b[?2004h\x1b[?1004h"
_MODES_OFF = "\x1b[?2026l\x1b[?1004l\x1b[?2004l"
# Clicks and the wheel are reported. Otherwise many terminals send the wheel as arrow keys.
_MOUSE_ON = b"\x1b[?1000h\x1b[?1006h"
_MOUSE_OFF = b"\x1b[?1000l\x1b[?1006l"
_ASK_RELEASES = "\x1b[?u"
_RELEASES_ON = b"\x1b[>31u"
_RELEASES_OFF = b"\x1b[<u"
_ASK_NAME = "\x1b[>c"
_ASK_WIDTH = "\r─\x1b[6n\r"


class TerminalOptions(NamedTuple):
    ascii_only: bool = False
    colour: bool = True
    key_releases: bool = True
    may_lack_symbols: bool = False


class Terminal:
    def __init__(
        self,
        keys: Input,
        screen: Output,
        environment: Mapping[str, str],
        options: TerminalOptions,
        source: int = 0,
    ):
        term = describe(environment)
        palette = Palette(term, options.colour and not environment.get("NO_COLOR"))
        charset = charset_for(environment, screen.encoding, options.ascii_only)
        self.fileno = keys.fileno()
        self.viewer = Viewer(
            screen.size(),
            source,
            rich=palette.rich and charset.complete,
            spaced=is_macos_terminal(environment),
            may_lack_symbols=options.may_lack_symbols,
        )
        self._input = keys
        self._output = screen
        self._options = options
        self._keyboard = Keyboard(term, source)
        self._painter = Painter(term, palette, charset)
        self._delivery = Delivery(screen, source)
        # Terminfo also stops the cursor's blinking, which would outlast the program.
        show_cursor = term.normal_cursor.replace("\x1b[?12l", "")
        self._enter = term.enter_fullscreen + term.hide_cursor + term.rmam + _MODES_ON
        self._leave = _MODES_OFF + term.smam + term.normal + term.clear
        self._leave += show_cursor + term.exit_fullscreen
        self._entered = self._stale = False
        self._offers_releases = self._releases_are_on = False
        self._mouse_is_on = self._cursor_is_on = False
        self._cursor_codes = str(term.hide_cursor).encode(), show_cursor.encode()
        self._listened_at = 0.0
        self._clicks_count_from = -NEVER

    def enter(self) -> None:
        """Takes over the screen and the keyboard."""
        self._input.grab()
        self._entered = True
        self._painter.forget()
        text = self._enter
        if self._options.key_releases:
            text += _ASK_RELEASES
        if self._painter.charset.complete:
            text += _ASK_NAME + _ASK_WIDTH
        self._delivery.send_with_receipt(text.encode(self._output.encoding))

    def leave(self) -> None:
        """Puts the terminal back as it was found."""
        if not self._entered:
            return
        delivery = self._delivery
        last_bytes = self._leave.encode()
        if self._releases_are_on:
            last_bytes = _RELEASES_OFF + last_bytes
        if self._mouse_is_on:
            last_bytes = _MOUSE_OFF + last_bytes
        self._entered = self._releases_are_on = self._mouse_is_on = self._cursor_is_on = False
        with contextlib.suppress(EOFError, OSError):
            # Keys are still reported the new way until the terminal has read this far.
            if delivery.answers:
                delivery.send_with_receipt(last_bytes)
            else:
                delivery.send(last_bytes)
            self._wait_while(lambda: bool(delivery.unsent))
            if delivery.unsent:
                self._output.unblock()
                delivery.unsent = last_bytes
                self._wait_while(lambda: bool(delivery.unsent))
            # An answer that came after we had gone would be typed into the shell.
            just_asked = delivery.receipts and now() - delivery.receipts[0].asked_at < LEAVING_WAIT
            if delivery.answers or just_asked:
                self._wait_while(lambda: bool(delivery.receipts))
        delivery.forget()
        self._input.release()

    @property
    def due(self) -> float:
        """When `hear` must be called, even if nothing has come."""
        return self._keyboard.due if self._entered else NEVER

    @property
    def awaiting_room(self) -> tuple[int, ...]:
        return self._output.room() if self._delivery.unsent else ()

    @property
    def wants_frame(self) -> bool:
        return self._stale and not self._delivery.behind

    def set_modes(self, *, typing: bool, selectable: bool) -> None:
        """Switches key releases, the mouse and the cursor to suit the screen.

        With key releases on, some terminals lose accents, and VS Code can't copy.
        """
        releases = self._offers_releases and not (typing or selectable)
        if releases != self._releases_are_on:
            self._releases_are_on = releases
            self._keyboard.forget_keys_down()
            self._delivery.send(_RELEASES_ON if releases else _RELEASES_OFF)
        if selectable == self._mouse_is_on:
            self._mouse_is_on = not selectable
            self._input.take_mouse(self._mouse_is_on)
            self._delivery.send(_MOUSE_OFF if selectable else _MOUSE_ON)
        if typing != self._cursor_is_on:
            self._cursor_is_on = typing
            self._delivery.send(self._cursor_codes[typing])

    def set_symbols(self, *, few: bool) -> None:
        if few != self._painter.charset.few_symbols:
            self._painter.charset = self._painter.charset._replace(few_symbols=few)
            self._repaint()

    def offer_to_clipboard(self, text: str) -> None:
        self._delivery.send(b"\x1b]52;c;" + base64.b64encode(text.encode()) + b"\x07")

    def show(self, frame: Frame, confirm: bool, listen: Callable[[], bool]) -> list[ScreenEvent]:
        """Sends a frame. With `confirm`, a `Shown` follows once it or a later one has arrived."""
        delivery = self._delivery
        if confirm:
            delivery.request()
        self._stale = delivery.behind
        if self._stale:
            return []
        data = self._painter.paint(frame, listen)
        if delivery.awaiting is Awaiting.FRAME and now() - self._listened_at > SLOW_FRAME:
            listen()  # keys that are already here were pressed before this frame
        return delivery.send_frame(data, readable=self.viewer.size.playable)

    def prepare(self, frame: Frame, listen: Callable[[], bool]) -> None:
        self._painter.prepare(frame, listen)

    def hear(self, readable: bool) -> list[ScreenEvent]:
        """Reads what has arrived, and writes what is waiting."""
        self._listened_at = now()
        events = self._delivery.send() if self._delivery.unsent else []
        if readable:
            for text, at in self._input.read():
                if text:
                    events += self._to_events(self._keyboard.feed(text, at), at)
                else:
                    events += self.resized()
        elif (at := self._listened_at) >= self._keyboard.due:
            events += self._to_events(self._keyboard.feed("", at), at)
        return events

    def resized(self) -> list[ScreenEvent]:
        self.viewer = self.viewer._replace(size=self._output.size())
        self._repaint()
        if self.viewer.size.playable:
            return []
        return [Away(now(), self.viewer.source, too_small=True)]

    def _to_events(self, heard: list[Heard], at: float) -> list[ScreenEvent]:
        events: list[ScreenEvent] = []
        for item in heard:
            if isinstance(item, Key):
                self._delivery.notice_lost_answers(at)
                if item.name == "ctrl-l":
                    self._repaint()
                else:
                    events.append(item)
            elif isinstance(item, Paste):
                events.append(item)
            elif isinstance(item, Mouse):
                if self._mouse_is_on and at >= self._clicks_count_from:
                    events.append(item)
                elif item.action == "click":  # in case the report of the focus never comes
                    self._clicks_count_from = min(self._clicks_count_from, at + FOCUS_CLICK)
            elif item == "focused":
                self._clicks_count_from = at + FOCUS_CLICK
            elif item == "receipt":
                events += self._delivery.take_answer(at)
            elif item == "unfocused":
                self._clicks_count_from = NEVER
                self._keyboard.forget_keys_down()
                events.append(Away(at, self.viewer.source))
            elif item == "apple":
                self.viewer = self.viewer._replace(spaced=True)
                self._stale = True
            elif item == "releases":
                self._offers_releases = self._stale = self._options.key_releases
            elif item == "wide" and not self._painter.charset.wide_ambiguous:
                self._painter.charset = self._painter.charset._replace(wide_ambiguous=True)
                self.viewer = self.viewer._replace(rich=False)
                self._repaint()
        return events

    def _repaint(self) -> None:
        self._painter.forget()
        self._stale = True

    def _wait_while(self, unfinished: Callable[[], bool]) -> None:
        until = now() + LEAVING_WAIT
        while unfinished() and (left := until - now()) > 0:
            self.hear(bool(select.select([self.fileno], self.awaiting_room, [], left / 1000)[0]))
