"""Plays a little of the real game on a pty, and saves its screen as the README's picture."""

import sys
import tempfile
from html import escape
from itertools import groupby
from pathlib import Path

from ratscrew import Game
from tests.e2e.program import Program

SEED = 1948
WIDE, TALL, INK, PAPER = 10, 20, "d8d8d8", "14161a"
# Fonts leave gaps between these, so they are drawn: as paths within one cell.
STROKES = {
    "─": "m0 10h10", "│": "m5 0v20", "╭": "m10 10q-5 0-5 6v4", "╮": "m0 10q5 0 5 6v4",
    "╰": "m10 10q-5 0-5-6v-4", "╯": "m0 10q5 0 5-6v-4",
}  # fmt: skip
HEAVY = dict(zip("━═║╔╗╚╝", "──│╭╮╰╯", strict=True))
FILLS = {"█": 1, "▒": 0.45}


def play(home):
    flags = ("-y", "--seed", SEED, "--names", "Ana,Ben")
    program, game = Program(*flags, env={"RATSCREW_HOME": home}), Game.from_seed(SEED)
    program.wait("Ana starts")
    while not game.matches:
        program.place("ak"[game.placer - 1], len(game.pile))
        game, _ = game.place(game.placer)
    program.idle(410).send("s").idle(23).send("l").idle(400)
    program.close()
    return program.screen


def shapes(screen):
    for row in range(screen.lines):
        cells, y = [screen.buffer[row][column] for column in range(screen.columns)], row * TALL
        for paper, run in groupby(enumerate(cells), lambda placed: placed[1].bg):
            if paper != "default":
                columns = [column for column, _ in run]
                yield box(columns[0] * WIDE, y, len(columns), paper)
        for column, cell in enumerate(cells):
            x, mark, ink = column * WIDE, cell.data, INK if cell.fg == "default" else cell.fg
            if mark in FILLS:
                yield box(x, y, 1, ink, FILLS[mark])
            elif path := STROKES.get(HEAVY.get(mark, mark)):
                heavy = ' stroke-width="3"' * (mark in HEAVY)
                yield f'<path d="M{x} {y}{path}" stroke="#{ink}"{heavy}/>'
            elif mark.strip():
                bold = ' font-weight="bold"' * cell.bold
                yield f'<text x="{x + 5}" y="{y + 15}" fill="#{ink}"{bold}>{escape(mark)}</text>'


def box(x, y, cells, colour, opacity=1):
    size = f'width="{cells * WIDE}" height="{TALL}"'
    return f'<rect x="{x}" y="{y}" {size} fill="#{colour}" opacity="{opacity}"/>'


with tempfile.TemporaryDirectory() as folder:
    drawn = "".join(shapes(play(folder)))
Path(sys.argv[1]).write_text(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-10 -14 820 488" width="820" fill="none" '
    'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16" text-anchor="middle">'
    "<style>rect{shape-rendering:crispEdges}</style>"
    f'<rect x="-10" y="-14" width="820" height="488" rx="8" fill="#{PAPER}"/>{drawn}</svg>\n',
    encoding="utf-8",
)
