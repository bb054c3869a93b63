"""Whatever the terminal sends or is, and however the program ends."""

import os
import random
import re
import signal
import sys
from pathlib import Path

import pytest

from ratscrew.engine.cards import DECK
from ratscrew.match.timing import BOUNCE
from ratscrew.storage.folders import saved_games
from tests.e2e.program import ENTER, ESC, LEFT, NEW_PYTHON, RATSCREW, RIGHT, UP, with_preamble
from tests.support import DOUBLE, PLAIN, moves, recorded


def test_junk_costs_no_card_and_not_the_key_that_follows(table):
    game = table(DOUBLE)
    junk = b"\xff\xc3\x13\x1b[99;5s\x1b[200~asl\x1b[201~\x1b]11;rgb:aaaa\x07\x1bP1$rsl\x1b\\\xe2"
    game.send(junk + b"a").wait("1 in the pile")
    game.send(junk + b"k").wait("2 in the pile")
    game.send(junk + b"l").wait("Ben takes 2 cards")
    assert moves() == "place1 place2 slap2"


def test_a_paste_of_a_megabyte_plays_no_move(table):
    table(PLAIN).send("\x1b[200~" + "aksl" * 250_000 + "\x1b[201~a").wait("1 in the pile")
    assert moves() == "place1"


def test_a_pasted_name_reaches_its_field(launch):
    game = launch()
    game.wait("Who plays")
    game.send("7pa").wait("new player's name")
    assert game.send("\x1b[200~Бен\n\x1b[201~").wait(r"Name +(\w+)_")[1] == "Бен"


def test_a_flood_without_paste_marks_plays_no_move(table):
    game = table(PLAIN).send("aksl" * 250_000)
    game.until(lambda: "Resume" in game.idle(300).send(ESC).idle(300).text)
    assert saved_games() == []


def test_random_bytes_lose_no_card(launch):
    game, stream = launch("-y", "--seed", 1, "--pace", 0), random.Random(1)
    game.wait("starts")
    leaving = b"\x03\x1a\x1cqQmMfF\t"  # F finishes the game, and Tab can reach "Quit"
    pausing = b"\x1b?"
    for left_out in [leaving + pausing] * 400 + [leaving] * 400:
        junk = stream.randbytes(stream.choice([1, 3, 20, 30])).translate(None, left_out)
        game.send(junk + stream.choice([b"a", b"k", b"s", b"l"])).idle(2)
    game.process.terminate()
    assert game.exit_status() == 128 + signal.SIGTERM
    played = recorded().game
    assert sorted(
        played.hand(1) + played.hand(2) + played.pile + played.burned, key=DECK.index
    ) == list(DECK)


def test_a_key_with_alt_or_cmd_is_no_move(table):
    table(DOUBLE).place("ak").send(ESC + "l\x1b[108;9us").wait("Ana takes 2 cards")
    assert moves() == "place1 place2 slap1"


@pytest.mark.parametrize("key", ["\x0c", "\x1b[108;5u"])
def test_ctrl_l_repaints_and_makes_no_move(table, key):
    game = table(PLAIN).place("a")
    before = game.idle(100).text
    os.write(game.slave, b"\x1b[Hstray text")
    game.wait("stray")
    game.send(key).until(lambda: game.text == before)
    assert moves() == "place1"


def test_half_a_character_changes_nothing_until_the_rest_comes(table):
    game = table(PLAIN, "--keys", "a,s,ж,l").place("a")
    written = len(game.idle(100).raw)
    assert len(game.send("ж".encode()[:1]).idle(200).raw) == written
    game.send("ж".encode()[1:]).until(lambda: moves() == "place1 place2")


def test_the_locale_decides_the_encoding_also_in_pythons_utf_8_mode(launch):
    latin = with_preamble("import locale; locale.getencoding = lambda: 'ISO-8859-1'")
    game = launch("-y", "--names", "Zoë", command=latin, env={"PYTHONUTF8": "1"})
    game.until(lambda: b"Zo\xeb" in game.raw)
    assert b"\xe2" not in game.raw


