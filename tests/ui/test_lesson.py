import re

from ratscrew.storage.folders import saved_games
from ratscrew.ui.learn.lesson import STEPS
from tests.driver import Driver


def test_the_whole_lesson_with_wrong_keys_on_the_way():
    game, seen = Driver("learn"), ""
    for step in range(1, len(STEPS)):
        game.wait_for(rf"(?s)lesson {step}/18.*Press \w+ to")
        key = re.search(r"Press (\w+) to", game.text)[1]
        seen += game.text
        game.press("x").sees(f"Not X. Press {key}").press(f"500 {key.lower()}")
    for ruling in ("Sandwich 5♦ 2♣ 5♠: You", "Tutor takes 5", "Double A♦", "burns 3♥"):
        assert ruling in seen
    game.sees("play Nibbles")
    Driver().lacks(r"new\?|Press L")
    assert saved_games() == []
    assert game.press("enter").game.setup.cpu == "easy"


def test_it_waits_for_the_tutor_and_for_the_learner():
    game = Driver("learn").press("enter a").sees("Wait for the tutor")
    game.press("60000").sees("lesson 2/18").sees("1 in the pile")


def test_the_place_key_goes_on_too():
    Driver("learn").press("a").sees("lesson 2/")


def test_esc_leaves_it_and_the_rules_do_not():
    assert Driver("learn").press("escape").ended
    assert Driver("learn").press("enter ? enter").sees("lesson 2/").press("escape").ended
