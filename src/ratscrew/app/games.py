"""Starts, records and leaves games. Each way in gives the screen to open."""

import contextlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.profile.flags import GivenDeal
from ratscrew.profile.results import (
    counts_for_something,
    with_open_game,
    with_result,
    without_open_game,
)
from ratscrew.profile.settings import Change, OpenGame
from ratscrew.storage.files import Refused
from ratscrew.storage.history import latest_games
from ratscrew.storage.recorder import Recorder
from ratscrew.storage.recording import read
from ratscrew.storage.search import path_of
from ratscrew.ui.kit.screen import Screen
from ratscrew.ui.kit.session import Session
from ratscrew.ui.play.live import LiveGame
from ratscrew.ui.play.remote_table import RemoteTable
from ratscrew.ui.play.table import Table


class Games:
    def __init__(
        self,
        session: Session,
        given: GivenDeal,
        record_to: Path | None,
        save: Callable[[Change], None],
    ):
        self._session = session
        self._given = given
        self._record_to = record_to
        self._save = save
        self._recorder: Recorder | None = None
        self._counted = False  # whether the last game's result has been added

    def deal(self, setup: Setup, now: float) -> Screen:
        """Starts the game, or goes on with it if a tournament has begun it. May raise Refused."""
        session = self._session
        if setup.series_id and (begun := self._begun(setup)):
            return self.go_on(begun, now)
        if setup.cpu == "rival" and setup.rival_ms is None:
            history = session.history or latest_games(session.settings)
            setup = replace(setup, rival_ms=history.career(setup.ids[0]).rival_ms)
        setup = replace(setup, remote=bool(session.guest), game_id=session.world.new_id())
        if not any(setup.hands):
            setup = self._dealt(setup)
        return self._play(setup, Recorder(setup, self._record_to), now)

    def _dealt(self, setup: Setup) -> Setup:
        given = self._given
        tournament = self._session.settings.tournament
        if not setup.series:
            self._given = GivenDeal()  # it is for one game
        elif tournament and given.seed is not None:  # each of its games has a deal of its own
            given = given._replace(seed=given.seed + len(tournament.played))
        return given.dealt(setup, self._session.world.new_seed())

    def go_on(self, path: Path, now: float) -> Screen:
        recorder, recording = Recorder.reopen(path)
        setup = recording.with_todays_players(self._session.settings)
        return self._play(setup, recorder, now, recording.rulings)

    def record(self, rulings: Sequence[Ruling]) -> None:
        assert self._recorder
        self._recorder.write(rulings)
        self._note_saving(self._recorder)
        self._session.newcomer = False

    def restore_recording(self, *, quickly: bool = False) -> None:
        if self._recorder:
            self._recorder.restore(quickly=quickly)
            self._note_saving(self._recorder)

    def count_result(self) -> None:
        self.restore_recording()
        game = self._session.games[-1]
        won = game.rulings and game.rulings[-1].after.winner
        if won and not self._counted and counts_for_something(self._session.settings, game.setup):
            self._counted = True
            self._save(partial(with_result, setup=game.setup, rulings=game.rulings))

    def leave(self) -> None:
        recorder = self._recorder
        self._recorder = None
        if recorder:
            recorder.close()
            self._note_saving(recorder)
            self.count_result()
            game = self._session.games[-1]
            if game.setup.series_id and not game.rulings:  # or its file would seem to be lost
                self._save(partial(without_open_game, game_id=game.setup.game_id))

    def _begun(self, setup: Setup) -> Path | None:
        settings = self._session.settings
        for game in settings.open_games:
            with contextlib.suppress(Refused):
                recording = read(path_of(game))
                begun = recording.with_todays_players(settings)
                if (begun.series_id, begun.ids) == (setup.series_id, setup.ids):
                    return None if recording.game.winner else recording.path
        return None

    def _play(
        self, setup: Setup, recorder: Recorder, now: float, rulings: Iterable[Ruling] = ()
    ) -> Screen:
        session = self._session
        self._recorder = recorder
        self._counted = False
        game = LiveGame(setup, session.look(setup), now, rulings, session.guest)
        session.games.append(game)
        self._note_saving(recorder)
        if counts_for_something(session.settings, setup):
            opened = OpenGame(
                setup.game_id, str(recorder.path.absolute()), setup.series_id, setup.ids
            )
            self._save(partial(with_open_game, game=opened))
        return RemoteTable(session, game, game.guest) if game.guest else Table(session, game)

    def _note_saving(self, recorder: Recorder) -> None:
        game = self._session.games[-1]
        if recorder.fault and not game.unsaved:
            self._session.notify(f"Not being recorded: {recorder.fault} ({recorder.path})")
        game.path = str(recorder.path)
        game.unsaved = recorder.fault
