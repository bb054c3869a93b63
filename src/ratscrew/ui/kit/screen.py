"""What every screen is. It answers events with effects, and draws a frame when asked."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from ratscrew.match.timing import NEVER
from ratscrew.profile.history import History
from ratscrew.profile.keys import label
from ratscrew.text.cells import Frame, Size
from ratscrew.ui.draw.canvas import Canvas
from ratscrew.ui.draw.look import Viewer
from ratscrew.ui.kit.effects import Close, Request
from ratscrew.ui.kit.events import (
    Away,
    HistoryLoaded,
    Key,
    Paste,
    Presence,
    ScreenEvent,
    Shown,
    UnfinishedFound,
)
from ratscrew.ui.kit.guest import GUEST
from ratscrew.ui.kit.hints import FOCUS, Hints

USE_THE_ARROWS = "does nothing: use the arrows and Enter"
_ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}


class Open(NamedTuple):
    """The effect that puts a screen over this one."""

    screen: "Screen"


class Step(NamedTuple):
    """The effect of an arrow on a row. Going back to a value puts back all that the row changed."""

    row: str
    old: Hashable
    new: Hashable
    effects: "Sequence[Effect]"  # that choose the new value


Effect = Open | Step | Request
Effects = Sequence[Effect] | None


class Binding(NamedTuple):
    """What some keys do. A screen's bindings give it both its keys and its hints."""

    keys: tuple[str, ...]
    act: Callable[[Key], Effects]
    help: str = ""  # with none, it is left out of the hints
    named: int = 1  # how many of the keys the hint names
    repeats: bool = False  # whether holding the key goes on acting


def _named(keys: Sequence[str]) -> str:
    if len(keys) > 1 and set(keys) <= _ARROWS.keys():
        return "".join(_ARROWS[key] for key in keys)
    return " ".join(map(label, keys))


def hints_of(bindings: Iterable[Binding]) -> Hints:
    return tuple((_named(row.keys[: row.named]), row.help) for row in bindings if row.help)


def close(_: Key) -> Effects:
    return [Close()]


BACK = Binding(("escape", "backspace", "q"), close, "back")


class Screen:
    """One screen. The app gives it events, draws its view, and carries out its effects.

    Its bindings give it its keys and the hints in its bottom line. A hint can also be clicked, or
    chosen with Enter and the arrows that the screen has no other use for.
    A screen may read the session. To change the settings, it returns the effect `Save`.
    """

    now = 0.0  # the time of the latest event
    size = Size(80, 24)  # of the window that the latest key came from
    shared = False  # whether a guest may see it and press its keys
    takes_mouse = True
    # By terminal: the key of the hint that the arrows have chosen, and a key that did nothing.
    _focus: Mapping[int, str] = {}
    _useless_key: Mapping[int, str] = {}

    @property
    def due(self) -> float:
        """When it wants a `Tick`."""
        return NEVER

    @property
    def typing(self) -> bool:
        """Whether text is being typed into it."""
        return False

    @property
    def selectable(self) -> bool:
        """Whether it has text to copy, so that the terminal should keep the mouse."""
        return False

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        """The keys for one terminal. Of two bindings for a key, the first counts."""
        return ()

    def hints(self, source: int = 0) -> Hints:
        stand_ins = self.stand_ins(source)
        hints = []
        for binding in self.bindings(source):
            if binding.help:
                mark = FOCUS if binding.keys[0] == self._focus.get(source) else ""
                keys = [stand_ins.get(key, key) for key in binding.keys[: binding.named]]
                hints.append((mark + _named(keys), binding.help))
        if useless := self._useless_key.get(source):
            hints.append((useless, USE_THE_ARROWS))
        return tuple(hints)

    def keys_in_play(self, source: int) -> Collection[str]:
        """The keys that hands rest on, beside a game. None of them is a command."""
        return ()

    def stand_ins(self, source: int = 0) -> dict[str, str]:
        """For each command whose key is in play, the digit that does it instead."""
        if not (in_play := self.keys_in_play(source)):
            return {}
        bindings = self.bindings(source)
        keys = [key for row in bindings if row.help for key in row.keys[: row.named]]
        keys += (key for row in bindings for key in row.keys)
        taken = dict.fromkeys(key for key in keys if key in in_play)
        free = (digit for digit in "1234567890" if digit not in in_play)
        return dict(zip(taken, free, strict=False))

    def update(self, event: ScreenEvent) -> Effects:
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
        if key.kind == "mouse":
            return self.on_link(key)
        if not {key.name, *key.alternatives}.isdisjoint(self.keys_in_play(key.source)):
            return self.on_key_in_play(key)
        if key.kind == "release":
            return None
        self._useless_key = {}
        if focus := self._focus.get(key.source):
            if key.name in _ARROWS and len(self._keys_to_focus(key.source)) > 1:
                return self._move_focus(key)
            self._focus = {}
            if key.name == "escape":
                return None
            if key.name == "enter":
                key = key._replace(name=focus)
        for meant, digit in self.stand_ins(key.source).items():
            if key.name == digit:
                key = key._replace(name=meant)
        bindings = self.bindings(key.source)
        # An arrow stands in for a keypad's digit only as a move: in a menu it would pick a number.
        for name in (key.name, *key.alternatives) if key.text else (key.name,):
            for binding in bindings:
                if name in binding.keys:
                    acts = key.kind == "press" or binding.repeats
                    return binding.act(key._replace(name=name)) if acts else None
        return self.on_other_key(key) if key.kind == "press" else None

    def on_link(self, link: Key) -> Effects:
        """Called for the wheel, or a click on something that has a link."""
        self._focus = {}
        stand_ins = self.stand_ins()
        for binding in self.bindings():
            for name in binding.keys:
                shown = stand_ins.get(name, name)
                if link.name in (shown, _ARROWS.get(shown, label(shown))):
                    return binding.act(link._replace(name=name))
        return None

    def _keys_to_focus(self, source: int) -> list[str]:
        return [row.keys[0] for row in self.bindings(source) if row.help and row.named == 1]

    def _move_focus(self, arrow: Key) -> Effects:
        keys = self._keys_to_focus(arrow.source)
        step = -1 if arrow.name in ("left", "up") else 1
        focus = self._focus.get(arrow.source)
        at = keys.index(focus) + step if focus in keys else min(0, step)
        if keys:
            self._focus = {**self._focus, arrow.source: keys[at % len(keys)]}
        return None

    def on_key_in_play(self, key: Key) -> Effects:
        return None

    def on_other_key(self, key: Key) -> Effects:
        """Called for a press that has no binding."""
        if key.name in _ARROWS:
            return self._move_focus(key)
        if key.text.strip() and self.bindings(key.source):
            self._useless_key = {key.source: key.text}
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
