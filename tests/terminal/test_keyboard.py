import io

import pytest
from blessed import Terminal
from hypothesis import given
from hypothesis import strategies as st

from ratscrew.match.timing import NEVER
from ratscrew.terminal.console_keys import ConsoleKeys, mouse_report, with_paste_marked
from ratscrew.terminal.keyboard import Keyboard
from ratscrew.terminal.own import may_be_classic_console
from ratscrew.text.charset import Charset
from ratscrew.ui.kit.events import Mouse, Paste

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
    heard = (item for item in presses(*reads) if not isinstance(item, Paste))
    return " ".join(getattr(item, "name", item) for item in heard)


def pastes(*reads):
    return [item.text for item in presses(*reads) if isinstance(item, Paste)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("aSÖЖ 1,?", "a s ö ж space 1 , ?"),
        ("\r\n\t\x7f\x08\x13", "enter enter tab backspace backspace ctrl-s"),
        ("\x1b[A\x1bOB\x1b[1;2C\x1b[D\x1bOP", "up down right left f1"),
        ("\x1b", "escape"),
        ("\x1bl\x1bж", "alt-l alt-ж"),
        ("\x1bOu\x1bOM", "5 enter"),
        ("o\u0308\x1a", "ö ctrl-z"),
        ("\x1b[H\x1b[4~\x1b[5~", "home end pgup"),
        ("\x1b\x1b[A", "escape up"),
    ],
)
def test_keys_are_named(text, expected):
    assert keys((text, 0)) == expected


JUNK = [
    "\ufffd" * 100, "\x9b", "\x1b[99;5s", "\x1b[?1;2c", "\x1b[<0;9;9m", "\x1b[Masl",
    "\x1b]11;rgb:aaaa\x07", "\x1bP1+rask\x1b\\", PASTE + "ask\x1b[Al" + END, END, "\x1b[12;\ufffd",
]  # fmt: skip


@pytest.mark.parametrize("junk", JUNK, ids=ascii)
def test_junk_is_dropped_whole_however_it_is_split(junk):
    for cut in range(len(junk) + 1):
        assert keys(("a" + junk[:cut], 0), (junk[cut:] + "s", 5)) == "a s"


@pytest.mark.parametrize("junk", ["\x1b[12;", "\x1b]11;rgb", "\x1bP1+r", "ask" * 20])
def test_junk_that_never_ends_does_not_cost_a_later_key(junk):
    assert keys((junk, 0), ("s", 300)) == "s"


def test_a_paste_is_whole_however_it_is_split():
    sent = f"a{PASTE}李 Ana{END}s{PASTE}Ben{END}"
    for cut in range(1, len(sent)):
        assert pastes((sent[:cut], 0), (sent[cut:], 5)) == ["李 Ana", "Ben"]


@pytest.mark.parametrize(("length", "count"), [(0, 0), (200, 1), (201, 0), (5000, 0)])
def test_only_a_short_paste_is_kept(length, count):
    assert pastes((PASTE + "x" * length, 0), (END, 5)) == ["x" * length] * count


def test_a_paste_that_never_ended_is_no_part_of_the_next():
    assert pastes((PASTE + "lost", 0), (f"{PASTE}Ana{END}", 1100)) == ["Ana"]


@pytest.mark.parametrize("gap", [400, 900, 60_000])
def test_a_paste_with_a_gap_presses_no_key(gap):
    assert keys((PASTE + "ask", 0), (f"aks{END}l", gap)) == "l"


def test_a_stall_of_the_program_is_no_gap_in_a_paste():
    keyboard = Keyboard(PARSER)
    assert keyboard.feed(PASTE + "ask", 0) + keyboard.feed("aks", 60_000) == []


def test_typing_does_not_keep_alive_a_paste_that_never_ends():
    assert keys((PASTE + "ask", 0), ("a", 400), ("k", 800), ("s", 1200)) == "s"


def test_a_long_answer_that_comes_in_pieces_is_dropped():
    assert keys(("\x1b]52;" + "ask" * 50 + "\x1b", 0), ("\\s", 1)) == "s"


@pytest.mark.parametrize(("later", "expected"), [(24, "up"), (99, "up"), (101, "escape up")])
def test_the_wait_for_the_rest_of_a_sequence(later, expected):
    assert keys(("\x1b", 0), ("[A", later)) == expected


def test_a_flood_is_dropped_to_its_last_few_letters():
    assert keys(("ask " * 1000, 0), ("ask", 20), ("l", 100)) == "l"


def test_control_characters_are_no_flood():
    assert keys(("\0" * 100 + "s", 0)).endswith(" s")


