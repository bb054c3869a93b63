from dataclasses import replace
from functools import cache
from unittest import mock

import pytest

from ratscrew.engine.cards import parse_deal
from ratscrew.engine.patterns import PATTERNS
from ratscrew.engine.rules import Rules, patterns_in_play
from ratscrew.match.levels import LEVELS
from ratscrew.series.arranging import Arranger
from ratscrew.series.ladder import STEPS
from ratscrew.storage.settings import SettingsFile
from tests.driver import Driver, climb_to, play_out, win_every_race
from tests.support import printed


@pytest.fixture(autouse=True)
def fixed_deal(monkeypatch):
    monkeypatch.setattr("ratscrew.app.world.new_seed", lambda: 3)


WRONG_SLAP = "a 200 s"
GIVE_UP = "escape 500 f y 2100"
shared_arranger = cache(Arranger)


def steps(capsys, *flags):
    return [(step["open"], step["stars"]) for step in printed(capsys, "ladder", *flags)["steps"]]


def win(game):
    return play_out(game.press("enter"), slaps=[(1, 200)])


@pytest.fixture
def plain_deals(monkeypatch):
    """Here the deals are arranged, as they are for a player, but each only once."""
    monkeypatch.setattr("ratscrew.ui.ladder.ladder.Arranger", shared_arranger)


def test_json_in_an_empty_home(capsys, home):
    listed = printed(capsys, "ladder")["steps"]
    assert listed[0] == {"name": "Taweret", "level": "hippo", "open": True, "stars": 0}
    assert [step["level"] for step in listed] == list(LEVELS)
    assert sum(step["open"] for step in listed) == 1
    assert not home.exists()


def test_each_step_teaches_one_pattern_and_says_its_goals():
    game = Driver("ladder").says("★ no wrong slap").says("★ 5 doubles")
    for step in STEPS:
        game.sees(step.name).says(f": {PATTERNS[step.teaches].title}").press("right")
    assert len({step.teaches for step in STEPS}) == 10
    assert game.says("Beat Sekhmet first").press("enter").app.session.games == []


def test_a_win_earns_stars_and_opens_the_next_step_for_that_player_alone(capsys):
    game = win(Driver("ladder", "--names", "Ana")).says("Ana wins")
    assert game.game.setup.minutes == 2
    assert steps(capsys, "--names", "Ana")[:3] == [(True, 3), (True, 0), (False, 0)]
    assert steps(capsys, "--names", "Ben")[:2] == [(True, 0), (False, 0)]
    assert game.press("escape").sees("step 2 of 10").press("enter").game.setup.cpu == "frog"


@pytest.mark.parametrize(("keys", "stars"), [(f"{WRONG_SLAP} {GIVE_UP}", 0), (WRONG_SLAP, 2)])
def test_a_loss_earns_nothing_and_a_wrong_slap_costs_a_star(capsys, keys, stars):
    game = Driver("ladder")
    play_out(game.press(f"enter {keys}"), slaps=[(1, 200)])
    assert steps(capsys)[:2] == [(True, stars), (bool(stars), 0)]


def test_progress_survives_a_kill_and_follows_a_rename(capsys, monkeypatch):
    with monkeypatch.context() as killed:
        killed.setattr("ratscrew.app.games.Games.count_result", lambda _: None)
        win(Driver("ladder", "--names", "Ana"))
    Driver().visit("Players").go_to("Ana").choose("rename").enter_text("Jo")
    assert steps(capsys, "--names", "Jo")[1] == (True, 0)
    assert steps(capsys, "--names", "Ana")[1] == (False, 0)


@pytest.mark.parametrize("at", [0, 1, 4, 9])
def test_each_step_is_played_with_its_own_pattern(at):
    climb_to(at)
    in_play = patterns_in_play(Driver("ladder").press("enter").game.setup.rules)
    expected = {"double", "sandwich", STEPS[at].teaches}
    assert {pattern.name for pattern in in_play} == expected


def test_a_worse_win_takes_no_star_away(capsys):
    climb_to(1)
    play_out(Driver("ladder").press(f"left enter {WRONG_SLAP}"), slaps=[(1, 200)]).says("you had 1")
    assert steps(capsys)[0] == (True, 3)


