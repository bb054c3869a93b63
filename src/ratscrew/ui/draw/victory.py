"""The picture that a winner gets: their name over the desert."""

from ratscrew.text import colours
from ratscrew.ui.draw.art import enlarged, sheet
from ratscrew.ui.draw.canvas import Box, Canvas, inked
from ratscrew.ui.draw.lettering import draw_title, lettering
from ratscrew.ui.draw.scenery import draw_desert


def victory_rows(canvas: Canvas, *, crowned: bool = False) -> int:
    if not canvas.size.roomy:
        return 1
    return max(8, canvas.size.height // 3) if crowned else max(7, canvas.size.height * 3 // 10)


def draw_victory(canvas: Canvas, title: str, colour: int, *, crowned: bool = False) -> None:
    """The name has plain night behind it, so that it stands clear in any colour."""
    rows = victory_rows(canvas, crowned=crowned)
    box = canvas.box._replace(rows=rows)
    if canvas.size.roomy:
        box = Box(3, 1, canvas.width - 6, rows - 2 - rows // 8)
    draw_desert(canvas, rows)
    if letters := lettering(title, box.width, 2 * box.rows, canvas.fine):
        wide = len(letters[0]) + 6
        canvas.fill(
            (canvas.width - wide + 1) // 2, -4, wide, 2 * box.bottom + 5, colours.BLACK, corner=2
        )
        if crowned and canvas.fine:
            crown = inked(
                enlarged(sheet("signs")["champion-1"], rows // 7, rows // 7), colours.GOLD
            )
            for side in (-1, 1):
                x = (canvas.width + side * (wide + crown.width + 4)) // 2
                canvas.draw(crown, x - crown.width // 2, box.rows + 2 - crown.height // 2)
    draw_title(canvas, title, colour, box)
