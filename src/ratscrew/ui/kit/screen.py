"""What every screen is. Only `update` changes a screen, and `view` only draws it."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ratscrew.match.timing import BURST, NEVER
from ratscrew.profile.history import History
from ratscrew.profile.keys import label
from ratscrew.text.cells import Frame, Size
from ratscrew.ui.draw.canvas import Canvas
from ratscrew.ui.draw.look import Viewer
from ratscrew.ui.kit.effects import Close, Request
from ratscrew.ui.kit.events import (
    Away,
    Event,
    HistoryLoaded,
    Key,
    Paste,
    Presence,
    Shown,
    UnfinishedFound,
)
from ratscrew.ui.kit.guest import GUEST
from ratscrew.ui.kit.hints import Hints

KEYS_IGNORED = 1000  # ms after a game or a drill ends, while the players are still slapping

_ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}


class Open(NamedTuple):
    """The effect that puts a screen over this one."""

    screen: "Screen"


Effect = Open | Request
Effects = Sequence[Effect] | None


class Binding(NamedTuple):
    """What some keys do. A screen's bindings give it both its keys and its hints."""

    keys: tuple[str, ...]
    act: Callable[[Key], Effects]
    help: str = ""  # with none, it is left out of the hints
    named: int = 1  # how many of the keys the hint names
    repeats: bool = False  # whether holding the key goes on acting


def hints_of(bindings: Iterable[Binding]) -> Hints:
    return tuple((_named(row.keys[: row.named]), row.help) for row in bindings if row.help)


def _named(keys: Sequence[str]) -> str:
    if len(keys) > 1 and set(keys) <= _ARROWS.keys():
        return "".join(_ARROWS[key] for key in keys)
    return " ".join(map(label, keys))


def close(_: Key) -> Effects:
    return [Close()]


BACK = Binding(("escape", "backspace", "q"), close, "back")


class StillPlaying:
    """Tells a choice from a key that is still being held or hit from the game before."""

    def __init__(self, until: float = 0.0):
        self._until = until

    def is_leftover(self, key: Key) -> bool:
        """Notes a key that was in play, and says whether it is too soon after the last to count."""
        if key.kind == "release":
            return True
        too_soon = key.at < self._until
        self._until = max(self._until, key.at + BURST)
        return too_soon


class Screen:
    """One screen. The app gives it events, draws its view, and carries out its effects.

    A screen may read the session, but never changes it: it asks the app to, with an effect.
    """

    now = 0.0  # the time of the latest event
    size = Size(80, 24)  # of the window that the latest key came from
    shared = False  # whether a guest may see it and press its keys

    @property
    def due(self) -> float:
        """When it wants a `Tick`."""
        return NEVER

    @property
    def typing(self) -> bool:
        """Whether text is being typed into it."""
        return False

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        """The keys for one terminal. Of two bindings for a key, the first counts."""
        return ()

    def hints(self, source: int = 0) -> Hints:
        return hints_of(self.bindings(source))

    def update(self, event: Event) -> Effects:
        self.now = event.at
        match event:
            case Key():
                return self.on_key(event)
            case Shown():
                return self.on_shown(event.source)
            case Paste():
                return self.on_paste(event)
            case Away():
                return self.on_away(event)
            case Presence():
                return None if event.here else self.on_away(Away(event.at, GUEST))
            case HistoryLoaded():
                return self.on_history(event.history)
            case UnfinishedFound():
                return self.on_unfinished(event)
        return self.on_tick()

    def on_top(self) -> Effects:
        """Called when it has been opened, or the screen over it has closed."""
        return None

    def on_key(self, key: Key) -> Effects:
        if key.kind == "release":
            return None
        bindings = self.bindings(key.source)
        # An arrow stands in for a keypad's digit only as a move: in a menu it would pick a number.
        for name in (key.name, *key.alternatives) if key.text else (key.name,):
            for binding in bindings:
                if name in binding.keys:
                    acts = key.kind == "press" or binding.repeats
                    return binding.act(key._replace(name=name)) if acts else None
        return self.on_other_key(key) if key.kind == "press" else None

    def on_other_key(self, key: Key) -> Effects:
        """Called for a press that has no binding."""
        return None

    def on_paste(self, paste: Paste) -> Effects:
        return None

    def on_exit(self) -> Effects:
        """Called when the program ends with this screen open."""
        return None

    def on_tick(self) -> Effects:
        return None

    def on_away(self, away: Away) -> Effects:
        return None

    def on_shown(self, source: int) -> Effects:
        return None

    def on_history(self, history: History) -> Effects:
        return None

    def on_unfinished(self, found: UnfinishedFound) -> Effects:
        return None

    def view(self, viewer: Viewer) -> Frame:
        canvas = Canvas.of(viewer.size, viewer.pixels)
        self.draw(canvas)
        return canvas

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def next_view(self, viewer: Viewer) -> Frame | None:
        """A guess at the next frame, to be drawn while the program waits."""
        return None