def test_other_alphabets_space_and_arrows_whatever_caps_lock_does(table):
    game = table(DOUBLE, "--keys", "ö,space,ж,left")
    game.send("ÖЖ" + LEFT + " ").wait("by under 1 ms")
    assert moves() == "place1 place2 slap2 late1"


def test_resizing_through_the_compact_form_to_too_small_and_back(table):
    game = table(PLAIN).place("ak")
    game.resize(40, 12).wait("Ana +Ben")
    game.place("a", 2).resize(39, 12).wait("too small")
    game.send("ks" + ENTER).idle(200).resize(160, 50).wait("Resume")
    game.wait(" {100}↑↓ move")
    assert moves() == "place1 place2 place1"


@pytest.mark.parametrize(
    "name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR1", "SIGUSR2", "SIGALRM", "SIGXCPU"]
)
def test_a_signal_leaves_the_shell_as_it_was(table, name):
    game = table(PLAIN).place("a")
    assert all(game.switched_on)
    game.process.send_signal(signal.Signals[name])
    assert game.exit_status() == 128 + signal.Signals[name]
    assert game.restored
    [line] = game.shell_lines
    assert "ratscrew resume" in line


def test_an_unexpected_exception_leaves_the_shell_as_it_was(table):
    broken = with_preamble("import ratscrew; ratscrew.Game.slap = None")
    game = table(PLAIN, command=broken).send("as")
    assert game.exit_status() == 1
    assert game.restored
    assert game.shell_lines[-1].startswith("TypeError")


def test_a_closed_terminal_ends_it_quietly(table, tmp_path):
    errors = tmp_path / "errors"
    deaf_to_hangup = ("sh", "-c", f'trap "" HUP; exec "$@" 2>{errors}', "sh", *RATSCREW)
    game = table(PLAIN, command=deaf_to_hangup).place("a")
    os.close(game.master)
    game.master = None
    assert game.process.wait(30) == 129
    assert errors.read_text() == ""
    assert moves() == "place1"


@pytest.mark.parametrize("kind", ["xterm-256color", "linux", "putty"])
def test_ctrl_z_and_fg(table, kind):
    script = '"$@"; echo stopped; read -r _; fg >/dev/null'
    game = table(PLAIN, command=("bash", "-mc", script, "bash", *RATSCREW), env={"TERM": kind})
    game.place("a").send("\x1a").wait("stopped")
    assert game.restored
    game.send(ENTER).wait("Resume")
    game.send(ENTER).wait("1 in the pile")
    assert game.place("k", 1).quit() == 0
    assert game.restored


def test_a_stop_signal_restores_the_terminal_and_the_game_comes_back_paused(table):
    game = table(PLAIN, command=NEW_PYTHON).place("a")
    game.process.send_signal(signal.SIGTSTP)
    game.until(lambda: os.WIFSTOPPED(os.waitpid(game.process.pid, os.WUNTRACED | os.WNOHANG)[1]))
    assert game.idle(50).restored
    game.process.send_signal(signal.SIGCONT)
    game.wait("Resume")
    assert not game.restored


def test_ctrl_z_with_no_shell_to_come_back_to_only_pauses(table):
    table(PLAIN).place("a").send("\x1a").wait("Resume")
    assert moves() == "place1"


@pytest.mark.parametrize(
    ("env", "flags", "colours"),
    [
        ({}, (), 256),
        ({"TERM": "xterm"}, (), 8),
        ({"TERM": "xterm-16color"}, (), 16),
        ({"TERM": "screen", "COLORTERM": "truecolor"}, (), 8),
        ({"TERM": "vt100"}, (), 0),
        ({"NO_COLOR": "1"}, (), 0),
        ({}, ("--no-color",), 0),
    ],
)
def test_colours(table, env, flags, colours):
    game = table("JH 2C / 3S 4D", *flags, env=env)
    game.send("a").wait("1 chance")
    game.idle(BOUNCE + 30).send("k").wait(r"\+2 cards")
    assert ("▄".encode() in game.raw) == (colours == 256)
    codes = b" ".join(re.findall(rb"\x1b\[([\d;]*)m", game.raw)).decode().split()
    rich = any(re.match(r"[34]8;5;\d+", code) for code in codes)
    plain = {code for code in codes if ";" not in code} - {"1", "7", "8"}
    assert all(re.fullmatch("(3|4|9|10)[0-7]", code) for code in plain)
    bright = any(int(code) >= 90 for code in plain)
    assert colours == (256 if rich else 16 if bright else 8 if plain else 0)


