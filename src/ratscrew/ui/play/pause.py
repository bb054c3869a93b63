"""The pause menu, and the countdown that leads back to the game. Both hide the pile."""

from collections.abc import Sequence

from ratscrew.match.timing import BURST, NEVER
from ratscrew.text.cells import Frame
from ratscrew.text.wording import Remark
from ratscrew.ui.kit.effects import Close, DisconnectGuest, Effects, GoHome, Open, Quit
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.frames import TableFrame
from ratscrew.ui.kit.guest import GUEST
from ratscrew.ui.kit.rules import RulesPage
from ratscrew.ui.kit.screen import Binding, Screen
from ratscrew.ui.play.live import LiveGame
from ratscrew.ui.table.visible import Viewer

BEAT, BEATS = 600, 3  # ms, and how many


class GameMenu(Screen):
    """A key that is also in play counts only after a lull: the hand may still be playing."""

    shared = True

    def __init__(self, game: LiveGame):
        self._game, self._played_at = game, 0.0

    def on_top(self) -> Effects:
        self._played_at = self.now
        return None

    def on_key(self, key: Key) -> Effects:
        if key.kind != "release" and self._game.control(key):
            playing, self._played_at = key.at - self._played_at < BURST, key.at
            if playing:
                return None
        return super().on_key(key)


def ways_out(source: int, *quit_keys: str) -> list[Binding]:
    """A guest can only leave: the host's screens and program are not theirs."""
    if source == GUEST:
        return [Binding(quit_keys, lambda _: [DisconnectGuest()], "leave")]
    return [
        Binding(("m",), lambda _: [GoHome()], "home"),
        Binding(quit_keys, lambda _: [Quit()], "quit"),
    ]


class Pause(GameMenu):
    @property
    def _guest_is_away(self) -> bool:
        return bool(self._game.guest and not self._game.guest.here)

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        game = self._game
        resume = Binding(("enter", "escape"), lambda _: [Close(), Open(Countdown(game))], "resume")
        rules = Binding(("?", "r"), lambda _: [Open(RulesPage(game.setup.rules))], "rules")
        return [*[resume] * (not self._guest_is_away), rules, *ways_out(source, "q")]

    def view(self, viewer: Viewer) -> Frame:
        hints = [f"{key} {use}" for key, use in self.hints(viewer.source)]
        menu = ("   ".join(hints[:2]), "   ".join(hints[2:]))
        view = self._game.view(0, (), NEVER, ("PAUSED", "", *menu))
        if self._guest_is_away:
            gone = f"{self._game.scene.names[1]} has gone: the same line rejoins"
            view = view._replace(status=Remark(gone, "red", "Gone: the same line rejoins"))
        return TableFrame(view, viewer)


class Countdown(Screen):
    shared = True

    def __init__(self, game: LiveGame):
        self._game, self._beats, self._beat_ends = game, BEATS, 0.0

    @property
    def due(self) -> float:
        return self._beat_ends

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        return (
            Binding(("?",), lambda _: [Open(RulesPage(self._game.setup.rules))], "rules"),
            Binding(("escape",), lambda _: self.on_away(), "pause"),
        )

    def on_top(self) -> Effects:
        self._beats, self._beat_ends = BEATS, self.now + BEAT
        if self._game.guest and not self._game.guest.here:
            return self.on_away()
        return None if self._game.rulings else [Close()]

    def on_other_key(self, key: Key) -> Effects:
        if control := self._game.control(key):
            self._game.press(control, key)  # makes no move, but a held key is noticed
        return None

    def on_away(self) -> Effects:
        return [Close(), Open(Pause(self._game))]

    def on_tick(self) -> Effects:
        self._beats, self._beat_ends = self._beats - 1, self.now + BEAT
        return None if self._beats else [Close()]

    def view(self, viewer: Viewer) -> Frame:
        cover = ("GET READY", "", "● " * self._beats + str(self._beats) + " ●" * self._beats)
        return TableFrame(self._game.view(0, self.hints(), NEVER, cover), viewer)
