"""The open screens, and their effects. It has no terminal, so a test can drive it."""

import contextlib
from collections import deque
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, assert_never

from ratscrew.app.games import Games
from ratscrew.app.hosting import CantHost, move_server, start_server
from ratscrew.app.jobs import Jobs
from ratscrew.app.screens import screen_for
from ratscrew.app.trail import Choices, Trail
from ratscrew.app.world import as_unfinished
from ratscrew.match.delays import FIRST_HEAD_START
from ratscrew.profile.flags import Flags
from ratscrew.profile.history import History
from ratscrew.profile.results import FinishedGame, taking_back, without_result
from ratscrew.profile.settings import CantChange, Change, Settings
from ratscrew.storage import drills
from ratscrew.storage.files import Refused
from ratscrew.storage.folders import conflicted_copies
from ratscrew.storage.history import load_history
from ratscrew.storage.recorder import delete
from ratscrew.storage.recording import Recording, read
from ratscrew.storage.search import begun_games, tournament_game, unfinished_game
from ratscrew.storage.settings import SettingsFile
from ratscrew.storage.steps import finish
from ratscrew.text.cells import Frame, link_at
from ratscrew.ui.draw.look import Viewer
from ratscrew.ui.history.replay import Replay, SlowMotion
from ratscrew.ui.home.home import Home
from ratscrew.ui.kit import effects
from ratscrew.ui.kit.events import (
    Copied,
    HistoryLoaded,
    Key,
    Mouse,
    Paste,
    Presence,
    ScreenEvent,
    Shown,
    Tick,
    UnfinishedFound,
)
from ratscrew.ui.kit.guest import GUEST, HOST
from ratscrew.ui.kit.page import too_small, with_notice
from ratscrew.ui.kit.screen import Effect, Effects, Open, Screen, Step
from ratscrew.ui.kit.session import Session
from ratscrew.ui.kit.sounds import Sound
from ratscrew.ui.practice.intro import DrillIntro
from ratscrew.ui.table.table import TableFrame

if TYPE_CHECKING:
    from ratscrew.remote.server import Server

NOTICE_STAYS = 3000  # ms, and then until the next key
COPIED = "The line is copied."
MAYBE_COPIED = "Offered to the clipboard. If it doesn't paste, select it by hand."


