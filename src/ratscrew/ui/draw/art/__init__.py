"""Pictures kept as text grids, for anyone to redraw.

A file is blocks with a blank line between. A block is a row of names, with a grid under each; keep
each grid's size. A name ends in its step, or for a suit in its width. Step 0 is in whole cells, for
line drawing, and steps 1 to 4 are in pixels. The largest cards are those, doubled.
"""

import pkgutil
from functools import cache

from ratscrew.text import colours

Grid = tuple[str, ...]

# What each letter of a grid stands for. A dot is clear. # is a suit's or a player's colour, and
# + is a lighter one.
LEGEND = {
    "k": colours.BLACK,
    "w": colours.CARD,
    "a": colours.EDGE,
    "e": colours.DIM,
    "g": colours.GOLD,
    "d": colours.AMBER,
    "s": 179,  # skin
    "z": 137,  # shaded skin
    "r": 160,  # red
    "m": 211,  # pink
    "p": 91,  # purple
    "b": 26,  # blue
    "n": 24,  # navy
    "t": 37,  # turquoise
    "l": 70,  # leaf green
    "v": 103,  # violet grey
}


@cache
def sheet(name: str) -> dict[str, Grid]:
    """The grids of one file, by name."""
    data = pkgutil.get_data(__name__, f"{name}.txt") or b""
    grids = {}
    for block in data.decode().replace("\r", "").strip().split("\n\n"):
        for title, *rows in zip(*map(str.split, block.splitlines()), strict=True):
            grids[title] = tuple(rows)
    return grids


def enlarged(grid: Grid, across: int, down: int) -> Grid:
    return tuple("".join(pixel * across for pixel in row) for row in grid for _ in range(down))


@cache
def smoothed(grid: Grid) -> Grid:
    """The grid at twice the size, with its diagonals smooth (the Scale2x rule)."""
    rows: list[str] = []
    for above, row, below in zip((grid[0], *grid), grid, (*grid[1:], grid[-1]), strict=False):
        upper = lower = ""
        for up, left, own, right, down in zip(
            above, row[0] + row, row, row[1:] + row[-1], below, strict=False
        ):
            corner = up != down and left != right
            upper += "".join(up if corner and side == up else own for side in (left, right))
            lower += "".join(down if corner and side == down else own for side in (left, right))
        rows += upper, lower
    return tuple(rows)
