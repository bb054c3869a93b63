from dataclasses import replace

from ratscrew import Rules
from tests.driver import at_table
from tests.match.stand_ins import DOUBLES


def test_it_takes_no_key_at_first_and_then_deals_again():
    game = at_table("5H / 5S").press("a k 300 l 999").lacks("wins").press("1").sees("Ben wins")
    game.press("q enter 999").lacks("new deal").press("1")
    game.sees(r"(?s)0 +piles +1.*0 +series +1.*new deal")
    first = game.game.setup
    assert game.press("d").game.setup == replace(first, hands=first.hands[::-1])
    game.press("a k 300 s 2000").sees(r"(?s)Ana wins.*1 +series +1")
    assert game.press("enter").game.setup.shuffled


def test_it_gives_the_speed_that_the_rival_reached_and_the_rematch_keeps_it():
    game = at_table("5H / 5S", "--cpu", "rival", "--seed", 1).press("a").wait_for("pile 2")
    game.press("s 2001").sees("The rival reached 614 ms")
    assert round(game.press("enter").game.setup.rival_ms) == 614


def test_a_handicap_is_offered_to_the_slower_player():
    game = at_table(DOUBLES, "--piles", 3).press("a k 300 s 200 l 1000 " * 3).press("1000")
    game.sees("H rematch, handicap Ana 200 ms")
    assert game.press("h").game.setup.handicap == (200, 0)


def test_burn_3_is_offered_after_a_win_by_guessing():
    game = at_table("5H / 5S").press("a k 50 l 2000").sees("B rematch, burn-3")
    assert game.press("b").game.setup.rules == Rules(penalty="burn-3")
    at_table("5H / 5S").press("a k 300 l 2000").lacks("burn-3")


def test_it_says_how_the_last_pile_was_won():
    game = at_table("AH 2C / 4S").press("a k 4000")
    game.sees("(?s)Ana wins.*Ace A♥ unanswered, Ben ran out of cards: Ana takes 2 cards")
