import os

import pytest

from ratscrew import Rules
from ratscrew.household.settings import Settings
from ratscrew.storage.folders import games_folder, settings_file
from ratscrew.storage.settings import SettingsFile
from tests.paths import DATA

SAMPLE = (DATA / "v1" / "settings.json").read_text()
ANSWERS = Settings(
    Rules(tens=True, sandwich=False, penalty="burn-2", piles=10),
    ("ö", "space", "left", "right"),
    multiplayer=False,
    level="rival",
)


def load(data):
    settings_file().parent.mkdir(exist_ok=True)
    settings_file().write_bytes(data)
    return SettingsFile()


def test_the_first_answers_are_the_defaults():
    settings = SettingsFile()
    assert settings.settings == Settings(Rules(), ("a", "s", "k", "l"), True, "medium")
    assert settings.notice is None


def test_answers_are_remembered(home):
    assert SettingsFile().save(ANSWERS) is None
    assert SettingsFile().settings == ANSWERS
    assert [path.name for path in home.iterdir()] == ["settings.json"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_version_1_opens_whole_however_it_was_saved(encoding, ending):
    settings = load(SAMPLE.replace("\n", ending).encode(encoding))
    assert (settings.settings, settings.notice) == (ANSWERS, None)


@pytest.mark.parametrize(
    "text",
    ["", SAMPLE[:40], "[]", "[" * 50_000, " " * 100_000, SAMPLE.replace("rival", "godlike")],
    ids=lambda text: text[:10],
)
def test_damaged_settings_are_set_aside(home, text):
    for number in (1, 2):
        settings = load(text.encode())
        settings.save(ANSWERS)
        assert f"settings.damaged-{number}.json" in settings.notice
        assert (home / f"settings.damaged-{number}.json").read_text() == text
        assert settings.settings == Settings()


def test_newer_settings_are_left_alone():
    newer = SAMPLE.replace('"version": 1', '"version": 2')
    settings = load(newer.encode())
    settings.save(Settings())
    assert "newer format" in settings.notice
    assert settings_file().read_text() == newer


def test_a_save_that_fails_leaves_the_old_answers(home, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    settings = load(SAMPLE.encode())
    monkeypatch.setattr(os, "fsync", full)
    assert settings.save(Settings()) == "No space left on device"
    assert SettingsFile().settings == ANSWERS
    assert [path.name for path in home.iterdir()] == ["settings.json"]


def test_without_a_home_they_are_in_the_platforms_folders(monkeypatch):
    import platformdirs

    monkeypatch.delenv("RATSCREW_HOME")
    assert settings_file().parent == platformdirs.user_config_path("ratscrew", appauthor=False)
    assert games_folder().parent == platformdirs.user_data_path("ratscrew", appauthor=False)


def test_missing_keys_take_their_defaults():
    file = load(b'{"version": 1, "rules": {"tens": true}}')
    assert (file.settings, file.notice) == (Settings(Rules(tens=True)), None)


def test_a_syntax_error_names_its_line():
    assert "line 4 is not valid JSON" in load(SAMPLE.replace("true,", "yes,").encode()).notice


@pytest.mark.parametrize("make", [os.mkfifo, os.mkdir])
def test_what_is_not_a_file_gets_a_notice_and_is_left_alone(home, make):
    home.mkdir()
    make(settings_file())
    file = SettingsFile()
    file.save(ANSWERS)
    assert ("it is not a file" in file.notice, settings_file().is_file()) == (True, False)
