import io

import pyte
import pytest
from blessed import Terminal

from ratscrew.ui.scene import Scene
from ratscrew.ui.terminal.painter import Painter
from ratscrew.ui.terminal.palette import Palette
from ratscrew.ui.text import LARGEST, SMALLEST, cells, writable
from ratscrew.ui.views.table import table
from tests.support import EVERY_RULE, cpu_game

TERM = Terminal("xterm-256color", io.StringIO(), force_styling=True)


def new_painter():
    return Painter(TERM, Palette(TERM, colour=True), "utf-8", ascii_only=False)


def frames(size, *game, **more):
    setup, rulings = cpu_game(*game, **more)
    scene = Scene(setup)
    for ruling in rulings:
        yield None, table(scene.sight(ruling.ms, ()), size)
        scene.follow(ruling)
        yield ruling, table(scene.sight(ruling.ms, ()), size)


def looks(screen):
    """Each cell, but for the ink of a blank, which can't be seen."""
    cells = (screen.buffer[y][x] for y in range(screen.lines) for x in range(screen.columns))
    return [cell.bg if cell.data == " " else cell for cell in cells]


@pytest.mark.parametrize("size", [LARGEST, SMALLEST])
def test_painting_only_the_changes_gives_the_same_screen(size):
    painter, screen = new_painter(), pyte.Screen(*size)
    for _, frame in frames(size, 4, EVERY_RULE, names=("Zoë", "山田")):
        pyte.Stream(screen).feed(painter.paint(frame, 0, 0))
        fresh = pyte.Screen(*size)
        pyte.Stream(fresh).feed(new_painter().paint(frame, 0, 0))
        assert looks(screen) == looks(fresh)
    assert painter.paint(frame, 0, 0) == ""


def test_a_placed_card_takes_under_2_kb():
    painter = new_painter()
    painted = [(r, painter.paint(frame, 0, 1)) for r, frame in frames(LARGEST, 2)]
    assert max(len(text.encode()) for r, text in painted if r and r.move == "place") < 2000


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [("utf-8", "Zoë 山 5H"), ("latin-1", "Zoë ?? 5H"), ("ascii", "Zoe ?? 5H")],
)
def test_text_keeps_its_width_in_any_encoding(encoding, shown):
    assert writable("Zoë 山 5♥", encoding, ascii_only=True) == shown
    assert cells(shown) == 9
