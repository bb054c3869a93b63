"""The handicap as two friends meet it, and what it must not give away."""

import pytest

from ratscrew.profile.flags import GivenDeal
from tests.driver import Driver, at_table, with_a_child
from tests.match.stand_ins import DOUBLES
from tests.support import DOUBLE, recorded
from tests.ui.hosted import Hosted

ANA_WINS_A_RACE = "a k 300 s 200 l 1000 "


def evened_up():
    game = at_table(DOUBLES, "--piles", 6).press(ANA_WINS_A_RACE * 6 + "1000").says("one-sided")
    return game.choose("even it up")


def finished_with_a_moving_handicap():
    """Ben wins three piles of two cards, which takes 90 ms from Ana's 200."""
    evened_up().app.close()
    return at_table(DOUBLES, "--piles", 3).press("a k 300 l 2000" + " k a 300 l 2000" * 2)


def test_it_starts_at_the_difference_of_their_usual_slaps():
    assert evened_up().says("Ana's slaps land later. The delay adjusts.").delays == (200, 0)


def test_the_pair_keeps_the_delay_that_it_ended_on():
    game = finished_with_a_moving_handicap()
    assert recorded().setup.handicap_moves
    assert Driver("-y", "--names", "Ben,Ana").delays == (0, 110)
    assert game.press("enter").delays == (110, 0)


def test_a_resumed_game_has_the_delay_that_it_had_reached():
    evened_up().app.close()
    at_table(DOUBLES).press("a k 300 l 2000 k").app.close()
    assert Driver("resume").delays == (170, 0)


def test_it_can_be_turned_off_at_an_ending():
    finished_with_a_moving_handicap().wait(1000).choose("more", "no handicap")
    setup = Driver("-y", "--names", "Ana,Ben").game.setup
    assert (setup.handicap, setup.handicap_moves) == ((0, 0), False)


def test_a_delay_that_is_set_by_hand_or_by_the_flag_stays_fixed():
    game = Driver().visit("House rules").choose("Moving handicap")
    assert game.deal().handicap_moves
    assert not Driver("-y", "--handicap", "1:100").game.setup.handicap_moves
    assert not game.visit("House rules").set("Handicap", " 50 ms").deal().handicap_moves


def all_that_ben_can_notice(deal, keys):
    game = at_table(deal, "--handicap", "1:900", "--minutes", 2, "--pace", 500, rich=True)
    game.press(keys)
    return [game.wait(40).frame for _ in range(12)], list(game.app.sounds), game.wait(900).moves


@pytest.mark.parametrize("anas_slap", ["s", "s s s s"])
@pytest.mark.parametrize(
    ("deal", "keys"),
    [
        pytest.param(DOUBLE, "a 500 k 1200 {}", id="as the clock comes to wait"),
        pytest.param("2C 5H 9C / 5S 8D", "a 500 k 500 a 10 {} k", id="with his card held"),
        pytest.param("2C 2H 9C / JD 8D", "a 500 k 500 a 300 {} k", id="as he presses to lead"),
    ],
)
def test_no_frame_or_sound_tells_of_a_slap_that_has_not_landed(deal, keys, anas_slap):
    *with_it, moves = all_that_ben_can_notice(deal, keys.format(anas_slap))
    *without_it, _ = all_that_ben_can_notice(deal, keys.format(""))
    assert with_it == without_it
    assert "delay1 slap1" in moves


def test_a_card_that_the_guest_has_seen_is_not_called_back_before_the_slap_lands():
    game = Hosted("2C 5H 9C / 5S 8D", "--handicap", "1:900").start().press("a").answer(50)
    game.guest("a").answer(50).press("200 a").answer(50).guest("300 a")
    before = game.text, game.guests_text
    game.press("s").answer(50).wait(800).lacks("ready")
    assert game.game.match.land(game.now) == []
    assert (game.text, game.guests_text) == before
    assert game.wait(100).moves == "place1 place2 place1 delay1 slap1"
    assert game.press("1000 a").answer(50).moves.endswith("slap1 place1")


def test_a_young_player_is_shown_that_a_slap_is_on_its_way():
    game = with_a_child(DOUBLE).press("a").wait_for("2 in the pile").press("300 s 900")
    assert game.panel("Dad").note == ("slap on", "its way")


def test_a_delayed_winners_lead_is_kept_though_the_other_had_pressed_early():
    game = at_table("2C 5H 9C / 5S 8D", "--handicap", "1:400", "--pace", 500)
    game.press("a 500 k 500 a 100 k 100 s 150 a 2000")
    assert game.moves == "place1 place2 place1 delay1 slap1 place1"


def test_a_handicap_that_was_turned_off_meanwhile_stays_off_when_its_game_ends():
    evened_up().app.close()
    game = at_table(DOUBLES, "--piles", 1).press("a escape").visit("House rules")
    game.choose("Moving handicap").home().choose("Continue").press("enter 1800 k 300 s 3000")
    assert game.says("Ana wins").home().deal().handicap == (0, 0)


def test_games_with_different_handicaps_are_not_pooled_for_an_offer():
    def after_two_games(change):
        game = Driver("--deal", DOUBLES, "--piles", 3, "--pace", 0).press("space")
        change(game.press(ANA_WINS_A_RACE * 3 + "1000").home())
        game.app.games._given = GivenDeal(hands=game.game.setup.hands)
        return game.home().press("space " + ANA_WINS_A_RACE * 3 + "1000")

    after_two_games(lambda game: None).says("one-sided")
    after_two_games(lambda game: game.visit("House rules").set("Handicap", " 50 ms")).lacks("one-s")
