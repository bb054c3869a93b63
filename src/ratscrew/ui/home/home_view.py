"""Draws the first screen where there is room: the logo, the form, and the menu beside it."""

from ratscrew.text import colours
from ratscrew.text.cells import linked, styled
from ratscrew.text.styles import Style, bold
from ratscrew.ui.draw.art import sheet
from ratscrew.ui.draw.canvas import Box, Canvas, inked
from ratscrew.ui.draw.lettering import draw_title
from ratscrew.ui.draw.scenery import draw_desert
from ratscrew.ui.kit.form import Form
from ratscrew.ui.kit.page import body_of, draw_hints, draw_picture

FORM_ROWS = 15
TALL_FORM_ROWS = 21
MENU_WIDTH = 26


def draw_home(canvas: Canvas, form: Form, deal: int) -> None:
    """`deal` is the place of the Deal row, which lies between the questions and the menu."""
    hints = form.hints()
    rows = form.rows
    body = body_of(canvas.size, hints)
    draw_hints(canvas, hints)
    form_rows = TALL_FORM_ROWS if canvas.size.height >= 36 else FORM_ROWS
    banner_rows = body.bottom - 2 - form_rows
    _draw_banner(canvas, banner_rows)
    body = Box(body.x - 1, banner_rows, body.width + 2, body.bottom - banner_rows)
    form.draw_about(canvas, body.inset(1))
    body = body._replace(rows=form_rows)
    body = draw_picture(canvas, body, form.row.cards, form.look())
    questions, menu = body.split(body.width - MENU_WIDTH - 1, gap=1)
    canvas.fill_box(questions, colours.PANEL, corner=1)
    form.draw_rows(canvas, questions._replace(rows=form_rows - 3).below(1), range(deal))
    form.draw_rows(canvas, menu.below(0 if len(rows) - deal > 8 else 1), range(deal + 1, len(rows)))
    button = Box(questions.x + questions.width // 2 - 11, questions.bottom - 3, 22, 3)
    _draw_button(canvas, button, chosen=form.cursor == deal, off=form.editing)


def _draw_banner(canvas: Canvas, rows: int) -> None:
    draw_desert(canvas, rows)
    logos = [
        grid
        for grid in sheet("logo").values()
        if len(grid[0]) <= canvas.width - 8 and len(grid) <= 2 * rows - 3
    ]
    if not (canvas.fine and logos):
        draw_title(canvas, "RATSCREW", colours.GOLD, Box(2, 0, canvas.width - 4, rows - 1))
        return
    grid = logos[-1]
    x = (canvas.width - len(grid[0])) // 2
    y = max(1, (2 * rows - len(grid)) // 3)
    canvas.draw(inked(grid, colours.BLACK), x + 1, y + 1)
    canvas.draw(inked(grid, colours.GOLD), x, y)


def _draw_button(canvas: Canvas, box: Box, chosen: bool, off: bool) -> None:
    if off:  # Space is a key like any other, while a key or a name is being given
        canvas.centre_lines([styled("Deal", Style(colours.DIM))], box.below(1))
        return
    colour = colours.TEXT if chosen else colours.GOLD
    canvas.fill(box.x, 2 * box.row + 1, box.width, 4, colour, corner=1)
    if not canvas.fine:
        canvas.fill_box(box.below(2), colours.PANEL)
    words = "▶ Space  Deal ◀" if chosen else "Space  Deal"
    canvas.centre_lines(
        [linked(styled(words.center(box.width), bold(colours.BLACK)), "Space", cursor=chosen)],
        box.below(1),
    )
