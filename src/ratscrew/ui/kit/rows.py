"""The kinds of row that a `Form` can hold. Each has a value, and says what a new one does."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ratscrew.profile.keys import label
from ratscrew.text import colours
from ratscrew.text.cells import Line, Span, cells, styled, width
from ratscrew.text.styles import BOLD, FAINT, GOLD, GOOD, PLAIN, Style
from ratscrew.ui.kit.screen import Effects

KEY_USES = ("place", "slap")


class Complaint(Exception):
    """Raised by a row that won't take a value. The form shows the reason."""


class Group(NamedTuple):
    """Rows that are shown together."""

    title: str
    id: str = ""  # tells apart groups that may have the same title


@dataclass(eq=False)
class Row:
    label: str
    about: str = ""  # shown while the cursor is on it
    cards: str = ""  # an example, such as "5H 5S"
    shortcut: str = ""  # a key that chooses it from anywhere
    group: Group | None = None
    gap_above: bool = False
    colour: int = colours.TEXT

    def shown(self, room: int) -> Line:
        """Its value, in about this many cells."""
        return ()

    def stepped(self, step: int) -> Effects:
        """What → does, or with a step of -1 what ← does."""
        return None

    def chosen(self) -> Effects:
        """What Enter does."""
        return self.stepped(1)


@dataclass(eq=False, kw_only=True)
class Action(Row):
    act: Callable[[], Effects]
    note: Line = ()

    def shown(self, room: int) -> Line:
        return self.note

    def chosen(self) -> Effects:
        return self.act()


@dataclass(eq=False, kw_only=True)
class Switch(Row):
    on: bool
    change: Callable[[bool], Effects]
    words: tuple[str, str] | None = None  # for yes and no, if it is a question

    def shown(self, room: int) -> Line:
        if self.words is None:
            return styled("✓ on", GOOD) if self.on else styled("· off", FAINT)
        yes, no = self.words
        return _among([yes, no], yes if self.on else no, room)

    def stepped(self, step: int) -> Effects:
        return self.change(not self.on)


@dataclass(eq=False, kw_only=True)
class Choice(Row):
    """One of a few values. The arrows go round them."""

    value: Any
    choices: Mapping[Any, str]  # the words for each
    change: Callable[[Any], Effects]
    otherwise: str = ""  # the words for a value that is none of them

    def shown(self, room: int) -> Line:
        return _among(
            list(self.choices.values()), self.choices.get(self.value, self.otherwise), room
        )

    def stepped(self, step: int) -> Effects:
        values = list(self.choices)
        if self.value not in values:
            return self.change(values[0])
        return self.change(values[(values.index(self.value) + step) % len(values)])


@dataclass(eq=False, kw_only=True)
class Number(Row):
    """The arrows go to the next step up or down, also from a value between two steps."""

    value: float
    steps: Sequence[float]
    words: str
    change: Callable[[Any], Effects]

    def shown(self, room: int) -> Line:
        return _between_arrows(self.words)

    def stepped(self, step: int) -> Effects:
        further = [value for value in self.steps[::step] if (value - self.value) * step > 0]
        return self.change(further[0]) if further else None


@dataclass(eq=False, kw_only=True)
class Text(Row):
    """A name. `change` gets what was typed."""

    value: str
    change: Callable[[str], Effects]
    step: Callable[[int], Effects] | None = None  # through the names that are already known
    note: Line = ()

    def shown(self, room: int) -> Line:
        return (self.value, Style(self.colour, bold=True)), *self.note

    def stepped(self, step: int) -> Effects:
        return self.step(step) if self.step else None

    def shown_while_typing(self, typed: str, room: int) -> Line:
        while typed and cells(typed) >= room:
            typed = typed[1:]
        return (typed, BOLD), ("_", GOLD._replace(cursor=True))


@dataclass(eq=False, kw_only=True)
class Keys(Row):
    """A place key and a slap key. `change` gets which of the two was pressed, and the key."""

    keys: Sequence[str]
    change: Callable[[int, str], Effects]

    def shown(self, room: int) -> Line:
        place, slap = map(label, self.keys)
        if cells(f"{place} place, {slap} slap") > room:
            return styled(f"{place}, {slap}", BOLD)
        return (place, BOLD), (" place, ", PLAIN), (slap, BOLD), (" slap", PLAIN)

    def shown_while_listening(self, which: int, room: int) -> Line:
        asked = f"press a key to {KEY_USES[which]}"
        return styled(asked if len(asked) <= room else f"key to {KEY_USES[which]}?", GOLD)


def _among(words: list[str], chosen: str, room: int) -> Line:
    """All the choices with the chosen one in brackets, or if they don't fit, that one alone."""
    spans: list[Span] = []
    for word in words if chosen in words else [*words, chosen]:
        spans.append((f"[{word}] ", GOOD) if word == chosen else (f"{word}  ", FAINT))
    return tuple(spans) if width(tuple(spans)) <= room + 1 else _between_arrows(chosen)


def _between_arrows(words: str) -> Line:
    return ("◀ ", FAINT), (words, GOOD), (" ▶", FAINT)
