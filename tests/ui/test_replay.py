import pytest

from ratscrew.text import colours
from ratscrew.ui.kit.events import Key
from tests.driver import Driver, at_table
from tests.paths import DATA
from tests.support import PLAIN, record, referee_for, run, setup_for

SAMPLE = DATA / "v1" / "example.jsonl"


def test_it_plays_in_the_recorded_time():
    game = Driver("replay", SAMPLE).press("699").sees("move 1/19").press("1").sees("move 2/19")
    game.press("+ 349").sees("move 2/19").press("1").sees("move 3/19 at 2x")


def test_space_pauses_it_and_it_goes_on_from_there():
    game = Driver("replay", SAMPLE).press("600 space 9000").sees("paused 1/19")
    game.press("space 99").sees("move 1/19").press("1").sees("move 2/19")
    game.away().press("9000").sees("paused 2/19")


def test_it_steps_and_jumps():
    game = Driver("replay", SAMPLE, "--speed", 50).press("1000")
    game.sees(r"(?s)move 19/19.*Unfinished: end of recording").press("left").sees("paused 18/19")
    game.press("p").sees(r"(?s)paused 17/19.*Double A♦ A♠: Ana takes 4 cards.*380 ms")
    game.press("p right").sees(r"(?s)paused 6/19.*412 ms.*by 23 ms")
    game.press("n").sees(r"paused 17/19")
    assert game.press("q").ended


def test_a_jump_stops_at_a_slap_that_is_the_very_next_move():
    Driver("replay", SAMPLE).press("home n left n").sees("paused 5/19")


def test_a_bar_under_the_header_shows_how_far_it_has_got():
    def gold_cells(game):
        return sum(len(text) for text, style in game.frame[2] if style.ink == colours.GOLD)

    game = Driver("replay", SAMPLE, rich=True)
    assert gold_cells(game.press("home")) == 0
    assert gold_cells(game.press("end")) > 60


def test_a_long_wait_is_cut_to_three_seconds():
    record(setup_for(PLAIN), run(referee_for(PLAIN), "p1@0 s2@10 p2@60000"))
    Driver("replay").press("3009").sees("move 2/3").press("1").sees("move 3/3")


def test_a_held_arrow_goes_on_stepping_and_its_release_does_not():
    game = Driver("replay", SAMPLE).press("right").sees("paused 2/")
    for key in (("right", "repeat"), ("right", "release"), ("q", "repeat")):
        game.send(Key(key[0], game.now, key[1])).sees("paused 3/")


@pytest.mark.parametrize(("speed", "sounds"), [(1, ["card"] * 3 + ["card", "slap"]), (4, [])])
def test_it_is_heard_unless_it_is_sped_up(speed, sounds):
    assert Driver("replay", SAMPLE, "--speed", speed).wait(2520 / speed).app.sounds == sounds


def test_a_jump_reaches_a_slap_that_is_among_the_last_moves():
    at_table("5H 2C 3C / 5S 9D 4C").press("a k 300 s 1100 a").app.close()
    Driver("replay").press("home n").sees("paused 3/4")
