import io

import pytest
from blessed import Terminal
from hypothesis import given
from hypothesis import strategies as st

from ratscrew.match.timing import NEVER
from ratscrew.ui.terminal.keyboard import Keyboard

PARSER = Terminal("xterm-256color", io.StringIO(), force_styling=True)
PASTE, END = "\x1b[200~", "\x1b[201~"


def presses(*reads):
    """The presses for reads such as ("a", 0), with the keyboard called when it is due."""
    keyboard, heard = Keyboard(PARSER), []
    for text, at in (*reads, ("", 10**9)):
        if keyboard.due <= at:
            heard += keyboard.feed("", keyboard.due)
        heard += keyboard.feed(text, at)
    assert keyboard.due == NEVER
    return heard


def keys(*reads):
    return " ".join(press.key for press in presses(*reads))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("aSÖЖ 1,?", "a s ö ж space 1 , ?"),
        ("\r\n\t\x7f\x08\x13", "enter enter tab backspace backspace ctrl-s"),
        ("\x1b[A\x1bOB\x1b[1;2C\x1b[D\x1bOP", "up down right left f1"),
        ("\x1b", "escape"),
        ("\x1bl", "escape l"),
        ("\x1bO", "escape o"),
        ("\x1bP", "escape p"),
        ("\x1b[", "escape ["),
        ("\x1b\x1b[A", "escape up"),
    ],
)
def test_keys_are_named(text, expected):
    assert keys((text, 0)) == expected


JUNK = [
    "\ufffd" * 100, "\x9b", "\x1b[99;5s", "\x1b[?1;2c", "\x1b[<0;9;9M", "\x1b[Masl", "\x1b[I",
    "\x1b]11;rgb:aaaa\x07", "\x1bP1+rask\x1b\\", PASTE + "ask\x1b[Al" + END, END, "\x1b[12;\ufffd",
]  # fmt: skip


@pytest.mark.parametrize("junk", JUNK, ids=ascii)
def test_junk_is_dropped_whole_however_it_is_split(junk):
    for cut in range(len(junk) + 1):
        assert keys(("a" + junk[:cut], 0), (junk[cut:] + "s", 5)) == "a s"


@pytest.mark.parametrize("junk", ["\x1b[12;", "\x1b]11;rgb", "\x1bP1+r", PASTE + "ask", "ask" * 20])
def test_junk_that_never_ends_does_not_cost_a_later_key(junk):
    assert keys((junk, 0), ("s", 300)) == "s"


def test_a_long_answer_that_comes_in_pieces_is_dropped():
    assert keys(("\x1b]52;" + "ask" * 50 + "\x1b", 0), ("\\s", 1)) == "s"


@pytest.mark.parametrize(("later", "expected"), [(24, "up"), (26, "escape [ a")])
def test_the_wait_for_the_rest_of_a_sequence(later, expected):
    assert keys(("\x1b", 0), ("[A", later)) == expected


def test_a_flood_is_dropped_to_its_last_few_letters():
    assert keys(("ask " * 1000, 0), ("ask", 20), ("l", 100)) == "l"


def test_control_characters_are_no_flood():
    assert keys(("\0" * 100 + "s", 0)).endswith(" s")


def test_a_key_has_the_time_of_its_read():
    assert presses(("sl", 3), ("\x1b", 9)) == [("s", 3), ("l", 3), ("escape", 9)]


@given(st.lists(st.text("\x1b[]OP\\~0123;Mas\x07\ufffd", max_size=12), max_size=6))
def test_after_any_junk_and_a_lull_the_next_key_counts(pieces):
    reads = [(piece, at) for at, piece in enumerate(pieces)]
    assert presses(*reads, ("k", 1000))[-1] == ("k", 1000)
