"""The desert at night, behind every screen that is not the table."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from ratscrew.text.cells import Line, Size
from ratscrew.ui.draw import colours
from ratscrew.ui.draw.canvas import Canvas

_SKY = (17, 17, 18, 54, 90, 126, 167, 209)  # from the top down
_DUNES = (136, 94, 235)


def draw_sky(canvas: Canvas, height: int) -> None:
    width = canvas.width
    for y in range(height):
        canvas.fill(0, y, width, 1, _SKY[int(len(_SKY) * (y / height) ** 2)])
    for star in range(width // 5):
        canvas.fill(
            star * star * 37 % width, star * 53 % max(1, height // 2), 1, 1, (189, 61)[star % 3 > 0]
        )
    for middle, share in ((0.27, 0.26), (0.08, 0.5), (0.74, 0.2), (0.92, 0.44)):
        tall, x = round(min(height, width // 2) * share), round(width * middle)
        for down in range(tall):
            y, half = height - tall + down, down + down // 4
            canvas.fill(x - half, y, 2 * half + 1, 1, colours.GOLD if down < tall // 5 else 179)
            canvas.fill(x + half // 3 + 1, y, half - half // 3, 1, 94 + 42 * (down < tall // 5))


def draw_dunes(canvas: Canvas, horizon: int, swell: int) -> None:
    """From the horizon down, fading to the colour of the page."""
    for layer, colour in enumerate((*_DUNES, colours.NIGHT)):
        top = horizon + layer * swell
        canvas.fill(0, top, canvas.width, canvas.height, colour)
        for x in range(canvas.width if layer < len(_DUNES) else 0):
            rise = round(swell * (1 + math.sin(x / (5 + 3 * swell) + 2 * layer)) * 0.6)
            canvas.fill(x, top - rise, 1, rise, colour)


@lru_cache(maxsize=2)
def _backdrop(size: Size) -> Canvas:
    canvas, stage = Canvas.of(size), size.stage
    if size.width >= stage.width + 12 and size.height >= stage.height + 4:
        draw_sky(canvas, canvas.height * 3 // 4)
        draw_dunes(canvas, canvas.height * 3 // 4, canvas.height // 12)
        x, y = (size.width - stage.width) // 2 - 3, (size.height - stage.height) // 2 * 2 - 3
        width, height = stage.width + 6, 2 * stage.height + 6
        canvas.fill(x, y, width, height, colours.RIM, 2)
        canvas.fill(x + 1, y + 1, width - 2, height - 2, colours.NIGHT, 2)
    return canvas


def framed_page(lines: Sequence[Line], size: Size) -> Iterator[Line]:
    canvas, stage = _backdrop(size).copy(), size.stage
    for row, line in enumerate(lines, (size.height - stage.height) // 2):
        canvas.write(line, (size.width - stage.width) // 2, row)
    return iter(canvas)
