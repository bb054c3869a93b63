"""What lies over the pile in a pause: a title, and a menu or a few lines."""

from ratscrew.text import colours
from ratscrew.text.cells import linked, styled
from ratscrew.text.styles import BOLD, GOLD, ROW, UNSEEN
from ratscrew.ui.draw.canvas import Canvas
from ratscrew.ui.draw.lettering import draw_large
from ratscrew.ui.table.layout import PAUSE_MENU_WIDTH, Layout
from ratscrew.ui.table.view import Cover

ROOMY_ROWS = 12


def draw_cover(canvas: Canvas, where: Layout, cover: Cover) -> None:
    box = where.felt if where.is_compact else where.middle._replace(rows=where.middle.rows - 1)
    if where.is_compact and len(cover.lines) >= box.rows:
        box = box._replace(rows=len(cover.lines) + 1)
    if box.rows > ROOMY_ROWS:
        box = box.below(1).inset(2 if box.width >= PAUSE_MENU_WIDTH + 4 else 0)
    canvas.erase_text(box)
    canvas.fill_box(box, colours.PANEL, corner=1)
    title = cover.title if cover.countdown is None else str(cover.countdown)
    spare = box.rows - len(cover.lines)
    title_box = box._replace(rows=min(spare, box.rows * 2 // 3))
    is_a_sentence = " " in title
    if not is_a_sentence and draw_large(canvas, title, colours.GOLD, title_box.inset(2, 1)):
        canvas.centre_lines([styled(title, UNSEEN)], title_box)
    else:
        title_box = box._replace(row=box.row + max(0, spare - 2) // 2, rows=2 if spare > 2 else 1)
        canvas.centre_lines([styled(title, GOLD)], title_box)
    lines = box.below(title_box.bottom - box.row)
    if cover.cursor is None:
        canvas.centre_lines(map(styled, cover.lines), lines)
        return
    lines = lines.inset(max(0, (lines.width - max(map(len, cover.lines)) - 4) // 2))
    canvas.fill_box(lines._replace(row=lines.row + cover.cursor, rows=1), colours.CURSOR)
    menu = (
        linked(
            styled(f"▶ {text}", BOLD) if at == cover.cursor else styled(f"  {text}"),
            f"{ROW}{at}",
            cursor=at == cover.cursor,
        )
        for at, text in enumerate(cover.lines)
    )
    canvas.write_lines(menu, lines)
