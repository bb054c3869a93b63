"""Shows a recording on the table, at any speed, forwards and back."""

from collections.abc import Sequence

from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.match.timing import NEVER, SHOW, SLOWEST_REPLAY
from ratscrew.text.cells import Frame
from ratscrew.text.styles import BOLD
from ratscrew.text.wording import subject
from ratscrew.ui.draw.look import Look, Viewer
from ratscrew.ui.draw.motion import IMPACT
from ratscrew.ui.kit.effects import Close, PlaySound
from ratscrew.ui.kit.events import Away, Key
from ratscrew.ui.kit.screen import BACK, Binding, Effects, Screen
from ratscrew.ui.kit.sounds import sounds_of
from ratscrew.ui.table.scene import Scene
from ratscrew.ui.table.table import TableFrame
from ratscrew.ui.table.view import Remark, TableView

FASTEST = 1000.0
SLOW_MOTION = 0.25
KEYS_WIDTH = 56  # cells
LONGEST_WAIT = 3000  # ms; nobody wants to watch a longer one


class Replay(Screen):
    def __init__(self, setup: Setup, rulings: Sequence[Ruling], look: Look, speed: float = 1.0):
        self._setup = setup
        self._rulings = rulings
        self._speed = speed
        self._scene = Scene(setup, look)
        self._shown = 0
        self._playing = True
        self._ms = self._since = 0.0  # the game time on show, and when it was reached

    @property
    def _next_move_ms(self) -> float:
        return self._rulings[self._shown].ms if self._shown < len(self._rulings) else NEVER

    @property
    def _next_change_ms(self) -> float:
        return min(self._next_move_ms, self._scene.changes_at(self._ms))

    @property
    def due(self) -> float:
        if not self._playing or self._next_change_ms == NEVER:
            return NEVER
        last_move_ms = self._rulings[self._shown - 1].ms if self._shown else 0
        wait = min(self._next_change_ms, last_move_ms + LONGEST_WAIT) - self._ms
        return self._since + max(0, wait) / self._speed

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        return (
            Binding(("space", "enter"), self._toggle, "pause" if self._playing else "play"),
            Binding(("left", "right"), self._step, "step", named=2, repeats=True),
            Binding(("n", "p"), self._jump, "next slap", repeats=True),
            Binding(("home", "end"), self._to_an_end),
            Binding(("+", "-", "=", "up", "down"), self._change_speed, "speed", named=2),
            BACK,
        )

    def on_top(self) -> None:
        self._since = self.now

    def on_key(self, key: Key) -> Effects:
        if (due := self.due) < NEVER:
            self._ms += (min(self.now, due) - self._since) * self._speed
        self._since = self.now
        return super().on_key(key)

    def on_other_key(self, key: Key) -> None:
        """Does nothing, since the table's header has no room to say that a key is useless."""

    def on_away(self, away: Away) -> Effects:
        self._playing = False
        return None

    def on_tick(self) -> Effects:
        self._since = self.due
        self._ms = self._next_change_ms
        if self._ms < self._next_move_ms:
            return None
        self._go_to(self._shown + 1)
        sounds = sounds_of([self._rulings[self._shown - 1]])
        return [*map(PlaySound, sounds)] if self._speed <= 2 else None

    def _toggle(self, _: Key) -> None:
        self._playing = not self._playing

    def _change_speed(self, key: Key) -> None:
        factor = 0.5 if key.name in ("-", "down") else 2
        self._speed = min(FASTEST, max(SLOWEST_REPLAY, self._speed * factor))

    def _step(self, key: Key) -> None:
        self._playing = False
        self._go_to(self._shown + (1 if key.name == "right" else -1))

    def _to_an_end(self, key: Key) -> None:
        self._playing = False
        self._go_to(0 if key.name == "home" else len(self._rulings))

    def _jump(self, key: Key) -> None:
        rulings = self._rulings
        shown = self._shown
        onward = key.name == "n"
        way = range(shown + 1, len(rulings) + 1) if onward else range(shown - 1, 0, -1)
        stops = (count for count in way if rulings[count - 1].move in ("slap", "let-off"))
        self._playing = False
        self._go_to(next(stops, len(rulings) if onward else 0))

    def _go_to(self, shown: int) -> None:
        shown = max(0, min(shown, len(self._rulings)))
        if shown < self._shown:
            self._scene = Scene(self._setup, self._scene.look)
            self._shown = 0
        for ruling in self._rulings[self._shown : shown]:
            self._scene.follow(ruling)
        self._shown = shown
        cards = (ruling.ms for ruling in self._rulings[shown : shown + 2] if ruling.move == "place")
        self._scene.lead_at = next(cards, NEVER)
        self._ms = self._rulings[shown - 1].ms if shown else 0.0

    def _table(self) -> TableView:
        """The table, with no keys for the players. A paused slap is shown once it has landed."""
        view = self._scene.view(self._ms if self._playing else self._ms + IMPACT, self.hints())
        return view._replace(players=tuple(side._replace(keys=()) for side in view.players))

    def view(self, viewer: Viewer) -> Frame:
        moves = len(self._rulings)
        corner = f"{'move' if self._playing else 'paused'} {self._shown}/{moves}"
        if self._speed != 1:
            corner += f" at {self._speed:g}x"
        view = self._table()._replace(
            corner=corner, progress=self._shown / max(1, moves), extra_words=KEYS_WIDTH
        )
        if self._shown == moves:
            winner = self._scene.game.winner
            end = subject(self._scene.names[winner - 1], "win") if winner else "Unfinished"
            view = view._replace(message=Remark(f"{end}: end of recording", BOLD))
        return TableFrame(view, viewer)


class SlowMotion(Replay):
    """One race, from the card that began it. It closes by itself."""

    shared = True

    def __init__(self, setup: Setup, rulings: Sequence[Ruling], look: Look, first: int):
        super().__init__(setup, rulings, look, SLOW_MOTION)
        self._go_to(first)
        self._scene.settle()
        self._ms = max(self._ms, rulings[first].ms - 200)

    @property
    def _ends_ms(self) -> float:
        return self._rulings[-1].ms + SHOW / 2

    @property
    def _next_change_ms(self) -> float:
        return min(super()._next_change_ms, self._ends_ms)

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        return (BACK._replace(keys=(*BACK.keys, "enter", "space")),)

    def on_away(self, away: Away) -> Effects:
        return [Close()]

    def on_tick(self) -> Effects:
        effects = super().on_tick()
        return [Close()] if self._ms >= self._ends_ms else effects

    def view(self, viewer: Viewer) -> Frame:
        return TableFrame(self._table()._replace(corner="slow motion"), viewer)
