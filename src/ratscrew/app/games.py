"""Starts, records and leaves games. Each way in gives the screen to open."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.storage.recorder import Recorder
from ratscrew.storage.search import rival_speed
from ratscrew.ui.kit.effects import Effect
from ratscrew.ui.kit.screen import Screen
from ratscrew.ui.kit.session import Session
from ratscrew.ui.play.live import LiveGame
from ratscrew.ui.play.table import Table


class Games:
    def __init__(self, session: Session, record_to: Path | None):
        self._session, self._record_to = session, record_to
        self._recorder: Recorder | None = None

    def deal(self, setup: Setup, now: float) -> Screen:
        session = self._session
        if setup.cpu == "rival" and setup.rival_ms is None:
            setup = replace(setup, rival_ms=rival_speed(setup.names[0], session.settings))
        setup = replace(setup, remote=bool(session.guest))
        session.flags = session.flags.without("seed", "hands", "swap")  # those are for one deal
        return self._play(setup, Recorder(setup, self._record_to), now)

    def go_on(self, path: Path, now: float) -> Screen:
        recorder, recording = Recorder.reopen(path)
        return self._play(
            recording.as_known(self._session.settings), recorder, now, recording.rulings
        )

    def record(self, rulings: Sequence[Ruling]) -> None:
        assert self._recorder
        self._recorder.write(rulings)
        self._note_saving(self._recorder)
        self._session.newcomer = False

    def leave(self) -> list[Effect]:
        recorder, self._recorder = self._recorder, None
        if not recorder:
            return []
        recorder.close()
        self._note_saving(recorder)
        return self._session.count_win(self._session.games[-1])

    def _play(
        self, setup: Setup, recorder: Recorder, now: float, rulings: Iterable[Ruling] = ()
    ) -> Screen:
        game, self._recorder = (
            LiveGame(setup, self._session.look, now, rulings, self._session.guest),
            recorder,
        )
        self._session.games.append(game)
        self._note_saving(recorder)
        if (notice := self._session.take_notice()) and not game.guest:  # it may name a path
            game.scene.warn(notice)
        if game.guest:
            from ratscrew.ui.play.remote_table import RemoteTable

            return RemoteTable(self._session, game, game.guest)
        return Table(self._session, game)

    def _note_saving(self, recorder: Recorder) -> None:
        self._session.games[-1].note_saving(str(recorder.path), recorder.fault)
