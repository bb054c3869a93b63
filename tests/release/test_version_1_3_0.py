"""What version 1.3.0 stored and printed. The home in tests/data/v4 never changes."""

import json
import shutil

import pytest

from ratscrew.storage import drills
from ratscrew.storage.recording import read
from ratscrew.storage.settings import SettingsFile
from ratscrew.storage.settings_format import VERSION, stored
from ratscrew.storage.steps import finish
from tests.driver import Driver
from tests.paths import DATA
from tests.release.promises import holds, without_keys


@pytest.fixture(autouse=True)
def old_home(home):
    shutil.copytree(DATA / "v4", home)


def test_its_settings_open_whole():
    file = SettingsFile()
    sample = json.loads((DATA / "v4" / "settings.json").read_text())
    assert holds(
        json.loads(json.dumps(stored(file.settings))),
        without_keys(sample, "open_games", "owes_games") | {"version": VERSION},
    )
    assert file.notice is None


def test_a_recording_keeps_what_a_childs_wrong_slap_cost():
    assert read(DATA / "v4" / "games" / "child.jsonl").setup.rests
    assert not read(DATA / "v3" / "games" / "tournament.jsonl").setup.rests


def test_a_drill_keeps_its_near_miss():
    [drill] = finish(drills.read_all([]))
    assert [attempt.near for attempt in drill.attempts if attempt.near] == [("red-sevens",)]


def test_its_play_off_goes_on_in_the_middle_of_a_game():
    assert Driver("tournament").sees("Play-off · Game 1 of 3").press("enter").moves == "place1"
