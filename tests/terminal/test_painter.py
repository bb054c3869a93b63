import pyte
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ratscrew.engine.cards import deal
from ratscrew.match.referee import Referee
from ratscrew.match.setup import Setup
from ratscrew.text.cells import LARGEST, SMALLEST, cells
from ratscrew.text.charset import Charset
from ratscrew.ui.table.lines import table
from ratscrew.ui.table.scene import Scene
from ratscrew.ui.table.visible import Look
from tests.match.test_fairness import outcome, rich_hands, streams
from tests.snapshot import new_painter, painted
from tests.support import EVERY_RULE, any_rules, cpu_game


def frames(size, setup, rulings):
    """Each frame of a game, with the move that caused it, if one did."""
    scene, ms = Scene(setup, Look()), 0
    for ruling in rulings:
        while (ms := scene.changes_at(ms)) < ruling.ms:
            yield None, table(scene.view(ms, ()), size)
        scene.follow(ruling)
        yield ruling.move, table(scene.view(ms := ruling.ms, ()), size)


def looks(screen):
    """Each cell, but for the ink of a blank, which can't be seen."""
    cells = (screen.buffer[y][x] for y in range(screen.lines) for x in range(screen.columns))
    return [cell.bg if cell.data == " " else cell for cell in cells]


@pytest.mark.parametrize("size", [LARGEST, SMALLEST])
def test_painting_only_the_changes_gives_the_same_screen(size):
    painter, screen = new_painter(), pyte.Screen(*size)
    for _, frame in frames(size, *cpu_game(4, EVERY_RULE, names=("Zoë", "山田"))):
        pyte.Stream(screen).feed(painted(painter, frame))
        fresh = pyte.Screen(*size)
        pyte.Stream(fresh).feed(painted(new_painter(), frame))
        assert looks(screen) == looks(fresh)
    assert painted(painter, frame) == ""


@settings(max_examples=40)
@given(rich_hands() | st.integers(0).map(deal), any_rules, streams())
def test_a_placed_card_takes_under_2_kb_even_if_it_cuts_an_effect_short(hands, rules, stream):
    painter, setup = new_painter(), Setup(hands, 0, rules)
    painted(painter, table(Scene(setup, Look()).view(0, ()), LARGEST))
    for move, frame in frames(LARGEST, setup, outcome(Referee(setup.game(), pace=0), stream)):
        assert len(painted(painter, frame).encode()) < 2000 or move != "place"


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [("utf-8", "Zoë 山 5H"), ("latin-1", "Zoë ?? 5H"), ("ascii", "Zoe ?? 5H")],
)
def test_text_keeps_its_width_in_any_encoding(encoding, shown):
    assert Charset(encoding, ascii_symbols=True).writable("Zoë 山 5♥") == shown
    assert cells(shown) == 9


def test_a_prepared_frame_is_sent_as_it_is_and_a_wrong_guess_costs_nothing():
    first, second, third = [frame for _, frame in frames(LARGEST, *cpu_game(4))][:3]
    for guess in (second, third):
        plain, ahead, rows = new_painter(), new_painter(), []
        assert painted(plain, first) == painted(ahead, first)
        ahead.prepare(guess, lambda: False)
        assert ahead.paint(second, lambda rows=rows: rows.append(1)).decode() == painted(
            plain, second
        )
        assert bool(rows) == (guess is third)
