"""Draws the end screen: who won, the deciding counts, and whatever else there is room for."""

from collections.abc import Sequence

from ratscrew.text import colours
from ratscrew.text.cells import GAP, Line, paragraph, styled
from ratscrew.text.styles import BOLD, FAINT, GOLD, GOOD, bold
from ratscrew.text.wording import count
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.draw.lettering import draw_large
from ratscrew.ui.draw.victory import draw_victory, victory_rows
from ratscrew.ui.kit.hints import Hints, hint_lines
from ratscrew.ui.play.outcome import Outcome

LEAST_CHART_ROWS = 6


def draw_ending(canvas: Canvas, outcome: Outcome, hints: Hints) -> None:
    roomy = canvas.size.roomy
    body = canvas.box.inset(1) if roomy else canvas.box
    keys = hint_lines(hints, body.width)
    canvas.centre_lines(keys, body.below(body.rows - len(keys)))
    body = body._replace(rows=body.rows - max(2, len(keys)))
    title = f"{outcome.names[outcome.winner - 1]} wins"
    draw_victory(canvas, title, outcome.look.colour(outcome.winner).bright)
    body = body.below(victory_rows(canvas))
    body = _draw_counts(canvas, body, outcome)
    told = _told(outcome, body.width)[: body.rows]
    canvas.centre_lines(told, body.below(body.rows - len(told)))
    body = body._replace(rows=body.rows - len(told))
    figures = outcome.figures[: body.rows]
    _draw_figures(canvas, body, outcome, figures)
    if canvas.fine and body.rows - len(figures) - 2 >= LEAST_CHART_ROWS:
        _draw_chart(canvas, body.below(len(figures)).inset(body.width // 8, 1), outcome)


def _columns(box: Box) -> tuple[Box, Box, Box]:
    """The boxes for the left player, the words in the middle, and the right player."""
    side = box.width // 3
    left, rest = box.split(side)
    middle, right = rest.split(rest.width - side)
    return left, middle, right


def _draw_counts(canvas: Canvas, body: Box, outcome: Outcome) -> Box:
    roomy = canvas.size.roomy
    wins = [outcome.wins[player - 1] for player in outcome.sides]
    rows = 1 + max(5, canvas.size.height // 5) if roomy else 2
    left, middle, right = _columns(body._replace(rows=rows))
    for box, player in zip((left, right), outcome.sides, strict=True):
        colour = outcome.look.colour(player).bright
        cards = outcome.cards[-1][player - 1]
        name = (outcome.names[player - 1], bold(colour))
        if draw_large(canvas, str(cards), colour, box.below(1)):
            canvas.centre_lines([(name, (f"  {count(cards, 'card')}", FAINT))], box)
        else:
            canvas.centre_lines([(name,), styled(count(cards, "card"), BOLD)], box)
    games = [styled("{}–{} in games".format(*wins), BOLD)] if sum(wins) > 1 else []
    if roomy:
        canvas.centre_lines([*paragraph(outcome.why, middle.width), GAP, *games], middle.below(1))
        return body.below(rows + 1)
    canvas.centre_lines(games, middle.below(1))
    why = paragraph(outcome.why, body.width)
    canvas.centre_lines(why, body.below(rows))
    return body.below(rows + len(why))


def _draw_figures(
    canvas: Canvas, body: Box, outcome: Outcome, figures: Sequence[tuple[str, str, str]]
) -> None:
    left, middle, right = _columns(body)
    canvas.centre_lines([styled(what, FAINT) for _, what, _ in figures], middle)
    for box, player in zip((left, right), outcome.sides, strict=True):
        style = bold(outcome.look.colour(player).bright)
        canvas.centre_lines([styled(row[0 if player == 1 else 2], style) for row in figures], box)


def _told(outcome: Outcome, room: int) -> list[Line]:
    lines = [line for news in outcome.news for line in paragraph(news, room, GOLD)]
    lines += (line for remark in outcome.remarks for line in paragraph(remark, room, GOOD))
    return lines + paragraph(outcome.closest_race, room)


def _draw_chart(canvas: Canvas, box: Box, outcome: Outcome) -> None:
    """Player 1's cards rise from the bottom, Player 2's hang down, and the pile is between."""
    labels, chart = box._replace(rows=box.rows - 1).split(16)
    one, two = (outcome.look.colour(player).bright for player in (1, 2))
    canvas.write_lines([styled(outcome.names[1], bold(two))], labels)
    canvas.write_lines([styled(outcome.names[0], bold(one))], labels.below(labels.rows - 1))
    canvas.write(styled("the deal", FAINT), chart.x, chart.bottom)
    canvas.centre_lines([styled("cards held", FAINT)], chart._replace(row=chart.bottom, rows=1))
    canvas.write(styled("the end", FAINT), chart.x + chart.width - 7, chart.bottom)
    canvas.fill_box(chart, colours.PANEL)
    y = 2 * chart.row
    height = 2 * chart.rows
    dealt = sum(outcome.cards[0])
    for across in range(chart.width):
        held = outcome.cards[across * (len(outcome.cards) - 1) // (chart.width - 1)]
        lower, upper = (round(height * cards / dealt) for cards in held)
        canvas.fill(chart.x + across, y, 1, upper, two)
        canvas.fill(chart.x + across, y + height - lower, 1, lower, one)
