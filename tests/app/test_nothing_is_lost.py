"""Looking at a choice loses nothing, one person is one player, and one game is one game."""

import shutil
from dataclasses import replace

import pytest

from ratscrew import Rules
from ratscrew.profile.identity import merging
from ratscrew.profile.keys import refusal
from ratscrew.profile.players import Help, id_for
from ratscrew.storage.settings import SettingsFile
from ratscrew.ui.kit.events import Presence
from tests.driver import Driver, at_table, climb_to, play_out, seat_players
from tests.match.stand_ins import DOUBLES
from tests.paths import DATA
from tests.support import printed
from tests.ui.hosted import FakeServer, Hosted

ANA, BEN, ZED = map(id_for, ("Ana", "Ben", "Zed"))
FIRST_WINS_A_RACE = "a k 300 s 200 l 1000 "


def saved():
    return SettingsFile().settings


def test_your_own_rules_stay_among_the_sets_while_the_page_is_open():
    own = Rules(tens=True, red_sevens=True)
    SettingsFile().save(lambda settings: replace(settings, rules=own, pace=250))
    game = Driver().visit("House rules").press("right left").says("your own")
    assert (saved().rules, saved().pace) == (own, 250)
    game.press("right").set("Length", "2 minutes").set("Set of rules", "your own")
    assert (saved().rules, saved().pace, saved().minutes) == (own, 250, 2)


def test_a_flag_comes_back_with_its_value_and_is_still_not_saved():
    game = Driver("--volume", 33).visit("Players, options").go_to("Volume").press("right left")
    assert (game.app.session.settings.volume, saved().volume) == (33, 100)


def test_a_childs_own_help_comes_back_with_the_switch():
    seat_players("Dad", "Mia")
    own = Help(hints=True, no_challenges=True)
    SettingsFile().save(lambda s: s.with_player(s.players.named("Mia"), young=True, help=own))
    Driver().visit("With a child").go_to("Mia is").press("enter enter")
    assert saved().players.named("Mia").help == own


def test_no_flags_value_is_saved_by_changing_another_row():
    setup = Driver("--handicap", "1:333").visit("House rules").choose("Moving handicap").deal()
    assert (setup.handicap, setup.handicap_moves) == ((0, 0), True)
    assert [pair.handicap for pair in saved().pairs] == [(0, 0)]


@pytest.mark.parametrize(
    ("handicaps", "after"),
    [
        ({ANA: 200}, 200),
        ({ANA: 200, ZED: 90}, 90),
        ({ZED: 90, ANA: 200}, 200),
    ],
)
def test_a_handicap_goes_with_a_merged_player_and_the_later_stands(handicaps, after):
    seat_players("Ana", "Ben", "Zed")
    for one, ms in handicaps.items():
        SettingsFile().save(lambda s: s.with_handicap((BEN, one), None, (0, ms), moves=True))  # noqa: B023
    SettingsFile().save(lambda s: merging(s, s.players.get(ANA), s.players.get(ZED)))
    game = Driver()
    setup = game.deal()
    assert (setup.names, setup.handicap, setup.handicap_moves) == (("Zed", "Ben"), (after, 0), True)
    assert game.visit("House rules").choose("Moving handicap").deal().handicap == (0, 0)


def test_two_who_name_themselves_in_the_middle_of_a_game_keep_the_delay_that_it_ends_on():
    game = Driver("--deal", DOUBLES, "--piles", 2, "--pace", 0).visit("House rules")
    game.choose("Moving handicap").home().press("space " + FIRST_WINS_A_RACE).home()
    for seat, name in (("Player 1", "Ana"), ("Player 2", "Ben")):
        game.go_to(seat).enter_text(name).choose("Yes")
    game.choose("Continue").press("enter 1800 " + FIRST_WINS_A_RACE + "1000").says("Ana wins")
    assert Driver().deal().handicap == (60, 0)


def test_the_races_of_a_game_that_was_continued_count_once():
    game = at_table(DOUBLES, "--piles", 4).press(FIRST_WINS_A_RACE * 3).home().choose("Continue")
    game.press("enter 1800 " + FIRST_WINS_A_RACE + "1100").says("Ana wins").lacks("one-sided")


def test_typing_the_name_of_the_other_seat_changes_places_also_when_a_flag_seated_them():
    seat_players("Ana", "Ben")
    game = Driver("--names", "Cy,Di").go_to("Player 1").enter_text("Di")
    assert game.deal().names == ("Di", "Cy")


def test_the_list_of_players_swaps_those_whom_a_flag_seated():
    seat_players("Ana", "Ben")
    assert Driver("--names", "Cy,Di").visit("Players").choose("swap").deal().names == ("Di", "Cy")


@pytest.mark.parametrize(
    ("names", "old_game", "score"),
    [("Ana,Ben", "Ana v Ben", (1, 0)), ("Dad,Mia", "Dad v Mia", (0, 0))],
)
def test_deleting_an_old_game_takes_out_only_a_win_that_was_counted(home, names, old_game, score):
    shutil.copytree(DATA / "v4", home)
    (home / "games" / "play-off.jsonl").unlink()
    at_table("5H / 5S").press("a k 300 s 2100").app.close()
    game = Driver("--names", names).visit("Saved games")
    *_, oldest = (row for row in game._form.rows if old_game in row.label)
    game._form.go_to(oldest.id)
    game.choose("delete", "Yes")
    assert oldest.id not in [row.id for row in game._form.rows]
    assert saved().running_score(game.app.session.next_setup()) == score


def test_whoever_types_another_name_over_their_own_is_told_where_their_stars_are():
    climb_to(3)
    game = Driver().go_to("Player 1").enter_text("Anna").choose("Yes").lacks("keeps")
    game.go_to("Player 1").enter_text("Ana").says("Anna keeps 9 stars. To correct a spelling")


def test_a_host_whose_guest_has_left_the_ending_can_wait_for_them_again(monkeypatch):
    monkeypatch.setattr("ratscrew.remote.server.Server", FakeServer)
    game = Hosted("5H / 5S").start().press("a").answer(9).guest("a").answer(9).press("300 s 2100")
    game.send(Presence(game.now, False)).says("Guest has gone").lacks("rematch")
    game.choose("invite again").says("Waiting for your friend to run this")
    assert game.start().game.rulings == []


def test_waiting_is_not_playing(capsys):
    game = Driver("-y", "--cpu", "pharaoh", "--piles", 1, "--seed", 2).press("a 120000")
    play_out(game, slaps=[(1, 150)]).says("You win")
    [figures] = printed(capsys, "stats")["players"].values()
    assert figures["records"]["highest_level_beaten"] is None


@pytest.mark.parametrize("key", ["end", "home", "pgup", "pgdown", "insert", "delete", "center"])
def test_a_key_of_the_keypad_without_num_lock_says_to_turn_that_on(key):
    assert "turn Num Lock on" in refusal(key, [])


def test_the_wheel_does_nothing_in_a_window_that_is_too_small():
    game = Driver().press("?").resize((2, 24))
    game.wheel("down").resize((40, 12)).says("Win every card")


def test_a_handicap_that_a_flag_put_in_place_of_a_head_start_can_be_changed_on_screen():
    seat_players("Dad", "Mia")
    SettingsFile().save(lambda settings: settings.with_young(settings.players.named("Mia"), True))
    setup = Driver("--handicap", "1:333").visit("House rules").choose("Moving handicap").deal()
    assert (setup.head_start, setup.handicap_moves) == (None, True)
