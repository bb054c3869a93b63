"""The table shows the game: the challenge, who took the pile and how, and a wrong slap."""

import pytest

from ratscrew.match.timing import PENALTY_STOP
from ratscrew.text import colours
from ratscrew.ui.table.view import Challenge
from tests.driver import Driver, at_table
from tests.support import DOUBLE, PLAIN
from tests.ui.legibility import seen_words
from tests.ui.looking import chances_shown, colours_in, where

ANA, BEN = (seat.bright for seat in colours.BY_SEAT)
TURNS_TWICE = "KH 3H AS 2C 6C / 4S QD 5S 8H 6H 10S 2D"
WAYS = [((80, 24), True), ((160, 44), True), ((80, 24), False), ((40, 12), False)]


def ends_of_the_strip(game):
    strip = where(game).footer
    left, right = (colours_in(game, strip._replace(x=x, width=1)) for x in (0, strip.width - 1))
    return left & {ANA, BEN}, right & {ANA, BEN}


@pytest.mark.parametrize(("size", "rich"), WAYS)
def test_a_challenge_comes_from_its_players_side_and_turns_round(size, rich):
    game = at_table(TURNS_TWICE, size=size, rich=rich)
    seen = []
    for key in "akkaak":
        game.press(f"{key} 200")
        seen.append((*ends_of_the_strip(game), chances_shown(game)))
    anas, bens = ({ANA}, set()), (set(), {BEN})
    assert seen == [(*anas, 3), (*anas, 2), (*bens, 2), (*bens, 1), (*anas, 4), (*anas, 3)]


@pytest.mark.parametrize(("size", "rich"), WAYS)
def test_after_the_last_chance_the_challengers_colour_lies_round_the_pile(size, rich):
    game = at_table("JH 2C / 4S 3D", size=size, rich=rich).press("a 200 k 200").says("Ana gets")
    middle = where(game).middle
    far_side = middle._replace(x=middle.x + middle.width - 1, width=1)
    assert chances_shown(game) == 0
    assert ANA in colours_in(game, far_side)


def test_the_challenge_stays_when_its_face_card_has_left_the_fan():
    game = at_table("AH 2C / 3S 5D 8D 6H").press("a k 200 k 200 k")
    assert game.lacks("A♥").table.challenge == Challenge(1, at=0, given=4, left=1)


@pytest.mark.parametrize(
    ("deal", "keys", "flags", "sign"),
    [
        (DOUBLE, "a k 300 s", (), "hand"),
        ("JH 2C / 4S 3D", "a k 1200", (), "crown"),
        (PLAIN, "a 300 l", ("--penalty", "forfeit"), "gift"),
        ("5H 2C / 4S", "a k 200 a 1200", ("--no-slap-in",), "gift"),
    ],
)
def test_the_takers_panel_shows_how_the_pile_was_won(deal, keys, flags, sign):
    assert at_table(deal, *flags).press(keys).panel("Ana").badge.sign == sign


def test_a_takes_words_stay_on_show_under_a_new_challenge_and_then_goes():
    game = at_table("JH KC 2C / 4S 3D 5D").press("a k 200 a 1300").says("+2 cards")
    assert game.table.challenge.left == 3
    assert game.panel("Ana").badge is None
    game.press("2199").says("+2 cards").press("1").lacks(r"\+2 cards")


@pytest.mark.parametrize(("size", "rich"), WAYS)
@pytest.mark.parametrize("flags", [(), ("--no-motion",)])
def test_a_wrong_slap_has_a_cross_that_goes_before_the_next_card(size, rich, flags):
    def has_a_cross():
        return colours.WRONG in colours_in(game, where(game).middle)

    game = at_table(PLAIN, *flags, size=size, rich=rich).press("a 300 s k")
    assert has_a_cross()
    assert ANA not in colours_in(game, where(game).top_card._replace(rows=2))
    game.says("burns 2♣").wait(PENALTY_STOP - 1).says("1 in the pile").lacks("burns")
    assert not has_a_cross()
    game.wait(1).says("2 in the pile")
    game = at_table(DOUBLE, *flags, size=size, rich=rich).press("a k 300 s")
    assert not has_a_cross()


@pytest.mark.parametrize(
    ("penalty", "told"),
    [("burn-3", "burns 3"), ("sit-out", "sit out"), ("forfeit", "pile lost"), ("none", "no cost")],
)
def test_each_penalty_is_shown_at_the_panel_of_whoever_pays(penalty, told):
    game = at_table(PLAIN, "--penalty", penalty).press("a 300 s").says(told)
    assert game.panel("Ana").badge.note[-1] == told


def test_two_wrong_slaps_at_once_are_both_shown():
    assert at_table(PLAIN).press("a 300 s 20 l").table.wrong_hands == (1, 2)


def test_a_card_that_is_held_is_seen_to_be_ready():
    game = at_table(PLAIN, "--pace", 500).press("a 100").lacks("ready")
    assert game.press("k").says("◀ ready").panel("Ben").ready
    game.press("400").says("2 in the pile").lacks("ready")


def test_a_lead_that_waits_for_the_pile_is_ready_until_a_slap_calls_it_back():
    game = at_table("JH 2C 9C / 4S 3D").press("a k 200 a").says("ready ▶")
    game.press("s").lacks("ready")


@pytest.mark.parametrize(
    ("deal", "keys", "why"),
    [
        ("5H 2C 9C / 5S 7D 6D", "a k 300 l 200 k 100 s", "too soon"),
        ("5H 2C 9C / 5S 8D 6D", "a k 300 l 200 k 100 s", "too soon"),
        ("2H 3C 9C / JS 8D 6D", "a k 200 a 1300 s", "too late"),
        (PLAIN, "a s 900 s", "no cost"),
        (PLAIN, "s", "no pile"),
    ],
)
def test_a_slap_that_does_not_count_says_why(deal, keys, why):
    game = at_table(deal, "--red-sevens").press(keys)
    assert why in game.panel("Ana").note
    game.says(why).press("1200").lacks(why)


def test_a_slap_that_was_meant_for_the_pattern_beneath_has_no_time_and_missed_nothing():
    at_table(DOUBLE).press("a k 400 s").app.close()
    game = at_table("5H 5D 2C / 5S 8D").press("a k 403 a 247 s")
    game.says("Ana takes 3").lacks("247|missed|best")


def test_against_the_cpu_an_unnamed_player_is_you_and_the_cpu_has_one_name():
    game = Driver("-y", "--cpu", "pharaoh", "--deal", "KH 2C / 3S 4S").says("You start")
    game.press("a").says("Your").lacks("Player 1|pharaoh")


def test_the_top_card_is_named_only_for_a_braille_display():
    game = at_table(PLAIN, rich=True).press("a").says("3♥, 1 in the pile, Ben's turn")
    assert "pile" not in seen_words(game)
