"""Small pictures, each drawn as large as fits in a box: signs, crosses and the CPUs' faces."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from ratscrew.text import colours
from ratscrew.ui.draw.art import Grid, enlarged, sheet, smoothed
from ratscrew.ui.draw.canvas import Box, Canvas, Sprite, inked

SMALL_CROSS = ("\\ /", "/ \\")  # as text, for two rows
Mood = Literal["calm", "smug", "startled", "sour"]
Face = tuple[str, Mood]  # a CPU's level, and its mood


def draw_sign(canvas: Canvas, name: str, ink: int, box: Box) -> bool:
    """Draws one of art/signs.txt, and says whether it had room."""
    return _draw(canvas, sign(name, ink, box.width, box.rows, canvas.fine), box)


def draw_face(canvas: Canvas, face: Face, box: Box) -> bool:
    """Draws a CPU's face, and says whether it had room."""
    return _draw(canvas, cpu_face(*face, box.width, box.rows, canvas.fine), box)


def _draw(canvas: Canvas, picture: Sprite | None, box: Box) -> bool:
    if picture:
        canvas.draw_centred(picture, box)
    return bool(picture)


@lru_cache(maxsize=64)
def sign(name: str, ink: int, width: int, rows: int, fine: bool) -> Sprite | None:
    drawings = {key: grid for key, grid in sheet("signs").items() if key.startswith(f"{name}-")}
    in_cells = [grid for key, grid in drawings.items() if key.endswith("-0")]
    in_pixels = [grid for key, grid in drawings.items() if not key.endswith("-0")]
    if fine:
        in_pixels += [smoothed(grid) for grid in in_pixels]
    grid = _largest(in_pixels, in_cells, width, rows, fine)
    return inked(grid, ink) if grid else None


@lru_cache(maxsize=64)
def cpu_face(level: str, mood: Mood, width: int, rows: int, fine: bool) -> Sprite | None:
    faces = sheet("faces")
    in_pixels = _overlaid(faces[level], faces[mood])
    in_cells = _overlaid(faces[f"{level}-0"], faces[f"{mood}-0"])
    grid = _largest([in_pixels], [in_cells], width, rows, fine)
    return inked(grid) if grid else None


def _overlaid(head: Grid, look: Grid) -> Grid:
    return tuple(
        "".join(under if over == "." else over for under, over in zip(*rows, strict=True))
        for rows in zip(head, look, strict=True)
    )


def _largest(
    in_pixels: Iterable[Grid], in_cells: Iterable[Grid], width: int, rows: int, fine: bool
) -> Grid | None:
    """The largest of the grids that fits, at any whole number of times its size."""
    grids = list(in_pixels)
    if not fine:  # a square pixel then takes two cells
        grids = [enlarged(grid, 2, 2) for grid in grids]
        grids += (enlarged(grid, 1, 2) for grid in in_cells)
    sized = [(grid, min(width // len(grid[0]), 2 * rows // len(grid))) for grid in grids]
    fitting = [(grid, times) for grid, times in sized if times > 0]
    if not fitting:
        return None
    # A finer drawing is worth a little of the size.
    grid, times = max(fitting, key=lambda fit: len(fit[0]) * (fit[1] + 0.5))
    return enlarged(grid, times, times)


def draw_cross(canvas: Canvas, box: Box, ink: int, *, outlined: bool = False) -> None:
    """Draws an X that fills the box. With an outline it shows on any paper, also with no colour."""
    step = 1 if canvas.fine else 2  # pixels down
    lines = 2 * box.rows // step
    thick = max(1, (box.width + 1) // 4)
    strokes: list[tuple[int, int]] = []
    for line in range(lines):
        across = round(line * (box.width - thick) / max(1, lines - 1))
        y = 2 * box.row + line * step
        strokes += (box.x + across, y), (box.x + box.width - thick - across, y)
    if outlined and not canvas.fine:  # whole cells are too coarse for an outline
        canvas.fill_box(box.inset(-1), colours.BLACK)
    for x, y in strokes if outlined and canvas.fine else ():
        canvas.fill(x - 1, y - 1, thick + 2, 3, colours.BLACK)
    for x, y in strokes:
        canvas.fill(x, y, thick, step, ink)
