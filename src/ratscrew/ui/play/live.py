"""A game being played. The table, its pause and its end screen all look at one of these."""

from collections.abc import Iterable
from typing import NamedTuple

from ratscrew.match.rulings import Press, Ruling
from ratscrew.match.setup import Setup
from ratscrew.text.cells import shorten_names
from ratscrew.ui.draw.look import Look
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.guest import GUEST, HOST, Guest
from ratscrew.ui.kit.hints import Hints
from ratscrew.ui.table.scene import Scene
from ratscrew.ui.table.view import Cover, TableView


class Control(NamedTuple):
    player: int
    action: Press


class LiveGame:
    def __init__(
        self,
        setup: Setup,
        look: Look,
        now: float,
        rulings: Iterable[Ruling] = (),
        guest: Guest | None = None,
    ):
        self.setup = setup
        self.rulings = list(rulings)
        self.guest = guest
        self.keys = {player: setup.keys_of(player) for player in setup.people}
        if guest:
            self.keys[2] = guest.keys
        self.scene = Scene(setup, look, self.rulings, self.keys)
        self.match = setup.match(now)
        self.match.referee.waits_for_guest = bool(guest)
        self.score = ""  # the games that each has won, if any
        self.path = ""  # of its recording
        self.unsaved: str | None = None  # why some of it is not on disk
        self._controls: dict[tuple[int, str], Control] = {}
        for player, (place, slap) in self.keys.items():
            self._controls[self.source_of(player), place] = Control(player, "place")
            self._controls[self.source_of(player), slap] = Control(player, "slap")
        if self.rulings:
            self.match.catch_up(self.rulings)
            self.pause(HOST, GUEST)  # the recording does not say who stopped

    def source_of(self, player: int) -> int:
        return GUEST if self.guest and player == 2 else HOST

    @property
    def local_people(self) -> tuple[int, ...]:
        """Whose records may be shown. A guest can type any name, so theirs may not."""
        return (1,) if self.guest else self.setup.people

    @property
    def shares_keyboard(self) -> bool:
        return not (self.guest or self.setup.cpu)

    def pause(self, *sources: int) -> None:
        """Pauses. Against a CPU or a guest, whoever caused it can't win the card on top."""
        if self.shares_keyboard:
            self.match.pause()
        else:
            self.match.pause([p for p in self.setup.people if self.source_of(p) in sources])
        self.scene.settle()

    def view(self, source: int, now: float, hints: Hints, cover: Cover | None = None) -> TableView:
        view = self.scene.view(self.match.clock.read(now), hints, cover=cover)
        for player in self.match.referee.sitting_out:
            view = view.with_player(player, warning=("no slap:", "paused"))
        for player in self.blocked(now):
            view = view.with_player(player, warning=("LIFT YOUR", "HAND"))
        return self.as_seen_by(source, view)

    def as_seen_by(self, source: int, view: TableView) -> TableView:
        """The table for one side of a remote game: with their own keys alone."""
        if not self.guest:
            return view._replace(corner=self.score) if self.score else view
        players = tuple(
            side._replace(tag=side.tag or "you")
            if self.source_of(side.player) == source
            else side._replace(keys=())
            for side in view.players
        )
        lag = "" if self.setup.young else self.guest.lag
        return view._replace(players=players, corner=f"{self.score} {lag}".strip())

    def keys_at(self, source: int) -> list[str]:
        return [key for terminal, key in self._controls if terminal == source]

    def keys_in_words(self, source: int) -> str:
        """The keys that each player at this terminal needs."""
        keys = {
            player: " ".join(key for key, _ in self.scene.key_hints[player])
            for player in self.keys
            if self.source_of(player) == source
        }
        if len(keys) == 1:
            return f"press {keys.popitem()[1]}"
        names = shorten_names(self.scene.names, 8)
        return ", ".join(f"{names[player - 1]} has {own}" for player, own in keys.items())

    def control(self, key: Key) -> Control | None:
        """Whose key this is, and for what."""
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
        self.scene.follow_referee(self.match.referee)
        return rulings

    def blocked(self, now: float) -> list[int]:
        """Who is to be warned that they are holding or hammering their slap key."""
        delayed = self.match.referee.delayed
        return [
            player
            for player in self.keys
            if self.match.seats[player].blocked_until > now
            and not (delayed and delayed.player == player)  # it would give that slap away
        ]
