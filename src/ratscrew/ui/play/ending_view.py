"""Draws the end screen: who won, how the game went, a few figures and one piece of news."""

from collections.abc import Sequence

from ratscrew.text import colours
from ratscrew.text.cells import GAP, Line, cells, pad, paragraph, shorten_names, styled
from ratscrew.text.styles import FAINT, GOLD, Style, bold
from ratscrew.text.wording import subject
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.draw.victory import draw_victory, victory_rows
from ratscrew.ui.kit.hints import Hints, hint_lines
from ratscrew.ui.kit.page import TALL
from ratscrew.ui.play.outcome import Outcome

LEAST_CHART_ROWS = 5
COLUMN_GAP = 3


def draw_ending(
    canvas: Canvas, outcome: Outcome, told: Sequence[str], hints: Hints, unrolled: float
) -> None:
    """`unrolled` is the share of the chart that has been drawn so far."""
    roomy = canvas.size.roomy
    body = canvas.box.inset(1) if roomy else canvas.box
    keys = hint_lines(hints, body.width)
    canvas.centre_lines(keys, body.below(body.rows - len(keys)))
    title = subject(outcome.names[outcome.winner - 1], "win")
    draw_victory(canvas, title, outcome.look.colour(outcome.winner).bright)
    body = body._replace(rows=body.rows - max(1, len(keys))).below(victory_rows(canvas))
    why = paragraph(outcome.why, body.width)
    canvas.centre_lines(why, body)
    body = body.below(len(why))
    gap = [GAP] if canvas.size.height >= TALL else []
    news = [line for words in told for line in paragraph(words, body.width, GOLD)]
    lines = [*gap, *_figure_lines(outcome, body.width), *gap, *(news or [GAP])]
    chart = body._replace(rows=body.rows - len(lines) - 1)
    if chart.rows >= LEAST_CHART_ROWS:
        _draw_chart(canvas, chart.inset(body.width // 10).below(len(gap)), outcome, unrolled)
        body = body.below(chart.rows)
    canvas.centre_lines(lines, body)


def _figure_lines(outcome: Outcome, room: int) -> list[Line]:
    """A row for each player, with as many of the columns as fit."""
    names = shorten_names(outcome.names, room // 5)
    name_width = max(map(cells, names))
    rows = [pad(name, name_width) for name in ("", *names)]
    for column in outcome.figures:
        column_width = max(map(len, column)) + COLUMN_GAP
        if cells(rows[0]) + column_width <= room:
            rows = [row + cell.rjust(column_width) for row, cell in zip(rows, column, strict=True)]
    styles = FAINT, *(bold(colour.bright) for colour in outcome.look.players)
    return list(map(styled, rows, styles))


def _draw_chart(canvas: Canvas, box: Box, outcome: Outcome, unrolled: float) -> None:
    """Player 1's cards rise from the bottom, Player 2's hang down, and the pile is between."""
    chart = box._replace(rows=box.rows - 1)
    canvas.write(styled("the deal", FAINT), chart.x, chart.bottom)
    canvas.centre_lines([styled("cards held", FAINT)], box.below(chart.rows))
    canvas.write(styled("the end", FAINT), chart.x + chart.width - 7, chart.bottom)
    canvas.fill_box(chart, colours.PANEL)
    height = 2 * chart.rows
    dealt = sum(outcome.cards[0])
    for player, colour in enumerate(outcome.look.players, 1):
        # The loser's is dark, so that the two can be told apart with no colour too.
        style = Style(colours.TEXT, colour.dark, bold=True)
        if player == outcome.winner:
            style = Style(colours.BLACK, colour.bright, bold=True)
        for across in range(round(unrolled * chart.width)):
            held = outcome.cards[round(across * (len(outcome.cards) - 1) / (chart.width - 1))]
            tall = round(height * held[player - 1] / dealt)
            y = 2 * chart.bottom - tall if player == 1 else 2 * chart.row
            canvas.fill(chart.x + across, y, 1, tall, style.paper or colours.PANEL)
        row = chart.bottom - 1 if player == 1 else chart.row
        canvas.write(styled(f" {outcome.names[player - 1]}", style), chart.x, row)
