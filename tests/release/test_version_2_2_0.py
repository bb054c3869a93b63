"""What version 2.2.0 stored. The home in tests/data/v7 never changes."""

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
    shutil.copytree(DATA / "v7", home)


def test_its_settings_open_whole(home):
    sample = json.loads((home / "settings.json").read_text())
    written = json.loads(json.dumps(stored(SettingsFile().settings)))
    assert holds(written, sample | {"version": VERSION})
    assert not Driver().app.session.has_all_symbols


def test_a_game_goes_on_with_a_handicap_that_counts_cards():
    game = Driver("resume").press("enter 2000 a")
    assert game.delays == (30 + 4 * 15, 0)


def test_its_finished_game_and_its_drill_open():
    Driver().visit("Saved games").says("Ana v Ben").says("Ana won")
    [drill] = finish(drills.read_all([]))
    assert (drill.name, drill.seconds, drill.score) == ("Ana", 8, 139)
