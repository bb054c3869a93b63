"""The only loop. It sleeps on every terminal and the next deadline, and never on anything else."""

import select
from collections import deque
from collections.abc import Sequence

from ratscrew.app.app import App
from ratscrew.app.signals import Signals
from ratscrew.match.timing import NEVER
from ratscrew.screens.events import Event, Key, Tick
from ratscrew.sound.speaker import Speaker
from ratscrew.terminal.ports import now
from ratscrew.terminal.terminal import Terminal

PREPARE_AFTER = 2  # ms; the terminal gets the processor first, to draw the frame just sent


class Loop:
    def __init__(self, app: App, terminals: Sequence[Terminal], signals: Signals, speaker: Speaker):
        self._app, self._signals, self._speaker = app, signals, speaker
        self.terminals = list(terminals)
        self._events: deque[Event] = deque()
        self._prepare_at = NEVER

    def run(self) -> None:
        app = self._app
        app.carry_out(None, now())
        while app.screens:
            self._show()
            self._wait()
            self._update()

    def _show(self) -> None:
        app = self._app
        for terminal in self.terminals:
            confirm = terminal.viewer.source in app.confirming
            self._events += terminal.show(app.view(terminal.viewer), confirm, self._listen)
        app.confirming.clear()
        self._prepare_at = now() + PREPARE_AFTER

    def _wait(self) -> None:
        """Until there is something for the app to do, or a frame to draw again."""
        terminals = self.terminals
        while not (self._events or self._signals.caught or any(t.wants_frame for t in terminals)):
            due = self._app.due
            if now() >= due:
                return
            until = min(due, self._prepare_at, *(terminal.due for terminal in terminals))
            # Linux lets a sleep run over by a thousandth, so wake just early and sleep the rest.
            self._listen(None if until == NEVER else max(0.0, until - now()) * 0.000998)
            if not self._events and now() >= self._prepare_at:
                self._use_the_wait()

    def _use_the_wait(self) -> None:
        app, self._prepare_at = self._app, NEVER
        if app.visit.sound:
            self._speaker.start()
            for sound in app.sounds:
                self._speaker.play(sound)
        app.sounds.clear()
        for terminal in self.terminals:
            if frame := app.next_view(terminal.viewer):
                terminal.prepare(frame, self._listen)

    def _listen(self, seconds: float | None = 0) -> bool:
        """Read and stamp what has come. Long work calls this as it goes, so no stamp is late."""
        terminals = self.terminals
        reading = [self._signals.fileno(), *[terminal.fileno for terminal in terminals]]
        writing = [fileno for terminal in terminals for fileno in terminal.awaiting_room]
        readable = select.select(reading, writing, [], seconds)[0]
        for terminal in terminals:
            self._events += terminal.hear(terminal.fileno in readable)
        if reading[0] in readable:
            self._signals.drain()
        return bool(self._events)

    def _update(self) -> None:
        app, events = self._app, self._events
        if self._signals.caught:
            events += self._signals.attend(self.terminals[0], events)
        while events and app.screens:
            event = events.popleft()
            if isinstance(event, Key) and event.name in Signals.KEYS and event.source == 0:
                self._signals.take_key(event)
            else:
                app.update(event)
        if app.screens and (at := now()) >= app.due:
            app.update(Tick(at))
