"""The first screen, the page of rules, and the one set of settings behind them."""

import pytest

from ratscrew import Rules
from ratscrew.match.levels import CPU_NAMES
from ratscrew.profile.settings import Settings
from ratscrew.storage.folders import settings_file
from ratscrew.storage.settings import SettingsFile
from ratscrew.text import colours
from tests.driver import Driver, at_table, seat_players
from tests.support import PLAIN


def saved():
    return SettingsFile().settings


def test_a_new_home_offers_at_most_sixteen_things():
    game = Driver().lacks("Continue")
    assert len(game.app.screens[-1].rows) <= 16


def test_space_alone_starts_a_game_for_two():
    assert Driver().press("space").game.setup.people == (1, 2)


def test_right_and_space_start_a_game_against_the_cpu():
    assert Driver().press("right space").game.setup.cpu == "easy"


def test_enter_alone_walks_through_the_questions_and_ends_on_deal():
    game = Driver()
    for row in ("Who plays", "Player 1", "Player 2", "Sums of ten", "Red sevens", "King and"):
        game.sees(f"▶ {row}").press("enter")
    game.sees("▶ Space +Deal")
    assert game.app.session.games == []
    assert game.press("enter").game.setup.rules == Rules()


def test_y_and_n_answer_and_the_last_answer_stops_on_the_next_row():
    game = Driver().go_to("Sums of ten").press("y n y").sees("▶ More rules")
    assert game.deal().rules == Rules(tens=True, marriage=True)


@pytest.mark.parametrize("name", ["Fred", "Oscar", "Rob", "Jack", "Kenny", "Zoë", "O'Neil", "Нина"])
def test_typing_a_name_at_launch_saves_nothing_opens_nothing_and_says_how(name):
    game = Driver().type(name).says("To type a name, first go to Player 1").press("enter")
    assert len(game.sees("▶ Player 1").app.screens) == 1
    assert not settings_file().exists()


def test_each_entry_keeps_its_digit_when_continue_comes():
    entries = "(?s)1 Learn.*2 Ladder.*3 Practice.*4 Tournament.*5 A friend.*6 With a.*7 Players"
    Driver().sees(entries).lacks("Continue")
    at_table(PLAIN).press("a").home().sees("0 Continue").sees(entries).press("#0").sees("Resume")


def test_a_digit_starts_no_name_and_a_shortcut_is_lit_only_while_it_works():
    Driver().press("down").sees("2 Ladder").press("#2").says("Player 1's ladder")
    game = Driver().press("down r #2").sees("r2_").lacks("2 Ladder")
    game.press("backspace backspace #2").says("can't start with a digit")


def test_the_players_page_takes_a_name_that_starts_with_a_digit():
    game = Driver().visit("Players").choose("Player 1", "Name").enter_text("2Pac")
    assert game.deal().names[0] == "2Pac"


def test_an_entry_ignores_the_guess_from_a_us_keyboard():
    assert len(Driver().press("&").app.screens) == 1


def test_only_the_row_with_the_cursor_asks_for_a_name():
    assert Driver().lacks("type a name").press("down").text.count("type a name") == 1


def test_each_part_of_a_players_row_keeps_its_own_column():
    game = Driver("-y", "--deal", "5H / 5S", "--keys", "space,s,k,l").press(
        "space 600 k 300 s 2100"
    )
    one, two = (row for row in game.home().press("down").text.splitlines() if " won " in row)
    assert (one.index("Space"), one.index("won 1")) == (two.index("K, L"), two.index("won 0"))


def test_basic_puts_every_house_rule_back():
    game = Driver().choose("More rules", "Flush", "Top card only", "Slapping back", "Card stays")
    game.set("A wrong slap", "burn three").go_to("Set of").says("your own").set(
        "Set of rules", "Basic"
    )
    assert saved() == Settings()


def test_two_friends_get_their_names_keys_and_rules_and_have_them_next_time():
    game = Driver().go_to("Player 1").type("Sam Jo").press("tab").says("a new place key")
    game.press("z space enter").enter_text("Pia").press("y").go_to("Player 2")
    game.choose("change keys").press("left ж").choose("More rules", "Joker")
    game.set("A wrong slap", "two").home().says("On: a wrong slap burns two cards, joker")
    for setup in (game.deal(), Driver().deal()):
        assert setup.names == ("Sam Jo", "Pia")
        assert setup.keys == ("z", "space", "left", "ж")
        assert setup.rules == Rules(tens=True, jokers=True, penalty="burn-2")


def test_a_change_is_kept_when_it_is_made():
    assert Driver().choose("More rules", "Ten sandwich").press("escape escape").ended
    assert saved().rules == Rules(ten_sandwich=True)


def test_a_row_listens_for_a_key_only_once_it_is_asked_to():
    assert (
        Driver().go_to("Player 1").says("Tab change keys").press("space").game.setup.keys[0] == "a"
    )


def test_a_bad_key_is_refused_in_place():
    game = Driver().go_to("Player 2").choose("change keys")
    game.press("?").says("? is reserved").press("a").says("A is taken: it is Player 1's place key")
    game.press("n n").says("N is taken: it is Player 2's place key").press("m")
    assert game.deal().keys == ("a", "s", "n", "m")


