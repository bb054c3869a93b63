"""What version 2.0.0 stored and printed. The home in tests/data/v5 never changes."""

import json
import shutil

import pytest

from ratscrew.storage import drills
from ratscrew.storage.settings import SettingsFile
from ratscrew.storage.settings_format import VERSION, stored
from ratscrew.storage.steps import finish
from tests.driver import Driver
from tests.paths import DATA
from tests.release.promises import holds


@pytest.fixture(autouse=True)
def old_home(home):
    shutil.copytree(DATA / "v5", home)


def test_its_settings_open_whole(home):
    shutil.rmtree(home / "uncounted")
    sample = json.loads((home / "settings.json").read_text())
    written = json.loads(json.dumps(stored(SettingsFile().settings)))
    assert holds(written, sample | {"version": VERSION})


def test_a_result_that_was_only_noted_is_counted():
    Driver().sees("Ana .*won 2")


def test_its_drill_opens():
    [drill] = finish(drills.read_all([]))
    assert drill.pattern == "ten-sandwich"


def test_its_tournament_goes_on_in_the_middle_of_a_game():
    assert Driver("tournament").sees("Game 2 of 3").choose("start").moves == "place1"
