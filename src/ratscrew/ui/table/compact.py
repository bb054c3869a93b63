"""What surrounds the pile in a small window, down to 40x12: the same things, said with less."""

from ratscrew.text import colours
from ratscrew.text.cells import Line, cut, paragraph, styled, width
from ratscrew.text.styles import ALERT, BOLD, FAINT, GOLD, Style, bold
from ratscrew.text.wording import count
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.kit.hints import hint_line
from ratscrew.ui.table.layout import Layout
from ratscrew.ui.table.panels import EMPTY_DECK, key_lines, write_name
from ratscrew.ui.table.view import PlayerView, TableView
from ratscrew.ui.table.words import footer_lines, length_line, rule_lines


def draw_surroundings(canvas: Canvas, where: Layout, view: TableView) -> None:
    for side in view.players:
        panel = where.panel(view.on_right(side.player))
        _draw_panel(canvas, panel._replace(row=0), view, side)
    heading = length_line(view) or styled(view.corner, FAINT)
    canvas.centre_lines([heading], where.header.inset(where.panel_width))
    footer = where.footer
    lines = footer_lines(view, footer)
    canvas.centre_lines(lines, footer)
    keys = hint_line(view.hints, "  ")
    if width(keys) > footer.width:
        keys = hint_line(tuple((key, "") for key, _ in view.hints), " ")
    spare = footer.rows - len(lines)
    below = [*rule_lines(view.rules, footer.width, max(1, spare - 1)), keys][:spare]
    canvas.write_lines(below, footer.below(footer.rows - len(below)))


def _draw_panel(canvas: Canvas, box: Box, view: TableView, side: PlayerView) -> None:
    lit = side.player == view.lit
    if lit:
        canvas.fill_box(box._replace(rows=2), view.look.colour(side.player).bright)
    write_name(canvas, box, view, side)
    number = count(side.number, "card") if side.has_deck else str(side.number)
    lines: list[Line] = [((number, bold(colours.BLACK) if lit else BOLD),)]
    left, given = side.chances
    if side.large_key:
        lines.append(styled(f" {side.large_key} ", Style(colours.BLACK, colours.GOLD, bold=True)))
    elif side.warning:
        lines += paragraph(side.warning, box.width, ALERT)
    elif given:
        lines += styled("●" * left + "○" * (given - left), BOLD), styled(f"{left} to play", BOLD)
    elif side.has_deck and not side.number and view.rules.slap_in and not view.taken:
        lines += paragraph(EMPTY_DECK, box.width, GOLD)
    elif side.tag:
        lines.append(styled(cut(side.tag, box.width), FAINT))
    keys = key_lines(side, box.width)
    canvas.centre_lines(lines, box.below(1)._replace(rows=box.rows - 1 - len(keys)))
    canvas.centre_lines(keys, box.below(box.rows - len(keys)))