@pytest.mark.parametrize("names", [(), ("Ana", "Ben")])
def test_player_1_can_take_the_keys_of_player_2(names):
    seat_players(*names)
    keys = Driver().go_to("Player 1").press("tab k l").deal().keys
    assert keys[:2] == ("k", "l")
    assert set(keys[2:]) == {"a", "s"}


def test_the_opponents_are_one_list():
    game = Driver().press("right").set("Opponent", "Taweret")
    for number, name in enumerate(list(CPU_NAMES.values())[:-1], 1):
        game.sees(f"{name} ▶ +level {number} of 10").press("right")
    assert game.says("matches you").deal().cpu == "rival"


def test_a_score_is_shown_only_beside_the_opponent_that_it_is_against():
    game = at_table("5H / 5S").press("a k 300 s 2100").home().sees("Ana .*won 1")
    game.press("right").lacks("won")


def test_up_keeps_a_name_and_a_refused_name_stays_to_be_mended():
    game = Driver().go_to("Player 1").type("Ana,").press("down").sees("comma")
    game.sees("▶ Player 1 +Ana,_").press("backspace up").sees("▶ Who").sees("Player 1 +Ana")


def test_the_arrows_go_through_those_who_have_played():
    seat_players("Ana", "Ben", "Cy")
    assert Driver().go_to("Player 2").press("right").deal().names == ("Ana", "Cy")


def test_the_rules_in_force_can_be_read():
    Driver().choose("Sums of ten", "rules").sees("Sum of ten +A♥ 9♣")


def test_the_whole_deck_can_be_chosen_for_a_child_and_is_kept():
    Driver().choose("With a child", "Player 2").home().says("3 minutes").set("Length", "whole deck")
    assert Driver().deal().minutes is None


def test_the_page_of_rules_is_the_same_wherever_it_is_opened_from():
    assert Driver().choose("More rules").text == Driver().visit("House rules").text


FLAGS = (
    "--tens --cpu hard --pace 90 --piles 5 --names Di --keys z,x --hints --handicap 1:90 --lines"
)


def test_a_change_on_screen_saves_no_flag_with_it():
    game = Driver(*FLAGS.split()).choose("Red sevens")
    assert saved() == Settings(Rules(red_sevens=True))
    assert game.deal().rules == Rules(tens=True, red_sevens=True, piles=5)


@pytest.mark.parametrize(
    ("change", "term", "value"),
    [
        (lambda game: game.choose("Sums of ten"), "rules", Rules(piles=5)),
        (lambda game: game.choose("Who plays"), "cpu", None),
        (lambda game: game.set("Opponent", "Thoth"), "cpu", "ibis"),
        (lambda game: game.set("Length", "2 minutes"), "length", (2, None)),
        (lambda game: game.go_to("You").enter_text("Jo"), "names", ("Jo", "Anubis")),
        (lambda game: game.go_to("You").press("tab q w"), "keys", ("q", "w")),
        (lambda game: game.visit("House rules").set("Card stays", "750"), "pace", 750),
        (lambda game: game.visit("House rules").set("Handicap", "none"), "handicap", (0, 0)),
        (lambda game: game.visit("Players").choose("Di", "Hints"), "hints", False),
    ],
)
def test_a_change_on_screen_ends_its_own_flag(change, term, value):
    assert getattr(change(Driver(*FLAGS.split())).deal(), term) == value


def test_flags_hold_after_another_window_has_saved():
    game = Driver("--tens", "--names", "Di")
    Driver().choose("Red sevens").go_to("Player 1").enter_text("Jo")
    setup = game.press("down").deal()
    assert setup.rules == Rules(tens=True, red_sevens=True)
    assert setup.names[0] == "Di"


def test_a_flags_keys_beat_a_players_own_until_theirs_are_changed():
    seat_players("Ana", "Ben")
    Driver().go_to("Player 1").press("tab q w")
    game = Driver("--keys", "z,x,n,m").go_to("Player 2").press("tab o p")
    assert game.deal().keys == tuple("zxop")
    assert Driver().deal().keys == tuple("qwop")


def test_somebody_whom_a_flag_seated_keeps_the_seat_through_a_rename():
    game = Driver("--names", "Di,Ed").visit("Players").go_to("Di").choose("rename")
    assert game.enter_text("Diana").deal().names == ("Diana", "Ed")


def test_two_windows_lose_none_of_each_others_changes():
    waiting = Driver().go_to("Red sevens")
    Driver().choose("Sums of ten")
    waiting.press("y")
    assert saved().rules == Rules(tens=True, red_sevens=True)


@pytest.mark.parametrize("rich", [False, True])
def test_example_cards_have_four_colours_if_asked(rich):
    game = Driver("--four-color", rich=rich).visit("House rules").go_to("Sum of ten")
    assert f"={colours.FOUR_SUITS['C']}," in str(game.frame)


@pytest.mark.parametrize("names", [(), ("--names", "Bartholomew Jr,Ben")])
def test_a_score_never_pushes_the_keys_out_of_the_smallest_window(names):
    game = Driver("-y", "--deal", "5H / 5S", *names, size=(40, 12)).press("a 500 k 300 s 2100")
    game.home().sees(r"Player 1 .* A, S\n").sees(r"Player 2 .* K, L\n")
