import re

import pytest

from ratscrew.cli.exit_summary import exit_summary
from ratscrew.storage.settings import SettingsFile
from tests.driver import Driver, seat_players, with_players
from tests.support import DOUBLE, printed

ONE_RACE = ("--deal", "5H / 5S", "--pace", 0)


def begin(names="Ana,Ben,Jo", *flags, **options):
    return Driver("tournament", "--names", names, *ONE_RACE, *flags, **options)


def play(game, best="Ana Ben Jo Kim"):
    """The next game, won by whoever comes first in `best`."""
    names = game.press("enter").game.setup.names
    first, second = "sl" if best.index(names[0]) < best.index(names[1]) else "ls"
    return game.press(f"a k {300 + 10 * len(game.app.session.games)} {first} 7 {second} 2100 enter")


def standings(capsys):
    rows = printed(capsys, "tournament")["standings"]
    return [(row["name"], row["wins"], row["played"]) for row in rows]


def test_json_in_an_empty_home(capsys):
    assert printed(capsys, "tournament") == {"champion": None, "standings": []}


def test_it_runs_to_a_champion_and_counts_in_the_statistics(capsys):
    game = begin().sees("Game 1 of 3").sees("A place, S slap").sees("Then .* against")
    play(play(game.says("2 minutes each, about 8 minutes left"))).sees("This is the last game")
    assert (game.game.setup.minutes, printed(capsys, "tournament")["champion"]) == (2, None)
    play(game).sees("Ana is the champion").sees("Fastest slap: Ana, 310 ms").sees("7 ms apart")
    assert standings(capsys) == [("Ana", 2, 2), ("Ben", 1, 2), ("Jo", 0, 2)]
    assert printed(capsys, "tournament")["champion"] == "Ana"
    assert printed(capsys, "stats")["players"]["Ben"]["games"] == 2
    assert re.search(
        r"(?s)wins\.\nTournament: Ana is the champion.*Ben +1 +2", exit_summary(game.app)
    )


def test_after_a_kill_it_goes_on_from_where_it_was(capsys):
    begin().press("enter a k 300 s")  # killed before the end screen
    game = Driver("tournament", "--deal", DOUBLE).sees("Game 2 of 3").press("enter a k")
    game.app.games._recorder.close()  # as a kill frees the file
    again = Driver("tournament").press("enter").sees("Resume")
    assert (again.moves, again.game.setup.names) == ("place1 place2", game.game.setup.names)
    assert sum(played for _, _, played in standings(capsys)) == 2


def test_somebody_arrives_late_and_somebody_leaves(capsys):
    game = play(begin()).press("a").type("ana").press("enter").sees("Ana is playing already")
    game.press("escape a").type("Kim").press("enter").sees("Game 2 of 6")
    game.press("l").go_to("Jo").press("enter").sees(r"Jo \(left\)").sees("Game 2 of 3")
    play(play(game), "Kim Ana Ben").sees("champion")
    assert [played for _, _, played in standings(capsys)] == [2, 2, 2, 0]


def test_a_new_one_over_an_unfinished_one_asks_first(capsys):
    play(begin())
    begin("X,Y,Z").says("has 2 games to go").press("enter").sees("Game 2 of 3")
    assert standings(capsys)[0] == ("Ana", 1, 1)
    begin("X,Y,Z").press("y").sees("Game 1 of 3")
    assert standings(capsys)[0] == ("X", 0, 0)


def test_players_are_typed_or_picked_from_the_first_screen():
    game = with_players("Ana").press("escape r").type("Ben").press("enter").type("Jo")
    game.press("enter").go_to("Start").press("enter").sees("needs at least 3")
    game.go_to("Ana").press("space").go_to("Start").press("enter").sees("Game 1 of 3")
    game.press("escape").sees("tournament +3 to go")


def test_each_players_help_comes_with_them_and_a_rename_is_followed(capsys):
    with_players("Ben").press("home enter").go_to("Young").press("space")
    setup = begin("Ana,Ben,Jo", "--piles", 3).press("enter").game.setup
    assert (setup.names[setup.head_start - 1], setup.minutes, setup.rules.piles) == ("Ben", None, 3)
    Driver().press("p").go_to("Ben").press("r").type("Bo").press("enter")
    assert "Bo" in [name for name, _, _ in standings(capsys)]


@pytest.mark.parametrize("size", [(40, 12), (80, 24), (160, 44)])
def test_eight_players_all_show_in_the_standings(size):
    game = begin("Alexandra,Benjamin,Cy,Dimitri,Edward,Florence,Gustav,Hal", size=size)
    game.sees(r"Hal\s+0")


def test_a_window_that_was_open_asks_before_it_replaces_a_newer_tournament(capsys):
    waiting = with_players("X", "Y", "Z").press("escape r")
    for name in "XYZ":
        waiting.go_to(name).press("space")
    play(begin())
    waiting.go_to("Start").press("enter").says("has 2 games to go")
    begin("P,Q,R").press("y")
    waiting.press("y").says("Another window")
    assert standings(capsys)[0] == ("P", 0, 0)


def test_a_game_goes_on_after_the_home_has_moved(home, monkeypatch):
    begin().press("enter a").app.close()
    monkeypatch.setenv("RATSCREW_HOME", str(home.rename(home.with_name("moved"))))
    assert Driver("tournament").press("enter").moves == "place1"


def test_a_game_goes_on_however_many_others_were_begun_since():
    seat_players("Cy", "Di")
    begin().press("enter a").app.close()
    for _ in range(12):
        Driver("-y").press("a").app.close()
    assert Driver("tournament").press("enter").moves == "place1"


def test_two_entrants_cannot_be_merged():
    play(begin())
    window = Driver().press("p").go_to("Ana").press("r").type("Ben").press("enter y")
    window.says("Both are in the tournament")
    assert not any(player.merged_into for player in SettingsFile().settings.players)