def test_a_key_has_the_time_of_its_read():
    assert [key[:2] for key in presses(("sl", 3), ("\x1b", 9))] == [
        ("s", 3),
        ("l", 3),
        ("escape", 9),
    ]


@given(st.lists(st.text("\x1b[]OP\\~0123;Mas\x07\ufffd", max_size=12), max_size=6))
def test_after_any_junk_and_a_lull_the_next_key_counts(pieces):
    reads = [(piece, at) for at, piece in enumerate(pieces)]
    assert presses(*reads, ("k", 3000))[-1][:2] == ("k", 3000)


SLOW = [
    "\x1b[A", "\x1bOS", "\x1b[1;5D", "\x1b[15~", "\x1b[<0;9;9m", "\x1b[Masl", "\x1b[?62;4c",
    "\x1b[I", "\x1b[[A", "\x1b]11;rgb:aaaa/ffff\x07",
]  # fmt: skip


@pytest.mark.parametrize("sequence", SLOW, ids=ascii)
@pytest.mark.parametrize("gap", [30, 300])
def test_a_sequence_that_a_slow_link_delivers_in_pieces_types_nothing(sequence, gap):
    ways = [[sequence[:cut], sequence[cut:]] for cut in range(1, len(sequence))]
    for pieces in (*ways, sequence):
        names = keys(*((piece, gap * n) for n, piece in enumerate([*pieces, "k"]))).split()
        assert [name for name in names if len(name) == 1] == ["k"], pieces


def test_a_key_soon_after_esc_is_a_key():
    assert keys(("\x1b", 0), ("q", 100), ("\x1b", 200), ("a", 300)) == "escape q escape a"


def test_only_the_repeats_of_a_held_key_are_dropped():
    heard = presses(("s", 0), ("s" * 34 + "k", 900), ("s", 930), ("l", 940), ("a" * 40, 2000))
    assert [(key.name, key.kind) for key in heard] == [
        ("s", "press"), ("s", "repeat"), ("k", "press"), ("s", "press"), ("l", "press"),
        ("a", "press"), ("a", "repeat"),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("text", "name", "kind", "means"),
    [
        ("\x1b[115;;115u", "s", "press", "s"),
        ("\x1b[115;1:2;115u", "s", "repeat", "s"),
        ("\x1b[115;1:3u", "s", "release", "s"),
        ("\x1b[115;193;83u", "s", "press", "s"),  # Caps Lock and Num Lock
        ("\x1b[1099::115;u", "ы", "press", "s"),
        ("\x1b[49:33;2;33u", "!", "press", "1"),
        ("\x1b[47:63;2;63u", "?", "press", "?"),
        ("\x1b[99;5u", "ctrl-c", "press", "ctrl-c"),
        ("\x1b[1089::99;5u", "ctrl-c", "press", "ctrl-c"),
        ("\x1b[1089;5u", "ctrl-c", "press", "ctrl-c"),  # iTerm2, on a Russian layout
        ("\x1b[3649;5u", "ctrl-c", "press", "ctrl-c"),  # on a Thai one
        ("\x1b[1099;5u", "ctrl-ы", "press", "ctrl-ы"),
        ("\x1b[108;5u", "ctrl-l", "press", "ctrl-l"),
        ("\x1b[108;9u", "alt-l", "press", "alt-l"),  # Cmd
        ("\x1b[1;3D", "alt-left", "press", "alt-left"),
        ("\x1b[115;3;223u", "ß", "press", "ß"),  # Option on a Mac
        ("\x1b[115;5:3u", "s", "release", "s"),
        ("\x1b[65u", "a", "press", "a"),  # iTerm2, with Caps Lock
        ("\x1b[13;1:3u", "enter", "release", "enter"),
        ("\x1b[27u", "escape", "press", "escape"),
        ("\x1b[1;129:2D", "left", "repeat", "left"),
        ("\x1b[57404;129;53u", "5", "press", "5"),
        ("\x1b[57417u", "left", "press", "4"),
        ("â", "â", "press", "a"),
        ("ｓ", "ｓ", "press", "s"),
    ],
)
def test_what_a_key_may_mean(text, name, kind, means):
    [key] = presses((text, 0))
    assert key.name == name
    assert key.kind == kind
    assert means in (key.name, *key.alternatives)


def test_a_latin_layout_plays_by_its_letters_and_not_by_position():
    [key] = presses(("\x1b[113::97;;113u", 0))
    assert {key.name, *key.alternatives} == {"q"}


