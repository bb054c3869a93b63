"""The set-up questions on the first screen."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratscrew import Rules
from ratscrew.profile.flags import Flags
from ratscrew.profile.settings import Settings
from ratscrew.storage.settings import SettingsFile
from ratscrew.text import colours
from ratscrew.ui.home.questions import questions_for, with_key
from ratscrew.ui.kit.events import Key
from tests.driver import Driver

FLAGS = ("--tens", "--no-red-sevens", "--no-marriage", "--two-player", "--keys", "a,s,k,l")
PATTERNS = ["tens", "red_sevens", "marriage"]


def remembered():
    settings = SettingsFile().settings
    return settings.rules, settings.keys, settings.multiplayer, settings.level


def test_the_order_of_the_questions_and_those_that_a_flag_answers():
    first = [*PATTERNS, "first keys", "multiplayer"]
    assert questions_for(Flags(), Settings()).asked == [*first, "second keys", "house"]
    assert questions_for(Flags(), Settings(multiplayer=False)).asked == [*first, "level", "house"]
    options = {"multiplayer": False, "level": "easy"}
    flags = Flags({"tens": False, "penalty": "none"}, ("z", "x"), options)
    assert questions_for(flags, Settings()).asked == PATTERNS[1:]


@given(st.permutations("asklzx"), st.permutations("asklzx"), st.sampled_from([0, 2]))
def test_chosen_keys_stand_and_all_four_differ(remembered, chosen, given):
    flags, answers = Flags(keys=tuple(chosen[:given])), Settings(keys=tuple(remembered[:4]))
    for role in range(given, 4):
        answers = with_key(answers, flags, role, chosen[role])
        assert len(set(answers.keys)) == 4
    assert flags.keys_for(answers) == tuple(chosen[:4])


def test_keys_from_a_flag_are_not_remembered():
    assert with_key(Settings(), Flags(keys=("z", "x")), 2, "m").keys == ("a", "s", "m", "l")


def test_the_questions_in_order_and_their_answers_next_time():
    game = Driver("--seed", 7).says("Press L to learn").sees("play the CPU")
    for asked, key in (
        ("▶ Sums of ten", "y"),
        ("▶ Red sevens", "n"),
        ("▶ King and queen", "y"),
        ("Player 1's place key", "z"),
        ("Player 1's slap key", "space"),
        ("▶ Multiplayer", "y"),
        ("Player 2's place key", "left"),
        ("Player 2's slap key", "ж"),
        ("▶ House rules", "enter"),
    ):
        game.sees(asked).press(key)
    game.sees(r"(?s)sandwich.*sum of ten.*king and queen.*Z place.*Left place")
    expected = Rules(tens=True, marriage=True), ("z", "space", "left", "ж"), True, "medium"
    assert remembered() == expected
    Driver().sees(r"Sums of ten\? +\[yes\]").press("enter " * 9).sees("press Z")
    assert Driver("-y", "--no-tens").game.setup.rules == Rules(marriage=True)
    assert remembered() == expected


def test_bad_keys_are_refused_in_place_and_backspace_goes_back():
    game = Driver("--no-tens", "--no-red-sevens", "--marriage")
    game.press("?").sees(r"\? is reserved").press("tab").sees("Tab is reserved")
    game.press("s").sees("slap key, or Enter to keep A").lacks("reserved")
    game.press("s").sees("S is taken: it is Player 1's place key")
    game.press("backspace d f x").sees("Press Y or N")
    game.press("backspace").sees("Player 1's slap key").press("enter n").sees("750 ms")
    game.press("x").sees("Press a number").press("down down up").sees("Anubis: a regular")
    assert game.press("#4 n").game.setup.cpu == "expert"
    assert remembered() == (Rules(), ("d", "f", "k", "l"), False, "expert")


def test_the_checklist():
    game = Driver(*FLAGS).press("y").sees("▶ Top and bottom +· off").sees("matches the bottom one")
    game.press("space backspace").sees(r"House rules\?").press("y").sees("bottom +· off")
    game.press("space" + " down" * 6 + " space").sees("▶ Sandwich +· off")
    game.press("down down down right right").sees("A wrong slap burns three cards")
    game.press("down right right right right left").sees("10 piles")
    game.press("enter").sees("10 piles left")
    chosen = {"top_bottom": True, "sandwich": False, "penalty": "burn-3", "piles": 10}
    assert game.game.setup.rules == Rules(tens=True, **chosen)
    assert remembered()[0] == Rules(**chosen)
    game.press("a")
    again = Driver(*FLAGS).says("On: top and bottom, no sandwich, a wrong slap burns three cards")
    assert again.press("n").game.setup.rules == Rules(tens=True)


def test_esc_leaves_from_every_question_and_saves_no_answer():
    for answered in range(1, 9):
        assert Driver().press("y " + "enter " * (answered - 1) + "escape").ended
    assert SettingsFile().settings == Settings()


def test_the_rules_show_the_answers_so_far():
    Driver().press("y ?").sees("Sum of ten +A♥ 9♣").press("enter").sees("▶ Red sevens")


def test_an_arrow_is_not_taken_for_the_keypads_digit():
    game = Driver().press("n n n a s n")
    game.send(Key("left", game.now, alternatives=("4",))).sees("▶ CPU level +◀ Nibbles")


def test_arrows_reach_every_row_and_a_row_for_keys_then_waits_for_enter():
    game = Driver().press("down down down").sees("▶ Player 1's keys +A place")
    game.press("down up enter").sees("Player 1's place key").press("down up")
    game.sees("▶ Player 1's keys +Down place, Up slap").go_to("Options").press("enter escape")
    assert game.press("space").game.setup.keys == ("down", "up", "k", "l")


def test_space_deals_from_any_row_but_not_from_a_name_being_typed():
    for row in range(22):
        game = Driver().press("down")
        game.app.screens[-1].cursor = row
        assert game.press("space").app.session.games
    game = Driver().go_to("Player 1's").press("down").go_to("House").press("down")
    game.type("Sam Jo").press("enter").type("Pia").press("enter").sees("Sam Jo's keys")
    assert game.press("space").game.setup.names == ("Sam Jo", "Pia")


@pytest.mark.parametrize("done", ["enter", "down", "tab"])
def test_a_finished_name_moves_on_so_that_no_shortcut_types_over_it(done):
    game = Driver().go_to("House").press("down").type("Ana").press(done).type("Ben").press(done)
    game.sees("▶ Length").press("p").sees("Add a player").press("escape")
    assert game.press("space").game.setup.names == ("Ana", "Ben")


def test_up_keeps_a_name_and_a_refused_name_stays_to_be_mended():
    game = Driver().go_to("House").press("down").type("Ana,").press("down").sees("comma")
    game.sees("▶ Player 1 +Ana,_").press("backspace up").sees("▶ House").sees("Ana's keys")


def test_a_row_that_a_flag_answered_is_shown_and_passed_over():
    Driver("--red-sevens").sees(r"Red sevens\? +\[yes\]").press("n").sees("▶ King and queen")


def test_if_the_first_question_asks_for_a_key_shortcuts_are_off():
    assert Driver().press("n n n p space y o g n").game.setup.keys == ("p", "space", "o", "g")
    game = Driver(*FLAGS[:3]).press("space c y s l n")
    assert game.game.setup.keys == ("space", "c", "s", "l")
    game.press("escape m o").sees("Options")


def test_a_window_saves_only_what_was_changed_in_it():
    waiting = Driver()
    Driver().press("y space")
    waiting.press("enter y " + "enter " * 7)
    assert remembered()[0] == Rules(tens=True, red_sevens=True)


@pytest.mark.parametrize("rich", [False, True])
def test_example_cards_have_four_colours_if_asked(rich):
    game = Driver("--four-color", rich=rich).press("o").go_to("Sum of ten")
    assert f"={colours.FOUR_SUITS['C']}," in str(game.frame)