@pytest.mark.parametrize(
    ("env", "flags"), [({"LC_ALL": "C"}, ()), ({"LANG": "POSIX"}, ()), ({}, ("--ascii",))]
)
def test_ascii(table, env, flags):
    game = table(DOUBLE, *flags, env=env).place("ak")
    game.send(b"\xc3\xb6s").wait("Double 5H 5S: Ana takes")
    assert game.quit() == 0
    assert game.raw.isascii()


@pytest.mark.parametrize(
    ("script", "told"),
    [
        ('TERM=dumb "$@"', "TERM=dumb"),
        ('"$@" </dev/null', "standard input is not a terminal"),
        ('"$@" <&-', "standard input is not a terminal"),
        ('"$@" >/dev/null', "standard output is not a terminal"),
    ],
)
def test_no_terminal_to_play_on(launch, script, told):
    game = launch(command=("sh", "-c", script, "sh", *RATSCREW))
    assert game.exit_status() == 1
    [line] = game.shell_lines
    assert told in line


def test_names_stay_text(launch):
    game = launch("-y", "--names", "\x1b[31m\x07Eve\n,山田太郎" + "é" * 60)
    game.wait(r" \[31mEve .*山田太郎é+…")
    assert b"\x07" not in game.raw


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_it_never_wakes_while_it_waits_for_a_player(table):
    game = table(PLAIN).place("a")

    def wake_ups():
        status = Path(f"/proc/{game.process.pid}/status").read_text()
        return re.findall(r"ctxt_switches:\s+(\d+)", status), "sleeping" in status

    before = game.idle(1000).until(lambda: wake_ups()[1]) and wake_ups()
    game.idle(1000)
    assert wake_ups() == before


def test_lines_draws_in_lines_and_keeps_the_colour(table):
    game = table(PLAIN, "--lines").place("a")
    assert "▄".encode() not in game.raw
    assert b"38;5;" in game.raw
    assert game.quit() == 0
    assert b"?12l" not in game.raw  # which would stop the shell's cursor from blinking


MAYBE_CLASSIC = with_preamble("""
from ratscrew.terminal import own
made = own.Terminal
own.Terminal = lambda *parts: made(*parts[:-1], parts[-1]._replace(may_lack_symbols=True))
""")


def test_in_what_may_be_the_classic_console_the_player_can_ask_for_all_symbols(launch):
    game = launch(command=MAYBE_CLASSIC)
    game.wait("►")
    game.send("7").wait(r"All symbols\W+off")
    game.send(UP).wait(r"►.*All symbols")
    game.send(RIGHT).wait(r"▶.*All symbols")
    assert "►" not in game.text
    launch(command=MAYBE_CLASSIC).wait("▶")
    launch("--no-all-symbols").wait("►")


@pytest.mark.parametrize(("answer", "pixels"), [("1;95;0", False), ("0;95;0", True)])
def test_macos_terminal_is_known_by_its_answer(table, answer, pixels):
    game = table(PLAIN)
    assert b"\x1b[>c" in game.raw
    game.send(f"\x1b[>{answer}c").place("a")
    game.until(lambda: ("▄" in "".join(game.screen.display)) == pixels)


@pytest.mark.parametrize("focus_and_click", ["\x1b[I{}", "{}\x1b[I"])
def test_the_click_that_brings_the_focus_chooses_nothing(table, focus_and_click):
    game = table(PLAIN).place("a").send("\x1b[O")
    game.wait("Quit")
    row = next(at for at, line in enumerate(game.text.splitlines(), 1) if "Quit" in line)
    click = f"\x1b[<0;32;{row}M"
    game.send(focus_and_click.format(click)).idle(400)
    assert game.process.poll() is None
    assert game.send(click).exit_status() == 0
