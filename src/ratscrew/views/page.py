"""The frame of every screen that is not the table: a title, a body and the keys."""

from collections.abc import Sequence
from functools import lru_cache

from ratscrew.text.cells import GAP, SMALLEST, Line, Size, centre, cut, spread, squeeze, width, wrap
from ratscrew.views.footer import hint_line
from ratscrew.views.visible import Hints


@lru_cache(maxsize=16)
def title_line(room: int, corner: str) -> Line:
    return spread((("EGYPTIAN RATSCREW", "bold gold"),), ((cut(corner, room - 19), "faint"),), room)


def page(size: Size, corner: str, body: Sequence[Line], hints: Hints) -> list[Line]:
    room = size.height - 2
    rows = squeeze([GAP, *body], room)[:room]
    footer = hint_line(hints)
    while width(footer) > size.width:
        footer, hints = hint_line(hints, "  "), hints[:-1]
    return [title_line(size.width, corner), *rows, *[GAP] * (room - len(rows)), footer]


def too_small(size: Size) -> list[Line]:
    text = f"Paused: the window is too small. It needs {SMALLEST.width}x{SMALLEST.height}."
    rows = wrap(text, size.width)[: size.height]
    lines = [centre(((row, "bold"),), size.width) for row in rows]
    return [*[GAP] * ((size.height - len(lines)) // 2), *lines]
