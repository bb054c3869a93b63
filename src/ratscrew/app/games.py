"""Starts, records and leaves games. Each way in gives the screen to open."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.profile.flags import GivenDeal
from ratscrew.profile.results import FinishedGame, with_game_dealt, with_result
from ratscrew.profile.settings import Change
from ratscrew.series.arranging import arranger_for
from ratscrew.storage.files import Refused
from ratscrew.storage.folders import is_among_the_games
from ratscrew.storage.history import latest_games
from ratscrew.storage.notes import leave_note
from ratscrew.storage.recorder import Recorder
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
        save: Callable[[Change], bool],
    ):
        self._session = session
        self._given = given
        self._record_to = record_to
        self._save = save
        self._recorder: Recorder | None = None
        self._as_recorded = Setup()  # the game in play, before any later rename or merge

    def deal(self, setup: Setup, now: float) -> Screen:
        session = self._session
        if setup.cpu == "rival" and setup.rival_ms is None:
            history = session.history or latest_games(session.settings)
            setup = replace(setup, rival_ms=history.career(setup.ids[0]).rival_ms)
        setup = replace(setup, remote=bool(session.guest)).as_a_new_game(session.world.new_id())
        if not any(setup.hands):
            setup = self._dealt(setup)
        recorder = Recorder(setup, self._record_to)
        self._as_recorded = setup
        if setup.series_id:
            file = "" if self._record_to else recorder.path.name
            if not self._save(partial(with_game_dealt, setup=setup, file=file)) and file:
                leave_note(recorder.path)
        return self._play(setup, recorder, now)

    def _dealt(self, setup: Setup) -> Setup:
        given = self._given
        seed = self._session.world.new_seed()
        if setup.series == "ladder":
            return arranger_for(setup, seed).dealt(setup)
        tournament = self._session.settings.tournament
        if not setup.series:
            self._given = GivenDeal()  # it is for one game
        elif tournament and given.seed is not None:  # each of its games has a deal of its own
            given = given._replace(seed=given.seed + len(tournament.played))
        return given.dealt(setup, seed)

    def go_on(self, path: Path, now: float) -> Screen:
        recorder, recording = Recorder.reopen(path)
        if recording.setup.game_id in self._session.settings.taken_back:
            recorder.close()
            raise Refused(path, "this game was taken back; watch it with: ratscrew replay")
        self._as_recorded = recording.with_ids(self._session.settings)
        setup = recording.with_todays_players(self._session.settings)
        return self._play(setup, recorder, now, recording.rulings)

    def record(self, rulings: Sequence[Ruling]) -> None:
        assert self._recorder
        if rulings[-1].after.winner and is_among_the_games(self._recorder.path):
            leave_note(self._recorder.path)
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
        if (recorder := self._recorder) and game.rulings and game.rulings[-1].after.winner:
            is_kept = is_among_the_games(recorder.path)
            result = FinishedGame(self._as_recorded, game.rulings, recorder.started, is_kept)
            if game.setup.game_id not in self._session.settings.counted_games:
                self._save(partial(with_result, result=result))
            recorder.unlock()

    def leave(self) -> None:
        if self._recorder:
            self.count_result()
            self._recorder.close()
            self._note_saving(self._recorder)
            self._recorder = None

    def _play(
        self, setup: Setup, recorder: Recorder, now: float, rulings: Iterable[Ruling] = ()
    ) -> Screen:
        session = self._session
        self._recorder = recorder
        game = LiveGame(setup, session.look(setup), now, rulings, session.guest)
        # A game that is continued takes the place of its first part.
        session.games = [one for one in session.games if one.setup.game_id != setup.game_id]
        session.games.append(game)
        self._note_saving(recorder)
        return RemoteTable(session, game, game.guest) if game.guest else Table(session, game)

    def _note_saving(self, recorder: Recorder) -> None:
        game = self._session.games[-1]
        if recorder.fault and not game.unsaved:
            self._session.notify(f"Not being recorded: {recorder.fault} ({recorder.path})")
        game.path = str(recorder.path)
        game.unsaved = recorder.fault
