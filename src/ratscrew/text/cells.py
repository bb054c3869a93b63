"""Styled lines, measured in terminal cells."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from operator import itemgetter
from typing import NamedTuple

import wcwidth

from ratscrew.profile.names import JOINERS
from ratscrew.text import colours
from ratscrew.text.styles import PLAIN, Style
from ratscrew.text.symbols import SYMBOLS

Span = tuple[str, Style]
Line = tuple[Span, ...]
Frame = Iterable[Line]  # a whole window. Equal frames look the same.

GAP: Line = ()  # an empty line
# Not a line: a frame that is slow to draw yields this, so that input is checked meanwhile.
POLL_INPUT: Line = (("", PLAIN),)

_MAY_BE_WIDE = re.compile(f"[^ -~{SYMBOLS}]")
_TEXT = itemgetter(0)
_RED_CARD = re.compile(r"((?:10|[2-9AJQK])[♥♦])")


class Size(NamedTuple):
    width: int
    height: int

    @property
    def roomy(self) -> bool:
        return self.width >= ROOMY.width and self.height >= ROOMY.height

    @property
    def playable(self) -> bool:
        return self.width >= SMALLEST.width and self.height >= SMALLEST.height


ROOMY = Size(78, 21)
SMALLEST = Size(40, 12)


@lru_cache(maxsize=1024)
def cells(text: str) -> int:
    """How many cells wide the text is."""
    return wcwidth.width(text) if _MAY_BE_WIDE.search(text) else len(text)


def width(line: Line) -> int:
    return cells(text_of(line))


def text_of(line: Line) -> str:
    return "".join(map(_TEXT, line))


def columns(line: Line) -> list[int]:
    """Where each span starts, and then where the line ends."""
    texts = list(map(_TEXT, line))
    measure = cells if _MAY_BE_WIDE.search("".join(texts)) else len
    return list(accumulate(map(measure, texts), initial=0))


def cut(text: str, room: int) -> str:
    """The text, ending in an ellipsis if it does not fit."""
    if cells(text) <= room:
        return text
    return wcwidth.clip(text, 0, room - 1).rstrip() + "…" if room > 0 else ""


def shorten_names(names: Sequence[str], room: int) -> tuple[str, ...]:
    """The names cut to fit. Those that would look alike keep the part where they differ."""

    def shortened(name: str) -> str:
        alike = [other for other in names if other != name and cut(other, room) == cut(name, room)]
        if not alike:
            return cut(name, room)
        shared = 0
        while any(other[: shared + 1] == name[: shared + 1] for other in alike):
            shared += 1
        start = cut(name, room // 2)
        return start + cut(name[shared:].lstrip(), room - cells(start))

    return tuple(map(shortened, names))


def pad(text: str, room: int) -> str:
    text = cut(text, room)
    return text + " " * (room - cells(text))


@lru_cache(maxsize=256)
def wrap(text: str, room: int) -> tuple[str, ...]:
    if cells(text) <= room:
        return (text,)
    return tuple(wcwidth.wrap(text, room, line_break="ascii", break_on_hyphens=False))


@lru_cache(maxsize=1024)
def styled(text: str, style: Style = PLAIN) -> Line:
    """The text as a line, with any hearts and diamonds in it red."""
    red = style if style.paper else style._replace(ink=colours.RED)
    parts = _RED_CARD.split(text)
    return tuple((part, red if at % 2 else style) for at, part in enumerate(parts) if part)


def paragraph(text: str, room: int, style: Style = PLAIN) -> list[Line]:
    return [styled(row, style) for row in wrap(text, room)] if text else []


def clipped(line: Line, room: int) -> Line:
    kept = []
    for text, style in line:
        kept.append((cut(text, room), style))
        room -= cells(kept[-1][0])
    return tuple(kept)


def padded(line: Line, room: int) -> Line:
    line = clipped(line, room)
    return (*line, (" " * (room - width(line)), PLAIN))


def printable(text: str) -> str:
    """Text from outside, such as a path, with nothing in it that could steer a terminal."""
    return "".join(c if c.isprintable() or c in JOINERS else "?" for c in text)


def packed(items: Iterable[Line], between: str, room: int) -> list[Line]:
    """The items on as few lines as hold them, with none split."""
    lines: list[Line] = []
    for item in items:
        if lines and width(lines[-1]) + len(between) + width(item) <= room:
            lines[-1] += ((between, PLAIN), *item)
        else:
            lines.append(item)
    return lines


@lru_cache(maxsize=256)
def linked(line: Line, link: str, *, cursor: bool = False) -> Line:
    """The line as something to click. With `cursor`, the cursor rests at its start."""
    return tuple(
        (text, style._replace(link=style.link or link, cursor=style.cursor or (cursor and at == 0)))
        for at, (text, style) in enumerate(line)
    )


def link_at(frame: Frame, x: int, row: int) -> str:
    for line in [line for line in frame if line is not POLL_INPUT][row : row + 1]:
        for (_, style), end in zip(line, columns(line)[1:], strict=True):
            if x < end:
                return style.link
    return ""
