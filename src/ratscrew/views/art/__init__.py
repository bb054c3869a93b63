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
