"""Large text, made of pixels."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ratscrew.text import colours
from ratscrew.text.styles import Style
from ratscrew.ui.draw.art import Grid, enlarged, sheet
from ratscrew.ui.draw.canvas import Box, Canvas, inked

LETTER_HEIGHT = 5


class Font(NamedTuple):
    sheet: str  # in art/
    across: int  # how many times as wide its letters are made
    down: int
    gap: int  # between two letters

    def grid(self, text: str) -> Grid | None:
        """None if the text has a letter that the font lacks."""
        letters = sheet("letters") | sheet(self.sheet) | {" ": ("..",) * LETTER_HEIGHT}
        decomposed = unicodedata.normalize("NFD", text.upper())
        bare = [letter for letter in decomposed if not unicodedata.combining(letter)]
        if not bare or not set(bare) <= letters.keys():
            return None
        large = (enlarged(letters[letter], self.across, self.down) for letter in bare)
        return tuple(map(("." * self.gap).join, zip(*large, strict=True)))


def fonts(height: int, fine: bool, *, for_a_number: bool = False) -> Iterator[Font]:
    """Those that are at most so many pixels high, the largest first."""
    for down in range(height // LETTER_HEIGHT, 0, -1):
        if down % 2 and not fine:  # line drawing needs whole cells
            continue
        gap = (down + 1) // 2
        yield Font("letters", down, down, gap)
        if down % 2 == 0 and for_a_number:
            yield Font("digits", down // 2, down, gap)
        if down % 2 == 0 and (for_a_number or not fine):
            yield Font("letters", down // 2, down, gap)


@lru_cache(maxsize=256)
def lettering(text: str, width: int, height: int, fine: bool) -> Grid | None:
    """The text as large as fits in so many pixels. None if it doesn't, or has other letters."""
    for font in fonts(height, fine, for_a_number=text.lstrip("+-").isdigit()):
        grid = font.grid(text)
        if grid is None or len(grid[0]) <= width:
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
