"""A game counts everywhere or nowhere."""

import random
import shutil
from collections import Counter
from pathlib import Path

import pytest

from ratscrew.profile.figures import stats_figures
from ratscrew.profile.players import id_for
from ratscrew.storage.folders import (
    LAST_SETTINGS,
    games_folder,
    notes_folder,
    saved_games,
    settings_file,
)
from ratscrew.storage.history import load_history
from ratscrew.storage.recording import read
from ratscrew.storage.settings import COUNTED_KEPT, SettingsFile
from ratscrew.storage.steps import finish
from ratscrew.ui.kit.events import Presence
from tests.driver import Driver, at_table, seat_players, win_every_race
from tests.paths import DATA
from tests.support import PLAIN, YOUNG, printed
from tests.ui.hosted import Hosted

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
        one, two = map(settings.current_id, pair.ids)
        wins.update({(one, two): pair.wins[0]})
        wins.update({(two, one): pair.wins[1]})
    return +wins


def statistics():
    """The same by `stats --json`."""
    history = finish(load_history(saved()))
    ids = {player.name: player.id for player in history.players()}
    wins = Counter()
    for name, player in stats_figures(history)["players"].items():
        wins.update({(ids[name], ids[row["name"]]): row["wins"] for row in player["opponents"]})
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
    game = win(Driver("-y", *ONE_RACE)).home().sees("Ana won 1")
    shutil.copy(saved_games()[0], games_folder() / "copy.jsonl")
    game.visit("Saved games").choose("delete", "Yes").home().lacks("won")
    assert statistics() == {}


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
    assert "hippo" in saved().stars_of(saved().player_named("Player 1"))


def test_many_results_that_waited_for_a_slip_each_count_once(home):
    home.mkdir()
    settings_file().write_text("{")
    game = at_table("5H / 5S")
    for _ in range(COUNTED_KEPT + 3):
        win(game).choose("swap hands")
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
    SettingsFile().save(lambda old: old.with_player(old.player_named("Mia"), help=YOUNG))
    game = Hosted(PLAIN).send(Presence(0, True)).guest("m i a enter").choose("Start")
    assert game.says("name of a player here").app.session.games == []
    setup = game.set("Is it your Mia", answer).choose("Start").game.setup
    assert setup.names[1] == name
    assert setup.helped == (name == "Mia")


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


STEPS = [a_game, a_game, a_resumed_game, *[a_tournament_game] * 3, an_undo, a_deletion]
STEPS += [a_rename_or_merge, a_separation]


@pytest.mark.parametrize("seed", range(6))
def test_the_scores_the_board_and_the_statistics_always_agree(seed):
    luck = random.Random(seed)
    for _ in range(20):
        window = luck.choice(STEPS)(luck)
        window.kill() if luck.random() < 0.5 else window.app.close()
        assert scores() == statistics()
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
