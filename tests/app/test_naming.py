"""A name loses nothing."""

from dataclasses import replace

import pytest

from ratscrew.profile.players import Help
from ratscrew.storage.settings import SettingsFile
from tests.driver import Driver, at_table, climb_to, seat_players
from tests.support import YOUNG, printed
from tests.ui.naming import PLACES

ONE_RACE = ("--deal", "5H / 5S", "--pace", 0)
WIN = "a k 300 s 2100"


def player(name):
    return SettingsFile().settings.players.named(name)


def stars(name):
    return sum(SettingsFile().settings.players.stars_of(player(name)).values())


def games(capsys):
    return {name: one["games"] for name, one in printed(capsys, "stats")["players"].items()}


def a_pink_child_in_seat_1():
    game = Driver().visit("Players").choose("Player 1", "Young").set("Colour", "pink")
    game.choose("Keys").press("z x")


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("known_from", ["the settings", "a game", "a drill"])
def test_a_known_name_brings_its_own_and_takes_nothing(place, known_from):
    if known_from == "the settings":
        Driver().go_to("Player 2").enter_text("Mia")
    elif known_from == "a game":
        at_table("5H / 5S", "--names", "Mia,Ben").press("a").app.close()
    else:
        Driver("drill", "--names", "Mia").press("s 1500").app.close()
    climb_to(1)
    a_pink_child_in_seat_1()
    assert PLACES[place]("mia").lacks("yours").app.session.seated[0].name == "Mia"
    assert player("Mia")[2:6] == ((), None, Help(), False)
    assert player("Player 1")[3:6] == ("pink", YOUNG, True)
    assert (stars("Mia"), stars("Player 1")) == (0, 3)


@pytest.mark.parametrize("place", PLACES)
def test_a_new_name_takes_what_the_seat_was_given(place):
    a_pink_child_in_seat_1()
    PLACES[place]("Mia").lacks("yours")
    assert player("Mia")[2:6] == (("z", "x"), "pink", YOUNG, True)
    assert player("Player 1")[3:6] == (None, Help(), False)


@pytest.mark.parametrize("place", PLACES)
def test_with_a_yes_the_games_stars_and_streak_go_to_the_new_name(place, capsys):
    Driver("-y", *ONE_RACE).press(WIN).app.close()
    Driver("daily").press("s 1500").app.close()
    climb_to(3)
    game = PLACES[place]("Ana").says("Are Player 1's 1 game, 1 drill and 9 stars yours?")
    assert game.choose("Yes").app.session.seated[0].name == "Ana"
    assert games(capsys) == {"Ana": 1, "Player 2": 1}
    assert printed(capsys, "stats")["players"]["Ana"]["records"]["daily_streak"] == 1
    assert (stars("Ana"), stars("Player 1")) == (9, 0)
    Driver("daily").says("Practice only")


@pytest.mark.parametrize("place", PLACES)
def test_with_a_no_nothing_goes(place, capsys):
    Driver("-y", *ONE_RACE).press(WIN).app.close()
    a_pink_child_in_seat_1()
    assert PLACES[place]("Ana").choose("No").app.session.seated[0].name == "Ana"
    assert games(capsys) == {"Player 1": 1, "Player 2": 1}
    assert player("Ana")[2:6] == ((), None, Help(), False)


def test_this_launchs_score_and_the_handicap_follow_both_names():
    game = Driver("-y", *ONE_RACE).press(WIN).home().sees("won 1")
    game.visit("House rules").set("Handicap", "Player 1").home()
    game.go_to("Player 1").enter_text("Ana").choose("Yes").sees("Ana .*won 1")
    game.enter_text("Ben").choose("Yes").sees("Ana .*won 1")
    assert game.deal().handicap == (50, 0)


def test_their_page_undoes_it(capsys):
    Driver("-y", *ONE_RACE).press(WIN).app.close()
    climb_to(1)
    game = PLACES["the first screen"]("Ana").choose("Yes")
    game.visit("Players").choose("Ana", "Separate Player 1")
    assert games(capsys) == {"Player 1": 1, "Player 2": 1}
    assert (stars("Ana"), stars("Player 1")) == (0, 3)


def test_the_next_unnamed_player_starts_afresh_and_can_be_named_too(capsys):
    for name in ("Ana", "Cy"):
        SettingsFile().save(lambda settings: replace(settings, seated=("", "")))
        Driver("-y", *ONE_RACE).press(WIN).app.close()
        PLACES["the first screen"](name).says("Is Player 1's 1 game yours?").choose("Yes")
    assert games(capsys) == {"Player 2": 2, "Ana": 1, "Cy": 1}


def test_games_that_were_left_under_an_unnamed_player_can_be_merged_on_purpose(capsys):
    Driver("-y", *ONE_RACE).press(WIN).app.close()
    seat_players("Ana", "Ben")
    game = Driver().visit("Players").go_to("Player 1").choose("rename").enter_text("Ana")
    game.choose("Yes")
    assert games(capsys) == {"Ana": 1, "Player 2": 1}


@pytest.mark.parametrize(
    "arrive",
    [
        lambda: Driver().visit("Players").choose("Add a player").enter_text("Dad"),
        lambda: Driver("--names", "Dad").choose("Sums of ten"),
        lambda: Driver("tournament").enter_text("Dad"),
    ],
)
def test_other_ways_to_bring_a_name_take_nothing(arrive):
    a_pink_child_in_seat_1()
    arrive()
    assert player("Dad")[2:6] == ((), None, Help(), False)
    assert player("Player 1").young


def test_a_name_waits_for_the_history_if_that_is_still_being_read():
    Driver("-y", *ONE_RACE).press(WIN).app.close()
    game = Driver().go_to("Player 1").type("Ana")
    game.app.session.history = None
    game.press("enter").says("yours?")


def test_young_stays_on_when_one_kind_of_help_is_turned_off():
    game = Driver().visit("Players").choose("Player 1", "Young", "Hints", "No burns")
    game.sees("Young player +✓ on").sees("Hints +· off")
    assert game.deal().young == (1,)
