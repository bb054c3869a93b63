import pytest

from ratscrew.terminal.painter import Painter
from ratscrew.terminal.palette import Palette
from ratscrew.terminal.terminfo import describe
from ratscrew.text.cells import cells
from ratscrew.text.charset import Charset
from tests.driver import Driver, at_table
from tests.snapshot import new_painter, painted
from tests.support import PLAIN


def frame_after(game, keys):
    return game.press(keys).app.view(game.viewer)


@pytest.mark.parametrize("rich", [False, True])
def test_a_placed_card_takes_under_6_kb(rich):
    game, painter, sizes = Driver("-y", "--seed", 7, rich=rich), new_painter(), []
    for _ in range(30):
        painted(painter, frame_after(game, "2300"))
        placer = game.game.scene.game.placer
        sizes.append(len(painted(painter, frame_after(game, "ak"[placer - 1])).encode()))
    assert 0 < min(sizes) <= max(sizes) < 6000


def test_a_frame_is_one_synchronised_update_with_the_top_card_first():
    game, painter = at_table(PLAIN), new_painter()
    painted(painter, frame_after(game, "1000"))
    written = painted(painter, frame_after(game, "a"))
    assert written[:8] == "\x1b[?2026h"
    assert written[-8:] == "\x1b[?2026l"
    assert written.index("3♥") < written.index("Ana")


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [("utf-8", "Zoë 山 5H"), ("latin-1", "Zoë ?? 5H"), ("ascii", "Zoe ?? 5H")],
)
def test_text_keeps_its_width_in_any_encoding(encoding, shown):
    assert Charset(encoding, ascii_symbols=True).writable("Zoë 山 5♥") == shown
    assert cells(shown) == 9


def test_a_prepared_frame_is_sent_as_it_is_and_a_wrong_guess_costs_nothing():
    game = at_table(PLAIN)
    first, second, third = (frame_after(game, keys) for keys in ("a", "500 k", "500 a"))
    for guess in (second, third):
        plain, ahead, rows = new_painter(), new_painter(), []
        assert painted(plain, first) == painted(ahead, first)
        ahead.prepare(guess, lambda: False)
        sent = ahead.paint(second, lambda rows=rows: rows.append(1)).decode()
        assert sent == painted(plain, second)
        assert bool(rows) == (guess is third)


@pytest.mark.parametrize(("kind", "is_sent"), [("xterm", True), ("vtwin10", False)])
def test_words_for_a_braille_display_are_sent_only_where_they_can_be_hidden(kind, is_sent):
    term = describe({"TERM": kind})
    painter = Painter(term, Palette(term, colour=False), Charset())
    written = painted(painter, frame_after(at_table(PLAIN), "a"))
    assert "Ana" in written
    assert ("1 in the pile" in written) == is_sent
