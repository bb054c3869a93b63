"""Draws cards on a canvas."""

from ratscrew.engine.cards import RANKS, Card, Cards
from ratscrew.text import colours
from ratscrew.text.cells import styled
from ratscrew.text.styles import UNSEEN, bold
from ratscrew.text.wording import SUIT_SYMBOLS
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.draw.look import Look
from ratscrew.ui.draw.scales import LINE_SCALES, LINE_STRIP, PIXEL_SCALES, PIXEL_STRIP, TINY, Scale
from ratscrew.ui.draw.sprites import CARD_EDGE, Face, card_back, card_face


def draw_card(canvas: Canvas, face: Face, scale: Scale, x: int, y: int) -> None:
    rank, suit = _in_text(face.card)
    box = Box(x, y // 2, scale.width, scale.rows)
    if scale.is_text:
        canvas.fill_box(box, face.paper)
        canvas.fill_box(box._replace(width=1), CARD_EDGE)
        underline = "━━" if face.picked else ""  # so that it is not told by its colour alone
        lines = [((text, bold(face.ink)),) for text in (rank, suit, underline)]
        canvas.write_lines(lines, box.inset(1).below(1))
        return
    canvas.erase_text(box)  # of a card that this one now covers
    canvas.draw(card_face(face, scale), x, y)
    # The bands have words, so that neither a match nor red is told by colour alone.
    index = Box(x + scale.zoom, box.row, scale.strip - scale.zoom, box.rows)
    if face.picked and scale.margin > 1:
        canvas.centre_lines([styled("match", bold(colours.CARD))], index)
    foot = index.below(index.rows - 1)
    words = [suit] if scale.suit is None else []
    if face.says_red:
        words.append("red")
    ink = colours.CARD if face.says_red else face.ink
    canvas.centre_lines([((" ".join(words), bold(ink)),)], foot)
    if not (canvas.fine or words):
        canvas.write(((rank + suit, UNSEEN),), x + 3 * scale.zoom, foot.row)


def draw_face_down(canvas: Canvas, scale: Scale, x: int, y: int) -> None:
    """Draws the strip that shows of a covered card that lies face down."""
    canvas.draw(card_back(scale.strip + 3, scale.height), x, y)


def draw_back(canvas: Canvas, box: Box, colour: colours.PlayerColour, stack: float = 0) -> None:
    """Draws a player's card face down. `stack` is the share of the deck that lies under it."""
    if not canvas.fine:  # in whole cells, a card with a border would look like a nought
        canvas.fill_box(box, colour.bright)
        return
    thickest = box.rows // 3 if stack else 0
    back = card_back(box.width, 2 * box.rows - thickest, colour, round(thickest * stack))
    canvas.draw(back, box.x, 2 * box.row)


def draw_example(canvas: Canvas, cards: Cards, look: Look, box: Box) -> None:
    """Draws the cards fanned out as on the table, as large as fits in the box."""

    def fan_width(scale: Scale) -> int:
        return (len(cards) - 1) * scale.strip + scale.width

    scales = (TINY, LINE_STRIP, *((PIXEL_STRIP, *PIXEL_SCALES) if canvas.fine else LINE_SCALES))
    fitting = [s for s in scales if fan_width(s) <= box.width and s.height <= 2 * box.rows]
    if not fitting:
        return
    scale = fitting[-1]
    x = box.x + (box.width - fan_width(scale)) // 2
    row = box.row + (box.rows - scale.rows) // 2
    for at, card in enumerate(cards):
        face = Face(card, look.ink(card), covered=at < len(cards) - 1)
        draw_card(canvas, face, scale, x + at * scale.strip, 2 * row)


def draw_small_card(canvas: Canvas, card: Card, look: Look, box: Box) -> None:
    """Draws a scorched card with its name in text."""
    canvas.fill_box(box, colours.SCORCHED)
    name = "".join(_in_text(card))
    canvas.centre_lines([((name, bold(look.ink(card))),)], box.below(box.rows // 3))


def _in_text(card: Card) -> tuple[str, str]:
    return RANKS.get(card.rank, "Jo"), SUIT_SYMBOLS.get(card.suit, "*")
