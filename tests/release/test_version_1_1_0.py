"""What release abbe676 stored and printed. The samples in tests/data/v2 never change.

tests/data/second-release.json holds its output for a home with every older sample in it.
"""

import json
import shutil

import pytest

from ratscrew import Rules
from ratscrew.profile.pairs import Pair
from ratscrew.profile.players import Help, Player, id_for
from ratscrew.profile.settings import OldRename, Settings
from ratscrew.storage.recording import read
from ratscrew.storage.settings import SettingsFile
from tests.paths import DATA
from tests.release.promises import is_kept, run

PRINTED = json.loads((DATA / "second-release.json").read_text())


@pytest.fixture
def old_home(home):
    shutil.copytree(DATA / "v2", home, ignore=shutil.ignore_patterns("game.jsonl"))
    shutil.copytree(DATA / "v1", home / "games", ignore=shutil.ignore_patterns("*.json"))
    shutil.copy(DATA / "v2" / "game.jsonl", home / "games")
    return home


@pytest.mark.parametrize("saved_since", [False, True])
@pytest.mark.parametrize("command", PRINTED["json"])
def test_json_from_its_files(old_home, command, saved_since):
    if saved_since:
        SettingsFile().save(lambda settings: settings)
    done = run(*command.replace("game.jsonl", "../v2/game.jsonl").split())
    assert done.returncode == 0
    assert done.stderr == ""
    assert is_kept(command, done.stdout, PRINTED["json"][command])
    assert (old_home / "games/game.jsonl").read_bytes() == (DATA / "v2/game.jsonl").read_bytes()


@pytest.mark.parametrize("command", PRINTED["flags"])
def test_each_command_keeps_its_flags(command):
    told = run(*command.split(), "--help").stdout
    assert set(PRINTED["flags"][command]) <= set(told.replace(",", " ").split())


def test_settings(old_home):
    zoe, ben = id_for("Zoë"), id_for("Ben")
    assert SettingsFile().settings == Settings(
        Rules(jokers=True, top_card_only=True),
        ("a", "s", "left", "right"),
        multiplayer=False,
        level="pharaoh",
        pace=750,
        sound=False,
        motion=False,
        four_color=True,
        players=(
            Player(zoe, "Zoë", ("ж", "space"), help=Help(hints=True, auto_place=True), listed=True),
            Player(ben, "Ben", help=Help(hints=True), listed=True),
        ),
        seated=(zoe, ben),
        pairs=(Pair((zoe, ben), None, (0, 200), (3, 4)), Pair((zoe,), "pharaoh")),
        renames=(OldRename("Zoe", "Zoë", 1798000000.5),),
    )


def test_a_recording():
    recording = read(DATA / "v2" / "game.jsonl")
    setup, rulings = recording.setup, recording.rulings
    assert setup.cpu == "pharaoh"
    assert setup.auto_place == (1,)
    assert setup.hints
    assert setup.rules.jokers
    assert setup.shuffled
    assert setup.handicap == (0, 50)
    assert len(rulings) == 79
    assert recording.game.winner == 2
    assert any(ruling.from_memory for ruling in rulings)
