"""Large text, made of pixels."""

import unicodedata
from functools import lru_cache

from ratscrew.text import colours
from ratscrew.text.styles import Style
from ratscrew.ui.draw.art import Grid, enlarged, sheet
from ratscrew.ui.draw.canvas import Box, Canvas, inked

LETTER_HEIGHT = 5


@lru_cache(maxsize=256)
def lettering(text: str, width: int, height: int, fine: bool) -> Grid | None:
    """The text as large as fits in so many pixels. None if it doesn't, or has other letters."""
    letters = sheet("letters") | {" ": ("..",) * LETTER_HEIGHT}
    bare = [c for c in unicodedata.normalize("NFD", text.upper()) if not unicodedata.combining(c)]
    if not bare or not set(bare) <= letters.keys():
        return None
    for down in range(height // LETTER_HEIGHT, 0, -1):
        if down % 2 and not fine:  # line drawing needs whole cells
            continue
        forms = [(letters, down)]  # the letters, and how many times as wide they are made
        if down % 2 == 0 and text.isdigit():
            forms.append((sheet("digits"), down // 2))
        if down % 2 == 0 and (text.isdigit() or not fine):
            forms.append((letters, down // 2))
        for font, across in forms:
            gap = "." * ((down + 1) // 2)
            large = (enlarged(font[letter], across, down) for letter in bare)
            grid = tuple(map(gap.join, zip(*large, strict=True)))
            if len(grid[0]) <= width:
                return grid
    return None


def draw_large(canvas: Canvas, text: str, colour: int, box: Box) -> bool:
    """Fills the box with the text, and says whether that could be done."""
    grid = lettering(text, box.width, 2 * box.rows, canvas.fine)
    if grid:
        canvas.draw_centred(inked(grid, colour), box)
    return bool(grid)


def draw_title(canvas: Canvas, text: str, colour: int, box: Box) -> None:
    """Draws the text large, or else writes it on a band of the colour."""
    if not draw_large(canvas, text, colour, box):
        rows = 3 if box.rows >= 3 else 1
        band = Box(box.x, box.row + (box.rows - rows) // 2, box.width, rows)
        canvas.fill_box(band, colour, corner=1 if rows > 1 else 0)
        canvas.centre_lines([((text, Style(colours.BLACK, bold=True)),)], band.below(rows // 2))
