"""The only loop. It sleeps on every terminal and the next deadline, and never on anything else."""

import select
import time
from collections import deque
from collections.abc import Sequence
from operator import attrgetter
from typing import TYPE_CHECKING

from ratscrew.app.app import App
from ratscrew.app.signals import Signals
from ratscrew.match.timing import NEVER
from ratscrew.sound.speaker import Speaker
from ratscrew.terminal.ports import now
from ratscrew.terminal.terminal import Terminal
from ratscrew.ui.kit.events import Away, Copied, Key, Presence, ScreenEvent, Tick

if TYPE_CHECKING:
    from ratscrew.remote.server import Server
    from ratscrew.terminal.clipboard import Copying

PREPARE_AFTER = 2  # ms; the terminal gets the processor first, to draw the frame just sent
COPY_CHECKED_EVERY = 50  # ms
TIME_TO_SEND = 0.05  # seconds that the server's thread is given before the program stops


class Loop:
    def __init__(self, app: App, terminals: Sequence[Terminal], signals: Signals, speaker: Speaker):
        self._app = app
        self._signals = signals
        self._speaker = speaker
        self._terminals = list(terminals)
        self._events: deque[ScreenEvent] = deque()
        self._prepare_at = NEVER
        self._copying: Copying | None = None
        self._server: Server | None = None
        self._guest: Terminal | None = None
        self._guest_waiting = self._guest_gone = False

    def run(self) -> None:
        try:
            self._app.carry_out(None, now())
            while self._app.screens:
                if self._server or self._app.server:
                    self._sync_guest()
                self._show()
                self._wait()
                self._update()
        finally:
            self._stop_server()

    def _show(self) -> None:
        app = self._app
        if not (app.changed or any(terminal.wants_frame for terminal in self._terminals)):
            return  # a step of slow reading has changed nothing
        app.changed = False
        own = self._terminals[0]
        own.set_modes(typing=app.screens[-1].typing, selectable=app.screens[-1].selectable)
        for terminal in self._terminals:
            app.note_viewer(terminal.viewer)
        own.set_symbols(few=not app.session.has_all_symbols)
        if app.clipboard:
            self._copy(app.clipboard)
            app.clipboard = ""
        for terminal in self._terminals:
            viewer = terminal.viewer
            self._events += terminal.show(
                app.view(viewer), viewer.source in app.confirming, self._listen
            )
        app.confirming.clear()
        self._prepare_at = min(self._prepare_at, now() + PREPARE_AFTER)

    def _copy(self, text: str) -> None:
        if self._app.session.over_ssh:  # this machine's clipboard is not the player's
            self._ask_the_terminal_to_copy(text)
        else:
            from ratscrew.terminal.clipboard import Copying  # subprocess is slow to load

            self._copying = Copying(text)

    def _check_the_copy(self, copying: "Copying") -> None:
        has_worked = copying.has_worked()
        if has_worked is None:
            self._prepare_at = now() + COPY_CHECKED_EVERY
            return
        self._copying = None
        if has_worked:
            self._events.append(Copied(now(), for_sure=True))
        else:
            self._ask_the_terminal_to_copy(copying.text)

    def _ask_the_terminal_to_copy(self, text: str) -> None:
        """The last resort: many terminals ignore the request, and iTerm2 shows a warning."""
        self._terminals[0].offer_to_clipboard(text)
        self._events.append(Copied(now(), for_sure=False))

    def _wait(self) -> None:
        """Sleeps until there is something for the app to do, or a frame to draw again."""
        terminals = self._terminals
        while not (self._interrupted or any(terminal.wants_frame for terminal in terminals)):
            due = self._app.due
            until = min(due, self._prepare_at, *(terminal.due for terminal in terminals))
            # Linux lets a sleep run over by a thousandth, so wake just early and sleep the rest.
            if self._listen(None if until == NEVER else max(0.0, until - now()) * 0.000998):
                return
            if now() >= self._prepare_at:
                self._use_the_wait()
            if now() >= due:
                return

    @property
    def _interrupted(self) -> bool:
        return bool(self._events or self._signals.caught or self._guest_waiting or self._guest_gone)

    def _use_the_wait(self) -> None:
        """Does what can wait until a frame is out, and draws ahead the one that may come next."""
        app = self._app
        self._prepare_at = NEVER
        if app.session.has_sound:
            self._speaker.start()
            for sound in app.sounds:
                self._speaker.play(sound, app.session.settings.volume)
        app.sounds.clear()
        if self._copying:
            self._check_the_copy(self._copying)
        app.games.restore_recording(quickly=True)
        for terminal in self._terminals:
            if frame := app.next_view(terminal.viewer):
                terminal.prepare(frame, self._listen)

    def _listen(self, seconds: float | None = 0) -> bool:
        """Reads and stamps what has come. Long work calls this as it goes, so that none is late."""
        terminals = self._terminals
        server = self._server
        reading = [self._signals.fileno(), *[terminal.fileno for terminal in terminals]]
        writing = [fileno for terminal in terminals for fileno in terminal.awaiting_room]
        readable = select.select(
            [*reading, server.fileno()] if server else reading, writing, [], seconds
        )[0]
        heard: list[ScreenEvent] = []
        for terminal in terminals:
            try:
                heard += terminal.hear(terminal.fileno in readable)
            except EOFError:
                if terminal is not self._guest:
                    raise
                self._guest_gone = True
        self._events += sorted(heard, key=attrgetter("at")) if len(terminals) > 1 else heard
        if reading[0] in readable:
            self._signals.drain()
        self._guest_waiting = bool(server and server.fileno() in readable)
        return bool(self._events)

    def _update(self) -> None:
        app = self._app
        events = self._events
        if self._guest and self._signals.stopping:
            # Or the guest would be left looking at a live table that ignores their keys.
            app.update(Away(now()))
            self._show()
            time.sleep(TIME_TO_SEND)
        if self._signals.caught:
            events += self._signals.handle(self._terminals[0], events)
        while events and app.screens:
            event = events.popleft()
            if isinstance(event, Key) and event.name in Signals.KEYS and event.source == 0:
                self._signals.take_key(event)
            else:
                app.update(event)
        if app.screens and (at := now()) >= app.due:
            app.update(Tick(at))

    def _sync_guest(self) -> None:
        """Adds a guest who has arrived, and removes one who has gone or is to go."""
        app = self._app
        if app.server is not self._server:
            self._stop_server()
            self._server = app.server
        if self._guest and (self._guest_gone or app.disconnecting):
            self._disconnect_guest("You have left the game.")
            app.update(Presence(now(), here=False))
        app.disconnecting = False
        if self._server and self._guest_waiting and (guest := self._server.arrival()):
            self._guest = guest
            self._terminals.append(guest)
            guest.enter()
            app.update(Presence(now(), here=True))
        self._guest_waiting = False

    def _disconnect_guest(self, words: str) -> None:
        guest = self._guest
        self._guest = None
        self._guest_gone = False
        if guest and self._server:
            self._terminals.remove(guest)
            self._events = deque(e for e in self._events if not getattr(e, "source", 0))
            self._server.disconnect(guest, words)

    def _stop_server(self) -> None:
        if self._server:
            self._disconnect_guest("The host has ended the game.")
            self._server.close()
            self._server = None
