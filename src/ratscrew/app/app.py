"""The open screens, and their effects. It has no terminal, so a test can drive it."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, assert_never

from ratscrew.app.screens import screen_for
from ratscrew.profile.settings import Rename, Settings
from ratscrew.storage.settings import SettingsFile
from ratscrew.text.cells import Frame, printable
from ratscrew.ui.kit import effects
from ratscrew.ui.kit.effects import Effect, Effects
from ratscrew.ui.kit.events import Event, Key, Presence, Shown, Tick
from ratscrew.ui.kit.page import too_small
from ratscrew.ui.kit.screen import Screen
from ratscrew.ui.kit.session import Session
from ratscrew.ui.kit.sounds import Sound
from ratscrew.ui.table.visible import Viewer

if TYPE_CHECKING:
    from ratscrew.app.games import Games
    from ratscrew.remote.server import Server
    from ratscrew.storage.search import Steps


class App:
    """What the first screen doesn't need is imported when it is first used."""

    def __init__(
        self, session: Session, settings_file: SettingsFile, record_to: Path | None = None
    ):
        self.session = session
        self.screens: list[Screen] = []
        self.confirming: set[int] = set()  # the terminals that owe a `Shown`
        self.sounds: list[Sound] = []  # to be played after the next frame
        self.server: Server | None = None  # the loop follows this, and closes one that is dropped
        self.disconnecting = False
        self._settings_file, self._record_to = settings_file, record_to
        self._top: Screen | None = None
        self._job: Iterator[Effects] | None = None  # slow work for the top screen
        self._dropped: object = None
        self._now = 0.0

    @cached_property
    def games(self) -> "Games":
        from ratscrew.app.games import Games

        return Games(self.session, self._record_to)

    @property
    def due(self) -> float:
        return self._now if self._job else self.screens[-1].due

    def view(self, viewer: Viewer) -> Frame:
        if viewer.source and not self.screens[-1].shared:
            return []
        return self.screens[-1].view(viewer) if viewer.size.playable else too_small(viewer.size)

    def next_view(self, viewer: Viewer) -> Frame | None:
        return self.screens[-1].next_view(viewer) if viewer.size.playable else None

    def update(self, event: Event) -> None:
        screen = self.screens[-1]
        if self.session.guest and not self._follow_guest(event):
            return
        if self._job and isinstance(event, Tick) and event.at < screen.due:
            job = self._job
            if (asked := next(job, ())) is not None:
                self._job = None
            self.carry_out(asked, event.at)
        else:
            self.carry_out(screen.update(event), event.at)

    def _follow_guest(self, event: Event) -> bool:
        """Whether the screen may have the event."""
        guest = self.session.guest
        assert guest
        if isinstance(event, Presence):
            guest.here = event.here
            guest.round_trips.clear()
        elif isinstance(event, Shown) and event.source and event.round_trip is not None:
            guest.round_trips.append(event.round_trip)
        elif isinstance(event, Key) and event.source:
            self.disconnecting |= event.name in ("ctrl-c", "ctrl-d")
            return self.screens[-1].shared and not self.disconnecting
        return True

    def host(self) -> None:
        """Raises OSError, in words for the host."""
        from ratscrew.app.hosting import start_server

        self.server = self.server or start_server(self.session)

    def carry_out(self, asked: Effects, now: float) -> None:
        self._now, waiting = now, deque(asked or ())
        while True:
            while waiting:
                self._do(waiting.popleft())
            if not self.screens or self.screens[-1] is self._top:
                return
            self._top, self._job = self.screens[-1], None
            self._top.now = now
            waiting += self._top.on_top() or ()

    def close(self) -> None:
        for screen in self.screens:
            for effect in screen.on_exit() or ():
                self._do(effect)
        self.leave_game()

    def leave_game(self) -> None:
        for effect in self.games.leave() if self.session.games else ():
            self._do(effect)

    def _do(self, effect: Effect) -> None:
        match effect:
            case effects.Record():
                # Nothing may hold up a game, not even the tidying up of a job that is dropped.
                self._job, self._dropped = None, self._job or self._dropped
                self.games.record(effect.rulings)
            case effects.Play():
                self.sounds.append(effect.sound)
            case effects.Confirm():
                self.confirming.add(effect.source)
            case effects.Open():
                self.screens.append(effect.screen)
            case effects.Close():
                self.screens.pop()
            case effects.Quit():
                self.screens.clear()
            case effects.Go():
                self._go(effect.place)
            case effects.DisconnectGuest():
                self.disconnecting = True
            case effects.GoHome():
                self._go_home()
            case effects.Deal():
                self.leave_game()
                self.screens = [self.games.deal(effect.setup, self._now)]
            case effects.UseSaved():
                self._use_saved(effect)
            case effects.Save():
                self._save(effect.change)
            case effects.SaveDrill():
                self._save_practice(effect)
            case effects.RenamePlayer():
                rename = Rename(effect.old, effect.new, time.time())
                self._save(lambda settings: settings.renamed(rename))
            case effects.LoadHistory():
                self._job = self._load_history(effect)
            case effects.FindUnfinished():
                self._job = self._find_unfinished(effect)
            case _:
                assert_never(effect)

    def _go(self, place: effects.ScreenName) -> None:
        try:
            if place == "host":
                self.host()
        except OSError as error:
            self.session.notice = printable(f"Can't host: {error.strerror}")
        else:
            self.screens.append(screen_for(place, self.session))

    def _go_home(self) -> None:
        from ratscrew.ui.home.home import Home

        self.leave_game()
        if self.session.games and (fault := self.session.games[-1].unsaved):
            self.session.notice = f"That game is not saved: {fault}"
        self.server = self.session.guest = None
        self.screens = [Home(self.session, returning=True)]

    def _save(self, change: Callable[[Settings], Settings]) -> None:
        if fault := self._settings_file.save(change):
            self.session.notice = printable(f"This can't be remembered: {fault}")
        self.session.settings = self._settings_file.settings

    def _save_practice(self, effect: effects.SaveDrill) -> None:
        from ratscrew.storage import drills as practices

        try:
            practices.save(effect.practice)
        except OSError as error:
            self.session.notice = f"This drill is not saved: {error.strerror}"

    def _use_saved(self, effect: effects.UseSaved) -> None:
        from ratscrew.storage.recorder import delete
        from ratscrew.storage.recording import Refused, read
        from ratscrew.ui.history.replay import Replay

        path, settings = Path(effect.path), self.session.settings
        try:
            if effect.how == "continue":
                self.screens = [self.games.go_on(path, self._now)]
            elif effect.how == "delete":
                delete(path)
            elif effect.how == "watch":
                recording = read(path)
                self.screens.append(
                    Replay(recording.as_known(settings), recording.rulings, self.session.look)
                )
            else:
                self._do(effects.Deal(read(path, header_only=True).as_known(settings)))
        except Refused as refusal:
            self.session.notice = printable(f"That can't be done: {refusal.cause}")

    def _load_history(self, effect: effects.LoadHistory) -> Iterator[Effects]:
        from ratscrew.storage.index import load_history

        yield from self._work(load_history(self.session.settings), effect.then, effect.progress)

    def _find_unfinished(self, effect: effects.FindUnfinished) -> Iterator[Effects]:
        from ratscrew.storage.search import ignore, latest_game

        search = latest_game(ignore, unfinished=True)
        yield from self._work(search, lambda game: effect.then(game and str(game.path)), ignore)

    def _work(
        self, steps: "Steps[Any]", then: Callable[[Any], Effects], report: Callable[[int, int], Any]
    ) -> Iterator[Effects]:
        """None after each step, and then the effects of the result."""
        try:
            while True:
                report(*next(steps))
                yield None
        except StopIteration as stop:
            yield then(stop.value) or ()
        except OSError as error:
            self.session.notice = f"The saved games can't be read: {error.strerror}"
