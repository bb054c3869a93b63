"""The picture that a winner gets: their name over the desert, and cards that bounce along it."""

from ratscrew.engine.cards import parse_cards
from ratscrew.text import colours
from ratscrew.ui.draw.art import enlarged, sheet
from ratscrew.ui.draw.canvas import Canvas, inked
from ratscrew.ui.draw.lettering import draw_large, draw_title, lettering
from ratscrew.ui.draw.look import Look
from ratscrew.ui.draw.motion import Moment
from ratscrew.ui.draw.scenery import draw_desert

_TUMBLING = parse_cards("AS KH QC JD KS QH AD JC")


def victory_rows(canvas: Canvas) -> int:
    return max(7, canvas.size.height // 3) if canvas.size.roomy else 1


def draw_victory(canvas: Canvas, title: str, colour: int, *, crowned: bool = False) -> None:
    rows = victory_rows(canvas)
    box = canvas.box._replace(rows=rows)
    if canvas.size.roomy:
        box = box.inset(1, 1)
    if canvas.fine:
        draw_desert(canvas, rows)
        box = box._replace(row=0)
        draw_large(canvas, title, colours.BLACK, box._replace(x=box.x + 1))
        letters = lettering(title, box.width, 2 * box.rows, fine=True)
        crown = inked(enlarged(sheet("crown")["crown"], rows // 7, rows // 7), colours.GOLD)
        if crowned and letters:
            for side in (-1, 1):
                x = (canvas.width + side * (len(letters[0]) + crown.width + 8)) // 2
                canvas.draw(crown, x - crown.width // 2, box.rows - crown.height // 2)
    draw_title(canvas, title, colour, box)


def draw_cascade(canvas: Canvas, look: Look, moment: Moment) -> None:
    """Small cards bounce along the horizon, under the winner's name."""
    ground = 2 * victory_rows(canvas) - 5
    for at, card in enumerate(_TUMBLING):
        share = moment.share()
        x = round(canvas.width * (1.8 * share - at / 10))
        bounce = abs((share * 6 + at / 3) % 1 * 2 - 1)
        y = ground - round(4 * (1 - bounce**2))
        canvas.fill(x, y, 4, 5, colours.CARD)
        canvas.fill(x + 1, y + 1, 2, 3, look.ink(card))
