"""A live game: keys go to the match, and its rulings to the recording and the table."""

from collections.abc import Sequence

from ratscrew.match.rulings import Ruling
from ratscrew.match.timing import LONG_STALL, NEVER
from ratscrew.profile.keys import label
from ratscrew.text.cells import Frame, cut
from ratscrew.text.wording import Remark
from ratscrew.ui.draw.motion import Animation
from ratscrew.ui.kit.effects import Confirm, Effect, Effects, LoadHistory, Open, Play, Record
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.frames import TableFrame
from ratscrew.ui.kit.rules import RulesPage
from ratscrew.ui.kit.screen import Binding, Screen, hints_of
from ratscrew.ui.kit.session import Session
from ratscrew.ui.kit.sounds import sound_of
from ratscrew.ui.play.live import LiveGame
from ratscrew.ui.play.pause import Countdown, Pause
from ratscrew.ui.table.visible import TableView, Viewer


class Table(Screen):
    shared = True

    def __init__(self, session: Session, game: LiveGame):
        self._session, self._game, self._match = session, game, game.match
        self._break: str | None = "escape" if game.rulings else None  # the key that asks for one
        self._bindings = (
            Binding(("?",), self._ask_for_break, "rules"),
            Binding(("escape",), self._ask_for_break, "pause"),
        )
        self._hints = hints_of(self._bindings)
        self._deal: Animation | None = None
        self._strays: dict[int, Remark] = {}  # by terminal, about a key that is not in play

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        return self._bindings

    @property
    def due(self) -> float:
        match = self._match
        if self._break:
            return self.now
        if not match.clock.running:
            return match.stopped_at + LONG_STALL
        change = match.clock.when(self._game.scene.changes_at(match.clock.read(self.now)))
        unblocked = (match.seats[player].blocked_until for player in self._game.blocked(self.now))
        dealt = self._deal.changes_at(self.now) if self._deal else NEVER
        return min(match.due, change, dealt, self._ends_at, *unblocked)

    @property
    def _ends_at(self) -> float:
        referee = self._match.referee
        return self._match.clock.when(referee.cleared_at) if referee.game.winner else NEVER

    def on_top(self) -> Effects:
        if self._break:
            return self._take_break()
        self._match.stopped_at = self.now
        if self._game.rulings:
            return self._uncover()
        dealing = not self._match.paused
        if dealing and self._game.scene.look.motion:
            self._deal = Animation("deal", 0, self.now)
        self._match.start(self.now)
        return [Play("deal"), LoadHistory(self._game.note_records)] if dealing else None

    def _uncover(self) -> Effects:
        return [Confirm()]

    def on_key(self, key: Key) -> Effects:
        if key.kind == "press":
            self._deal = None
            self._strays.pop(key.source, None)
        if key.name != "?" and (control := self._game.control(key)):
            return self._tell(self._game.press(control, key))
        return super().on_key(key)

    def on_other_key(self, key: Key) -> Effects:
        game, arrived = self._game, cut(key.text.strip() or label(key.name), 10)
        own = (keys for player, keys in game.keys.items() if game.source_of(player) == key.source)
        brief = f"{arrived} does nothing: press {', '.join(' '.join(map(label, k)) for k in own)}"
        layout = ", or switch the keyboard's layout" * (not key.text.isascii())
        self._strays[key.source] = Remark(brief + layout, "bold red", brief)
        return None

    def on_shown(self, source: int) -> Effects:
        self._match.start(self.now)
        return None

    def on_away(self) -> Effects:
        self._break = "escape"
        return self._take_break()

    def on_tick(self) -> Effects:
        match = self._match
        if self.now >= self._ends_at:
            from ratscrew.ui.play.ending import Ending

            return [*self._session.count_win(self._game), Open(Ending(self._session, self._game))]
        if self._break or not match.clock.running or self.now - match.due >= LONG_STALL:
            return self._take_break()
        return self._tell(self._game.follow(match.advance(self.now)))

    def _ask_for_break(self, key: Key) -> Effects:
        # Not at once: a slap that came with this key was aimed at a pile still in sight.
        self._break = key.name
        return None

    def _take_break(self) -> Effects:
        key, self._break, game = self._break, None, self._game
        if game.scene.game.winner:
            return None
        game.match.pause()
        game.scene.settle()
        if key == "?":
            return [Open(Countdown(game)), Open(RulesPage(game.setup.rules))]
        return [Open(Pause(game))]

    def _tell(self, rulings: list[Ruling]) -> Effects:
        if not rulings:
            return None
        effects: list[Effect] = [Record(rulings), *[Play(sound_of(ruling)) for ruling in rulings]]
        if not self._match.clock.running:
            effects.append(Confirm())
        for ruling in rulings:
            if ruling.reaction_ms and self._game.celebrate(ruling):
                effects.append(Play("best"))
        return effects

    def view(self, viewer: Viewer) -> Frame:
        return TableFrame(self._now_showing(viewer), viewer)

    def next_view(self, viewer: Viewer) -> Frame | None:
        return TableFrame(self._with_next_card(), viewer) if self._game.scene.game.placer else None

    def _now_showing(self, viewer: Viewer) -> TableView:
        game = self._game
        view = game.view(self._match.clock.read(self.now), self._hints, self.now)
        if not game.rulings:
            view = view._replace(
                status=self._start(), moment=self._deal and self._deal.at(self.now)
            )
        if stray := self._strays.get(viewer.source):
            view = view._replace(remarks=(*view.remarks, stray), race=())
        return view

    def _with_next_card(self) -> TableView:
        ms = self._match.clock.read(self.now)
        scene = self._game.scene.after(self._match.referee.next_card(ms))
        return self._game.with_delay(scene.view(ms, self._hints))

    def _start(self) -> Remark:
        name, press = self._game.scene.names[0], f"press {label(self._game.keys[1][0])}"
        if 1 in self._game.setup.auto_place:
            return Remark(f"{name} starts: get ready", "p1", "Get ready")
        return Remark(f"{name} starts: {press} to place a card", "p1", f"{name}: {press}")
