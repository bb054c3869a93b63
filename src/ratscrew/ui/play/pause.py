"""A game's pause menu, and the countdown that leads back to the game. Both hide the pile."""

from collections.abc import Collection, Sequence
from functools import partial

from ratscrew.engine.game import PLAYERS
from ratscrew.match.rulings import leader_if_finished
from ratscrew.profile.keys import label
from ratscrew.profile.results import taking_back
from ratscrew.text.cells import Frame, cut
from ratscrew.text.styles import GOLD
from ratscrew.ui.draw.look import Viewer
from ratscrew.ui.kit.effects import (
    Close,
    Copy,
    Deal,
    DisconnectGuest,
    GoHome,
    PlaySound,
    Quit,
    Record,
    Save,
)
from ratscrew.ui.kit.events import Away, Key
from ratscrew.ui.kit.form import HostAndGuest
from ratscrew.ui.kit.guest import GUEST, HOST
from ratscrew.ui.kit.invitation import WithInvitation
from ratscrew.ui.kit.rows import Action, Row
from ratscrew.ui.kit.rules import RulesPage
from ratscrew.ui.kit.screen import Binding, Effect, Effects, Open, Screen, close
from ratscrew.ui.kit.session import Session
from ratscrew.ui.play.grown_ups import for_grown_ups
from ratscrew.ui.play.live import LiveGame
from ratscrew.ui.table.pause import RESUME, Act, Confirmation, PauseMenu
from ratscrew.ui.table.table import TableFrame
from ratscrew.ui.table.view import Cover, Remark, TableView

BEAT = 600  # ms for each number of the countdown
BEATS = 3


class Pause(HostAndGuest):
    def __init__(self, session: Session, game: LiveGame, why: str = ""):
        self.forms = {source: GamePause(session, game, why, source) for source in (HOST, GUEST)}


class GamePause(PauseMenu):
    """The menu for one terminal. A guest's has nothing that controls the host's program."""

    def __init__(self, session: Session, game: LiveGame, why: str, source: int):
        super().__init__(session, RulesPage(game.setup.rules, game.setup.minutes), why)
        self._game = game
        self._source = source

    @property
    def _guest_is_away(self) -> bool:
        return bool(self._game.guest and not self._game.guest.here)

    @property
    def selectable(self) -> bool:
        return self._guest_is_away

    def first_row(self) -> Row:
        """It is Resume again once the guest is back, with the cursor still on it."""
        guest = self._game.guest
        if guest and not guest.here:
            return Action("Copy the line", shortcut="c", id=RESUME, act=lambda: [Copy(guest.line)])
        return super().first_row()

    def resume(self) -> Effects:
        return [Close(), Open(Countdown(self._session, self._game))]

    def finish_rows(self) -> list[Row]:
        game = self._game
        if not game.rulings or self._guest_is_away:
            return []
        if not game.shares_keyboard:  # or it would be a way to bank an early lead
            question = Confirmation(
                "Finish now, and lose this game?",
                no="No, don't finish",
                yes="Yes, I lose this game",
                act=partial(for_grown_ups, game.setup, self._resign),
            )
            words = "Finish now: counts as your loss"
            return [Action(words, shortcut="f", act=partial(self.ask, question))]
        words = "Finish: the next pile decides"
        if ahead := leader_if_finished(game.scene.game):
            words = f"Finish now: {cut(game.scene.names[ahead - 1], 12)} wins"
        return [self._guarded(words, "f", lambda: [Open(Agreement(self._session, game))])]

    def last_rows(self) -> list[Row]:
        if self._source == GUEST:
            return [self._guarded("Leave", "q", lambda: [DisconnectGuest()])]
        sound = self.sound_row()
        rows = [
            self._guarded(sound.label, sound.shortcut, sound.act),
            self._guarded("Menu; the game is saved", "m", lambda: [GoHome()]),
            self._guarded("Quit", "q", lambda: [Quit()]),
        ]
        if self._game.setup.cpu:
            rows.insert(0, self._guarded("Start again", "r", self._start_again))
        return rows

    def _guarded(self, title: str, key: str, act: Act) -> Row:
        return Action(title, shortcut=key, act=partial(for_grown_ups, self._game.setup, act))

    def _start_again(self) -> Effects:
        """The game that is dropped counts nowhere, and can't be continued."""
        setup = self._game.setup
        take_back = Save(partial(taking_back, played_id=setup.game_id))
        return [take_back, Deal(setup.undealt())] if self._game.rulings else [Deal(setup.undealt())]

    def _resign(self) -> Effects:
        rulings = self._game.match.resign(2 if self._source == GUEST else 1)
        return [Record(self._game.follow(rulings)), Close()]

    def keys_in_play(self, source: int) -> Collection[str]:
        return self._game.keys_at(source)

    def table(self, source: int, cover: Cover) -> TableView:
        return self._game.view(source, self.now, self.hints(source), cover)

    def frame(self, viewer: Viewer) -> Frame:
        game = self._game
        frame = super().frame(viewer)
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
        return [*effects, PlaySound("bell"), Open(Countdown(self._session, game))]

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
