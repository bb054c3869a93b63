import json
import re

import pytest

from ratscrew.cli.exit_summary import exit_summary
from ratscrew.match.timing import NEVER
from ratscrew.profile.players import id_for
from ratscrew.storage.folders import settings_file
from ratscrew.storage.settings import SettingsFile
from ratscrew.text import colours
from tests.driver import Driver, seat_players, with_players
from tests.paths import DATA
from tests.support import DOUBLE, printed

ONE_RACE = ("--deal", "5H / 5S", "--pace", 0)


def begin(names="Ana,Ben,Jo", *flags, **options):
    return Driver("tournament", "--names", names, *ONE_RACE, *flags, **options)


def play(game, best="Ana Ben Jo Kim"):
    """The next game, won by whoever comes first in `best`."""
    names = game.press("enter").game.setup.names
    first, second = "sl" if best.index(names[0]) < best.index(names[1]) else "ls"
    return game.press(f"a k {400 + 10 * len(game.app.session.games)} {first} 7 {second} 2100 enter")


def standings(capsys):
    rows = printed(capsys, "tournament")["standings"]
    return [(row["name"], row["wins"], row["played"]) for row in rows]


def test_json_in_an_empty_home(capsys):
    assert printed(capsys, "tournament") == {"champion": None, "standings": []}


def test_it_runs_to_a_champion_and_counts_in_the_statistics(capsys):
    game = begin().sees("Game 1 of 3").sees("A place  S slap").sees("Then .* against")
    play(play(game.says("2 minutes each, about 8 minutes left"))).sees("This is the last game")
    assert game.game.setup.minutes == 2
    assert printed(capsys, "tournament")["champion"] is None
    play(game).sees("Ana is the champion").sees("Fastest slap: Ana, 410 ms").sees("7 ms apart")
    assert standings(capsys) == [("Ana", 2, 2), ("Ben", 1, 2), ("Jo", 0, 2)]
    assert printed(capsys, "tournament")["champion"] == "Ana"
    assert printed(capsys, "stats")["players"]["Ben"]["games"] == 2
    assert re.search(
        r"(?s)wins\.\nTournament: Ana is the champion.*Ben +lost +· +won +1", exit_summary(game.app)
    )


def test_after_a_kill_it_goes_on_from_where_it_was(capsys):
    begin().press("enter a k 300 s")  # killed before the end screen
    game = Driver("tournament", "--deal", DOUBLE).sees("Game 2 of 3").press("enter a k")
    game.app.games._recorder.close()  # as a kill frees the file
    again = Driver("tournament").press("enter").sees("Resume")
    assert again.moves == "place1 place2"
    assert again.game.setup.names == game.game.setup.names
    assert sum(played for _, _, played in standings(capsys)) == 2


def test_somebody_arrives_late_and_somebody_leaves(capsys):
    game = play(begin()).press("j").enter_text("ana").sees("Ana is playing already")
    game.press("escape j").enter_text("Kim").sees("Game 2 of 6")
    game.press("g").go_to("Jo").press("enter y").sees("Jo .* left").sees("Game 2 of 3")
    play(play(game), "Kim Ana Ben").sees("champion")
    assert [played for _, _, played in standings(capsys)] == [2, 2, 2, 0]


def test_a_new_one_over_an_unfinished_one_asks_first(capsys):
    play(begin())
    begin("X,Y,Z").says("has 2 games to go").press("enter").sees("Game 2 of 3")
    assert standings(capsys)[0] == ("Ana", 1, 1)
    begin("X,Y,Z").press("y").sees("Game 1 of 3")
    assert standings(capsys)[0] == ("X", 0, 0)


def test_players_are_typed_or_picked_from_the_first_screen():
    game = with_players("Ana").visit("Tournament").enter_text("Ben").type("Jo")
    game.press("enter").go_to("Start").press("enter").sees("needs at least 3")
    game.go_to("Ana").press("space").go_to("Start").press("enter").sees("Game 1 of 3")
    game.press("escape").sees("Tournament +3 to go")


def test_each_players_help_comes_with_them_and_a_rename_is_followed(capsys):
    with_players("Ben").press("home enter").choose("Young")
    setup = begin("Ana,Ben,Jo", "--piles", 3).press("enter").game.setup
    assert setup.names[setup.head_start - 1] == "Ben"
    assert setup.minutes is None
    assert setup.rules.piles == 3
    Driver().visit("Players").go_to("Ben").choose("rename").enter_text("Bo")
    assert "Bo" in [name for name, _, _ in standings(capsys)]


@pytest.mark.parametrize("size", [(40, 12), (80, 24), (160, 44)])
def test_eight_players_all_show_in_the_standings(size):
    game = begin("Alexandra,Benjamin,Cy,Dimitri,Edward,Florence,Gustav,Hal", size=size)
    game.sees(r"Hal\s[^\n]*0")


