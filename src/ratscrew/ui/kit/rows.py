"""The kinds of row that a `Form` can hold. Each has a value, and says what a new one does."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from ratscrew.profile.keys import label
from ratscrew.text import colours
from ratscrew.text.cells import Line, cells, cut, padded, styled, width
from ratscrew.text.styles import BOLD, FAINT, GOLD, GOOD, Style
from ratscrew.ui.kit.screen import Effect, Effects, Step

KEY_USES = ("place", "slap")
NO_NAME = "no name"
TYPE_A_NAME = "type a name"
NOTE_COLUMN = 16  # cells from the start of a value


Value = TypeVar("Value", bound=Hashable)


class Unlisted(NamedTuple):
    value: Any
    words: str


class Complaint(Exception):
    """Raised by a row that won't take a value. The form shows the reason."""


@dataclass(eq=False)
class Row:
    label: str
    about: str = ""  # shown while the cursor is on it
    cards: str = ""  # an example, such as "5H 5S"
    shortcut: str = ""  # a key that chooses it from anywhere
    note: Line = ()  # after its value, if there is room
    id: str = ""  # what tells it from the other rows, if its label does not
    gap_above: bool = False
    colour: int = colours.TEXT

    @property
    def identity(self) -> str:
        return self.id or self.label

    def shown(self, room: int) -> Line:
        """Its value, in about this many cells."""
        return ()

    def shown_with_cursor(self, room: int) -> Line:
        return self.shown(room)

    def stepped(self, step: int) -> Effects:
        """What → does, or with a step of -1 what ← does."""
        return None

    def chosen(self) -> Effects:
        """What Enter does."""
        return self.stepped(1)

    @property
    def has_steps(self) -> bool:
        return False

    def unlisted_value(self) -> "Unlisted | None":
        """Its value, if the arrows could not come back to that."""
        return None

    def keep(self, first: "Unlisted") -> None:
        """Puts such a value among those that the arrows go through."""


@dataclass(eq=False, kw_only=True)
class Action(Row):
    act: Callable[[], Effects]

    def chosen(self) -> Effects:
        return self.act()


def menu_entry(key: str, title: str, about: str, effect: Effect) -> Row:
    return Action(title, about, shortcut=key, act=lambda: [effect])


@dataclass(eq=False, kw_only=True)
class Switch(Row):
    on: bool
    change: Callable[[bool], Effects]
    words: tuple[str, str] | None = None  # for yes and no, if it is a question

    def shown(self, room: int) -> Line:
        if self.words is None:
            return styled("✓ on", GOOD) if self.on else styled("· off", FAINT)
        yes, no = self.words
        if len(f"[{yes}]  {no}") > room:
            return _between_arrows(yes if self.on else no)
        if self.on:
            return (f"[{yes}]", GOOD), (f" {no}", FAINT)
        return (f"{yes} ", FAINT), (f"[{no}]", GOOD)

    def stepped(self, step: int) -> Effects:
        return [Step(self.identity, self.on, not self.on, self.change(not self.on) or ())]

    @property
    def has_steps(self) -> bool:
        return True


@dataclass(eq=False, kw_only=True)
class Choice(Row, Generic[Value]):
    """One of a few values. The arrows go round them."""

    value: Value
    choices: Mapping[Value, str]  # the words for each
    change: Callable[[Value], Effects]
    otherwise: str = ""  # the words for a value that is none of them

    def shown(self, room: int) -> Line:
        return _between_arrows(self.choices.get(self.value, self.otherwise))

    def stepped(self, step: int) -> Effects:
        values = list(self.choices)
        if self.value not in values:
            values.insert(0, self.value)
        new = values[(values.index(self.value) + step) % len(values)]
        return [Step(self.identity, self.value, new, self.change(new) or ())]

    @property
    def has_steps(self) -> bool:
        return bool(self.choices.keys() - {self.value})

    def unlisted_value(self) -> Unlisted | None:
        return None if self.value in self.choices else Unlisted(self.value, self.otherwise)

    def keep(self, first: Unlisted) -> None:
        if first.value not in self.choices:
            self.choices = {first.value: first.words, **self.choices}


@dataclass(eq=False, kw_only=True)
class Number(Row):
    """The arrows go to the next step up or down, also from a value between two steps."""

    value: int
    steps: Sequence[int]
    words: str
    change: Callable[[int], Effects]

    def shown(self, room: int) -> Line:
        return _between_arrows(self.words)

    def stepped(self, step: int) -> Effects:
        further = [value for value in self.steps[::step] if (value - self.value) * step > 0]
        if not further:
            return None
        return [Step(self.identity, self.value, further[0], self.change(further[0]) or ())]

    @property
    def has_steps(self) -> bool:
        return True

    def unlisted_value(self) -> Unlisted | None:
        return None if self.value in self.steps else Unlisted(self.value, self.words)

    def keep(self, first: Unlisted) -> None:
        self.steps = sorted({first.value, *self.steps})


@dataclass(eq=False, kw_only=True)
class Text(Row):
    """A name. `change` gets what was typed."""

    value: str
    change: Callable[[str], Effects]
    known: Row | None = None  # the arrows go through its names
    remark: str = ""  # after the keys
    keys: "Keys | None" = None  # of the same person. Tab changes them.
    beside: Sequence["Text"] = ()  # the rows whose columns line up with this one's

    def shown(self, room: int) -> Line:
        return self._in_columns(self.value or NO_NAME, room)

    def shown_with_cursor(self, room: int) -> Line:
        return self._in_columns(self.value or TYPE_A_NAME, room)

    def _in_columns(self, text: str, room: int) -> Line:
        """The name, the keys and the remark. Without room, the remark goes before the keys do."""
        name: Line = ((text, Style(self.colour, bold=bool(self.value))),)
        if self.keys is None:
            return name
        name_width = 2 + max(cells(row.value or TYPE_A_NAME) for row in self.beside)
        remark_width = max(cells(row.remark) for row in self.beside)
        keys_room = room - name_width - (remark_width and remark_width + 2)
        keys_width = max(width(row.keys.shown(keys_room)) for row in self.beside if row.keys)
        line = padded(name, name_width) + padded(self.keys.shown(keys_room), keys_width)
        remark = cut(self.remark, room - name_width - keys_width - 2)
        return line + styled(f"  {remark}", FAINT) if cells(remark) >= len("won 1") else line

    def stepped(self, step: int) -> Effects:
        return self.known.stepped(step) if self.known else None

    def unlisted_value(self) -> Unlisted | None:
        return self.known.unlisted_value() if self.known else None

    def keep(self, first: Unlisted) -> None:
        if self.known:
            self.known.keep(first)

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
        if cells(f"{place} place  {slap} slap") > room:
            return styled(f"{place}, {slap}", BOLD)
        return (place, BOLD), (" place  ", FAINT), (slap, BOLD), (" slap", FAINT)

    def shown_while_listening(self, which: int, room: int) -> Line:
        asked = f"press a key to {KEY_USES[which]}"
        return styled(asked if len(asked) <= room else f"key to {KEY_USES[which]}?", GOLD)


def _between_arrows(words: str) -> Line:
    return ("◀ ", FAINT), (words, GOOD), (" ▶", FAINT)
