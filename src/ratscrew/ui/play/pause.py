"""The pause menu, and the countdown that leads back to the game. Both hide the pile."""

from collections.abc import Sequence

from ratscrew.match.rulings import leader
from ratscrew.match.timing import BURST
from ratscrew.profile.keys import label
from ratscrew.text.cells import Frame, cut
from ratscrew.text.styles import BAD
from ratscrew.text.wording import deal_name
from ratscrew.ui.draw.look import Viewer
from ratscrew.ui.kit import choices
from ratscrew.ui.kit.effects import Close, DisconnectGuest, GoHome, Play, Quit, Record
from ratscrew.ui.kit.events import Away, Key
from ratscrew.ui.kit.form import Form, HostAndGuest
from ratscrew.ui.kit.guest import GUEST, HOST
from ratscrew.ui.kit.invitation import WithInvitation, copying
from ratscrew.ui.kit.rows import Action, Row
from ratscrew.ui.kit.rules import RulesPage
from ratscrew.ui.kit.screen import Binding, Effects, Open, Screen, StillPlaying
from ratscrew.ui.kit.session import Session
from ratscrew.ui.play.live import LiveGame
from ratscrew.ui.table.table import TableFrame
from ratscrew.ui.table.view import Cover, Remark

BEAT = 600  # ms for each number of the countdown
BEATS = 3


class Pause(HostAndGuest):
    def __init__(self, session: Session, game: LiveGame, why: str = ""):
        self.forms = {source: PauseMenu(session, game, why, source) for source in (HOST, GUEST)}

    def on_top(self) -> Effects:
        for menu in self.forms.values():
            menu.now = self.now
            menu.on_top()
        return None


class PauseMenu(Form):
    """The menu for one terminal. A guest's has nothing that controls the host's program."""

    def __init__(self, session: Session, game: LiveGame, why: str, source: int):
        self._session = session
        self._game = game
        self._why = why
        self._source = source
        self._still_playing = StillPlaying()

    @property
    def _guest_is_away(self) -> bool:
        return bool(self._game.guest and not self._game.guest.here)

    def make_rows(self) -> list[Row]:
        setup = self._game.setup
        rules = RulesPage(setup.rules, setup.minutes)
        rows: list[Row] = [Action("Resume", shortcut="escape", act=self._go_on)]
        if self._game.rulings and not self._guest_is_away:
            rows.append(Action(self._finish_words(), shortcut="f", act=self._finish))
        rows.append(Action("Rules", shortcut="?", act=lambda: [Open(rules)]))
        if self._source == GUEST:
            return [*rows, Action("Leave", shortcut="q", act=lambda: [DisconnectGuest()])]
        sound = self._session.option("sound")
        switch_sound: Effects = [choices.setting("sound", not sound), Play("card")]
        return [
            *rows,
            Action("Mute" if sound else "Unmute", shortcut="v", act=lambda: switch_sound),
            Action("Menu; the game is saved", shortcut="m", act=lambda: [GoHome()]),
            Action("Quit", shortcut="q", act=lambda: [Quit()]),
        ]

    def _finish_words(self) -> str:
        game = self._game
        if not game.shares_keyboard:  # or it would be a way to bank an early lead
            return "Finish now: counts as your loss"
        if ahead := leader(game.scene.game):
            return f"Finish now: {cut(game.scene.names[ahead - 1], 12)} wins"
        return "Finish: the next pile decides"

    def other_bindings(self) -> Sequence[Binding]:
        guest = self._game.guest
        return [copying(guest)] if guest and not guest.here else []

    def on_top(self) -> Effects:
        self._still_playing = StillPlaying(until=self.now + BURST)
        return None

    def on_key(self, key: Key) -> Effects:
        in_play = self._game.control(key)
        # A slap that comes late must never finish the game.
        if in_play and (self._still_playing.is_leftover(key) or key.name in ("f", "j", "k")):
            return None
        return super().on_key(key)

    def _go_on(self) -> Effects:
        return (
            None if self._guest_is_away else [Close(), Open(Countdown(self._session, self._game))]
        )

    def _finish(self) -> Effects:
        game = self._game
        if game.shares_keyboard:
            rulings = game.match.cut_short("finish", leader(game.scene.game) or 1)
        else:
            rulings = game.match.cut_short("resign", 2 if self._source == GUEST else 1)
        game.follow(rulings)
        if game.scene.game.winner:
            return [Record(rulings), Close()]
        return [Record(rulings), Play("bell"), *(self._go_on() or ())]

    def view(self, viewer: Viewer) -> Frame:
        source = viewer.source
        game = self._game
        self.forget_rows()
        lines = tuple(f"{label(row.shortcut):<4} {row.label}" for row in self.rows)
        cover = Cover("Paused", lines=lines, cursor=self.rows.index(self.row))
        view = game.view(source, self.now, self.hints(source), cover)
        # A guest could work out the cards from the seed.
        deal = game.guest.delay if game.guest else deal_name(game.setup)
        # The word is here too, since a screen reader can't read a title that is a picture.
        view = view._replace(corner=f"paused, {deal}" if viewer.size.roomy else deal)
        if self._why:
            view = view._replace(status=Remark(self._why, BAD))
        frame = TableFrame(view, viewer)
        if game.guest and self._guest_is_away:
            words = f"{game.scene.names[1]} has gone. They can rejoin with this line:"
            return WithInvitation(frame, words, game.guest.line, viewer.size)
        return frame


class Countdown(Screen):
    shared = True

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
