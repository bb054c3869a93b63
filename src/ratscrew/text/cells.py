"""Styled lines, measured in terminal cells. A style is words that `terminal.palette` knows."""

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate
from operator import itemgetter
from typing import NamedTuple

from ratscrew.profile.names import JOINERS
from ratscrew.text.symbols import SYMBOLS

Span = tuple[str, str]  # text, style
Line = tuple[Span, ...]
Frame = Iterable[Line]  # a whole window. Equal frames look the same.

GAP: Line = ()  # an empty line that is closed up when room is short
BLANK: Line = ((" ", ""),)  # one that is not
# The style of text that runs on from row to row, as the terminal itself would wrap it.
WRAPS = "wraps"
# No line at all. A frame that is slow to draw yields it, so that keys can be stamped meanwhile.
POLL_INPUT: Line = (("", "breather"),)


_MAY_BE_WIDE = re.compile(f"[^ -~{SYMBOLS}]")
_TEXT = itemgetter(0)
_RED_CARD = re.compile(r"((?:10|[2-9AJQK])[♥♦])")


class Size(NamedTuple):
    width: int
    height: int

    @property
    def roomy(self) -> bool:
        return self.width >= LARGEST.width and self.height >= 21

    @property
    def playable(self) -> bool:
        return self.width >= SMALLEST.width and self.height >= SMALLEST.height

    @property
    def stage(self) -> "Size":
        """The part of a window that line drawing uses."""
        return Size(min(self.width, LARGEST.width), min(self.height, LARGEST.height))


LARGEST = Size(78, 23)  # fits 80x24 under the status bar of tmux
SMALLEST = Size(40, 12)


def cells(text: str) -> int:
    if not _MAY_BE_WIDE.search(text):
        return len(text)
    import wcwidth

    return wcwidth.width(text)


def width(line: Line) -> int:
    return cells("".join(map(_TEXT, line)))


def columns(line: Line, left: int) -> list[int]:
    """Where each span starts, and then where the line ends."""
    texts = list(map(_TEXT, line))
    measure = cells if _MAY_BE_WIDE.search("".join(texts)) else len
    return list(accumulate(map(measure, texts), initial=left))


def cut(text: str, room: int) -> str:
    """The text, ending in an ellipsis if it does not fit."""
    if cells(text) <= room:
        return text
    import wcwidth

    return wcwidth.clip(text, 0, room - 1).rstrip() + "…" if room > 0 else ""


def shorten_names(names: tuple[str, str], room: int) -> tuple[str, str]:
    """Both names cut to fit. If they start alike, each keeps the part where they differ."""
    one, two = (cut(name, room) for name in names)
    if one != two:
        return one, two
    alike = next(
        (at for at, (a, b) in enumerate(zip(*names, strict=False)) if a != b), min(map(len, names))
    )
    start = cut(names[0], room // 2)
    one, two = (start + cut(name[alike:].lstrip(), room - cells(start)) for name in names)
    return one, two


def pad(text: str, room: int) -> str:
    text = cut(text, room)
    return text + " " * (room - cells(text))


def wrap(text: str, room: int) -> list[str]:
    if cells(text) <= room:
        return [text]
    import wcwidth

    return wcwidth.wrap(text, room, line_break="ascii", break_on_hyphens=False)


def styled(text: str, style: str = "") -> Line:
    """The text as a line, with any hearts and diamonds in it red."""
    parts = enumerate(_RED_CARD.split(text))
    return tuple((part, f"{style} red" if odd % 2 else style) for odd, part in parts if part)


def clipped(line: Line, room: int) -> Line:
    kept = []
    for text, style in line:
        kept.append((cut(text, room), style))
        room -= cells(kept[-1][0])
    return tuple(kept)


def centre(line: Line, room: int, style: str = "") -> Line:
    spare = room - width(line)
    return ((" " * (spare // 2), style), *line, (" " * (spare - spare // 2), style))


def spread(left: Line, right: Line, room: int) -> Line:
    return (*left, (" " * (room - width(left) - width(right)), ""), *right)


def beside(*blocks: Sequence[Line]) -> list[Line]:
    return [sum(row, ()) for row in zip(*blocks, strict=True)]


def on_stage(lines: Sequence[Line], window: Size) -> list[Line]:
    """Lines drawn for a window's stage, in the middle of the window."""
    stage = window.stage
    indent = (" " * ((window.width - stage.width) // 2), "")
    above = [GAP] * ((window.height - stage.height) // 2)
    return above + [line and (indent, *line) for line in lines]


def squeeze(lines: list[Line], height: int) -> list[Line]:
    """Close up gaps, the lowest first, until the lines fit."""
    for row in range(len(lines) - 1, -1, -1):
        if len(lines) <= height:
            break
        if not lines[row]:
            del lines[row]
    return lines


def printable(text: str) -> str:
    """Text from outside, such as a path, with nothing in it that could steer a terminal."""
    return "".join(c if c.isprintable() or c in JOINERS else "?" for c in text)
