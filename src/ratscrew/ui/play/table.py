"""A live game: keys go to the match, and its rulings to the recording and the table."""

from collections.abc import Sequence

from ratscrew.engine.game import Game
from ratscrew.match.rulings import Ruling
from ratscrew.match.timing import LONG_STALL, NEVER
from ratscrew.profile.keys import label
from ratscrew.text.cells import Frame, cut
from ratscrew.text.styles import BAD, BOLD
from ratscrew.text.wording import subject
from ratscrew.ui.draw.look import Viewer
from ratscrew.ui.draw.motion import Animation
from ratscrew.ui.kit.effects import AskForReceipt, CountResult, PlaySound, Record
from ratscrew.ui.kit.events import Away, Key
from ratscrew.ui.kit.guest import HOST
from ratscrew.ui.kit.rules import RulesPage
from ratscrew.ui.kit.screen import Binding, Effect, Effects, Open, Screen, hints_of
from ratscrew.ui.kit.session import Session
from ratscrew.ui.kit.sounds import sounds_of
from ratscrew.ui.play.ending import Ending
from ratscrew.ui.play.live import LiveGame
from ratscrew.ui.play.pause import Countdown, Pause
from ratscrew.ui.table.table import TableFrame
from ratscrew.ui.table.view import Remark, TableView


class Table(Screen):
    shared = True
    takes_mouse = False

    def __init__(self, session: Session, game: LiveGame):
        self._session = session
        self._game = game
        self._match = game.match
        self._bindings = (
            Binding(("?",), self._ask_for_pause, "rules"),
            Binding(("escape",), self._ask_for_pause, "pause"),
        )
        self._hints = hints_of(self._bindings)
        self._pause_key: Key | None = None  # one that has asked for a pause
        self._resumed = bool(game.rulings)
        self._deal: Animation | None = None
        self._drawn_ahead: dict[Viewer, tuple[Game, TableFrame]] = {}  # for after the next card
        self._stray_keys: dict[int, Remark] = {}  # by terminal, about a key that is not in play
        if any(wins := session.wins(game.setup)):
            left, right = (wins[player - 1] for player in game.scene.sides)
            game.score = f"{left}–{right} in games"

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        return () if self._game.scene.game.winner else self._bindings

    @property
    def due(self) -> float:
        match = self._match
        if self._pause_key:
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
        game = self._game
        if game.scene.game.winner:
            return self._end(from_a_menu=True)
        if self._resumed:
            self._resumed = False
            return [Open(Pause(self._session, game))]
        self._match.stopped_at = self.now
        if game.rulings:
            return self._uncover()
        dealing = not self._match.paused
        self._match.start(self.now)
        if not dealing:
            return None
        if game.scene.look.motion:
            self._deal = Animation("deal", 0, self.now)
        return [PlaySound("deal")]

    def _uncover(self) -> Effects:
        """Shows the pile again after a pause. The clock starts when it has been seen."""
        return [AskForReceipt()]

    def on_key(self, key: Key) -> Effects:
        if key.kind == "press":
            self._deal = None
            self._stray_keys.pop(key.source, None)
        if key.name != "?" and (control := self._game.control(key)):
            return self._announce(self._game.press(control, key))
        return super().on_key(key)

    def on_other_key(self, key: Key) -> Effects:
        if self._pause_key and self._pause_key.name == "escape":
            # Esc is heard late, in case it begins a sequence, so a menu's key can come with it.
            effects = self._pause(self._pause_key.source) or ()
            menus = [effect.screen for effect in effects if isinstance(effect, Open)]
            return [*effects, *(menus[-1].update(key) or ())] if menus else effects
        text = f"{cut(key.text.strip() or label(key.name), 10)} does nothing"
        text += f": {self._game.keys_in_words(key.source)}"
        advice = "" if key.text.isascii() else ", or switch the keyboard's layout"
        if not self._game.scene.game.winner:
            self._stray_keys[key.source] = Remark(text + advice, BAD, briefly=text)
        return None

    def on_shown(self, source: int) -> Effects:
        self._match.start(self.now)
        return None

    def on_away(self, away: Away) -> Effects:
        return self._pause(away.source, too_small=away.too_small)

    def on_tick(self) -> Effects:
        match = self._match
        if self.now >= self._ends_at:
            return self._end()
        if key := self._pause_key:
            return self._pause(key.source, to_rules=key.name == "?")
        if match.clock.is_stalled(self.now, match.due):
            return self._pause(HOST)
        return self._announce(self._game.follow(match.advance(self.now)))

    def _end(self, *, from_a_menu: bool = False) -> Effects:
        return [CountResult(), Open(Ending(self._session, self._game, from_a_menu=from_a_menu))]

    def _ask_for_pause(self, key: Key) -> None:
        # Not at once: a slap that came with this key was aimed at a pile still in sight.
        self._pause_key = key

    def _pause(
        self, source: int, *, to_rules: bool = False, too_small: bool = False, why: str = ""
    ) -> Effects:
        game = self._game
        self._pause_key = None
        if game.scene.game.winner:
            return None
        game.pause(source)
        if to_rules:
            rules = RulesPage(game.setup.rules, game.setup.minutes)
            return [Open(Countdown(self._session, game)), Open(rules)]
        if too_small and game.guest:
            why = f"{game.scene.names[source]}'s window was too small"
        return [Open(Pause(self._session, game, why))]

    def _announce(self, rulings: list[Ruling]) -> Effects:
        """Has new rulings recorded and heard, and asks when a new card has been shown."""
        if not rulings:
            return None
        effects: list[Effect] = [Record(rulings), *map(PlaySound, sounds_of(rulings))]
        if not self._match.clock.running:
            effects.append(AskForReceipt())
        return effects

    def view(self, viewer: Viewer) -> Frame:
        # The frame that was drawn ahead is used only as the very next frame, so it is never stale.
        position, frame = self._drawn_ahead.pop(viewer, (None, None))
        if frame and position is self._game.scene.game and not self._match.clock.running:
            return frame
        return TableFrame(self._now_showing(viewer.source), viewer)

    def next_view(self, viewer: Viewer) -> Frame | None:
        if not self._game.scene.game.placer:
            return None
        referee = self._match.referee
        ms = max(self._match.clock.read(self.now), referee.free_at)
        frame = TableFrame(self._with_next_card(viewer.source, ms), viewer)
        if not self._game.blocked(self.now):  # the frame lacks that warning
            self._drawn_ahead[viewer] = referee.next_card(ms).after, frame
        return frame

    def _now_showing(self, source: int) -> TableView:
        hints = () if self._game.scene.game.winner else self._hints  # a won game has no pause
        view = self._game.view(source, self.now, hints)
        if not self._game.rulings:
            start = Remark(self._start_words(source), BOLD)
            view = view._replace(message=start, moment=self._deal and self._deal.at(self.now))
        if stray := self._stray_keys.get(source):
            view = view._replace(message=stray)
        return view

    def _with_next_card(self, source: int, ms: float) -> TableView:
        scene = self._game.scene.after(self._match.referee.next_card(ms))
        return self._game.as_seen_by(source, scene.view(ms, self._hints))

    def _start_words(self, source: int) -> str:
        starts = subject(self._game.scene.names[0], "start")
        if 1 in self._game.setup.auto_place or source != HOST:
            return f"{starts}: get ready"
        return f"{starts}: press {label(self._game.keys[1][0])}"
