"""Draws cards on a canvas, in pixels or in lines."""

from ratscrew.engine.cards import JOKER, RANKS, Card, Cards
from ratscrew.text import colours
from ratscrew.text.styles import Style, bold
from ratscrew.text.wording import SUIT_SYMBOLS
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.draw.lettering import draw_large
from ratscrew.ui.draw.look import Look
from ratscrew.ui.draw.scales import LINE_SCALES, LINE_STRIP, PIXEL_SCALES, PIXEL_STRIP, TINY, Scale
from ratscrew.ui.draw.sprites import Face, card_back, card_face

# Seven rows of pips: | is a pair, and * is one in the middle.
_PIPS = {
    2: " *   * ",
    3: " * * * ",
    4: " |   | ",
    5: " | * | ",
    6: " | | | ",
    7: " |*| | ",
    8: " |*|*| ",
    9: "| |*| |",
    10: "|*| |*|",
}
_SINGLE_EDGE = tuple("╭╮╰╯─│")
_DOUBLE_EDGE = tuple("╔╗╚╝═║")


def draw_card(canvas: Canvas, face: Face, scale: Scale, x: int, y: int) -> None:
    if scale.step:
        canvas.draw(card_face(face, scale), x, y)
        return
    box = _draw_outline(canvas, scale, x, y, covered=face.covered, paper=face.paper)
    card = face.card
    ink = bold(face.ink)
    rank = RANKS.get(card.rank, "Jo")
    suit = SUIT_SYMBOLS.get(card.suit, "*")
    if scale.height <= TINY.height:
        canvas.write_lines([((rank, ink),), ((suit, ink),)], box)
        return
    index, body = box.split(scale.strip - 1)
    canvas.centre_lines([((rank + suit, ink),)], index)
    large_rank = index.below(1)._replace(rows=10 if scale.height > 40 else 5)
    draw_large(canvas, "?" if card.rank == JOKER else rank, face.ink, large_rank)
    if scale.has_picture and not face.covered:
        marks = {"|": f"{suit}   {suit}", "*": suit, " ": ""}
        pips = [((marks[mark], ink),) for mark in _PIPS.get(card.rank, "   *   ")]
        canvas.centre_lines(pips, body.below((body.rows - len(pips)) // 2))


def draw_face_down(canvas: Canvas, scale: Scale, x: int, y: int) -> None:
    """Draws the strip that shows of a covered card that lies face down."""
    if scale.step:
        canvas.draw(card_back(scale.strip + 3, scale.height), x, y)
        return
    box = _draw_outline(canvas, scale, x, y, covered=True, paper=colours.CARD)
    canvas.write_lines([(("▒" * box.width, Style(colours.BLACK)),)] * box.rows, box)


def draw_example(canvas: Canvas, cards: Cards, look: Look, box: Box) -> None:
    """Draws the cards fanned out as on the table, as large as fits in the box."""

    def fan_width(scale: Scale) -> int:
        return (len(cards) - 1) * scale.strip + scale.width

    scales = (TINY, PIXEL_STRIP, *PIXEL_SCALES) if canvas.fine else (TINY, LINE_STRIP, *LINE_SCALES)
    fitting = [s for s in scales if fan_width(s) <= box.width and s.height <= 2 * box.rows]
    if not fitting:
        return
    scale = fitting[-1]
    x = box.x + (box.width - fan_width(scale)) // 2
    row = box.row + (box.rows - scale.height // 2) // 2
    for at, card in enumerate(cards):
        face = Face(card, look.ink(card), covered=at < len(cards) - 1)
        draw_card(canvas, face, scale, x + at * scale.strip, 2 * row)


def draw_small_card(canvas: Canvas, card: Card, look: Look, box: Box) -> None:
    """Draws a scorched card with its name in text."""
    canvas.fill_box(box, colours.SCORCHED)
    name = RANKS.get(card.rank, "Jo") + SUIT_SYMBOLS.get(card.suit, "*")
    canvas.centre_lines([((name, bold(look.ink(card))),)], box.below(box.rows // 3))


def _draw_outline(
    canvas: Canvas, scale: Scale, x: int, y: int, *, covered: bool, paper: int
) -> Box:
    """Draws a card's paper and edge in lines, and gives the box inside them."""
    box = Box(x, y // 2, scale.strip if covered else scale.width, scale.height // 2)
    canvas.fill_box(box, paper)
    # A picked card has a double edge, so that it is not told by its colour alone.
    top_left, top_right, low_left, low_right, across, side = (
        _DOUBLE_EDGE if paper == colours.PICKED else _SINGLE_EDGE
    )
    inside = box.inset(1, 1)
    edge = Style(colours.BLACK)
    if covered:
        inside = inside._replace(width=inside.width + 1)
        top_right = ""
        low_right = ""
    canvas.write(((top_left + across * inside.width + top_right, edge),), x, box.row)
    canvas.write(((low_left + across * inside.width + low_right, edge),), x, box.bottom - 1)
    for row in range(inside.row, inside.bottom):
        canvas.write(((side, edge),), x, row)
        if not covered:
            canvas.write(((side, edge),), x + box.width - 1, row)
    return inside
