"""What every screen is, and the table of bindings that gives it both its keys and its hints."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ratscrew.match.timing import NEVER
from ratscrew.profile.keys import label
from ratscrew.text.cells import Frame, Line, Size
from ratscrew.ui.kit.effects import Close, Effects
from ratscrew.ui.kit.events import Away, Event, Key, Paste, Presence, Shown
from ratscrew.ui.kit.frames import PageFrame
from ratscrew.ui.table.visible import Hints, Viewer


class Binding(NamedTuple):
    keys: tuple[str, ...]
    act: Callable[[Key], Effects]
    help: str = ""  # with none, it is left out of the hints
    named: int = 1  # how many of the keys the hint names
    repeats: bool = False  # whether holding the key goes on acting


def hints_of(bindings: Iterable[Binding]) -> Hints:
    return tuple((_named(row.keys[: row.named]), row.help) for row in bindings if row.help)


def _named(keys: Sequence[str]) -> str:
    arrows = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
    if len(keys) > 1 and set(keys) <= arrows.keys():
        return "".join(arrows[key] for key in keys)
    return " ".join(map(label, keys))


def bound(key: Key, bindings: Sequence[Binding]) -> tuple[Binding, Key] | None:
    """The key's binding, and the key under the name that is bound."""
    # An arrow stands in for a keypad's digit only as a move: in a menu it would pick a number.
    for name in (key.name, *(key.alternatives if key.text else ())):
        for binding in bindings:
            if name in binding.keys:
                return binding, key if name == key.name else key._replace(name=name)
    return None


def close(_: Key) -> Effects:
    return [Close()]


class Screen:
    now = 0.0  # the time of the latest event
    shared = False  # whether a guest may see it and press its keys

    @property
    def due(self) -> float:
        """When it wants a `Tick`."""
        return NEVER

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        return ()

    def hints(self, source: int = 0) -> Hints:
        return hints_of(self.bindings(source))

    def update(self, event: Event) -> Effects:
        self.now = event.at
        if isinstance(event, Key):
            return self.on_key(event)
        if isinstance(event, Shown):
            return self.on_shown(event.source)
        if isinstance(event, Paste):
            return self.on_paste(event)
        if isinstance(event, Presence):
            return None if event.here else self.on_away()
        return self.on_away() if isinstance(event, Away) else self.on_tick()

    def on_top(self) -> Effects:
        """It has been opened, or the screen over it has closed."""
        return None

    def on_key(self, key: Key) -> Effects:
        if key.kind == "release":
            return None
        if found := bound(key, self.bindings(key.source)):
            binding, key = found
            return binding.act(key) if key.kind == "press" or binding.repeats else None
        return self.on_other_key(key) if key.kind == "press" else None

    def on_other_key(self, key: Key) -> Effects:
        return None

    def on_paste(self, paste: Paste) -> Effects:
        return None

    def on_exit(self) -> Effects:
        """The program is ending with this screen open."""
        return None

    def on_tick(self) -> Effects:
        return None

    def on_away(self) -> Effects:
        return None

    def on_shown(self, source: int) -> Effects:
        return None

    def view(self, viewer: Viewer) -> Frame:
        return PageFrame(self.draw(viewer.size.stage), viewer)

    def draw(self, size: Size) -> list[Line]:
        raise NotImplementedError

    def next_view(self, viewer: Viewer) -> Frame | None:
        """A guess at the next frame, to be drawn while the program waits."""
        return None
