"""The first screen in pixels."""

from collections.abc import Iterator
from functools import lru_cache

from ratscrew.engine.cards import parse_cards
from ratscrew.engine.rules import SWITCHES
from ratscrew.text.cells import GAP, Line, Size
from ratscrew.ui.draw import colours
from ratscrew.ui.draw.art import sheet
from ratscrew.ui.draw.canvas import Canvas, inked
from ratscrew.ui.draw.scenery import draw_dunes, draw_sky
from ratscrew.ui.draw.sprites import card_face, small_card
from ratscrew.ui.home.home_view import TIP, HomeView
from ratscrew.ui.home.match_view import match_lines
from ratscrew.ui.home.questions_view import explanation, question_line
from ratscrew.ui.kit.footer import hint_line
from ratscrew.ui.kit.page import paragraph
from ratscrew.ui.table.layout import SCALES

TEXT_ROWS, TEXT_WIDTH = 14, 76


@lru_cache(maxsize=2)
def banner(size: Size) -> Canvas:
    canvas, height = Canvas.of(size), 2 * (size.height - TEXT_ROWS)
    swell = 1 + height // 50
    horizon = height - 3 * swell
    draw_sky(canvas, horizon)
    logos = [
        g for g in sheet("logo").values() if len(g[0]) <= size.width - 8 and 2 * len(g) <= height
    ]
    grid = logos[-1]
    x, y = (size.width - len(grid[0])) // 2, min(horizon // 10 + 1, 8)
    canvas.draw(inked(grid, colours.SHADOW), x + 1, y + 1)
    canvas.draw(inked(grid, colours.AMBER), x, y)
    canvas.draw(inked(grid[: len(grid) * 2 // 3], colours.GOLD), x, y)
    below = horizon - y - len(grid) - 2
    fitting = [s for s in SCALES[:4] if s.height * 0.7 <= below and s.width * 5 <= size.width]
    for at, card in enumerate(parse_cards("JS KH QC") if fitting else ()):
        picture = card_face(card, fitting[-1], False, colours.CARD, False)
        x = (size.width - picture.width) // 2 + (at - 1) * (picture.width + 2)
        canvas.draw(picture, x, horizon - min(below, picture.height - 2) + 2 * (at != 1))
    draw_dunes(canvas, horizon, swell)
    return canvas


def pixel_home(view: HomeView, size: Size) -> Iterator[Line]:
    canvas, left = banner(size).copy(), (size.width - TEXT_WIDTH) // 2
    row = size.height - TEXT_ROWS + 1
    half = len(view.menu) // 2
    menu = hint_line(view.menu[:half]), hint_line(view.menu[half:])
    for down, line in enumerate(
        [*match_lines(view.setup, view.wins, TEXT_WIDTH, 1), GAP, *menu], row
    ):
        canvas.centre(line, down)
    row += 5
    cards = parse_cards(SWITCHES[view.question].example) if view.question in SWITCHES else ()
    for at, card in enumerate(cards[::-1], 1):
        picture = small_card(card, view.answers.four_color)
        canvas.draw(picture, left + TEXT_WIDTH - at * (picture.width + 1), 2 * row)
    room = TEXT_WIDTH - 18 * len(cards) - 2
    about = explanation(view.question, view.answers, room, roomy=False)
    told = paragraph(view.complaint, room, "bold red") or paragraph(
        TIP * view.newcomer, room, "green"
    )
    lines = [question_line(view.question, view.answers), *about, GAP, *told]
    while len(lines) > TEXT_ROWS - 7 and len(lines) > len(told) + 1 and (told or not lines[-1]):
        del lines[-len(told) - 1]
    for down, line in enumerate(lines[: TEXT_ROWS - 7], row):
        canvas.write(line, left, down)
    keys = hint_line(view.hints)
    canvas.write(keys, left, size.height - 1)
    canvas.write((("EGYPTIAN RATSCREW", "faint"),), left + TEXT_WIDTH - 17, size.height - 1)
    return iter(canvas)
