"""A game counts everywhere or nowhere."""

import json
import operator
import random
import re
import shutil
from collections import Counter
from dataclasses import replace
from pathlib import Path
from unittest import mock

import pytest

from ratscrew.profile.figures import stats_figures
from ratscrew.profile.players import id_for
from ratscrew.profile.settings import Settings
from ratscrew.storage.files import Refused, Unreadable
from ratscrew.storage.folders import (
    LAST_SETTINGS,
    games_folder,
    index_file,
    notes_folder,
    saved_games,
    settings_file,
)
from ratscrew.storage.history import load_history
from ratscrew.storage.locks import lock
from ratscrew.storage.recording import read
from ratscrew.storage.settings import COUNTED_KEPT, SettingsFile
from ratscrew.storage.steps import finish
from ratscrew.ui.kit.events import Presence
from tests.driver import Driver, at_table, seat_players, win_every_race
from tests.paths import DATA
from tests.support import PLAIN, printed
from tests.systems import ON_WINDOWS
from tests.ui.hosted import Hosted
from tests.ui.naming import PLACES

ONE_RACE = ("--deal", "5H / 5S", "--pace", 0)
NAMES = ("Ana", "Ben", "Jo", "Kim")


def saved():
    return SettingsFile().settings


def win(game, seat=1):
    return game.press(f"a k 300 {'sl'[seat - 1]} 2100")


def scores():
    """How often each has beaten each other, by the running scores."""
    settings = saved()
    wins = Counter()
    for pair in settings.pairs:
        if pair.cpu:
            wins.update({(settings.players.current_id(pair.ids[0]), pair.cpu): pair.wins[0]})
            continue
        one, two = map(settings.players.current_id, pair.ids)
        wins.update({(one, two): pair.wins[0]})
        wins.update({(two, one): pair.wins[1]})
    return +Counter({(one, two): won for (one, two), won in wins.items() if one != two})


def statistics():
    """The same by `stats --json`."""
    history = finish(load_history(saved()))
    ids = {player.name: player.id for player in history.players()}
    wins = Counter()
    for name, player in stats_figures(history)["players"].items():
        wins.update(
            {
                (ids[name], ids.get(row["name"], row["name"])): row["wins"]
                for row in player["opponents"]
            }
        )
    return +wins


def test_an_undone_game_counts_nowhere_and_can_still_be_watched(capsys):
    game = win(Driver("tournament", "--names", "Ana,Ben,Jo", *ONE_RACE).choose("start"))
    assert scores().total() == 1
    game.choose("back to").choose("undo", "Yes").sees("Game 1 of 3")
    assert scores() == {}
    assert printed(capsys, "stats") == {"games": 0, "players": {}}
    game.app.close()
    Driver().visit("Saved games").sees("Ana v Ben +taken back").choose("watch").sees("move ")


def test_a_game_of_the_last_release_can_be_undone(home):
    shutil.copytree(DATA / "v4", home)
    before = statistics()
    Driver("tournament").choose("undo", "Yes")
    assert before - statistics() == {(id_for("Ben"), id_for("Jo")): 1}


def test_a_deleted_game_leaves_the_score_and_so_does_its_copy():
    seat_players("Ana", "Ben")
    game = win(Driver("-y", *ONE_RACE)).home().sees("Ana .*won 1")
    shutil.copy(saved_games()[0], games_folder() / "copy.jsonl")
    game.visit("Saved games").choose("delete", "Yes").says("No games yet")
    assert saved_games() == []
    assert game.home().lacks("won")


def test_a_game_is_taken_back_only_once():
    win(at_table("5H / 5S")).app.close()
    game = win(Driver("tournament", "--names", "Ana,Ben,Jo", *ONE_RACE).choose("start"))
    game.choose("back to").choose("undo", "Yes").app.close()
    Driver().visit("Saved games").choose("delete", "Yes")
    assert scores().total() == 1


