"""The only loop. It sleeps on every terminal and the next deadline, and never on anything else."""

import select
from collections import deque
from collections.abc import Sequence
from operator import attrgetter
from typing import TYPE_CHECKING

from ratscrew.app.app import App
from ratscrew.app.signals import Signals
from ratscrew.match.timing import NEVER
from ratscrew.screens.events import Event, Key, Presence, Tick
from ratscrew.sound.speaker import Speaker
from ratscrew.terminal.ports import now
from ratscrew.terminal.terminal import Terminal

if TYPE_CHECKING:
    from ratscrew.remote.door import Door

PREPARE_AFTER = 2  # ms; the terminal gets the processor first, to draw the frame just sent


class Loop:
    def __init__(self, app: App, terminals: Sequence[Terminal], signals: Signals, speaker: Speaker):
        self._app, self._signals, self._speaker = app, signals, speaker
        self._terminals = list(terminals)
        self._events: deque[Event] = deque()
        self._prepare_at = NEVER
        self._door: Door | None = None
        self._guest: Terminal | None = None
        self._knocked = self._guest_gone = False

    def run(self) -> None:
        try:
            self._app.carry_out(None, now())
            while self._app.screens:
                if self._door or self._app.door:
                    self._mind_the_door()
                self._show()
                self._wait()
                self._update()
        finally:
            self._close_door()

    def _show(self) -> None:
        app = self._app
        for terminal in self._terminals:
            confirm = terminal.viewer.source in app.confirming
            self._events += terminal.show(app.view(terminal.viewer), confirm, self._listen)
        app.confirming.clear()
        self._prepare_at = min(self._prepare_at, now() + PREPARE_AFTER)

    def _wait(self) -> None:
        """Until there is something for the app to do, or a frame to draw again."""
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
        return bool(self._events or self._signals.caught or self._knocked or self._guest_gone)

    def _use_the_wait(self) -> None:
        app, self._prepare_at = self._app, NEVER
        if app.visit.sound:
            self._speaker.start()
            for sound in app.sounds:
                self._speaker.play(sound)
        app.sounds.clear()
        for terminal in self._terminals:
            if frame := app.next_view(terminal.viewer):
                terminal.prepare(frame, self._listen)

    def _listen(self, seconds: float | None = 0) -> bool:
        """Read and stamp what has come. Long work calls this as it goes, so no stamp is late."""
        terminals, door = self._terminals, self._door
        reading = [self._signals.fileno(), *[terminal.fileno for terminal in terminals]]
        writing = [fileno for terminal in terminals for fileno in terminal.awaiting_room]
        readable = select.select(
            [*reading, door.fileno()] if door else reading, writing, [], seconds
        )[0]
        heard: list[Event] = []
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
        self._knocked = bool(door and door.fileno() in readable)
        return bool(self._events)

    def _update(self) -> None:
        app, events = self._app, self._events
        if self._signals.caught:
            events += self._signals.attend(self._terminals[0], events)
        while events and app.screens:
            event = events.popleft()
            if isinstance(event, Key) and event.name in Signals.KEYS and event.source == 0:
                self._signals.take_key(event)
            else:
                app.update(event)
        if app.screens and (at := now()) >= app.due:
            app.update(Tick(at))

    def _mind_the_door(self) -> None:
        app = self._app
        if app.door is not self._door:
            self._close_door()
            self._door = app.door
        if self._guest and (self._guest_gone or app.showing_out):
            self._show_guest_out("You have left the game.")
            app.update(Presence(now(), here=False))
        app.showing_out = False
        if self._door and self._knocked and (guest := self._door.arrival()):
            self._guest = guest
            self._terminals.append(guest)
            guest.enter()
            app.update(Presence(now(), here=True))
        self._knocked = False

    def _show_guest_out(self, words: str) -> None:
        guest, self._guest, self._guest_gone = self._guest, None, False
        if guest and self._door:
            self._terminals.remove(guest)
            self._events = deque(e for e in self._events if not getattr(e, "source", 0))
            self._door.show_out(guest, words)

    def _close_door(self) -> None:
        if self._door:
            self._show_guest_out("The host has ended the game.")
            self._door.close()
            self._door = None
