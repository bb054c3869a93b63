"""The frame of every screen that is not the table: a title, a body and the keys."""

from collections.abc import Sequence
from functools import lru_cache

from ratscrew.text.cells import (
    BLANK,
    GAP,
    SMALLEST,
    Line,
    Size,
    centre,
    clipped,
    cut,
    spread,
    squeeze,
    styled,
    wrap,
)
from ratscrew.ui.kit.footer import hint_lines
from ratscrew.ui.table.visible import Hints


@lru_cache(maxsize=16)
def title_line(room: int, corner: str) -> Line:
    return spread((("EGYPTIAN RATSCREW", "bold gold"),), ((cut(corner, room - 19), "faint"),), room)


def page(size: Size, corner: str, body: Sequence[Line], hints: Hints) -> list[Line]:
    room = body_room(size, hints)
    rows = squeeze([GAP, *body], room)[:room]
    footer = hint_lines(hints, size.width)
    return [title_line(size.width, corner), *rows, *[GAP] * (room - len(rows)), *footer]


def body_room(size: Size, hints: Hints) -> int:
    return size.height - 1 - len(hint_lines(hints, size.width))


def menu_page(
    size: Size, title: str, rows: Sequence[Line], at: int, notes: Sequence[Line], hints: Hints,
    above: Sequence[Line] = (),
) -> list[Line]:  # fmt: skip
    """A list that scrolls to keep row `at` in view, with notes under it."""
    room = body_room(size, hints) - len(notes) - len(above) - 3 * size.roomy
    first = min(max(0, at - room // 2), max(0, len(rows) - room))
    listed = [
        clipped((("▶ " if index == at else "  ", "bold gold"), *row), size.width)
        for index, row in enumerate(rows[first : first + room], first)
    ]
    corner = f"{title} {at + 1}/{len(rows)}" if rows else title
    return page(size, corner, [*above, *listed, GAP, *(note or BLANK for note in notes)], hints)


def paragraph(text: str, room: int, style: str = "") -> list[Line]:
    return [styled(row, style) for row in wrap(text, room)] if text else []


def too_small(size: Size) -> list[Line]:
    text = f"Paused: the window is too small. It needs {SMALLEST.width}x{SMALLEST.height}."
    rows = wrap(text, size.width)[: size.height]
    lines = [centre(((row, "bold"),), size.width) for row in rows]
    return [*[GAP] * ((size.height - len(lines)) // 2), *lines]
