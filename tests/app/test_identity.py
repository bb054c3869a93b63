"""A player and a game each have one identity, whatever they are called and wherever they lie."""

import shutil
import time
from pathlib import Path

import pytest

from ratscrew.storage.folders import games_folder, saved_games
from ratscrew.storage.settings import SettingsFile
from tests.driver import Driver, at_table, with_players
from tests.paths import DATA
from tests.support import DOUBLE, PLAIN, moves, printed
from tests.systems import removes_an_open_file

WIN = "a k 300 s 2100"
ONE_RACE = ("--deal", "5H / 5S", "--pace", 0)


def wins(capsys):
    return {name: player["wins"] for name, player in printed(capsys, "stats")["players"].items()}


def win_as(names):
    Driver("-y", *ONE_RACE, "--names", names).press(WIN).app.close()


def rename(old, new, window=None):
    window = window or Driver().visit("Players")
    return window.go_to(old).choose("rename").enter_text(new)


def test_renaming_to_a_name_in_use_asks_and_a_merge_can_be_undone(capsys):
    win_as("Ana,Cy")
    win_as("Ben,Cy")
    rename("Ana", "ben").says("There is a Ben already").press("enter")
    assert wins(capsys) == {"Ana": 1, "Ben": 1, "Cy": 0}
    window = rename("Ana", "Ben").press("y")
    assert wins(capsys) == {"Ben": 2, "Cy": 0}
    window.go_to("Ben").press("enter").go_to("Separate Ana").press("enter")
    assert wins(capsys) == {"Ana": 1, "Ben": 1, "Cy": 0}


def test_two_who_played_each_other_can_be_merged_and_separated(capsys):
    win_as("Ana,Ben")
    window = rename("Ana", "Ben").press("y")
    ben = printed(capsys, "stats")["players"]["Ben"]
    assert (ben["games"], ben["wins"], ben["losses"], ben["opponents"]) == (1, 0, 0, [])
    window.go_to("Ben").press("enter").go_to("Separate Ana").press("enter")
    assert wins(capsys) == {"Ana": 1, "Ben": 0}


def test_a_name_that_another_window_has_just_added_is_asked_about():
    window = with_players("Ana")
    with_players("Jo")
    rename("Ana", "Jo", window).says("There is a Jo already")


def test_case_makes_no_new_player_unless_both_were_listed(capsys, home):
    win_as("Ana,Ben")
    win_as("ana,Ben")
    assert wins(capsys) == {"Ana": 2, "Ben": 0}
    shutil.rmtree(games_folder())
    (home / "settings.json").write_text('{"version":2,"players":[{"name":"Jo"},{"name":"JO"}]}')
    win_as("Jo,Ben")
    win_as("JO,Ben")
    assert wins(capsys) == {"Jo": 1, "JO": 1, "Ben": 0}


def test_a_rename_needs_no_clock_and_frees_the_old_name(capsys, monkeypatch):
    win_as("Ana,Ben")
    games_folder().joinpath("old.jsonl").write_bytes((DATA / "v1/example.jsonl").read_bytes())
    monkeypatch.setattr(time, "time", lambda: 1000.0)
    rename("Ana", "Jo")
    win_as("Ana,Ben")
    players = printed(capsys, "stats")["players"]
    assert players["Jo"]["games"] == 2
    assert players["Ana"]["games"] == 1


def test_a_win_in_a_window_that_was_open_during_a_rename_follows_the_player(capsys):
    with_players("Ana", "Ben")
    window = Driver(*ONE_RACE)
    rename("Ana", "Jo")
    window.press(f"space {WIN}")
    assert wins(capsys) == {"Jo": 1, "Ben": 0}
    Driver().sees("Jo .*won 1")


@pytest.mark.parametrize("lines_kept", [2, None])
@pytest.mark.parametrize("name", ["0.jsonl", "z (conflicted copy).jsonl"])
def test_a_copy_of_a_game_is_the_same_game(capsys, name, lines_kept):
    win_as("Ana,Ben")
    lines = Path(saved_games()[0]).read_text().splitlines(keepends=True)
    (games_folder() / name).write_text("".join(lines[:lines_kept]))
    ana = printed(capsys, "stats")["players"]["Ana"]
    assert ana["games"] == 1
    assert ana["wins"] == 1
    Driver().lacks("Continue")


def test_of_two_unfinished_copies_the_longer_goes_on():
    at_table(PLAIN).press("a k 200 a").app.close()
    lines = Path(saved_games()[0]).read_text().splitlines(keepends=True)
    (games_folder() / "z.jsonl").write_text("".join(lines[:2]))
    assert Driver("resume").moves == "place1 place2 place1"


@removes_an_open_file
def test_a_game_in_play_that_is_replaced_by_its_copy_stays_one_game(tmp_path):
    game = at_table(DOUBLE).press("a")
    shutil.copy(saved_games()[0], tmp_path / "t").replace(saved_games()[0])
    game.press("k 300 s").app.close()
    assert len(saved_games()) == 1
    assert moves() == "place1 place2 slap1"


def test_games_are_listed_by_their_own_time():
    win_as("Old,Ben")
    win_as("New,Ben")
    Path(saved_games()[0]).rename(games_folder() / "best-game.jsonl")
    Driver().visit("Saved games").sees("(?s)New v Ben.*Old v Ben")


def test_a_kill_just_after_a_win_loses_nothing_and_counts_it_once():
    with_players("Ana", "Ben")
    Driver("-y", *ONE_RACE).press("a k 300 s")  # and it is never heard of again
    for _ in range(2):
        Driver().sees("Ana .*won 1")
        SettingsFile().save(lambda settings: settings)


def test_an_unfinished_game_goes_on_under_a_players_new_name():
    at_table(PLAIN).press("a").app.close()
    Driver().visit("Players").go_to("Ana").choose("rename").enter_text("Anna")
    assert Driver("resume").game.setup.names == ("Anna", "Ben")


def test_a_player_who_is_separated_again_is_back_on_the_list():
    game = with_players("Ana", "Ben").go_to("Ana").choose("rename").enter_text("Ben")
    game.choose("Yes", "Ben", "Separate")
    assert [player.name for player in SettingsFile().settings.players.listed()] == ["Ana", "Ben"]