def test_a_window_that_was_open_asks_before_it_replaces_a_newer_tournament(capsys):
    waiting = with_players("X", "Y", "Z").visit("Tournament")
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
    window = Driver().visit("Players").go_to("Ana").choose("rename").type("Ben").press("enter y")
    window.says("Both are in the tournament")
    assert not any(player.merged_into for player in SettingsFile().settings.players)


def win(game, *winners):
    for winner in winners:
        play(game, f"{winner} Ana Ben Jo Kim")
    return game


def circle(game):
    """Ana beats Ben, Ben beats Jo, and Jo beats Ana."""
    for _ in range(3):
        up = {*game.app.session.settings.current_tournament().queue[0].players}
        win(game, "Jo" if up == {id_for("Jo"), id_for("Ana")} else "")
    return game


def test_a_tie_is_explained_and_played_off(capsys):
    game = (
        circle(begin())
        .sees("Play-off · Game 1 of 3")
        .says("are level at the top, so they play off")
    )
    assert printed(capsys, "tournament")["champion"] is None
    win(game, "Ben").sees("Ben beat .* 2–0|Ana beat .* 2–0")
    assert game.game.setup.minutes == 0.5
    win(game, "Ben", "Ben").says(
        "Ben is the champion: level with Ana and Jo on 1 win, and won the play-off"
    )
    assert printed(capsys, "tournament")["champion"] == "Ben"


def test_the_last_result_can_be_undone_even_after_the_champion_is_named(capsys):
    game = win(begin(), "", "", "").sees("Ana is the champion")
    game.press("u").says("Take that back").press("enter").sees("Ana is the champion")
    game.press("u y").sees("Game 3 of 3")
    assert Driver("tournament").sees("Game 3 of 3").press("u y").sees("Game 2 of 3")


def test_going_again_is_one_key_and_can_be_undone():
    game = win(begin("Ana,Ben,Jo", "--minutes", 1), "", "", "").press("n").sees("Game 1 of 3")
    game.sees("1 minute each").press("u y").sees("Ana is the champion")


def test_postponing_and_leaving_ask_first():
    game = begin()
    before = game.text
    assert game.press("p enter g enter enter").text == before
    assert game.press("p y").text != before


@pytest.mark.parametrize("keys", ["a,s,k,l", "j,g,u,n", "p,t,q,y"])
def test_the_two_who_are_up_can_try_their_keys(keys):
    def lit():
        return [
            text.strip()
            for line in game.frame
            for text, style in line
            if style.ink == colours.BLACK
        ]

    game = begin("Ana,Ben,Jo", "--keys", keys)
    before = SettingsFile().settings, game.text
    for key, use in zip(keys.split(","), ["place", "slap"] * 2, strict=True):
        game.press(key)
        assert lit() == [f"{key.upper()} {use}"]
        game.press("400")
    assert lit() == []
    assert game.app.due == NEVER
    assert (SettingsFile().settings, game.text) == before


def test_the_length_is_chosen_beside_the_time_for_the_whole():
    game = Driver("tournament")
    for name in "ABCDEFGH":
        game.enter_text(name)
    game.says("28 games, about 70 minutes").go_to("Each game").press("left").says(
        "about 42 minutes"
    )
    game.press("up enter").says("1 minute each, about 42 minutes left").press("t").says(
        "2 minutes each"
    )


def test_the_board_says_the_length_that_the_game_will_have():
    play(begin())
    game = Driver("tournament", "--minutes", 5).says("5 minutes each")
    assert game.press("enter").game.setup.minutes == 5


def test_a_remembered_handicap_does_not_apply():
    ids = id_for("Ana"), id_for("Ben")
    SettingsFile().save(lambda settings: settings.with_pair(ids, None, handicap=(300, 0)))
    setup = begin().press("enter").game.setup
    assert setup.ids == ids
    assert setup.handicap == (0, 0)


def test_names_that_start_alike_are_told_apart_also_after_leaving():
    game = begin("Alexandra Montgomery Senior,Alexandra Montgomery Junior,Jo,Kim")
    game.press("g enter y").sees(r"\d +Alexan…Senior .* left").sees(r"\d +Alexan…Junior")


def test_a_leaver_frees_their_place_and_can_always_come_back():
    game = (
        begin("A,B,C,D,E,F,G,H")
        .press("j")
        .type("I")
        .press("enter")
        .says("at most 8")
        .press("escape")
    )
    game.press("g enter y j").type("I").press("enter j").says("A can come back").type("a")
    game.press("enter").sees("Game 1 of 36")


def test_a_tournament_that_the_last_release_finished_keeps_its_champion(capsys, home):
    old = json.loads((DATA / "v3" / "settings.json").read_text())
    zoe, ben, jo = (entrant["id"] for entrant in old["tournament"]["entrants"])
    old["tournament"]["queue"] = []
    old["tournament"]["played"] = [
        {"players": pair, "winner": pair[0], "cards": [cards, 52 - cards]}
        for pair, cards in (([zoe, ben], 30), ([ben, jo], 45), ([jo, zoe], 30))
    ]
    home.mkdir()
    settings_file().write_text(json.dumps(old))
    for _ in range(2):
        assert printed(capsys, "tournament")["champion"] == "Ben"
        assert standings(capsys)[0][0] == "Ben"
        SettingsFile().save(lambda settings: settings)


