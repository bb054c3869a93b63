"""A quick lead as it is seen, starting again, and what no stray key or click can do."""

import random
import string
from dataclasses import replace

import pytest

from ratscrew.storage.settings import SettingsFile
from ratscrew.ui.draw.motion import SWEEP
from ratscrew.ui.kit.events import Mouse
from ratscrew.ui.play.table import Table
from tests.driver import Driver, at_table, with_a_child
from tests.support import DOUBLE, PLAIN, printed, recorded
from tests.ui.hosted import Hosted

ANY_KEY = [*string.ascii_lowercase, *string.digits, *"?,./;'[]-="]
ANY_KEY += ["enter", "escape", "space", "tab", "backspace", "up", "down", "left", "right"] * 3


def test_who_won_and_by_how_much_can_be_read_while_the_next_cards_land():
    game = at_table(DOUBLE, "--pace", 500).press("a k 800 l 23 s k 477")
    game.says("8♦, 1 in the pile").press("a 500").says("2 in the pile")
    game.says("Ben wins it by 23 ms").sees(r"second +\+2 cards").sees("323 ms +300 ms")
    game.press("1500").lacks("ms|second")


def test_the_pile_flies_to_its_winner_just_before_a_quick_lead():
    def age_of_the_sweep(keys):
        return at_table(DOUBLE, "--pace", 500).press(f"a k 800 l {keys} 450").table.moment.age

    assert age_of_the_sweep("") < SWEEP < age_of_the_sweep("k")


def test_a_guest_leads_as_quickly():
    game = Hosted(DOUBLE, "--pace", 500).start().press("a").answer(10).guest("500 a").answer(10)
    game.guest("300 s a 499")
    assert "1 in the pile" not in game.guests_text
    assert "1 in the pile" in game.press("1").guests_text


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


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("flags", [(), ("--cpu", "hippo")])
def test_five_minutes_of_random_keys_change_nothing_but_games(seed, flags):
    Driver().choose("With a child", "Player 1")
    before = SettingsFile().settings
    game = Driver("-y", "--piles", 2, "--seed", seed, *flags)
    game.app.view = lambda viewer: []  # drawing is most of the time, and is not the question
    luck = random.Random(seed)
    while game.now < 300_000:
        game.press(f"#{luck.choice(ANY_KEY)}").wait(luck.choice([30, 60, 60, 100, 100, 700]))
        assert isinstance(game.app.screens[0], Table)
    assert SettingsFile().settings._replace(pairs=(), counted_games=()) == before


@pytest.mark.parametrize("choice", ["Quit", "Menu", "Unmute", "Finish"])
def test_a_grown_up_gets_past_by_reading(choice):
    game = with_a_child(PLAIN).press("a escape").choose(choice).says("two, nine, five, eight")
    game.type("2957").sees("Resume").choose(choice).type("2958")
    assert game.ended or "Mute" in game.text or "Resume" not in game.text


def test_a_child_can_resume_and_have_a_rematch():
    game = with_a_child("5D / 5S").press("a escape enter 3300 l 2100").says("Mia wins")
    game.press("escape").says("grown-up").press("x").choose("play again").says("Dad starts")
