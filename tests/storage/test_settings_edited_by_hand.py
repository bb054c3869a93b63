"""A slip in the settings is never guessed at, and costs no player and no star."""

import json
import random
import re

import pytest

from ratscrew.cli import main
from ratscrew.storage.folders import LAST_SETTINGS, settings_file
from ratscrew.storage.settings import SettingsFile
from tests.driver import Driver
from tests.paths import DATA
from tests.support import cpu_game, printed, record

SAMPLE = (DATA / "v3" / "settings.json").read_text()


@pytest.fixture
def saved(home):
    """The sample, as the game has just written it."""
    home.mkdir()
    settings_file().write_text(SAMPLE)
    SettingsFile().save(lambda settings: settings)
    return settings_file().read_text()


@pytest.mark.parametrize(
    ("old", "new"),
    [('"lines": null', '"lines: true'), ('"minutes": null', '"minutes": 1:30'), ("true", "True")],
)
def test_the_line_is_named_and_play_goes_on_from_the_last_save(home, saved, old, new):
    clean, line = SettingsFile().settings, saved[: saved.index(old)].count("\n") + 1
    settings_file().write_text(slipped := saved.replace(old, new, 1))
    file = SettingsFile()
    assert file.settings == clean
    assert f"line {line} is not valid" in file.notice
    file.save(lambda settings: settings)
    assert (home / "settings.damaged-1.json").read_text() == slipped


def test_the_line_is_right_after_letters_of_several_bytes(saved):
    settings_file().write_text('{"a": "' + "山" * 40 + '",\n"b"\n\n\n\n: ?' + "\n" * 99, "utf-8")
    assert "line 6 is not" in SettingsFile().notice


def test_with_no_copy_the_file_is_left_alone(home):
    home.mkdir()
    settings_file().write_text(slipped := SAMPLE.replace('"lines"', '"lines'))
    Driver().says("left alone").choose("Sums of ten").app.close()
    assert settings_file().read_text() == slipped


def test_a_trailing_comma_unseats_nobody(saved):
    settings_file().write_text(
        '{"version": 4, "players": [{"id": "id", "name": "A"}], "seated": ["id", ""],}'
    )
    assert SettingsFile().settings.seated == ("id", "")
    assert SettingsFile().notice is None


def test_any_slip_of_one_character(home, saved):
    luck = random.Random(1)
    signs = [at for at, character in enumerate(saved) if not character.isspace()]
    for at in luck.sample(signs, 120):
        put, kept_from = luck.choice(
            [("", at + 1), *((c, at + n) for c in '"{}],:/x7' for n in (0, 1))]
        )
        slipped = saved[:at] + put + saved[kept_from:]
        for path in home.iterdir():
            path.unlink()
        if luck.random() < 0.5:
            (home / LAST_SETTINGS).write_text(saved)
        settings_file().write_text(slipped)
        file = SettingsFile()
        file.save(lambda settings: settings)
        if file.notice:
            assert slipped in [path.read_text() for path in home.iterdir()]
        else:
            meant = json.loads(re.sub(r",(\s*[]}])", r"\1", slipped))
            written = json.loads(settings_file().read_text())
            assert written["players"] == meant["players"], slipped[at - 30 : at + 30]
            assert written.keys() == meant.keys()


def test_a_recording_counts_whatever_the_case_of_its_ending(capsys):
    path = record(*cpu_game(1))
    path.rename(path.with_suffix(".JSONL"))
    assert printed(capsys, "stats")["games"] == 1


@pytest.mark.parametrize(
    "name",
    ["settings (conflicted copy).json", "settings 2.json"],
)
def test_a_conflicted_copy_is_named_once(capsys, home, saved, name):
    (home / name).write_text("{}")
    (home / "settings.damaged-1.json").write_text("{")
    main(["stats"])
    [warning] = capsys.readouterr().err.splitlines()
    assert name in warning
    Driver(size=(250, 24)).says(name).press("3000 #7").lacks("is not used")
