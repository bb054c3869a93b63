import io

import pyte
import pytest
from blessed import Terminal
from hypothesis import given, settings
from hypothesis import strategies as st

from ratscrew.engine.cards import deal
from ratscrew.match.referee import Referee
from ratscrew.match.setup import Setup
from ratscrew.ui.scene import Scene
from ratscrew.ui.terminal.painter import Painter
from ratscrew.ui.terminal.palette import Palette
from ratscrew.ui.text import LARGEST, SMALLEST, cells, writable
from ratscrew.ui.views.table import table
from tests.match.test_fairness import outcome, rich_hands, streams
from tests.support import EVERY_RULE, any_rules, cpu_game

TERM = Terminal("xterm-256color", io.StringIO(), force_styling=True)


def new_painter():
    return Painter(TERM, Palette(TERM, colour=True), "utf-8", ascii_only=False)


def frames(size, setup, rulings):
    """Each frame of a game, with the move that caused it, if one did."""
    scene, ms = Scene(setup), 0
    for ruling in rulings:
        while (ms := scene.changes_at(ms)) < ruling.ms:
            yield None, table(scene.sight(ms, ()), size)
        scene.follow(ruling)
        yield ruling.move, table(scene.sight(ms := ruling.ms, ()), size)


def looks(screen):
    """Each cell, but for the ink of a blank, which can't be seen."""
    cells = (screen.buffer[y][x] for y in range(screen.lines) for x in range(screen.columns))
    return [cell.bg if cell.data == " " else cell for cell in cells]


@pytest.mark.parametrize("size", [LARGEST, SMALLEST])
def test_painting_only_the_changes_gives_the_same_screen(size):
    painter, screen = new_painter(), pyte.Screen(*size)
    for _, frame in frames(size, *cpu_game(4, EVERY_RULE, names=("Zoë", "山田"))):
        pyte.Stream(screen).feed(painter.paint(frame, 0, 0))
        fresh = pyte.Screen(*size)
        pyte.Stream(fresh).feed(new_painter().paint(frame, 0, 0))
        assert looks(screen) == looks(fresh)
    assert painter.paint(frame, 0, 0) == ""


@settings(max_examples=40)
@given(rich_hands() | st.integers(0).map(deal), any_rules, streams())
def test_a_placed_card_takes_under_2_kb_even_if_it_cuts_an_effect_short(hands, rules, stream):
    painter, setup = new_painter(), Setup(hands, 0, rules)
    painter.paint(table(Scene(setup).sight(0, ()), LARGEST), 0, 1)
    for move, frame in frames(LARGEST, setup, outcome(Referee(setup.game(), pace=0), stream)):
        assert len(painter.paint(frame, 0, 1).encode()) < 2000 or move != "place"


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [("utf-8", "Zoë 山 5H"), ("latin-1", "Zoë ?? 5H"), ("ascii", "Zoe ?? 5H")],
)
def test_text_keeps_its_width_in_any_encoding(encoding, shown):
    assert writable("Zoë 山 5♥", encoding, ascii_only=True) == shown
    assert cells(shown) == 9