def test_modifier_keys_and_impossible_codes_are_nothing():
    assert keys(("\x1b[57441;2u\x1b[57358u\x1b[9999999u\x1b[55296u\x1b[u", 0)) == ""


def test_releases_are_no_flood():
    assert keys(("\x1b[115;1:3u\x1b[97;1:3u" * 40 + "\x1b[108u", 0)).endswith(" l")


def test_reports_are_taken_out_even_from_a_flood():
    reports = "\x1b[?0u\x1b[1;1R\x1b[1;2R\x1b[1;3R\x1b[O\x1b[0n"
    assert keys((reports, 0)) == "releases wide unfocused receipt"
    assert keys(("ask" * 40, 0), ("as\x1b[0nk", 5)) == "receipt"


def test_the_windows_console_gives_presses_repeats_and_releases():
    console = ConsoleKeys()
    events = [
        (True, 0x10, "\0", 16), (True, 0x53, "Ы", 16), (True, 0x53, "Ы", 16), (False, 0x53, "ы", 0),
        (True, 0x25, "\0", 0), (True, 0x43, "\x03", 8), (True, 0x51, "@", 9), (True, 0x0D, "\r", 0),
    ]  # fmt: skip
    heard = presses(("".join(console.sequence(*event) for event in events), 0))
    assert [(key.name, key.kind) for key in heard] == [
        ("ы", "press"), ("ы", "repeat"), ("ы", "release"), ("left", "press"), ("ctrl-c", "press"),
        ("@", "press"), ("enter", "press"),
    ]  # fmt: skip
    assert "s" in heard[0].alternatives


def test_esc_is_not_lost_to_a_key_just_behind_it():
    assert keys(("\x1b", 0), ("l", 5)) == "escape l"


def test_a_second_press_with_no_release_between_is_a_repeat():
    down, up = "\x1b[115u", "\x1b[115;1:3u"
    heard = presses((down, 0), (down, 500), (down, 530), (up, 540), (down, 600), (down, 5000))
    assert [key.kind for key in heard] == ["press", "repeat", "repeat", "release", "press", "press"]


def test_alt_makes_another_key_on_the_windows_console_too():
    assert keys((ConsoleKeys().sequence(True, 0x4C, "l", 2), 0)) == "alt-l"


def console_read(text, let_go_at_once=True):
    console = ConsoleKeys()
    events = [(down, ord(c.upper()), c, 0) for c in text for down in (True, False)]
    if not let_go_at_once:
        events.sort(key=lambda event: not event[0])
    return presses((with_paste_marked("".join(console.sequence(*event) for event in events)), 0))


def test_a_paste_into_the_windows_console_presses_no_key():
    assert console_read("Sal\r") == [Paste("Sal\r", 0)]


@pytest.mark.parametrize(("text", "let_go_at_once"), [("sl", True), ("asl", False)])
def test_a_race_on_the_windows_console_is_no_paste(text, let_go_at_once):
    heard = console_read(text, let_go_at_once)
    assert [key.name for key in heard if key.kind == "press"] == list(text)


@pytest.mark.parametrize(
    ("report", "console", "action"),
    [
        ("0", (1, 0), "click"),
        ("64", (0x0078_0000, 4), "wheel-up"),
        ("65", (0xFF88_0000, 4), "wheel-down"),
    ],
)
def test_the_mouse(report, console, action):
    assert presses((f"\x1b[<{report};10;3M", 5)) == [Mouse(action, 9, 2, 5)]
    assert presses((mouse_report(9, 2, *console), 5)) == [Mouse(action, 9, 2, 5)]
    assert mouse_report(9, 2, 1, 1) == ""
    assert mouse_report(9, 2, 0, 0) == ""


@pytest.mark.parametrize("other", ["\x1b[I", "\x1b[0n", "\x1b[<0;1;1M", "\x1b[118;5:3u"])
def test_a_paste_on_the_windows_console_is_still_one_beside_a_report(other):
    console = ConsoleKeys()
    taps = "".join(console.sequence(down, ord(c.upper()), c, 0) for c in "sal" for down in (1, 0))
    alone = presses((other, 0))
    for read in (other + taps, taps + other):
        assert presses((with_paste_marked(read), 0)) == [*alone, Paste("sal", 0)]


def test_the_classic_windows_console_keeps_its_pixels_and_letters_but_gets_other_symbols():
    assert may_be_classic_console({})
    assert not may_be_classic_console({"WT_SESSION": "1"})
    charset = Charset(few_symbols=True)
    assert charset.complete
    assert charset.writable("▶ Жора ★☆ ▄♥") == "► Жора *· ▄♥"
