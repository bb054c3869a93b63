"""No save loses anybody, and input past a limit is refused at once."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest

from ratscrew.cli import main
from ratscrew.cli.exit_summary import exit_summary
from ratscrew.match.setup import Setup
from ratscrew.profile.pairs import Pair, Pairs
from ratscrew.profile.players import id_for
from ratscrew.profile.settings import Settings
from ratscrew.storage import settings as storage_settings
from ratscrew.storage.folders import LAST_SETTINGS, games_folder, saved_games, settings_file
from ratscrew.storage.settings import SettingsFile
from tests.driver import Driver, at_table, seat_players, with_players
from tests.paths import DATA, ROOT
from tests.support import PLAIN, cpu_game, old_drills_file, printed, record
from tests.systems import make_folder_or_skip, needs_posix

SAMPLE = json.loads((DATA / "v3" / "settings.json").read_text())


@pytest.fixture(autouse=True)
def empty_home(home):
    home.mkdir()


def names():
    return [player.name for player in SettingsFile().settings.players]


@pytest.mark.parametrize("at", [0, 3])
def test_a_player_copied_by_hand_with_anothers_id_is_a_second_player(at):
    players = list(SAMPLE["players"])
    players.insert(at, players[1] | {"name": "Jo"})
    settings_file().write_text(json.dumps(SAMPLE | {"players": players}))
    with_players("Kim")
    assert sorted(names()) == ["Ben", "Benny", "Jo", "Kim", "Zoë"]
    assert SettingsFile().settings.players.get(id_for("Ben")).name == "Ben"


def test_a_pair_that_is_there_twice_keeps_both_scores():
    pair = Pair(("a", "b"), wins=(2, 1))
    settings = Settings(pairs=Pairs((pair, pair.reversed()))).with_pair(
        ("b", "a"), None, handicap=(0, 50)
    )
    assert settings.running_score(Setup(ids=("a", "b"))) == (4, 2)


def test_the_last_saved_settings_are_kept_when_they_are_the_only_copy(home):
    seat_players("Ana", "Ben")
    settings_file().unlink()
    game = Driver(size=(200, 24)).says(f"To get it back, copy {LAST_SETTINGS}")
    game.choose("Sums of ten").says("kept as last-saved-settings-1.json")
    shutil.copy(home / "last-saved-settings-1.json", settings_file())
    assert names() == ["Ana", "Ben"]


def test_a_home_whose_name_is_not_text_reads_what_it_wrote(home, monkeypatch):
    monkeypatch.setenv("RATSCREW_HOME", str(make_folder_or_skip(home, b"caf\xe9")))
    Driver("tournament", "--names", "Ana,Ben,Jo").choose("start").press("a").app.close()
    assert SettingsFile().notice is None
    assert "caf" not in settings_file().read_text()


def test_such_a_path_in_the_last_releases_settings_is_read():
    game = {"id": "g", "path": "/caf\udce9\udce9/games/g.jsonl"}
    players = [{"id": "a", "name": "😀\\udce9"}]
    settings_file().write_text(json.dumps({"version": 4, "open_games": [game], "players": players}))
    assert SettingsFile().notice is None
    assert names() == ["😀\\udce9"]


def test_a_win_that_the_last_release_was_killed_before_counting_is_counted():
    path = record(*cpu_game(1, ids=("a", "b"), game_id="g"))
    game = {"id": "g", "path": f"C:\\moved\\{path.name}"}
    settings_file().write_text(json.dumps({"version": 4, "open_games": [game]}))
    for _ in range(2):
        assert sum(SettingsFile().settings.pairs[0].wins) == 1
        SettingsFile().save(lambda settings: settings)


def test_the_drills_in_a_conflicted_copy_count_and_each_once(capsys, home):
    first, *others = (DATA / "v2" / "drills.jsonl").read_text().splitlines(keepends=True)
    old_drills_file().write_text("".join([first, *others]))
    whole = printed(capsys, "stats")
    old_drills_file().write_text(first)
    (home / "drills (conflicted copy).jsonl").write_text("".join([first, *others]))
    assert printed(capsys, "stats") == whole


def test_a_drill_of_an_earlier_release_can_be_deleted(home):
    shutil.copy(DATA / "v4" / "drills.jsonl", home)
    Driver().visit("Saved games").choose("delete", "Yes").sees("No games yet")


def test_a_kill_as_a_recording_is_made_leaves_no_empty_file(monkeypatch):
    game = at_table(PLAIN)
    monkeypatch.setattr(Path, "replace", mock.Mock(side_effect=KeyboardInterrupt))
    with pytest.raises(KeyboardInterrupt):
        game.press("a")
    assert saved_games() == []


def test_an_empty_file_that_an_earlier_kill_left_gets_no_warning(capsys):
    games_folder().mkdir()
    (games_folder() / "20261225.jsonl").touch()
    main(["stats"])
    assert capsys.readouterr().err == ""


def test_an_index_from_other_code_is_rebuilt(home, tmp_path):
    def median_by(source):
        command = [sys.executable, "-m", "ratscrew", "stats", "--json"]
        environment = os.environ | {"PYTHONPATH": str(source), "PYTHONDONTWRITEBYTECODE": "1"}
        printed = subprocess.check_output(command, env=environment, timeout=60)
        return json.loads(printed)["players"]["Ana"]["median_ms"]

    at_table("5H / 5S").press("a k 300 s").app.close()
    assert median_by(ROOT / "src") == 300
    timing = shutil.copytree(ROOT / "src", tmp_path / "src") / "ratscrew/match/timing.py"
    timing.write_text(timing.read_text().replace("GUESS = 100", "GUESS = 4000"))
    assert median_by(tmp_path / "src") is None


@pytest.mark.parametrize(
    ("key", "many"), [("players", 1001), ("players", 1_000_000), ("pairs", 10_001)]
)
def test_settings_past_a_limit_are_refused_and_left_alone(key, many):
    settings_file().write_text(text := f'{{"{key}": [{"{}," * many}]}}')
    file = SettingsFile()
    file.save(lambda settings: settings)
    assert "at most 1,000 players and 10,000 pairs" in file.notice
    assert settings_file().read_text() == text


def test_the_game_adds_no_player_past_the_limit(monkeypatch):
    monkeypatch.setitem(storage_settings.MOST, "players", 2)
    with_players("Ana", "Ben", "Jo").says("can't be saved")
    assert names() == ["Ana", "Ben"]


def test_a_stored_tournament_of_fifty_gets_a_message():
    entrants = [{"id": str(number)} for number in range(50)]
    settings_file().write_text(json.dumps({"version": 5, "tournament": {"entrants": entrants}}))
    assert "at most 24 entrants" in SettingsFile().notice


@needs_posix
@pytest.mark.parametrize("folder", ["José ♥".encode(), b"caf\xe9", b"two\nlines"])
def test_a_printed_command_has_the_games_path_only_if_that_can_be_shown(home, monkeypatch, folder):
    monkeypatch.setenv("RATSCREW_HOME", str(make_folder_or_skip(home, folder)))
    monkeypatch.setenv("LC_ALL", "C")
    game = at_table(PLAIN, "--names", "Zoë,Ben").press("a")
    game.app.close()
    told, command = exit_summary(game.app, ascii_only=True).split(" | ")[0].split("Go on: ")
    assert told.startswith("Zoe 4")
    words = subprocess.check_output(["sh", "-c", f"printf '%s:' {command}"], timeout=60)
    last_word = os.fsdecode(words).split(":")[-2]
    assert last_word == (game.game.path if folder == "José ♥".encode() else "resume")
