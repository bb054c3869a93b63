"""A game being played. The table, its pause and its end screen all look at one of these."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ratscrew.match.rulings import Action, Ruling
from ratscrew.match.setup import Setup
from ratscrew.screens.events import Key
from ratscrew.views.scene import Scene
from ratscrew.views.visible import Look


class Control(NamedTuple):
    player: int
    action: Action


class LiveGame:
    def __init__(self, setup: Setup, look: Look, now: float, rulings: Iterable[Ruling] = ()):
        self.setup, self.rulings = setup, list(rulings)
        self.scene, self.match = Scene(setup, look, self.rulings), setup.match(now)
        self.path = ""  # of its recording
        self.unsaved: str | None = None  # why some of it is not on disk
        self.controls: dict[str, Control] = {}
        for player in setup.people:
            place, slap = setup.keys_of(player)
            self.controls |= {place: Control(player, "place"), slap: Control(player, "slap")}
        if self.rulings:
            self.match.catch_up(self.rulings)

    def control(self, key: Key) -> Control | None:
        for name in (key.name, *key.stand_ins):
            if control := self.controls.get(name):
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

    def blocked(self, now: float) -> Sequence[int]:
        """Who is holding or hammering their slap key."""
        return [p for p in self.setup.people if self.match.seats[p].blocked_until > now]

    def note_saving(self, path: str, fault: str | None) -> None:
        if fault and not self.unsaved:
            self.scene.warn(f"Not being recorded: {fault}")
        self.path, self.unsaved = path, fault
