"""Stopping a game or a drill, and starting again."""

import string
from dataclasses import replace

import pytest

from ratscrew.ui.kit.events import Mouse
from tests.driver import Driver, at_table
from tests.support import PLAIN, printed, recorded

ANY_KEY = [*string.ascii_lowercase, *string.digits, *"?,./;'[]-="]
ANY_KEY += ["enter", "escape", "space", "tab", "backspace", "up", "down", "left", "right"] * 3


def test_finishing_against_a_cpu_asks_first_and_a_double_click_does_not_answer():
    game = at_table(PLAIN, "--cpu", "easy").press("a escape")
    row = next(at for at, line in enumerate(game.text.splitlines()) if "Finish now" in line)
    game.send(Mouse("click", 35, row, game.now)).says("lose this game?")
    assert game.click("Yes").says("lose this game?").moves == "place1"
    game.wait(500).click("Yes").says("stopped early")


@pytest.mark.parametrize("key", ["enter", "space"])
def test_only_the_slap_key_starts_the_daily(capsys, key):
    Driver("daily").press(f"{key} 5000").click("Double").press("5000").says("The first try counts")
    assert printed(capsys, "stats")["players"] == {}


@pytest.mark.parametrize("words", [("-y", "--cpu", "easy"), ("ladder",)])
def test_one_key_starts_again_and_the_dropped_game_stays_unfinished(words):
    game = Driver(*words)
    first = game.press("enter a escape").game.setup
    again = game.press("r").sees("You start").game.setup
    assert again.hands != first.hands
    assert replace(again, hands=first.hands, seed=first.seed) == first
    assert recorded().game.winner is None


def test_the_key_that_starts_again_is_one_that_nobody_plays_with():
    game = Driver("-y", "--cpu", "easy", "--keys", "a,r").press("a escape r").sees("1 +Start again")
    assert game.press("#1").moves == ""


def test_two_people_are_not_offered_a_way_out_of_a_bad_start():
    at_table(PLAIN).press("a escape").lacks("Start again")


def test_a_daily_that_is_started_again_keeps_its_first_try(capsys):
    game = (
        Driver("daily")
        .choose("start")
        .press("1300 escape")
        .wait_for("Resume")
        .choose("Start again", "Yes")
    )
    game.sees("Get ready").press("99000").says("Practice: it does not count")
    assert printed(capsys, "stats")["players"]["Player 1"]["drills"] == 2


def test_a_drill_starts_again_with_new_cards():
    game = Driver("drill").choose("start").press("1300")
    first = game.table.pile
    assert game.press("escape r 1300").table.pile != first