def test_deleting_a_game_from_before_a_removal_takes_no_later_win():
    seat_players("Ana", "Ben")
    game = win(Driver("-y", *ONE_RACE)).visit("Players").choose("remove", "Yes")
    assert scores() == {}
    assert statistics().total() == 1
    win(at_table("5H / 5S")).app.close()
    game.visit("Saved games").press("end").choose("delete", "Yes")
    assert scores().total() == 1


def test_a_game_that_is_recorded_elsewhere_is_in_no_score(tmp_path):
    win(at_table("5H / 5S", "--record", tmp_path / "game.jsonl")).app.close()
    assert scores() == {}


def test_a_game_is_not_deleted_while_its_score_cannot_be_saved(home):
    win(at_table("5H / 5S")).app.close()
    (home / LAST_SETTINGS).unlink()
    settings_file().write_text("{")
    Driver().visit("Saved games").choose("delete", "Yes").says("the score can't be saved")
    assert len(saved_games()) == 1


def test_stars_won_while_the_settings_had_a_slip_come_once_it_is_mended(home):
    home.mkdir()
    settings_file().write_text("{")
    win_every_race(Driver("ladder").choose("play")).app.close()
    settings_file().write_text("{}")
    assert "hippo" in saved().players.stars_of(saved().players.named("Player 1"))


def test_many_results_that_waited_for_a_slip_each_count_once(home):
    home.mkdir()
    settings_file().write_text("{")
    game = at_table("5H / 5S")
    for _ in range(COUNTED_KEPT + 3):
        win(game).choose("more", "swap hands")
    settings_file().write_text("{}")
    game.app.close()
    assert scores().total() == COUNTED_KEPT + 3
    assert list(notes_folder().iterdir()) == []


@pytest.mark.parametrize(
    ("flags", "is_a_record"),
    [(["--deal", "JH / 2C"], False), (["--seed", 1, "--piles", 1], False), (["--seed", 1], True)],
)
def test_beating_a_cpu_is_a_record_only_in_a_real_game(capsys, flags, is_a_record):
    game = win_every_race(Driver("-y", "--cpu", "hippo", *flags))
    assert game.game.scene.game.winner == 1
    records = printed(capsys, "stats")["players"]["Player 1"]["records"]
    assert records["highest_level_beaten"] == ("hippo" if is_a_record else None)


@pytest.mark.parametrize(("answer", "name"), [("somebody else", "mia (guest)"), ("yes", "Mia")])
def test_the_host_says_whether_a_guest_is_the_player_of_that_name(answer, name):
    SettingsFile().save(lambda old: old.with_young(old.players.named("Mia"), True))
    game = Hosted(PLAIN).send(Presence(0, True)).guest("m i a enter").choose("Start")
    assert game.says("name of a player here").app.session.games == []
    setup = game.set("Is it your Mia", answer).choose("Start").game.setup
    assert setup.names[1] == name
    assert setup.helped == (name == "Mia")


def test_a_deleted_unfinished_game_does_not_come_back_with_a_late_copy():
    at_table(PLAIN).press("a").app.close()
    path = Path(saved_games()[0])
    copy = path.read_bytes()
    Driver().visit("Saved games").choose("delete", "Yes")
    path.write_bytes(copy)
    Driver().lacks("Continue").visit("Saved games").sees("taken back").lacks("continue")
    with pytest.raises(Refused, match="taken back"):
        Driver("resume", path)


def a_begun_tournament_game():
    Driver("tournament", "--names", "Ana,Ben,Jo", *ONE_RACE).choose("start").press("a").app.close()