def test_no_flag_or_setting_changes_its_terms():
    SettingsFile().save(lambda settings: replace(settings, rules=Rules(tens=True, piles=1)))
    flags = "--deal", "JH / 2C", "--handicap", "2:900", "--penalty", "none", "--minutes", 9
    setup = Driver(*flags).press("#2 enter").game.setup
    assert len(setup.hands[0]) == 26
    assert setup.handicap == (0, 0)
    assert setup.minutes == 2
    assert setup.rules == Rules()


def test_from_the_sixth_step_a_wrong_slap_burns_three_and_the_card_says_so():
    climb_to(5)
    game = Driver("ladder").press("left").lacks("burns").press("right").says("burns three cards")
    assert game.press("enter").game.setup.rules.penalty == "burn-3"


def test_the_deal_is_ready_before_enter_is_pressed():
    shared_arranger.cache_clear()
    game = Driver("ladder")
    with mock.patch.object(Arranger, "_shortfall_of") as work:
        assert bool(game.press("enter").game)
        assert not work.called


def test_a_lost_game_leads_to_a_drill_of_what_cost_most_and_back_to_the_step(capsys, monkeypatch):
    all_tens = parse_deal("2C 3C 4C 2D 3D 4D / 8C 7C 6C 8D 7D 6D")
    monkeypatch.setattr("ratscrew.series.arranging.Arranger.finished", lambda _: all_tens)
    climb_to(6)
    game = Driver("ladder").press("left left enter")
    win_every_race(game, never="tens")
    game.says("Sobek won").says("on slaps").sees("D drill sums of ten")
    game.press("d").sees("▶ Sum of ten").press("enter").sees("0:30").press("32000")
    game.wait_for("Esc ladder").press("escape").sees("step 5 of 10")
    game.sees(r"You missed \d+ of your last \d+ sums of ten").sees("D drill sums of ten")
    assert printed(capsys, "stats")["players"]["Player 1"]["advice"]["pattern"] == "tens"


def test_the_third_star_is_for_the_steps_own_pattern(capsys):
    climb_to(1)
    game = play_out(Driver("ladder").choose("play"), slaps=[(1, 200)], never="sandwich")
    game.resize((40, 12)).says("★ the win ★ no wrong slap ☆ 5 sandwiches: you had 0")
    assert steps(capsys)[1] == (True, 2)


def test_somebody_who_climbed_without_a_name_keeps_their_stars_when_they_give_it(capsys):
    climb_to(2)
    Driver("ladder").choose("player").enter_text("Jo").choose("Yes").says("Jo's ladder").says(
        "step 3 of 10"
    )
    assert steps(capsys, "--names", "Jo")[1] == (True, 3)


def test_starting_a_step_again_deals_arranged_cards_too():
    game = Driver("ladder").choose("play").press("a escape").choose("Start again")
    setup = game.game.setup
    assert setup.hands == Arranger(STEPS[0], setup.seed).finished()
    assert not setup.shuffled


def test_every_step_has_what_the_lesson_taught():
    assert all(step.rules.sandwich for step in STEPS)


def test_a_pattern_is_new_only_if_the_step_below_lacked_it_and_one_that_goes_is_named():
    game = Driver("ladder").says("Look out for: double").lacks("New|no longer")
    game.press("right").says("Look out for: sandwich").lacks("New|no longer")
    game.press("right").says("New: red seven").lacks("no longer")
    game.press("right").says("New: king and queen").says("Red sevens no longer")


@pytest.mark.parametrize("size", [(80, 24), (78, 21), (120, 14), (40, 12)])
def test_each_steps_changes_and_stars_are_on_its_card(size):
    climb_to(9)
    game = Driver("ladder", size=size)
    for step in STEPS[:2:-1]:
        game.says("New: ").says("no wrong slap").sees(r"count\.").press("left")
        assert step.drops


def test_the_ending_names_the_pattern_that_goes():
    climb_to(2)
    game = win_every_race(Driver("ladder").press("enter"))
    game.says("New: king and queen").says("Red sevens no longer count.")