class App:
    """Gives each event to the top screen, and carries out the effects that come back.

    The app keeps the session up to date, and no screen reaches the disk but through it.
    """

    def __init__(
        self, session: Session, settings_file: SettingsFile, flags: Flags, record_to: Path | None
    ):
        self.session = session
        self.settings_file = settings_file
        self.flags = flags
        self.games = Games(session, flags.deal, record_to, self.save)
        self.screens: list[Screen] = []
        self.opened: set[type[Screen]] = set()  # each kind of screen that has been on top
        self.server: Server | None = None
        # What the loop is to do, and then clear.
        self.changed = True  # whether the screens must be drawn again
        self.confirming: set[int] = set()  # the terminals that owe a `Shown`
        self.sounds: list[Sound] = []
        self.clipboard = ""
        self.disconnecting = False
        self.viewers: dict[int, Viewer] = {}  # by terminal. The loop keeps them up to date.
        self._top: Screen | None = None
        self._jobs = Jobs()
        self._trail = Trail()
        self._now = 0.0
        self._notice = ""
        self._notice_at = 0.0
        self._faults_told: set[str] = set()
        self._tell_once(" ".join(conflicted_copies()))
        self._take_up_settings()

    @property
    def due(self) -> float:
        return self._now if self._jobs else self.screens[-1].due

    def view(self, viewer: Viewer) -> Frame:
        if not (screen := self._screen_for(viewer.source)):
            return []
        if not viewer.size.playable:
            return too_small(viewer.size)
        return self._with_notice(screen.view(self._as_chosen(viewer)), viewer)

    def _screen_for(self, source: int) -> Screen | None:
        """The top screen. A guest stays on the top one that is shared."""
        for screen in reversed(self.screens):
            if source == HOST or screen.shared:
                return screen
        return None

    def next_view(self, viewer: Viewer) -> Frame | None:
        screen = self._screen_for(viewer.source)
        frame = (
            screen.next_view(self._as_chosen(viewer)) if screen and viewer.size.playable else None
        )
        return frame and self._with_notice(frame, viewer)

    def _as_chosen(self, viewer: Viewer) -> Viewer:
        chosen = self.session.settings.lines if viewer.source == HOST else None
        in_lines = viewer.spaced if chosen is None else chosen
        return viewer._replace(rich=False) if in_lines else viewer

    def note_viewer(self, viewer: Viewer) -> None:
        self.viewers[viewer.source] = viewer
        self.session.own_viewer = self.viewers[HOST]

    def _with_notice(self, frame: Frame, viewer: Viewer) -> Frame:
        notice = self.session.notice
        if viewer.source or not notice:  # not to a guest, since it may name a path
            return frame
        if isinstance(frame, TableFrame):
            return TableFrame(frame.view._replace(notice=notice), frame.viewer)
        return with_notice(frame, notice, viewer.size.width)

    def update(self, event: ScreenEvent) -> None:
        source = GUEST if isinstance(event, Presence) else getattr(event, "source", HOST)
        if not (screen := self._screen_for(source)):
            return
        self._now = event.at
        if isinstance(event, Key | Mouse | Paste) and not self._can_be_seen(source, event):
            return
        if isinstance(event, Key):
            self._take_key(screen, event)
        elif isinstance(event, Mouse):
            if screen.takes_mouse:
                self._take_key(screen, self._as_key(event))
        elif isinstance(event, Copied):
            self.changed = True
            self.carry_out([effects.Notify(COPIED if event.for_sure else MAYBE_COPIED)], event.at)
        elif isinstance(event, Tick) and self._jobs and event.at < screen.due:
            self._work_a_step(screen)
        else:
            self._pass_on(screen, event)

    def _can_be_seen(self, source: int, event: Key | Mouse | Paste) -> bool:
        """A window that is too small shows no screen, so it takes no input but a guest's Ctrl-C."""
        viewer = self.viewers.get(source)
        is_control = isinstance(event, Key) and event.name.startswith("ctrl")
        return viewer is None or viewer.size.playable or is_control

    def _as_key(self, mouse: Mouse) -> Key:
        """It is named for the wheel's direction, or for the link that was clicked."""
        if mouse.action != "click":
            return Key(mouse.action, mouse.at, "mouse")
        return Key(link_at(self.view(self.viewers[HOST]), mouse.x, mouse.row), mouse.at, "mouse")

    def _take_key(self, screen: Screen, key: Key) -> None:
        if not screen.shared and self.settings_file.has_changed:  # never during a game
            self._load_settings()
        if key.source in self.viewers:
            screen.size = self.viewers[key.source].size
        if self._notice and not key.source and key.at - self._notice_at >= NOTICE_STAYS:
            self.session.notice = ""
        self._pass_on(screen, key)

    def _work_a_step(self, screen: Screen) -> None:
        finished = self._jobs.step()
        self.changed |= self.session.reading != self._jobs.progress
        self.session.reading = self._jobs.progress
        if finished:
            self._pass_on(screen, finished)

    def _pass_on(self, screen: Screen, event: ScreenEvent) -> None:
        self.changed = True
        if not self.session.guest or self._follow_guest(event):
            self.carry_out(screen.update(event), event.at)

    def _follow_guest(self, event: ScreenEvent) -> bool:
        """Keeps track of the guest, and says whether the screen may have the event."""
        guest = self.session.guest
        assert guest
        if isinstance(event, Presence):
            guest.here = event.here
            guest.round_trips.clear()
        elif isinstance(event, Shown) and event.source and event.round_trip is not None:
            guest.round_trips.append(event.round_trip)
        elif isinstance(event, Key) and event.source:
            if event.name in ("ctrl-c", "ctrl-d"):
                self.disconnecting = True
            return not self.disconnecting
        return True

    def host(self) -> None:
        """Starts to listen for a guest. May raise CantHost."""
        self.server = self.server or start_server(self.session, self.flags)

    def carry_out(self, asked: Effects, now: float) -> None:
        self._now = now
        waiting = deque(asked or ())
        while True:
            while waiting:
                try:
                    self._do(waiting.popleft())
                except Refused as refusal:
                    self.session.notify(f"That can't be done: {refusal.cause} ({refusal.path})")
                except CantHost as error:
                    self.session.notify(f"Can't host: {error}")
            if not self.screens or self.screens[-1] is self._top:
                break
            self._jobs.drop()
            self._trail = Trail()
            self._top = self.screens[-1]
            self.opened.add(type(self._top))
            self.session.reading = (0, 0)
            self._top.now = now
            waiting += self._top.on_top() or ()
        if self.session.notice != self._notice:
            self._notice = self.session.notice
            self._notice_at = now

    def close(self) -> None:
        """Saves all that can be saved, as the program ends."""
        for screen in self.screens:
            for effect in screen.on_exit() or ():
                self._do(effect)
        self.games.leave()
        self.save()
        self._jobs.drop()
        self._jobs.tidy_up()

    def save(self, change: Change | None = None) -> bool:
        """Changes the settings, and says whether they are on disk. A flag for that setting ends."""
        try:
            self.settings_file.save(change)
            if change:
                # The change may suit the file, and not this window's older settings.
                with contextlib.suppress(CantChange):
                    self.flags = self.flags.without_those_that_undo(change, self.session.settings)
        except CantChange as reason:
            self.session.notify(str(reason))
        self._take_up_settings()
        if fault := self.settings_file.fault:
            self._tell_once(f"Settings can't be saved: {fault}")
        return not fault

    def _take_up_settings(self) -> None:
        self.session.take_up(partial(self.flags.over, self.settings_file.settings))
        self._find_begun_games()
        self._tell_once(self.settings_file.notice)

    def _find_begun_games(self) -> None:
        begun = begun_games(self.session.settings)
        self.session.begun = {game: as_unfinished(recording) for game, recording in begun.items()}

    def _do(self, effect: Effect) -> None:
        match effect:
            case effects.Record():
                self._jobs.drop()  # nothing may hold up a game
                self.games.record(effect.rulings)
            case effects.PlaySound():
                self.sounds.append(effect.sound)
            case effects.AskForReceipt():
                self.confirming.add(effect.source)
            case Open():
                self.screens.append(effect.screen)
            case effects.Close():
                self.screens.pop()
            case effects.GoBack():
                self.screens.pop()
                self.screens = self.screens or [Home(self.session)]
            case effects.Quit():
                self.screens.clear()
            case effects.Go():
                if effect.name == "host":
                    self.host()
                self.screens.append(screen_for(effect.name, self.session))
            case effects.GoHome():
                self._go_home(effect)
            case effects.Deal():
                self.games.leave()
                self.screens = [self.games.deal(effect.setup, self._now)]
            case effects.CountResult():
                self.games.count_result()
            case effects.StartDrill():
                self.screens.append(DrillIntro(self.session, effect))
            case effects.Watch():
                look = self.session.look(effect.setup)
                self.screens.append(SlowMotion(effect.setup, effect.rulings, look, effect.first))
            case effects.UseSaved():
                self._use_saved(effect)
            case effects.Save():
                self.save(effect.change)
            case Step():
                self._step(effect)
            case effects.Notify():
                self.session.notify(effect.text)
            case effects.ShareDaily():
                self.session.daily = effect.daily
            case effects.SaveDrill():
                self._save_drill(effect)
            case effects.DeleteDrill():
                self.save(partial(taking_back, played_id=effect.id))
                drills.delete(effect.id)
            case effects.TakeBack():
                self._take_back(effect)
            case effects.LoadHistory():
                self._load_history(effect)
            case effects.FindUnfinished():
                self._jobs.add(unfinished_game(self.session.settings), self._unfinished_found)
            case effects.WorkInSteps():
                self._jobs.add(effect.steps, lambda _: Tick(self._now))
            case effects.Copy():
                self.clipboard = effect.text
            case effects.DisconnectGuest():
                self.disconnecting = True
                if effect.change_code and self.server and self.session.guest:
                    self.server.change_code()
                    self.session.guest.invitation = self.server.invitation
            case effects.ListenOn():
                assert self.server and self.session.guest
                self.server = move_server(
                    self.server, self.session.guest, self.flags, effect.address
                )
            case effects.StopHosting():
                if self.session.guest:
                    self.session.guest.here = False
                self.server = self.session.guest = None
            case _:
                assert_never(effect)

    def _step(self, step: Step) -> None:
        before = Choices(self.settings_file.settings, self.flags)
        self._trail.leave(step.row, step.old, before)
        earlier = self._trail.at(step.row, step.new)
        for effect in step.effects:
            if not (earlier and isinstance(effect, effects.Save)):
                self._do(effect)
        if earlier and earlier != before:
            self._put_back(earlier, before)
        self._trail.arrive(step.row, step.new, Choices(self.settings_file.settings, self.flags))

    def _put_back(self, earlier: Choices, in_place_of: Choices) -> None:
        def as_they_were(saved: Settings) -> Settings:
            if saved != in_place_of.saved:
                raise CantChange("Another window has just changed the settings. Try again.")
            return earlier.saved

        self.save(as_they_were)
        self.flags = earlier.flags
        self._take_up_settings()

    def _go_home(self, effect: effects.GoHome) -> None:
        self.games.leave()
        self._find_begun_games()
        if self.session.games and (fault := self.session.games[-1].unsaved):
            self.session.notify(f"That game is not saved: {fault}")
        self._do(effects.StopHosting())
        self.screens = []
        if Home in self.opened or not effect.only_if_visited:
            self._do(Open(Home(self.session)))

    def _save_drill(self, effect: effects.SaveDrill) -> None:
        self.session.drill_unsaved = ""
        try:
            drills.save(effect.drill)
        except Refused as refusal:
            self.session.drill_unsaved = (
                f"This drill is not saved: {refusal.cause} ({refusal.path})"
            )
            if effect.final:
                self.session.notify(self.session.drill_unsaved)

    def _use_saved(self, effect: effects.UseSaved) -> None:
        path = Path(effect.path)
        settings = self.session.settings
        if effect.how == "continue":
            self.screens = [self.games.go_on(path, self._now)]
        elif effect.how == "delete":
            delete([path, *map(Path, effect.copies)], first=self._take_result_back)
        elif effect.how == "watch":
            recording = read(path)
            setup = recording.with_todays_players(settings)
            self.screens.append(Replay(setup, recording.rulings, self.session.look(setup)))
        else:
            setup = read(path, header_only=True).with_todays_players(settings)
            alone = replace(setup, series=None, series_id="", head_start_ms=FIRST_HEAD_START)
            self._do(effects.Deal(alone))

    def _take_result_back(self, recording: Recording) -> None:
        """An unfinished game is taken back too, in case a sync tool brings a copy later."""
        if not recording.game.winner:
            self.save(partial(taking_back, played_id=recording.setup.game_id))
        elif not self.save(partial(without_result, result=self._result_of(recording))):
            raise Refused(self.settings_file.path, "the score can't be saved")

    def _result_of(self, recording: Recording) -> FinishedGame:
        """An earlier release may have left its game out of the running score."""
        settings = self.session.settings
        result = recording.result(settings)
        if recording.is_surely_scored:
            return result
        history = finish(load_history(settings))
        return result._replace(is_scored=history.has_room_in_the_score(settings, result))

    def _take_back(self, effect: effects.TakeBack) -> None:
        recording = tournament_game(effect.series_id, effect.game, self.session.settings)
        if recording:
            result = self._result_of(recording)
            self.save(lambda settings: without_result(effect.undo(settings), result))
        else:
            self.save(effect.undo)

    def _load_settings(self) -> None:
        """Reads them again, since another window may have changed them."""
        self.session.history_is_current = False
        self.settings_file.catch_up()
        self._take_up_settings()

    def _load_history(self, effect: effects.LoadHistory) -> None:
        self._load_settings()
        self._jobs.add(load_history(self.session.settings, effect.newest), self._history_loaded)

    def _history_loaded(self, history: History) -> ScreenEvent:
        self.session.history = history.totals_only()
        self.session.history_is_current = True
        if faults := history.faults:
            more = f" (and {len(faults) - 1} more: see ratscrew stats)" if len(faults) > 1 else ""
            self._tell_once(f"Skipped {faults[0]}{more}")
        return HistoryLoaded(self._now, history)

    def _unfinished_found(self, recording: Recording | None) -> ScreenEvent:
        return UnfinishedFound(self._now, as_unfinished(recording))

    def _tell_once(self, fault: str | None) -> None:
        if fault and fault not in self._faults_told:
            self._faults_told.add(fault)
            self.session.notify(fault)
