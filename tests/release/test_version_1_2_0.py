"""What version 1.2.0 stored and printed. The home in tests/data/v3 never changes."""

import json
import shutil

import pytest

from ratscrew.storage.recording import read
from ratscrew.storage.settings import SettingsFile
from ratscrew.storage.settings_format import VERSION, stored
from tests.driver import Driver
from tests.paths import DATA
from tests.release.promises import holds, without_keys
from tests.support import YOUNG


@pytest.fixture(autouse=True)
def old_home(home):
    shutil.copytree(DATA / "v3", home)


def test_its_settings_open_whole():
    file, sample = SettingsFile(), json.loads((DATA / "v3" / "settings.json").read_text())
    assert holds(
        json.loads(json.dumps(stored(file.settings))),
        without_keys(sample, "open_games", "owes_games") | {"version": VERSION, "lines": None},
    )
    assert file.notice is None
    assert file.settings.players.named("Zoë").help == YOUNG


def test_a_recording_keeps_its_clock_help_and_series():
    setup = read(DATA / "v3" / "games" / "tournament.jsonl").setup
    assert setup.minutes == 0.5
    assert setup.no_burns == (1,)
    assert setup.head_start == 1
    assert setup.series == "tournament"
    assert setup.series_id == SettingsFile().settings.tournament.id


def test_its_tournament_goes_on():
    assert Driver("tournament").sees("Game 2 of 3").press("enter").game.setup.names == ("Jo", "Zoë")


def test_a_tournament_game_that_it_had_begun_goes_on(home):
    shutil.rmtree(home)
    shutil.copytree(DATA / "v3-mid-game", home)
    assert Driver("tournament").says("have begun").choose("start").moves == "place1 place2"


def test_whoever_was_young_at_the_table_still_is():
    assert SettingsFile().settings.players.named("Zoë").young
    assert not SettingsFile().settings.players.named("Ben").young
    assert read(DATA / "v3" / "games" / "tournament.jsonl").setup.young == (1,)
