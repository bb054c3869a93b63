"""The sizes in which a card can be drawn."""

from typing import NamedTuple

from ratscrew.ui.draw.art import Grid, enlarged, sheet, smoothed


class Scale(NamedTuple):
    """One size of card. Its figures are in pixels."""

    width: int
    height: int
    strip: int  # what shows of a covered card
    step: int = 0  # which of the drawings in art/. Those of step 0 are in whole cells.
    suit: int = 0  # the widths of the suits' drawings, before any doubling
    large_suit: int = 0
    pip: int = 0  # 0 if there is room only for one large suit
    zoom: int = 1

    @property
    def has_picture(self) -> bool:
        return self.width > self.strip + 3

    def grid(self, file: str, name: str, size: int | None = None) -> Grid:
        grid = sheet(file)[f"{name}-{size or self.step}"]
        if self.zoom > 1:
            grid = smoothed(grid)
        return grid if size or self.step else enlarged(grid, 1, 2)

    def doubled(self) -> "Scale":
        return self._replace(
            width=2 * self.width, height=2 * self.height, strip=2 * self.strip, zoom=2
        )


_DRAWN = (
    Scale(24, 30, 11, step=1, suit=7, large_suit=13),
    Scale(31, 38, 12, step=2, suit=7, large_suit=17),
    Scale(37, 46, 14, step=3, suit=9, large_suit=21, pip=7),
    Scale(49, 64, 18, step=4, suit=13, large_suit=29, pip=9),
)
PIXEL_SCALES = (*_DRAWN, *(scale.doubled() for scale in _DRAWN[1:]))
_IN_CELLS = Scale(25, 30, 10, large_suit=13)
LINE_SCALES = (_IN_CELLS._replace(height=26), _IN_CELLS, _IN_CELLS.doubled())
# With room for a rank and a suit, but for no picture beside them.
PIXEL_STRIP = _DRAWN[0]._replace(width=11, height=22)
LINE_STRIP = _IN_CELLS._replace(width=10, height=26)
TINY = Scale(6, 8, 3)  # with room for the rank and suit as text alone
