"""The desert at night, which heads the first screen and the end screen."""

import math
from functools import lru_cache

from ratscrew.text import colours
from ratscrew.ui.draw.canvas import Canvas, Sprite, sprite

_SKY = (colours.BLACK, 234, 53, 54, 90, 126, 167, 209)  # from the top down
_DUNES = (136, 94, colours.PANEL, colours.NIGHT)  # from the horizon down
_BRIGHT_STAR = 189
_DIM_STAR = 61
_SUNNY_STONE = 179
_SHADED_STONE = 94
_SHADED_GOLD = 136
# How far across each pyramid is, and its height as a share of the sky's.
_PYRAMIDS = ((0.27, 0.26), (0.06, 0.5), (0.74, 0.2), (0.94, 0.44))


def draw_desert(canvas: Canvas, rows: int) -> None:
    """Fills the top rows. Line drawing gets no picture."""
    if canvas.fine:
        canvas.draw(_desert(canvas.width, 2 * rows), 0, 0)


@lru_cache(maxsize=4)
def _desert(width: int, height: int) -> Sprite:
    canvas = Canvas(width, height)
    swell = 1 + height // 50
    horizon = height - 3 * swell
    for y in range(horizon):
        canvas.fill(0, y, width, 1, _SKY[int(len(_SKY) * (y / horizon) ** 2)])
    for star in range(width // 5):
        x = star * star * 37 % width
        y = star * 53 % max(1, horizon // 2)
        canvas.fill(x, y, 1, 1, _DIM_STAR if star % 3 else _BRIGHT_STAR)
    for middle, share in _PYRAMIDS:
        _draw_pyramid(canvas, round(width * middle), horizon, round(horizon * share))
    for layer, colour in enumerate(_DUNES):
        top = horizon + layer * swell
        for x in range(width):
            rise = round(swell * (1 + math.sin(x / (5 + 3 * swell) + 2 * layer)) * 0.6)
            canvas.fill(x, top - rise, 1, height, colour)
    return sprite(canvas.pixels)


def _draw_pyramid(canvas: Canvas, x: int, ground: int, tall: int) -> None:
    for down in range(tall):
        y = ground - tall + down
        half = down + down // 4
        sunny = _SUNNY_STONE
        shaded = _SHADED_STONE
        if down < tall // 5:
            sunny = colours.GOLD
            shaded = _SHADED_GOLD
        canvas.fill(x - half, y, 2 * half + 1, 1, sunny)
        canvas.fill(x + half // 3 + 1, y, half - half // 3, 1, shaded)
