"""A game being played. The table, its pause and its end screen all look at one of these."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ratscrew.match.rulings import Action, Ruling
from ratscrew.match.setup import Setup
from ratscrew.match.timing import GUESS
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.guest import GUEST, HOST, Guest
from ratscrew.ui.table.scene import Scene
from ratscrew.ui.table.visible import Hints, Look, TableView

if TYPE_CHECKING:
    from ratscrew.profile.history import History


class Control(NamedTuple):
    player: int
    action: Action


class LiveGame:
    def __init__(
        self,
        setup: Setup,
        look: Look,
        now: float,
        rulings: Iterable[Ruling] = (),
        guest: Guest | None = None,
    ):
        self.setup, self.rulings = setup, list(rulings)
        self.guest, self.keys = guest, {player: setup.keys_of(player) for player in setup.people}
        self.keys |= {2: guest.keys} if guest else {}
        self.scene, self.match = Scene(setup, look, self.rulings, self.keys), setup.match(now)
        self.match.referee.waits_for_guest = bool(guest)
        self.path = ""  # of its recording
        self.unsaved: str | None = None  # why some of it is not on disk
        self._fastest: dict[int, int | None] = {}
        self._controls: dict[tuple[int, str], Control] = {}
        for player, (place, slap) in self.keys.items():
            self._controls[self.source_of(player), place] = Control(player, "place")
            self._controls[self.source_of(player), slap] = Control(player, "slap")
        if self.rulings:
            self.match.catch_up(self.rulings)

    def source_of(self, player: int) -> int:
        return GUEST if self.guest and player == 2 else HOST

    @property
    def local_names(self) -> tuple[str, ...]:
        """A guest can type any name, and must not be shown the records that go with it."""
        return self.setup.people_names[: 1 if self.guest else 2]

    def view(self, ms: float, hints: Hints, now: float, cover: tuple[str, ...] = ()) -> TableView:
        return self.with_delay(self.scene.view(ms, hints, blocked=self.blocked(now), cover=cover))

    def with_delay(self, view: TableView) -> TableView:
        """In place of the seed, from which a player out of sight could learn the deal."""
        return view._replace(corner=self.guest.delay) if self.guest else view

    def control(self, key: Key) -> Control | None:
        for name in (key.name, *key.alternatives):
            if control := self._controls.get((key.source, name)):
                return control
        return None

    def press(self, control: Control, key: Key) -> list[Ruling]:
        seat = self.match.seats[control.player]
        if key.kind == "press" or (key.kind, control.action) == ("repeat", "place"):
            return self.follow(self.match.press(*control, key.at))
        if key.kind == "repeat":
            seat.hold_slap_key(key.at)
        elif control.action == "slap":
            seat.release_slap_key()
        return []

    def follow(self, rulings: list[Ruling]) -> list[Ruling]:
        for ruling in rulings:
            self.scene.follow(ruling)
        self.rulings += rulings
        return rulings

    def note_records(self, history: "History") -> None:
        from ratscrew.profile.records import records_of

        if not self.setup.hints:
            names = enumerate(self.local_names, 1)
            self._fastest = {
                player: records_of(history, name).fastest_slap_ms for player, name in names
            }

    def celebrate(self, ruling: Ruling) -> bool:
        """If it is that player's fastest slap yet, in a race won or lost."""
        if ruling.reaction_ms is None or not (ruling.won_race or ruling.margin_ms is not None):
            return False
        ms, best = round(ruling.reaction_ms), self._fastest.get(ruling.player)
        if best is None or ruling.reaction_ms < GUESS or ms >= best:
            return False
        self._fastest[ruling.player] = ms
        self.scene.cheer(f"New best for {self.scene.names[ruling.player - 1]}: {ms} ms!")
        return True

    def blocked(self, now: float) -> Sequence[int]:
        """Who is holding or hammering their slap key."""
        return [p for p in self.setup.people if self.match.seats[p].blocked_until > now]

    def note_saving(self, path: str, fault: str | None) -> None:
        if fault and not self.unsaved:
            self.scene.warn(f"Not being recorded: {fault}")
        self.path, self.unsaved = path, fault
