"""Where things lie on the table, worked out from the size of the window alone."""

from functools import lru_cache
from typing import NamedTuple

from ratscrew.text.cells import Size
from ratscrew.ui.draw.art import Grid, sheet, smoothed

STRIPS = 4  # beside the top card: the first card, and three more for the longest pattern


class Scale(NamedTuple):
    """One size of card. Its figures are in pixels, before any doubling."""

    step: int  # which of the drawings in views/art
    width: int
    height: int
    strip: int  # what shows of a covered card
    suit: int
    large_suit: int
    pip: int  # 0 if there is room only for one large suit
    margin: int  # the least felt above and below
    side: int  # the least room for a deck
    zoom: int = 1

    def grid(self, file: str, name: str, size: int | None = None) -> Grid:
        grid = sheet(file)[f"{name}-{size or self.step}"]
        return smoothed(grid) if self.zoom > 1 else grid


_DRAWN = (
    Scale(1, 23, 30, 9, 7, 13, 0, 2, 9),
    Scale(2, 30, 38, 11, 7, 17, 0, 2, 11),
    Scale(3, 35, 46, 12, 9, 21, 7, 3, 13),
    Scale(4, 47, 64, 16, 13, 29, 9, 3, 19),
)
SCALES = (*_DRAWN, *(scale._replace(zoom=2) for scale in _DRAWN[1:]))
_HEAD, _LEAST_FOOT = 2, 4  # rows


class Layout(NamedTuple):
    scale: Scale
    felt_y: int
    felt_height: int
    top_x: int
    card_y: int
    side: int  # the width left at each end

    @property
    def first_x(self) -> int:
        """Of the pile's first card, once it is set apart."""
        return self.side

    @property
    def words_row(self) -> int:
        return (self.felt_y + self.felt_height) // 2


@lru_cache(maxsize=8)
def layout(size: Size) -> Layout:
    def fan(scale: Scale) -> int:
        return (STRIPS * scale.strip + scale.width + 2) * scale.zoom

    def least_felt(scale: Scale) -> int:
        return (scale.height + 2 * scale.margin) * scale.zoom

    room = 2 * (size.height - _HEAD - _LEAST_FOOT)
    fits = (
        s
        for s in SCALES[::-1]
        if fan(s) + 2 * s.side * s.zoom <= size.width and least_felt(s) <= room
    )
    scale = next(fits, SCALES[0])
    spare_rows = (room - least_felt(scale)) // 2
    head, foot = spare_rows > 1, (spare_rows > 0) + (spare_rows > 4)
    felt_y, felt_height = 2 * (_HEAD + head), room - 2 * (head + foot)
    side = (size.width - fan(scale)) // 2
    card_y = felt_y + (felt_height - scale.height * scale.zoom) // 2
    top_x = side + fan(scale) - scale.width * scale.zoom
    return Layout(scale, felt_y, felt_height, top_x, card_y, side)
