"""Starts, records and leaves games. Each way in gives the screen to open."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.screens.effects import Effect
from ratscrew.screens.live import LiveGame
from ratscrew.screens.screen import Screen
from ratscrew.screens.table import Table
from ratscrew.screens.visit import Visit
from ratscrew.storage.history import rival_speed
from ratscrew.storage.recorder import Recorder


class Games:
    def __init__(self, visit: Visit, record_to: Path | None):
        self._visit, self._record_to = visit, record_to
        self._recorder: Recorder | None = None

    def deal(self, setup: Setup, now: float) -> Screen:
        visit = self._visit
        if setup.cpu == "rival" and setup.rival_ms is None:
            setup = replace(setup, rival_ms=rival_speed(setup.names[0], visit.settings))
        setup = replace(setup, remote=bool(visit.guest))
        visit.flags = visit.flags.without("seed", "hands", "swap")  # those are for one deal
        return self._play(setup, Recorder(setup, self._record_to), now)

    def go_on(self, path: Path, now: float) -> Screen:
        recorder, recording = Recorder.reopen(path)
        return self._play(
            recording.as_known(self._visit.settings), recorder, now, recording.rulings
        )

    def record(self, rulings: Sequence[Ruling]) -> None:
        assert self._recorder
        self._recorder.write(rulings)
        self._note_saving(self._recorder)
        self._visit.newcomer = False

    def leave(self) -> list[Effect]:
        recorder, self._recorder = self._recorder, None
        if not recorder:
            return []
        recorder.close()
        self._note_saving(recorder)
        return self._visit.count_win(self._visit.games[-1])

    def _play(
        self, setup: Setup, recorder: Recorder, now: float, rulings: Iterable[Ruling] = ()
    ) -> Screen:
        game, self._recorder = (
            LiveGame(setup, self._visit.look, now, rulings, self._visit.guest),
            recorder,
        )
        self._visit.games.append(game)
        self._note_saving(recorder)
        if (notice := self._visit.take_notice()) and not game.guest:  # it may name a path
            game.scene.warn(notice)
        if game.guest:
            from ratscrew.screens.remote_table import RemoteTable

            return RemoteTable(self._visit, game, game.guest)
        return Table(self._visit, game)

    def _note_saving(self, recorder: Recorder) -> None:
        self._visit.games[-1].note_saving(str(recorder.path), recorder.fault)
