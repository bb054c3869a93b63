"""A terminal that answers, stalls, reports releases or goes away."""

import os
import re
import signal
import termios

import pytest

from tests.e2e.program import ENTER, ESC, KITTY, RATSCREW, XTERM
from tests.support import DOUBLE, PLAIN, moves, recorded


def test_stopped_output_pauses_the_game_and_the_cpu_takes_nothing(table):
    # In line drawing a card's frame fits in one write, so the output can't stop in the middle.
    game = table(DOUBLE, "--cpu", "easy", "--seed", 1, "--no-color", size=(40, 12)).place("a")
    termios.tcflow(game.slave, termios.TCOOFF)
    game.until(lambda: moves() == "place1 place2").idle(2500).send("s").idle(100)
    termios.tcflow(game.slave, termios.TCOON)
    game.wait("Resume")
    assert moves() == "place1 place2"


def test_a_terminal_that_stops_reading_is_noticed_by_its_missing_answer(table):
    game = table(DOUBLE, "--cpu", "expert", "--seed", 1, answers=XTERM).place("a").idle(50)
    game.freeze(2500).wait("Resume")
    assert moves() == "place1 place2"
    game.send(ENTER).wait("Horus takes 2 cards")


def test_a_terminal_that_stops_answering_for_good_can_still_be_played_on(table):
    game = table(PLAIN, answers=XTERM).place("a").idle(50)
    game.answers.clear()
    game.send("k").wait("Resume")
    game.idle(1200).send(ENTER).wait("2 in the pile")
    assert "Resume" not in game.place("a", 2).idle(1300).text


def test_time_spent_stopped_counts_for_nobody(table):
    game = table(DOUBLE).place("ak")
    game.process.send_signal(signal.SIGSTOP)
    game.idle(2000).process.send_signal(signal.SIGCONT)
    game.wait("Resume")
    game.send(ENTER).wait("2 in the pile")
    game.send("s").wait("Ana takes 2 cards")
    assert recorded().rulings[-1].ms < 2000


def test_true_releases(table):
    game = table(PLAIN, answers=KITTY)
    game.until(lambda: b"\x1b[>31u" in game.raw)
    game.send("\x1b[13;1:3u\x1b[1092::97;;1092u\x1b[1092::97;1:3u").wait("1 in the pile")
    game.idle(20).send("\x1b[115;;115u").wait("burns 2♣")
    game.idle(850).send("\x1b[107;;107u").wait("2 in the pile")
    game.idle(20).send("\x1b[115;1:2;115u").wait("(?s)LIFT YOUR.*HAND")
    assert game.send("\x1b[99;5u").exit_status() == 130
    assert moves() == "place1 slap1 place2"
    assert game.restored


def test_releases_can_be_left_off(table):
    game = table(PLAIN, "--no-key-releases", answers=KITTY).place("a")
    assert game.quit() == 0
    assert b"\x1b[>31u" not in game.raw


def test_losing_focus_pauses(table):
    table(PLAIN, "--cpu", "easy").place("a").send("\x1b[O").wait("Resume")
    assert moves() == "place1"


def test_no_answer_is_left_for_the_shell(table):
    then_read = ("bash", "-c", '"$@"; read -rt 1 -n 1 left; echo "left[$left]"', "bash", *RATSCREW)
    game = table(PLAIN, command=then_read, answers=XTERM).place("a")
    game.idle(50).send("k" + ESC).freeze(100).send("q").freeze(100)
    assert game.wait(r"left\[(.*)\]")[1] == ""


def test_the_linux_console_gets_only_what_its_font_has(table):
    game = table(DOUBLE, "--names", "Ana,Ben Ж", env={"TERM": "linux"}).place("ak")
    game.send("s").wait("Ana takes")
    assert set(game.raw.decode()) <= set(bytes(range(256)).decode("cp437") + "♣♦♥♠►◄•○")


def test_wide_line_drawing_is_noticed_and_given_up(table):
    game = table(PLAIN, answers={b"\x1b[6n": b"\x1b[1;3R"})
    game.until(lambda: game.text.isascii()).place("a")
    assert game.text.isascii()


def test_sigterm_while_output_is_stopped(table):
    game = table(PLAIN).place("a")
    termios.tcflow(game.slave, termios.TCOOFF)
    game.send("k").until(lambda: len(recorded().rulings) == 2).process.terminate()
    assert game.exit_status() == 143
    assert game.restored


@pytest.mark.parametrize("stop", ["key", "signal"])
def test_a_job_in_the_background_can_be_killed(table, stop):
    script = '"$@"; bg; sleep 0.5; kill %1; sleep 0.5; wait -f %1; echo "ended $?"'
    game = table(PLAIN, command=("bash", "-mc", script, "bash", *RATSCREW)).place("a")
    if stop == "key":
        game.send("\x1a")
    else:
        os.killpg(os.tcgetpgrp(game.master), signal.SIGSTOP)
    game.until(lambda: re.search(b"Exit 143|ended 143", game.raw))  # the screen may wrap it
    assert not any(game.switched_on)


def test_a_closed_terminal_gives_129(table):
    game = table(PLAIN).place("a")
    os.close(game.master)
    game.master = None
    assert game.process.wait(30) == 129


def test_the_kitty_protocol_is_off_while_a_name_is_typed(launch):
    def is_on():
        return game.raw.count(b"\x1b[>31u") > game.raw.count(b"\x1b[<u")

    game = launch(answers=KITTY)
    game.until(is_on).send("\x1b[55u\x1b[112u\x1b[112;1:3u\x1b[97u").until(lambda: not is_on())
    game.send("Zoë" + ENTER).until(is_on)
    assert "Zoë" in game.idle(100).text
