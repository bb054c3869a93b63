"""The open screens, and their effects. It has no clock or terminal, so a test can drive it."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import assert_never

from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.screens import effects
from ratscrew.screens.effects import Effect, Effects
from ratscrew.screens.events import Event
from ratscrew.screens.live import LiveGame
from ratscrew.screens.screen import Screen
from ratscrew.screens.table import Table
from ratscrew.screens.visit import Visit
from ratscrew.storage.history import rival_speed
from ratscrew.storage.recorder import Recorder
from ratscrew.storage.settings import SettingsFile
from ratscrew.text.cells import Frame
from ratscrew.views.page import too_small
from ratscrew.views.visible import Viewer


class App:
    def __init__(self, visit: Visit, settings_file: SettingsFile, record_to: Path | None = None):
        self.visit = visit
        self.screens: list[Screen] = []
        self.confirming: set[int] = set()  # the terminals that owe a `Shown`
        self._settings_file, self._record_to = settings_file, record_to
        self._recorder: Recorder | None = None
        self._top: Screen | None = None
        self._now = 0.0

    @property
    def due(self) -> float:
        return self.screens[-1].due

    def view(self, viewer: Viewer) -> Frame:
        return self.screens[-1].view(viewer) if viewer.size.playable else too_small(viewer.size)

    def next_view(self, viewer: Viewer) -> Frame | None:
        return self.screens[-1].next_view(viewer) if viewer.size.playable else None

    def update(self, event: Event) -> None:
        self.carry_out(self.screens[-1].update(event), event.at)

    def carry_out(self, asked: Effects, now: float) -> None:
        self._now, waiting = now, deque(asked or ())
        while True:
            while waiting:
                self._do(waiting.popleft())
            if not self.screens or self.screens[-1] is self._top:
                return
            self._top = self.screens[-1]
            self._top.now = now
            waiting += self._top.on_top() or ()

    def play(self, setup: Setup, recorder: Recorder, rulings: Iterable[Ruling] = ()) -> None:
        self.leave_game()
        game, self._recorder = LiveGame(setup, self._now, rulings), recorder
        game.note_saving(str(recorder.path), recorder.fault)
        if notice := self.visit.take_notice():
            game.scene.warn(notice)
        self.visit.games.append(game)
        self.screens = [Table(self.visit, game)]

    def leave_game(self) -> None:
        if recorder := self._recorder:
            self._recorder = None
            recorder.close()
            self.visit.games[-1].note_saving(str(recorder.path), recorder.fault)

    def _do(self, effect: Effect) -> None:
        match effect:
            case effects.Record():
                assert self._recorder
                self._recorder.write(effect.rulings)
                effect.game.note_saving(str(self._recorder.path), self._recorder.fault)
            case effects.Confirm():
                self.confirming.add(effect.source)
            case effects.Open():
                self.screens.append(effect.screen)
            case effects.Close():
                self.screens.pop()
            case effects.Quit():
                self.screens.clear()
            case effects.Deal(setup):
                if setup.cpu == "rival" and setup.rival_ms is None:
                    setup = replace(setup, rival_ms=rival_speed(setup.names[0]))
                self.play(setup, Recorder(setup, self._record_to))
            case effects.Save():
                self.visit.settings = effect.change(self.visit.settings)
                if fault := self._settings_file.save(self.visit.settings):
                    self.visit.notice = f"The answers can't be remembered: {fault}"
            case _:
                assert_never(effect)