@pytest.mark.parametrize(
    "drop",
    [
        lambda: Driver("tournament", "--minutes", 5).choose("start"),
        lambda: Driver("tournament", "--tens").choose("start"),
        lambda: Driver("tournament").choose("length", "start"),
        lambda: Driver("tournament").choose("somebody goes", "Ana"),
        lambda: Driver("tournament", "--names", "X,Y,Z"),
    ],
)
def test_a_begun_game_is_dropped_only_when_asked_and_is_then_taken_back(drop, capsys):
    a_begun_tournament_game()
    game = drop().says("will not count")
    assert printed(capsys, "stats")["games"] == 1
    game.choose("Deal again" if "Deal again" in game.text else "Yes").app.close()
    assert printed(capsys, "stats")["games"] == 0
    Driver().lacks("Continue")


def test_undoing_an_arrival_keeps_the_game_that_has_been_begun_since():
    game = Driver("tournament", "--names", "Ana,Ben,Jo", *ONE_RACE)
    game.choose("somebody joins").enter_text("Kim").choose("start").press("a").app.close()
    assert Driver("tournament").choose("undo", "Yes", "start").moves == "place1"


@pytest.mark.parametrize(
    ("keys", "shown"), [("a k 300 s 2100", "Game 2 of 3"), ("a", "have begun")]
)
def test_a_tournament_game_that_the_settings_could_not_save_is_on_the_board(keys, shown):
    game = Driver("tournament", "--names", "Ana,Ben,Jo", *ONE_RACE)
    with mock.patch("ratscrew.storage.settings.write_whole", side_effect=OSError(28, "Full")):
        game.choose("start").press(keys).app.close()
    Driver("tournament").says(shown)
    assert scores() == statistics()


@pytest.mark.parametrize("holder", ["entrants", "players"])
def test_an_id_that_has_lost_a_character_gets_a_message(holder):
    seat_players("Ana", "Ben")
    win(Driver("tournament", "--names", "Ana,Ben,Jo", *ONE_RACE).choose("start")).app.close()
    stored = json.loads(settings_file().read_text())
    [ana, *_] = stored["tournament"]["entrants"] if holder == "entrants" else stored["players"]
    ana["id"] = ana["id"][:-1]
    settings_file().write_text(json.dumps(stored))
    assert re.search("result is left out|no player has the id", SettingsFile().notice)


def test_a_recording_that_could_not_be_read_once_is_read_the_next_time():
    win(at_table("5H / 5S")).app.close()
    index_file().unlink()
    with mock.patch("pathlib.Path.open", side_effect=OSError(5, "Input/output error")):
        assert finish(load_history(Settings())).faults
    assert statistics().total() == 1


def test_settings_that_could_not_be_read_once_are_read_at_the_next_key():
    seat_players("Ana", "Ben")
    fault = Unreadable(settings_file(), "Input/output error")
    with mock.patch("ratscrew.storage.settings.read_text", side_effect=fault):
        game = Driver().lacks("Ana")
    game.press("down").sees("Ana")


@pytest.mark.skipif(ON_WINDOWS, reason="there the lock is on a byte that nobody reads")
def test_the_end_screen_holds_no_lock_that_would_keep_readers_out():
    game = win(at_table("5H / 5S"))
    with Path(game.game.path).open("rb") as file:
        assert lock(file)


# Steps for the property test. Each opens a window of its own, and gives it back.


def a_game(luck):
    game = Driver("-y", *ONE_RACE, "--names", ",".join(luck.sample(NAMES, 2)))
    return game.press(luck.choice(["a", "a k 300 s", "a k 300 l 2100"]))


def a_resumed_game(luck):
    game = Driver()
    return game.choose("Continue").press("enter 1800 k 300 s") if "Continue" in game.text else game


def a_tournament_game(luck):
    tournament = saved().tournament
    names = () if tournament and tournament.queue else ("--names", ",".join(luck.sample(NAMES, 3)))
    game = Driver("tournament", *names, *ONE_RACE).choose("start")
    if "Resume" in game.text:
        game.press("enter 1800")
    return game.press(luck.choice(["a", "a k 300 s", "a k 300 l 2100", "a k 300 s 2100"]))


def an_undo(luck):
    game = Driver("tournament")
    return game.choose("undo", "Yes") if "undo" in game.text else game


