"""The panels in a small window, down to 40x12: the same things, said with less."""

from ratscrew.text import colours
from ratscrew.text.cells import styled, text_of
from ratscrew.text.styles import BOLD, FAINT, HINTING, bold
from ratscrew.text.wording import count
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.table.header import length_line
from ratscrew.ui.table.layout import Layout
from ratscrew.ui.table.panels import KEY_ROWS, NOTE_ROWS, draw_keys, note_lines, write_name
from ratscrew.ui.table.view import PlayerView, TableView


def draw_small_panels(canvas: Canvas, where: Layout, view: TableView) -> None:
    for side in view.players:
        panel = where.panel(view.on_right(side.player))
        _draw_panel(canvas, panel._replace(row=0), view, side)
    heading = length_line(view) or styled(view.corner, FAINT)
    canvas.centre_lines([heading], where.middle._replace(row=0, rows=1))


def _draw_panel(canvas: Canvas, box: Box, view: TableView, side: PlayerView) -> None:
    lit = side.player == view.lit
    canvas.erase_text(box)
    canvas.fill_box(box, colours.NIGHT)
    if lit:
        canvas.fill_box(box._replace(rows=2), view.look.colour(side.player).bright)
    write_name(canvas, box, view, side)
    if side.cards is not None:
        style = bold(colours.BLACK) if lit else BOLD
        canvas.centre_lines([styled(count(side.cards, "card"), style)], box.below(1))
    body = box.below(2)._replace(rows=NOTE_ROWS)
    lines = note_lines(side) or [styled(side.tag, FAINT)]
    if side.badge and side.badge.is_a_take and not side.warning:  # there is no room for its sign
        canvas.fill_box(body, colours.CARD)
        lines = [styled(text_of(line), bold(colours.BLACK)) for line in lines]
    canvas.centre_lines([styled(f" {side.large_key} ", HINTING)] if side.large_key else lines, body)
    draw_keys(canvas, box.below(box.rows - KEY_ROWS), view, side)
