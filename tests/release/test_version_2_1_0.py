"""What version 2.1.0 stored. The home in tests/data/v6 never changes."""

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
    shutil.copytree(DATA / "v6", home)


def test_its_settings_open_whole(home):
    sample = json.loads((home / "settings.json").read_text())
    written = json.loads(json.dumps(stored(SettingsFile().settings)))
    assert holds(written, sample | {"version": VERSION})


def test_a_pair_keeps_its_moving_handicap_and_a_child_their_help():
    friends = Driver("-y").game.setup
    assert (friends.handicap, friends.handicap_moves) == ((200, 0), True)
    with_a_child = Driver("-y", "--names", "Ana,Mia").game.setup
    assert (with_a_child.young, with_a_child.rules.challenges) == ((2,), False)


def test_a_game_goes_on_with_the_delay_that_it_had_reached(home):
    assert Driver("resume", max((home / "games").iterdir())).delays == (100, 0)


def test_its_drill_opens():
    [drill] = finish(drills.read_all([]))
    assert drill.pattern == "any-ten"


def test_its_tournament_goes_on_in_the_middle_of_a_game():
    assert Driver("tournament").sees("Game 2 of 3").choose("start").moves == "place1"


def test_its_handicap_still_moves_by_races_until_the_next_deal(home):
    path = max((home / "games").iterdir())
    assert not Driver("resume", path).game.setup.handicap_counts_cards
    again = Driver().visit("Saved games").choose("deal again").game.setup
    assert again.handicap_counts_cards
