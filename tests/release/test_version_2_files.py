"""The samples in tests/data/v2, which never change, open whole."""

import shutil

from ratscrew import Rules
from ratscrew.profile.settings import Pair, Player, Rename, Settings
from ratscrew.storage import drills as practices
from ratscrew.storage.recording import read
from ratscrew.storage.settings import SettingsFile
from tests.paths import DATA


def test_settings(home):
    shutil.copytree(DATA / "v2", home)
    assert SettingsFile().settings == Settings(
        Rules(jokers=True, top_card_only=True), ("a", "s", "left", "right"), False, "pharaoh", 750,
        True, ("Zoë",), False, False, True, (Player("Zoë", ("ж", "space")), Player("Ben")),
        ("Zoë", "Ben"), (Pair(("Zoë", "Ben"), None, (0, 200), (3, 4)), Pair(("Zoë",), "pharaoh")),
        (Rename("Zoe", "Zoë", 1798000000.5),),
    )  # fmt: skip


def test_a_recording():
    recording = read(DATA / "v2" / "game.jsonl")
    setup, rulings = recording.setup, recording.rulings
    assert (setup.cpu, setup.auto_place, setup.hints, setup.remote) == (
        "pharaoh",
        (1,),
        True,
        False,
    )
    assert (setup.rules.jokers, setup.shuffled, setup.handicap) == (True, True, (0, 50))
    assert (len(rulings), sum(r.move == "delay" for r in rulings), recording.game.winner) == (
        79,
        8,
        2,
    )
    assert any(ruling.from_memory for ruling in rulings)


def test_drills(home):
    shutil.copytree(DATA / "v2", home)
    [daily, drill], faults = practices.load()
    assert (daily.daily.text, daily.finished, daily.score, faults) == ("2026-12-25", True, 120, [])
    assert (drill.pattern, drill.seconds, drill.marks[0].patterns) == ("tens", 20, ("tens",))
