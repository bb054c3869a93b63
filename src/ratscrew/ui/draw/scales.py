"""The sizes in which a card can be drawn."""

from typing import NamedTuple

from ratscrew.ui.draw.art import Grid, enlarged, sheet, smoothed


class Scale(NamedTuple):
    """One size of card. Its figures are in pixels."""

    width: int
    height: int
    strip: int  # what shows of a covered card
    step: int = 0  # which of the drawings in art/. Those of step 0 are in whole cells.
    suit: int | None = 0  # the drawing under the rank: its width, or 0 for the one in whole cells
    large_suit: int = 0  # the width of its drawing, before any doubling
    pip: int = 0  # 0 if there is room only for one large suit
    zoom: int = 1
    margin: int = 2  # above the rank, before any doubling

    @property
    def rows(self) -> int:
        return self.height // 2

    @property
    def has_picture(self) -> bool:
        return self.width > self.strip + 3

    @property
    def is_text(self) -> bool:
        """Whether it has room for the rank and the suit as text alone."""
        return self.strip == TINY.strip

    def grid(self, file: str, name: str, size: int | None = None) -> Grid:
        grid = sheet(file)[f"{name}-{self.step if size is None else size}"]
        if self.zoom > 1:
            grid = smoothed(grid)
        return grid if self.step else enlarged(grid, 1, 2)

    def doubled(self) -> "Scale":
        return self._replace(
            width=2 * self.width, height=2 * self.height, strip=2 * self.strip, zoom=2
        )

    def without_picture(self) -> "Scale":
        return self._replace(width=self.strip + 1)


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

# For a short window. The rank keeps its size, while the suit gets smaller, and then is text.
_PIXEL_SHORT = PIXEL_STRIP.without_picture()
SHORT_PIXEL_SCALES = (
    _PIXEL_SHORT._replace(height=14, suit=None),
    _PIXEL_SHORT._replace(height=18, suit=0, margin=1),
    _PIXEL_SHORT,
)
SHORT_LINE_SCALES = (LINE_STRIP.without_picture()._replace(height=14, suit=None),)

TINY = Scale(6, 8, 3)
