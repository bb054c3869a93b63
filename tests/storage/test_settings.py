import os
import subprocess
import sys
from dataclasses import replace

import pytest

from ratscrew import Rules
from ratscrew.profile.pairs import Pair
from ratscrew.profile.players import Player
from ratscrew.profile.settings import OldRename, Settings
from ratscrew.series.ranking import Played
from ratscrew.series.tournament import Entrant, Planned, Tournament
from ratscrew.storage.folders import games_folder, settings_file
from ratscrew.storage.settings import SettingsFile
from tests.paths import DATA
from tests.support import YOUNG
from tests.systems import needs_posix

SAMPLE = (DATA / "v1" / "settings.json").read_text()
ANSWERS = Settings(
    Rules(tens=True, sandwich=False, penalty="burn-2", piles=10),
    ("ö", "space", "left", "right"),
    multiplayer=False,
    level="rival",
)


FILES = ["last-saved-settings.json", "settings.json", "settings.lock"]


def load(data):
    settings_file().parent.mkdir(exist_ok=True)
    settings_file().write_bytes(data)
    return SettingsFile()


def test_the_first_answers_are_the_defaults():
    settings = SettingsFile()
    assert settings.settings == Settings(Rules(), ("a", "s", "k", "l"), True, "easy")
    assert settings.notice is None


def test_answers_are_remembered(home):
    assert SettingsFile().save(lambda _: ANSWERS) is None
    assert SettingsFile().settings == ANSWERS
    assert sorted(path.name for path in home.iterdir()) == FILES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_version_1_opens_whole_however_it_was_saved(encoding, ending):
    settings = load(SAMPLE.replace("\n", ending).encode(encoding))
    assert settings.settings == ANSWERS
    assert settings.notice is None


@pytest.mark.parametrize("text", ["", SAMPLE[:40], "[]", "[" * 50_000, '{"a": 1, "a": 2}'], ids=len)
def test_damaged_settings_are_set_aside(home, text):
    SettingsFile().save(lambda _: ANSWERS)
    for number in (1, 2):
        settings = load(text.encode())
        assert settings.settings == ANSWERS
        settings.save(lambda saved: saved)
        assert f"settings.damaged-{number}.json" in settings.notice
        assert (home / f"settings.damaged-{number}.json").read_text() == text


def test_newer_settings_are_left_alone():
    newer = SAMPLE.replace('"version": 1', '"version": 99')
    settings = load(newer.encode())
    settings.save(lambda _: Settings())
    assert "newer format" in settings.notice
    assert settings_file().read_text() == newer


def test_a_save_that_fails_leaves_the_old_answers(home, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    settings = load(SAMPLE.encode())
    monkeypatch.setattr(os, "fsync", full)
    settings.save(lambda _: Settings())
    assert "No space left on device" in settings.fault
    assert SettingsFile().settings == ANSWERS
    assert sorted(path.name for path in home.iterdir()) == FILES[1:]


def test_without_a_home_they_are_in_the_platforms_folders(monkeypatch):
    import platformdirs

    monkeypatch.delenv("RATSCREW_HOME")
    assert settings_file().parent == platformdirs.user_config_path("ratscrew", appauthor=False)
    assert games_folder().parent == platformdirs.user_data_path("ratscrew", appauthor=False)


def test_missing_keys_take_their_defaults():
    file = load(b'{"version": 1, "rules": {"tens": true}}')
    assert file.settings == Settings(Rules(tens=True))
    assert file.notice is None


def test_a_syntax_error_names_its_line():
    assert "line 4 is not valid JSON" in load(SAMPLE[: SAMPLE.index("true") + 2].encode()).notice


@pytest.mark.parametrize("make", [pytest.param("mkfifo", marks=needs_posix), "mkdir"])
def test_what_is_not_a_file_gets_a_notice_and_is_left_alone(home, make):
    home.mkdir()
    getattr(os, make)(settings_file())
    file = SettingsFile()
    file.save(lambda _: ANSWERS)
    assert "it is not a file" in file.notice
    assert not settings_file().is_file()


def test_every_setting_reads_back():
    tournament = Tournament(
        "t", Rules(tens=True), 1.5, 250, tuple("qwop"),
        entrants=(Entrant("z", "Zoë"), Entrant("y", "山田", left=True), Entrant("b", "Ben")),
        played=(Played(("z", "y"), "y", (20, 30), (1, 2), (300, 400), 2.5),),
        queue=(Planned(("b", "z")),),
    )  # fmt: skip
    zoe = Player(
        "z",
        "Zoë",
        keys=("ж", ","),
        colour="pink",
        help=YOUNG,
        young=True,
        stars={"hippo": 2},
        listed=True,
    )
    full = replace(ANSWERS,
        minutes=0.5, pace=0, sound=False, volume=30, motion=False, four_color=True, lines=True,
        learned=True,
        players=(zoe, Player("y", "山田", merged_into="z")), seated=("y", ""),
        pairs=(Pair(("z",), "hard", (0, 90), (3, 4)), Pair(("z", "y"))),
        renames=(OldRename("Zoe", "Zoë", 1.5),), tournament=tournament,
        earlier_tournament=tournament,
        taken_back=("g",), counted_games=("h",),
    )  # fmt: skip
    SettingsFile().save(lambda _: full)
    assert SettingsFile().settings == full


def test_windows_that_save_at_once_lose_no_player():
    code = """
import sys
from ratscrew.storage.settings import SettingsFile
file = SettingsFile()
for n in range(15):
    file.save(lambda saved, n=n: saved.with_player(saved.players.named(f"{sys.argv[1]}{n}")))
"""
    windows = [subprocess.Popen([sys.executable, "-c", code, name]) for name in "abc"]
    assert [window.wait(60) for window in windows] == [0, 0, 0]
    assert len(SettingsFile().settings.players) == 45


@needs_posix
def test_settings_that_are_a_link_stay_one(home, tmp_path):
    home.mkdir()
    (tmp_path / "dotfile.json").write_text(SAMPLE)
    settings_file().symlink_to(tmp_path / "dotfile.json")
    SettingsFile().save(lambda settings: replace(settings, volume=10))
    assert '"volume": 10' in (tmp_path / "dotfile.json").read_text()