def a_deletion(luck):
    game = Driver().visit("Saved games").press("down " * luck.randrange(3))
    return game.choose("delete", "Yes") if "delete" in game.text else game


def a_rename_or_merge(luck):
    game = Driver().visit("Players").choose("rename").enter_text(luck.choice([*NAMES, "Zed"]))
    return game.choose("Yes") if "one person" in game.words else game


def a_separation(luck):
    game = Driver().visit("Players").press("enter")
    return game.choose("Separate") if "Separate" in game.text else game


def an_unnamed_game(luck):
    SettingsFile().save(lambda settings: replace(settings, seated=("", "")))
    return Driver("-y", *ONE_RACE).press(luck.choice(["a", "a k 300 s 2100"]))


def a_daily(luck):
    return Driver("daily").press("s 1500")


def some_stars(luck):
    won = {luck.choice(["hippo", "frog"]): luck.randint(1, 3)}
    player = saved().seated_players[0]
    SettingsFile().save(lambda settings: settings.with_player(player, stars=won | player.stars))
    return Driver()


def help_and_a_colour(luck):
    game = Driver().visit("Players").choose(saved().seated_players[0].name, "Young")
    return game.go_to("Colour").press("right")


def a_name(luck):
    if luck.random() < 0.7:
        SettingsFile().save(lambda settings: replace(settings, seated=("", settings.seated[1])))
    name = luck.choice([*NAMES, f"New{luck.randrange(999)}"])
    place = luck.choice([*PLACES, "add"][: None if saved().seated[0] == "" else 3])
    if place == "add":
        return Driver().visit("Players").choose("Add a player").enter_text(name)
    game = PLACES[place](name)
    return game.choose(luck.choice(["Yes", "No"])) if "yours?" in game.words else game


STEPS = [a_game, a_resumed_game, *[a_tournament_game] * 3, a_separation]
STEPS += [an_unnamed_game, an_unnamed_game, a_daily, some_stars, help_and_a_colour, *[a_name] * 4]
MAY_LOWER_A_TOTAL = [an_undo, a_deletion, a_rename_or_merge]


def totals():
    """The stars, games and dailies of all the players together."""
    settings = saved()
    careers = finish(load_history(settings)).careers.values()
    people = [player for player in settings.players if not player.merged_into]
    stars = sum(sum(settings.players.stars_of(player).values()) for player in people)
    return stars, sum(one.games for one in careers), sum(len(one.dailies) for one in careers)


def help_and_colours():
    """Of everybody who is known by name, also from a game alone."""
    settings = saved()
    known = [*finish(load_history(settings)).players(), *settings.players]
    return {
        one.id: (one.help, one.young, one.colour)
        for one in known
        if not one.name.startswith("Player")
    }


@pytest.mark.parametrize("seed", range(8))
def test_results_agree_everywhere_and_no_step_loses_what_it_was_not_asked_to(seed):
    luck = random.Random(seed)
    for _ in range(25):
        step = luck.choice(STEPS + MAY_LOWER_A_TOTAL)
        totals_before, had = totals(), help_and_colours()
        window = step(luck)
        window.kill() if luck.random() < 0.5 else window.app.close()
        assert scores() == statistics()
        if step not in MAY_LOWER_A_TOTAL:
            assert all(map(operator.ge, totals(), totals_before)), step.__name__
        if step is not help_and_a_colour:
            has = help_and_colours()
            assert all(has[one] == had[one] for one in had.keys() & has.keys()), step.__name__
        settings = saved()
        if tournament := settings.tournament:
            finished = {
                recording.setup.game_id
                for recording in map(read, map(Path, saved_games()))
                if recording.setup.series_id == tournament.id and recording.game.winner
            }
            on_the_board = {game.game for game in tournament.played}
            # A deleted game stays on the board.
            assert on_the_board - {*settings.taken_back} == finished - {*settings.taken_back}
