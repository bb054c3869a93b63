"""Pictures kept as text grids, for anyone to redraw. docs/look.md gives the format."""

import pkgutil
from functools import cache

Grid = tuple[str, ...]


@cache
def sheet(name: str) -> dict[str, Grid]:
    """A file is blocks with a blank line between: a row of names, with a grid under each."""
    data = pkgutil.get_data(__name__, f"{name}.txt") or b""
    grids = {}
    for block in data.decode().replace("\r", "").strip().split("\n\n"):
        for title, *rows in zip(*map(str.split, block.splitlines()), strict=True):
            grids[title] = tuple(rows)
    return grids


def lettering(text: str) -> Grid | None:
    """The text five pixels high, if there are letters for it."""
    letters = sheet("letters") | {" ": ("..",) * 5}
    if not text or not set(text.upper()) <= letters.keys():
        return None
    return tuple(map(".".join, zip(*(letters[letter] for letter in text.upper()), strict=True)))


def enlarged(grid: Grid, times: int) -> Grid:
    return tuple("".join(pixel * times for pixel in row) for row in grid for _ in range(times))


@cache
def smoothed(grid: Grid) -> Grid:
    """Twice the size, with its diagonals smooth (the Scale2x rule)."""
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
