"""A child learns to look."""

from ratscrew.storage.recording import read
from tests.driver import Driver, at_table, with_a_child
from tests.match.stand_ins import DOUBLES, blind_child_wins
from tests.paths import DATA


def test_a_childs_own_card_waits_while_a_hint_shows():
    game = with_a_child("5D 5S 9C / 2C 4H 8H").press("a 1400 a 799").lacks("Slap!")
    game.press("1").sees("Two fives! Slap!")
    assert game.table.picked == (0, 2)
    assert game.table.players[1].large_key == "L"
    assert game.press("2999").moves == "place1 place2 place1"
    assert game.press("1").moves == "place1 place2 place1 place2"


def test_a_waiting_pile_waits_for_a_hint_too():
    game = with_a_child("5D JS 9C / 4H 4C 8H").press("a 1400 a 1400 3799").sees("Two fours")
    game.press("1").sees("Dad takes")


def test_a_childs_wrong_slap_costs_no_card_but_the_next_slap():
    game = with_a_child("5D 5C 9C / 5S 4H 8H").press("a 300 l")
    assert game.sees("no cost").sees("3 cards").table.gentle
    game.press("2000").says("Two fives! Just watch.").press("l")
    assert game.moves == "place1 let-off2 place2"
    game.press("a 500 l").sees("Mia takes 3 cards")


def test_a_game_from_before_that_rule_goes_on_without_it():
    assert not read(DATA / "v3" / "games" / "tournament.jsonl").setup.rests


def test_slapping_every_card_loses():
    assert max(blind_child_wins(20), blind_child_wins(20, every=2)) <= 0.25


def test_burning_three_is_not_offered_when_only_the_adult_would_pay():
    with_a_child("5D / 5S").press("a 1450 l 2100").says("Mia wins").lacks("burns three")


def test_the_switch_for_a_child_is_on_a_page_of_the_first_screen():
    setup = Driver().sees("6 With a child").press("#6 down enter end enter").game.setup
    assert setup.no_burns == (2,)
    assert setup.head_start == 2


def test_the_button_and_the_menu_are_off_while_a_row_listens():
    Driver().sees("Space +Deal").sees("7 Players").press("down tab").lacks("Space|7 Players")


def test_the_players_of_a_new_home_are_the_two_seats():
    Driver().visit("Players").sees("(?s)Player 1.*Player 2.*Esc back").lacks("CPU")


def test_an_opponent_has_one_name():
    game = Driver("--deal", "5H / 5S", "--seed", 1).choose("Who plays").set("Opponent", "Nibbles")
    game.press("space").sees("Nibbles").press("a").wait_for("2 in the pile").press("200 s 2100")
    game.sees("play Bastet").visit("Saved games").sees("v Nibbles")


def test_the_usual_slap_is_a_figure_or_no_row():
    races = "a k 300 s 1000 " * 3 + "a k 400 l 1000 k a 400 l 2100"
    at_table(DOUBLES, "--piles", 5).press(f"{races} tab").sees(
        "(?s)usual slap.*Ana .* 300 ms.*Ben .* 400 ms"
    )


def test_a_new_homes_opponent_is_easy_and_a_saved_choice_stays():
    game = Driver()
    assert game.press("right space").game.setup.cpu == "easy"
    game.home().set("Opponent", "Bastet")
    assert Driver().deal().cpu == "medium"