@pytest.mark.parametrize(
    ("length", "minutes"), [("--piles=4", 3), ("--piles=999", 23), ("--no-minutes", 23)]
)
def test_the_time_left_follows_the_length(length, minutes):
    begin("Ana,Ben,Jo", length).says(f"about {minutes} minutes left")


def test_the_board_says_that_a_game_has_been_begun_until_it_is_deleted():
    game = begin().choose("start").visit("Tournament").lacks("begun")
    game.choose("start").press("a").visit("Tournament").says("have begun")
    game.visit("Saved games").choose("delete", "Yes").visit("Tournament").lacks("begun")


def test_a_play_off_that_was_begun_is_not_resumed_as_the_main_game():
    game = circle(begin())
    last = game.game.setup.ids
    while SettingsFile().settings.tournament.queue[0].players != last:
        game.choose("postpone", "Yes")
    game.choose("start").press("a").visit("Tournament").choose("undo", "Yes").lacks("begun")
    assert game.choose("start").moves == ""
    assert game.game.setup.minutes == 2


def test_after_a_change_of_length_a_begun_game_can_go_on_as_it_was():
    game = begin().choose("start").press("a").visit("Tournament").choose("length")
    game.says("3 minutes each").choose("start").says("began this game with other rules")
    assert game.choose("Go on").moves == "place1"


def test_a_game_that_was_begun_goes_on_after_somebody_joins():
    game = begin().choose("start").press("a").visit("Tournament")
    players = game.game.setup.ids
    game.choose("somebody joins").enter_text("Kim")
    while SettingsFile().settings.tournament.queue[0].players != players:
        game.choose("postpone", "Yes")
    assert game.choose("start").moves == "place1"


def test_a_leavers_games_stay_on_the_board_in_brackets():
    game = play(begin("Ana,Ben,Jo,Kim")).choose("somebody goes", "Ben").says("won't count")
    game.choose("Yes").sees(r"Ana .*\(won\) +0").sees(r"Ben +\(lost\)")


def test_a_tournament_that_version_4_finished_keeps_its_champion(capsys, home):
    old = json.loads((DATA / "v4" / "settings.json").read_text())
    ana, _, _, kim = (entrant["id"] for entrant in old["tournament"]["entrants"])
    old["tournament"]["played"].append({"players": [ana, kim], "winner": ana})
    old["tournament"]["queue"] = []
    home.mkdir()
    settings_file().write_text(json.dumps(old))
    for _ in range(2):
        assert printed(capsys, "tournament")["champion"] == "Ana"
        SettingsFile().save(lambda settings: settings)


def test_with_a_seed_each_game_has_a_deal_of_its_own():
    game = Driver("tournament", "--names", "Ana,Ben,Jo", "--seed", 7).choose("start")
    assert game.game.setup.seed == 7
    game.press("a escape").choose("Finish").press("s 2100").choose("back to", "start")
    assert game.game.setup.seed == 8


def test_its_minutes_are_not_remembered_for_other_games():
    Driver("tournament", "--names", "Ana,Ben,Jo", "--minutes", 5)
    assert SettingsFile().settings.minutes is None


def test_a_change_is_refused_if_another_window_got_there_first():
    game = Driver("tournament", "--names", "Ana,Ben,Jo").choose("postpone")
    Driver("tournament").choose("somebody goes", "Jo", "Yes")
    game.choose("Yes").says("Another window has just changed the tournament")


def test_it_asks_before_it_goes_back_to_the_tournament_before():
    Driver("tournament", "--names", "A,B,C")
    game = Driver("tournament", "--names", "X,Y,Z").choose("Yes", "undo")
    game.says("Go back to the tournament before this one?").choose("Yes").sees("1  A ")


def test_the_length_can_be_changed_for_the_games_still_to_come():
    game = play(begin()).choose("length").says("3 minutes each")
    assert game.press("enter").game.setup.minutes == 3


def test_it_begins_with_the_rules_that_are_saved():
    Driver().choose("Sums of ten").app.close()
    assert begin().choose("start").game.setup.rules.tens


def test_an_arrival_that_would_drop_a_begun_play_off_asks_first():
    game = begin()
    for _ in range(3):  # each wins one
        names = set(game.app.session.settings.tournament.queue[0].players)
        play(game, "Ben Jo Ana" if id_for("Ana") not in names else "Jo Ana Ben")
    game.says("Play-off")
    game.choose("start").press("a").app.close()
    game = Driver("tournament").choose("somebody joins").enter_text("Kim")
    game.says("Is Kim joining? The game that").says("have begun will not count.")
    assert len(game.app.session.settings.tournament.entrants) == 3
    assert len(game.choose("Yes").app.session.settings.tournament.entrants) == 4
