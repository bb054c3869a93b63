"""The line of keys that a screen shows."""

import re
from functools import lru_cache

from ratscrew.text import colours
from ratscrew.text.cells import Line, Span, packed, width
from ratscrew.text.styles import FAINT, PLAIN, Style

Hints = tuple[tuple[str, str], ...]  # a key, and what it does


FOCUS = "▶ "  # before the hint that the arrows have chosen


@lru_cache(maxsize=64)
def hint_line(hints: Hints, between: str = "   ") -> Line:
    """A click on a key presses it, and so does a click on the words of a hint for one key."""
    spans: list[Span] = []
    for keys, use in hints:
        focused = keys.startswith(FOCUS)
        paper = colours.CURSOR if focused else None
        spans.append((between, PLAIN))
        for part in re.findall(r"[←→↑↓]| |[^ ←→↑↓]+", keys):
            spans.append((part, Style(paper=paper, bold=True, link=part, cursor=focused)))
        link = "" if " " in keys.removeprefix(FOCUS) else spans[-1][1].link
        spans.append((f" {use}" if use else "", FAINT._replace(paper=paper, link=link)))
    return tuple(spans[1:])


@lru_cache(maxsize=64)
def hint_lines(hints: Hints, room: int) -> tuple[Line, ...]:
    """The hints on as few lines as hold them all."""
    if width(line := hint_line(hints)) <= room:
        return (line,)
    return tuple(packed((hint_line((hint,)) for hint in hints), "  ", room))
