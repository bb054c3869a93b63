"""No stray key or sore loser decides anything."""

import pytest

from ratscrew.storage.settings import SettingsFile
from tests.driver import Driver, at_table, climb_to
from tests.support import DOUBLE, PLAIN, recorded

ONE_RACE = "5H / 5S"
LETTERS = [*"abcdefghijklmnopqrstuvwxyz1", "space", "up", "down", "left", "right"]


def rest_hands(game, keys):
    screen, settings, text = game.app.screens[-1], SettingsFile().settings, game.text
    for key in keys:
        game.press(f"#{key} 2000")
    assert game.app.screens[-1:] == [screen]
    assert SettingsFile().settings == settings
    assert game.text == text


@pytest.mark.parametrize("at", range(0, len(LETTERS), 4))
def test_no_key_in_play_is_a_command_beside_a_game(at):
    keys = LETTERS[at : at + 4]
    flag = f"--keys={','.join(keys)}"
    game = at_table(ONE_RACE, flag).press(f"#{keys[0]} escape")
    rest_hands(game, keys)
    rest_hands(game.press(f"enter 1800 #{keys[2]} 300 #{keys[1]} 20 #{keys[3]} 4000"), keys)
    for pair in (keys[:2], keys[2:]):
        rest_hands(Driver("ladder", f"--keys={','.join(pair)}"), pair)


def test_a_command_whose_key_is_in_play_gets_a_digit():
    game = at_table(ONE_RACE, "--keys", "1,d,w,l").press("#1 w 300 d 9 l 2100")
    game.sees("2 best race").press("tab").sees("2 swap hands").lacks("D swap")
    assert game.press("#2").game.rulings == []


def test_finishing_early_takes_the_key_of_whoever_would_lose():
    game = at_table(PLAIN).press("a escape f").says("Ben would win").says("Ana: S agrees")
    assert game.press("l k f enter a").moves == "place1"
    game.press("escape").sees("Resume").press("f s").says("Ben won with more cards")


def test_with_equal_hands_both_agree():
    game = at_table(DOUBLE).press("a k escape f s").lacks("Ana: S").says("Ben: L agrees")
    assert game.moves == "place1 place2"
    assert game.press("l").moves == "place1 place2 finish1"


def test_a_waiting_pile_goes_to_its_owner_before_the_count():
    game = at_table("JH / 3S 5S").press("a k escape").sees("Finish now: Ana wins")
    game.press("f l").says("Ana wins")
    assert recorded().game.winner == 1
    assert game.moves == "place1 place2 collect1 finish1"


def test_the_stars_of_the_first_step_are_on_the_stairs():
    climb_to(1)
    Driver("ladder").sees(r" 1 .*\n +★★★")
