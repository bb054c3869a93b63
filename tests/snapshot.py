"""Frames as a terminal shows them, and their comparison with the pictures in tests/snapshots.

A frame goes through the real painter into pyte, so nothing here knows how it was drawn.
`make pictures` rewrites the snapshots. Look at them before you commit them.
"""

import io
import os
from functools import cache

import pyte
from blessed import Terminal
from PIL import Image, ImageColor

from ratscrew.terminal.painter import Painter
from ratscrew.terminal.palette import Palette
from ratscrew.text.charset import Charset
from tests.paths import ROOT
from tests.screen import Screen, rows_of

TERM = Terminal("xterm-256color", io.StringIO(), force_styling=True)
SNAPSHOTS = ROOT / "tests" / "snapshots"


def new_painter(colour=True):
    return Painter(TERM, Palette(TERM, colour=colour), Charset())


def painted(painter, frame):
    return painter.paint(frame, lambda: None).decode()


def screen_of(game, colour=True):
    screen = Screen(*game.viewer.size)
    pyte.Stream(screen).feed(painted(new_painter(colour), game.app.view(game.viewer)))
    return screen


def picture_of(screen):
    """Two pixels for each cell: its paper, and under that its ink, unless the cell is blank."""
    pixels = []
    for y in range(screen.lines):
        cells = [_paper_and_ink(screen.buffer[y][x]) for x in range(screen.columns)]
        pixels += [paper for paper, _ in cells] + [ink for _, ink in cells]
    return Image.frombytes("RGB", (screen.columns, 2 * screen.lines), b"".join(pixels))


@cache
def _paper_and_ink(cell):
    ink, paper = _rgb(cell.fg, "#c0c0c0"), _rgb(cell.bg, "#000000")
    if cell.reverse:
        ink, paper = paper, ink
    return bytes(paper), bytes(paper if cell.data == " " else ink)


def _rgb(colour, default):
    return ImageColor.getrgb(default if colour == "default" else f"#{colour}")


def assert_snapshot(name, screens):
    """The screens' words are kept in NAME.txt, and their colours side by side in NAME.png."""
    words = ""
    size = sum(screen.columns + 1 for screen in screens), 2 * max(s.lines for s in screens)
    sheet, x = Image.new("RGB", size), 0
    for screen in screens:
        rows = [row.replace("▄", " ").rstrip() for row in rows_of(screen)]
        words += "\n".join([*rows, "=" * screen.columns, ""])
        sheet.paste(picture_of(screen), (x, 0))
        x += screen.columns + 1
    path = SNAPSHOTS / name.replace(" ", "-")
    if os.environ.get("WRITE_SNAPSHOTS"):
        path.with_suffix(".txt").write_text(words, encoding="utf-8")
        sheet.save(path.with_suffix(".png"), optimize=True)
    assert words == path.with_suffix(".txt").read_text(encoding="utf-8")
    with Image.open(path.with_suffix(".png")) as kept:
        same_colours = sheet.tobytes() == kept.tobytes()
    assert same_colours, f"the colours differ from {path}.png"


def looks(screen):
    """Each cell, but for the ink of a blank, which can't be seen."""
    cells = (screen.buffer[y][x] for y in range(screen.lines) for x in range(screen.columns))
    return [cell.bg if cell.data in (" ", "") else cell for cell in cells]
