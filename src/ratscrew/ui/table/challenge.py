"""Draws a challenge, in the footer or in the wings.

A challenge is an arrow in the challenger's colour, which comes from their side. It points at one
of the other player's cards for each chance. Once all are crossed off, the arrow swallows them.
"""

from typing import NamedTuple

from ratscrew.engine.game import other
from ratscrew.text import colours
from ratscrew.text.cells import cells, cut, styled
from ratscrew.text.styles import bold
from ratscrew.text.wording import count, subject, whose
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.draw.cards import draw_back
from ratscrew.ui.draw.signs import SMALL_CROSS, draw_cross, draw_sign
from ratscrew.ui.table.layout import Layout
from ratscrew.ui.table.view import Challenge, TableView

WORDS_WIDTH = 13  # cells
USUAL_CHANCES = 3
ROWS_IN_A_WING = 5
USED_SLOT = 237


class Places(NamedTuple):
    arrow: Box
    slots: list[Box]  # one for each chance, from left to right
    needs: Box  # for the words that say what the other player needs


def places(where: Layout, from_right: bool, chances: int) -> Places:
    if where.wing_width:
        arrow = where.wing(from_right)
        others = where.wing(not from_right)
        above = max(1, (arrow.rows - ROWS_IN_A_WING - 2) // 2)
        row = others.below(above)._replace(rows=ROWS_IN_A_WING)
        slots = _slots_in(row, (row.width - 1) // max(USUAL_CHANCES, chances) - 1, chances)
        needs = others._replace(row=row.bottom, rows=2)
        return Places(arrow._replace(row=row.row, rows=row.rows), slots, needs)
    footer = where.footer
    slots = _slots_in(footer, footer.width // 11 | 1, chances)
    left = footer._replace(width=slots[0].x - 1)
    right = left._replace(x=footer.width - left.width)
    arrow, opposite = (right, left) if from_right else (left, right)
    near = opposite.inset(max(0, opposite.width - 2 * WORDS_WIDTH) // 2)
    return Places(arrow, slots, near.below((footer.rows - 1) // 2))


def _slots_in(box: Box, widest: int, chances: int) -> list[Box]:
    wide = 3 if box.rows < 3 else min(2 * box.rows - 1, widest)
    gap = 1 + box.rows // 6
    x = box.x + (box.width - chances * (wide + gap) + gap) // 2
    return [Box(x + at * (wide + gap), box.row, wide, box.rows) for at in range(chances)]


def draw_challenge(canvas: Canvas, where: Layout, view: TableView, challenge: Challenge) -> None:
    from_right = view.on_right(challenge.player)
    own = view.look.colour(challenge.player).bright
    others = view.look.colour(other(challenge.player))
    arrow, slots, needs = places(where, from_right, challenge.given)
    if where.wing_width:
        behind = needs._replace(row=arrow.row - 1, rows=needs.bottom - arrow.row + 1)
        canvas.fill_box(behind, colours.NIGHT, corner=1)
    elif not challenge.left:
        reach = canvas.width - arrow.width
        canvas.fill_box(arrow._replace(x=arrow.width if from_right else 0, width=reach), own)
    _label_arrow(canvas, _draw_arrow(canvas, arrow, own, from_right), view, challenge)
    for at, slot in enumerate(reversed(slots) if from_right else slots):
        if at < challenge.given - challenge.left:
            _draw_used_slot(canvas, slot)
        else:
            draw_back(canvas, slot, others)
    if challenge.left:
        lines = _needs(challenge.left, needs)
        canvas.centre_lines([styled(line, bold(others.bright)) for line in lines], needs)


def _needs(chances: int, box: Box) -> list[str]:
    if box.rows == 1:
        return ["needs A, K, Q or J"]
    if box.width < WORDS_WIDTH:
        return [count(chances, "chance"), "A K Q J"]
    return [f"{count(chances, 'chance')} for", "A, K, Q or J"]


def _draw_arrow(canvas: Canvas, box: Box, ink: int, from_right: bool) -> Box:
    """Draws it, and gives the part that has its full height."""
    if box.rows < 3:  # too low for a point of its own
        canvas.fill_box(box, ink)
        point = box.x if from_right else box.x + box.width - 1
        for row in range(box.row, box.bottom):
            canvas.write(styled("◀" if from_right else "▶", bold(colours.BLACK)), point, row)
        return box._replace(x=box.x + from_right, width=box.width - 1)
    step = 1 if canvas.fine else 2  # pixels down
    height = 2 * box.rows
    for down in range(0, height, step):
        length = box.width - abs(2 * down + step - height) // 2
        x = box.x + box.width - length if from_right else box.x
        canvas.fill(x, 2 * box.row + down, length, step, ink)
    point = box.rows - 1
    return box._replace(x=box.x + (point if from_right else 0), width=box.width - point)


def _label_arrow(canvas: Canvas, box: Box, view: TableView, challenge: Challenge) -> None:
    crown_width = min(3 * box.rows - 1, box.width - WORDS_WIDTH + 2)
    if box.rows < 3:
        crown_width = 0
    crown, words = box.split(max(0, crown_width))
    if view.on_right(challenge.player):
        words, crown = box.split(box.width - crown.width)
    if not draw_sign(canvas, "crown", colours.BLACK, crown.inset(1, 1 if box.rows > 3 else 0)):
        words = box
    beside_the_name = len(" challenge") if words.rows == 1 else 0
    name = cut(view.name_of(challenge.player), words.width - len(" gets") - beside_the_name)
    lines = [whose(name), "challenge"] if challenge.left else [subject(name, "get"), "the pile"]
    if words.rows == 1 or cells(" ".join(lines)) < words.width:
        lines = [" ".join(lines)]
    in_black = [styled(line, bold(colours.BLACK)) for line in lines]
    canvas.centre_lines(in_black, words.below((box.rows - len(lines)) // 2))


def _draw_used_slot(canvas: Canvas, box: Box) -> None:
    canvas.fill_box(box, USED_SLOT)
    if box.rows < 3:
        cross = SMALL_CROSS if box.rows == 2 else ("X",)
        canvas.centre_lines([styled(row, bold(colours.TEXT)) for row in cross], box)
    else:
        draw_cross(canvas, box.inset((box.width + 1) // 7, box.rows // 7), colours.TEXT)
