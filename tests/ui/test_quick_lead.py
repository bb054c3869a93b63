"""A quick lead, as it is seen."""

import string

from ratscrew.ui.draw.motion import SWEEP
from tests.driver import at_table
from tests.support import DOUBLE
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
