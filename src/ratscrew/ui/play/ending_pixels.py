"""The end screen in pixels: a cascade of cards, then the game as a chart."""

from collections.abc import Iterator

from ratscrew.engine.cards import parse_cards
from ratscrew.text.cells import Line, Size, shorten_names
from ratscrew.ui.draw import colours
from ratscrew.ui.draw.art import enlarged, lettering
from ratscrew.ui.draw.canvas import Canvas, inked
from ratscrew.ui.draw.motion import Moment
from ratscrew.ui.draw.scenery import draw_dunes, draw_sky
from ratscrew.ui.draw.sprites import card_face, small_card
from ratscrew.ui.kit.footer import hint_lines, remark_lines
from ratscrew.ui.kit.page import title_line
from ratscrew.ui.play.ending_view import Outcome, comparison, notes
from ratscrew.ui.table.layout import layout

CASCADE = 990  # ms; the chart grows in the time that is left
FIGURES_WIDTH, FIGURES_ROWS = 40, 8
_TUMBLING = parse_cards("AS KH QC JD KS QH")


def pixel_ending(outcome: Outcome, size: Size) -> Iterator[Line]:
    canvas, room, winner, moment = Canvas.of(size), size.width - 2, outcome.winner, outcome.moment
    name = shorten_names(outcome.names, 20)[winner - 1]
    offers = hint_lines(sum(outcome.offers, ()), room)
    told = [*notes(outcome, room), *(offers if outcome.listening else [()] * len(offers))]
    row = max(5, min(size.height * 3 // 10, size.height - len(told) - FIGURES_ROWS - 5))
    _draw_title(canvas, name, winner, 2 * row)
    canvas.write(title_line(room, outcome.corner), 1, 0)
    canvas.centre(((f"{name} wins", f"bold p{winner}"),), row)
    if moment and moment.age < CASCADE:
        _draw_cascade(canvas, size, moment, 2 * row + 2, outcome.four_color)
        return iter(canvas)
    if outcome.last_pile:
        canvas.write(remark_lines((outcome.last_pile,), room, 1)[0], 1, row + 1)
    top, bottom = row + 3, size.height - len(told) - 1
    margin = 1 + (size.width - 80) // 10
    x = size.width - margin - FIGURES_WIDTH
    for down, line in enumerate(
        comparison(outcome, 12), top + max(0, bottom - top - FIGURES_ROWS) // 2
    ):
        canvas.write(line, x, down)
    grown = moment.share(CASCADE) if moment else 1
    _draw_chart(canvas, outcome, (margin, 2 * top, x - margin - 2, 2 * (bottom - top - 1)), grown)
    canvas.centre(
        (("cards held, from the deal to the end", "faint"),), bottom - 1, margin, x - margin - 2
    )
    for down, line in enumerate(told, size.height - len(told)):
        canvas.centre(line, down)
    return iter(canvas)


def _draw_title(canvas: Canvas, name: str, winner: int, height: int) -> None:
    draw_sky(canvas, height - 2)
    canvas.fill(0, 0, canvas.width, 2, colours.NIGHT)
    draw_dunes(canvas, height - 3, 1)
    grids = (lettering(text) for text in (f"{name} wins", name, "winner"))
    grid = next(grid for grid in grids if grid and len(grid[0]) <= canvas.width - 4)
    grid = enlarged(grid, max(1, min((canvas.width - 4) // len(grid[0]), (height - 6) // 6)))
    x, y = (canvas.width - len(grid[0])) // 2, max(2, (height - len(grid)) // 2 - 1)
    canvas.draw(inked(grid, colours.SHADOW), x + 1, y + 1)
    canvas.draw(inked(grid, colours.PLAYER[winner]), x, y)


def _draw_cascade(canvas: Canvas, size: Size, moment: Moment, top: int, four_color: bool) -> None:
    scale = layout(Size(size.width * 2 // 3, size.height * 2 // 3)).scale
    for at, card in enumerate(_TUMBLING):
        picture = (
            card_face(card, scale, four_color, colours.CARD, False)
            if size.height > 32
            else small_card(card, four_color)
        )
        drop = canvas.height - top - picture.height
        lane = at * (canvas.width - picture.width) // (len(_TUMBLING) - 1)
        newest = moment.age - 50 * (at * 5 % len(_TUMBLING))
        for age in range(max(0, newest - 99), newest + 1, 33):
            seconds = age / 1000
            x = lane + round((-1) ** at * seconds * canvas.width / 6)
            arc = (seconds * 3 + 1) % 2 - 1  # from the top of one bounce to the next
            y = top + round(drop * (1 - (1 - arc * arc) * 0.7 ** (seconds * 2)))
            canvas.fill(x - 1, y - 1, picture.width + 2, picture.height + 2, colours.NIGHT, 1)
            canvas.draw(picture, x, y)


def _draw_chart(
    canvas: Canvas, outcome: Outcome, box: tuple[int, int, int, int], grown: float
) -> None:
    """Player 1's cards rise from the bottom, Player 2's hang down, and the pile is between."""
    (x, y, width, height), counts = box, outcome.counts
    dealt = sum(counts[0])
    canvas.fill(x, y, width, height, colours.PANEL)
    for across in range(round(width * grown)):
        one, two = (
            round(height * n / dealt) for n in counts[across * (len(counts) - 1) // (width - 1)]
        )
        canvas.fill(x + across, y, 1, two, colours.PLAYER[2])
        canvas.fill(x + across, y + height - one, 1, one, colours.PLAYER[1])
        if across % 2:
            canvas.fill(x + across, y + height // 2, 1, 1, colours.CARD)
