"""The pause menu, and the countdown that leads back to the game. Both hide the pile."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from ratscrew.engine.game import PLAYERS
from ratscrew.match.rulings import leader_if_finished
from ratscrew.profile.keys import label
from ratscrew.text.cells import Frame, cut
from ratscrew.text.styles import BAD, GOLD
from ratscrew.ui.draw.look import Viewer
from ratscrew.ui.kit import choices
from ratscrew.ui.kit.effects import Close, Deal, DisconnectGuest, GoHome, Play, Quit, Record
from ratscrew.ui.kit.events import Away, Key
from ratscrew.ui.kit.form import Form, HostAndGuest
from ratscrew.ui.kit.guest import GUEST, HOST
from ratscrew.ui.kit.invitation import WithInvitation, copy_line
from ratscrew.ui.kit.rows import Action, Row
from ratscrew.ui.kit.rules import RulesPage
from ratscrew.ui.kit.screen import USE_THE_ARROWS, Binding, Effect, Effects, Open, Screen, close
from ratscrew.ui.kit.session import Session
from ratscrew.ui.play.grown_ups import for_grown_ups
from ratscrew.ui.play.live import LiveGame
from ratscrew.ui.table.table import TableFrame
from ratscrew.ui.table.view import Cover, Remark

BEAT = 600  # ms for each number of the countdown
BEATS = 3


class Pause(HostAndGuest):
    def __init__(self, session: Session, game: LiveGame, why: str = ""):
        self.forms = {source: PauseMenu(session, game, why, source) for source in (HOST, GUEST)}


class PauseMenu(Form):
    """The menu for one terminal. A guest's has nothing that controls the host's program."""

    def __init__(self, session: Session, game: LiveGame, why: str, source: int):
        self._session = session
        self._game = game
        self._why = why
        self._source = source
        self._stray_key = ""
        self._giving_up = False  # whether it is asking about that

    @property
    def _guest_is_away(self) -> bool:
        return bool(self._game.guest and not self._game.guest.here)

    @property
    def selectable(self) -> bool:
        return self._guest_is_away

    def make_rows(self) -> list[Row]:
        setup = self._game.setup
        rules = Open(RulesPage(setup.rules, setup.minutes))
        rows: list[Row] = [Action("Resume", shortcut="escape", act=self._go_on)]
        if self._giving_up:  # No takes the place of Finish, so that a double click loses nothing
            rows.append(Action("No, don't finish", shortcut="n", act=self._ask_or_not))
            rows.append(self._guarded("Yes, I lose this game", "y", self._resign))
        else:
            rows += self._finish_rows()
            rows.append(Action("Rules", shortcut="?", act=lambda: [rules]))
        if self._source == GUEST:
            return [*rows, self._guarded("Leave", "q", lambda: [DisconnectGuest()])]
        if setup.cpu:
            rows.append(self._guarded("Start again", "r", lambda: [Deal(setup.undealt())]))
        sound = self._session.option("sound")
        switch_sound: Effects = [choices.setting(sound=not sound), Play("card")]
        return [
            *rows,
            self._guarded("Mute" if sound else "Unmute", "v", lambda: switch_sound),
            self._guarded("Menu; the game is saved", "m", lambda: [GoHome()]),
            self._guarded("Quit", "q", lambda: [Quit()]),
        ]

    def _guarded(self, title: str, key: str, act: Callable[[], Effects]) -> Row:
        return Action(title, shortcut=key, act=partial(for_grown_ups, self._game.setup, act))

    def on_key(self, key: Key) -> Effects:
        if key.kind == "press":
            self._stray_key = ""
        return super().on_key(key)

    def on_other_key(self, key: Key) -> Effects:
        if not key.text:
            return super().on_other_key(key)
        self._stray_key = key.text.strip()  # said in the footer, since the header has no room
        return None

    def other_bindings(self) -> Sequence[Binding]:
        guest = self._game.guest
        return (
            [Binding(("c",), lambda _: copy_line(guest), "copy the line")]
            if guest and not guest.here
            else []
        )

    def keys_in_play(self, source: int) -> Collection[str]:
        return self._game.keys_at(source)

    def _go_on(self) -> Effects:
        return (
            None if self._guest_is_away else [Close(), Open(Countdown(self._session, self._game))]
        )

    def _finish_rows(self) -> list[Row]:
        game = self._game
        if not game.rulings or self._guest_is_away:
            return []
        if not game.shares_keyboard:  # or it would be a way to bank an early lead
            return [Action("Finish now: counts as your loss", shortcut="f", act=self._ask_or_not)]
        words = "Finish: the next pile decides"
        if ahead := leader_if_finished(game.scene.game):
            words = f"Finish now: {cut(game.scene.names[ahead - 1], 12)} wins"
        return [self._guarded(words, "f", lambda: [Open(Agreement(self._session, game))])]

    def _ask_or_not(self) -> None:
        self._giving_up = not self._giving_up

    def _resign(self) -> Effects:
        rulings = self._game.match.resign(2 if self._source == GUEST else 1)
        return [Record(self._game.follow(rulings)), Close()]

    def view(self, viewer: Viewer) -> Frame:
        source = viewer.source
        game = self._game
        self.forget_rows()
        stand_ins = self.stand_ins(source)
        keys = (label(stand_ins.get(row.shortcut, row.shortcut)) for row in self.rows)
        lines = tuple(f"{key:<4} {row.label}" for key, row in zip(keys, self.rows, strict=True))
        cover = Cover("Paused", lines=lines, cursor=self.cursor)
        view = game.view(source, self.now, self.hints(source), cover)
        if self._stray_key:
            view = view._replace(message=Remark(f"{self._stray_key} {USE_THE_ARROWS}", BAD))
        if why := "Finish now, and lose this game?" if self._giving_up else self._why:
            view = view._replace(message=Remark(why, BAD))
        frame = TableFrame(view, viewer)
        if game.guest and self._guest_is_away:
            words = f"{game.scene.names[1]} has gone. They can rejoin with this line:"
            return WithInvitation(frame, words, game.guest.line, viewer.size)
        return frame


class Agreement(Screen):
    """Finishing early takes the slap key of whoever would lose, or of both if they are level."""

    def __init__(self, session: Session, game: LiveGame):
        self._session = session
        self._game = game
        self._ahead = leader_if_finished(game.scene.game)
        self._yet_to_agree = [player for player in PLAYERS if player != self._ahead]

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        return (Binding(("escape",), close, "back"),)

    def on_other_key(self, key: Key) -> Effects:
        game = self._game
        self._yet_to_agree = [p for p in self._yet_to_agree if game.control(key) != (p, "slap")]
        if self._yet_to_agree:
            return None
        effects: list[Effect] = [Record(game.follow(game.match.finish())), Close(), Close()]
        if game.scene.game.winner:
            return effects
        return [*effects, Play("bell"), Open(Countdown(self._session, game))]

    def view(self, viewer: Viewer) -> Frame:
        game = self._game
        names = game.scene.names
        lines = [
            f"{names[self._ahead - 1]} would win." if self._ahead else "The next pile decides."
        ]
        for player in self._yet_to_agree:
            lines.append(f"{names[player - 1]}: {label(game.keys[player][1])} agrees")
        view = game.view(HOST, self.now, self.hints(), Cover("Finish?", lines=tuple(lines)))
        return TableFrame(
            view._replace(message=Remark("Whoever could lose by finishing now must agree", GOLD)),
            viewer,
        )


class Countdown(Screen):
    shared = True
    takes_mouse = False

    def __init__(self, session: Session, game: LiveGame):
        self._session = session
        self._game = game
        self._beats = BEATS
        self._beat_ends = 0.0

    @property
    def due(self) -> float:
        return self._beat_ends

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        setup = self._game.setup
        return (
            Binding(("?",), lambda _: [Open(RulesPage(setup.rules, setup.minutes))], "rules"),
            Binding(("escape",), lambda _: self._back_to_pause(), "pause"),
        )

    def on_top(self) -> Effects:
        self._beats = BEATS
        self._beat_ends = self.now + BEAT
        if self._game.guest and not self._game.guest.here:
            return self._back_to_pause()
        return None if self._game.rulings else [Close()]

    def on_other_key(self, key: Key) -> Effects:
        if control := self._game.control(key):
            self._game.press(control, key)  # makes no move, but a held key is noticed
        return None

    def on_away(self, away: Away) -> Effects:
        return self._back_to_pause()

    def _back_to_pause(self) -> Effects:
        return [Close(), Open(Pause(self._session, self._game))]

    def on_tick(self) -> Effects:
        self._beats -= 1
        self._beat_ends = self.now + BEAT
        return None if self._beats else [Close()]

    def view(self, viewer: Viewer) -> Frame:
        cover = Cover("", countdown=self._beats, lines=("Get ready",))
        return TableFrame(self._game.view(viewer.source, self.now, self.hints(), cover), viewer)
