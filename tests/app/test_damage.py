"""One bad value, line or file costs only itself, and is named where the player is looking."""

import errno
import os
import shutil

import pytest

from ratscrew.cli import main
from ratscrew.cli.exit_summary import exit_summary
from ratscrew.profile.settings import Settings
from ratscrew.storage.folders import games_folder, settings_file
from ratscrew.storage.settings import SettingsFile
from tests.driver import Driver, at_table, seat_players, with_players
from tests.paths import DATA
from tests.support import old_drills_file, printed

SETTINGS = (DATA / "v2" / "settings.json").read_text()
DRILLS = (DATA / "v2" / "drills.jsonl").read_text()


@pytest.fixture(autouse=True)
def empty_home(home):
    home.mkdir()


def settings_from(text, encoding="utf-8"):
    settings_file().write_bytes(text.encode(encoding))
    return SettingsFile()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n}", ",\n}"),
        ('"motion": false,', '"motion": false, // it makes Ben dizzy'),
        ('"Ben"\n  ]', '"Ben", /* Жора is away */\n  ]'),
        ('"a"', '"A"'),
    ],
)
def test_a_comment_or_a_trailing_comma_changes_nothing(old, new):
    assert old in SETTINGS
    clean, slipped = settings_from(SETTINGS), settings_from(SETTINGS.replace(old, new))
    assert slipped.settings == clean.settings
    assert slipped.notice is None


@pytest.mark.parametrize(
    ("old", "new", "field"),
    [
        ("750", '"slow"', "pace"),
        ('"level": "pharaoh"', '"level": "godlike"', "level"),
        ('"left"', '"a"', "keys"),
        ('"jokers": true', '"jokers": 7', "rules"),
        ('"wins": [\n        3', '"wins": [\n        "three"', "pairs"),
    ],
)
def test_a_bad_value_costs_only_itself_and_the_file_is_kept(home, old, new, field):
    clean, damaged = settings_from(SETTINGS).settings, SETTINGS.replace(old, new)
    file = settings_from(damaged)
    lost = [
        name
        for name in Settings.__annotations__
        if getattr(clean, name) != getattr(file.settings, name)
    ]
    assert lost == [field]
    assert "settings.json" in file.notice
    assert main(["rules"]) == 0
    assert main(["stats"]) == 0
    assert settings_file().read_text() == damaged
    Driver().says("Some settings can't be read").choose("Sums of ten")
    assert (home / "settings.damaged-1.json").read_text() == damaged


def test_settings_that_are_damaged_while_the_game_is_open_get_a_notice_and_lose_nobody():
    window = with_players("Ana").home()
    settings_file().write_text("{")
    window.choose("Sums of ten").says("Some settings can't be read")
    assert [player.name for player in SettingsFile().settings.players] == ["Ana"]


def test_windows_1252_is_named(capsys):
    file = settings_from(SETTINGS.replace("\\u00eb", "ë"), "cp1252")
    assert "Windows-1252" in file.notice
    settings_file().unlink()
    old_drills_file().write_bytes(DRILLS.replace("\\u00eb", "ë").encode("cp1252"))
    games_folder().mkdir()
    game = (DATA / "v2" / "game.jsonl").read_text().replace("\\u00eb", "ë")
    (games_folder() / "game.jsonl").write_bytes(game.encode("cp1252"))
    assert main(["stats"]) == 0
    out, err = capsys.readouterr()
    assert err.count("Windows-1252") == 2
    assert "Zo" not in out
    assert (games_folder() / "game.jsonl").read_bytes() == game.encode("cp1252")


def test_settings_that_are_not_text_are_kept_and_play_goes_on_from_the_last_save(home):
    seat_players("Zoë", "Ben")
    spoilt = settings_file().read_text().replace("\\u00eb", "ë").encode("cp1252")
    settings_file().write_bytes(spoilt)
    Driver().says("Windows-1252").says("Zoë").choose("Sums of ten")
    assert (home / "settings.damaged-1.json").read_bytes() == spoilt


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_drills_are_the_same_however_they_were_saved_and_more_can_be_added(
    capsys, encoding, ending
):
    old_drills_file().write_text(DRILLS)
    clean = printed(capsys, "stats")
    old_drills_file().write_bytes(DRILLS.strip().replace("\n", ending).encode(encoding))
    assert printed(capsys, "stats") == clean
    Driver("drill", "--names", "Ben", "--seconds", 5).press("space 20000")
    assert printed(capsys, "stats")["players"]["Ben"]["drills"] == 2


def make_huge(path):
    with path.open("wb") as file:
        file.truncate(2_000_000_000)


@pytest.mark.parametrize("screen", ["Statistics", "Saved games", "Drill", "Today's daily"])
@pytest.mark.parametrize(("spoil", "cause"), [(os.mkdir, "not a file"), (make_huge, "over 16 MB")])
def test_drills_that_cannot_be_read_are_named_and_the_games_still_show(screen, spoil, cause):
    spoil(old_drills_file())
    at_table("5H / 5S").press("a k 300 s 2100").says("Ana won")
    window = Driver(size=(200, 24)).visit(screen).says("drills.jsonl").says(cause)
    window.sees({"Statistics": "1 won", "Saved games": "Ana"}.get(screen, "slap these"))


def test_a_drill_is_kept_even_if_the_drills_file_cannot_take_it(capsys):
    make_huge(old_drills_file())
    Driver("drill", "--names", "Ben", "--seconds", 5).press("space 20000")
    assert printed(capsys, "stats")["players"]["Ben"]["drills"] == 1


def test_many_bad_lines_get_a_few_warnings(capsys):
    old_drills_file().write_text(DRILLS + "no\n" * 100_000)
    assert main(["stats"]) == 0
    out, err = capsys.readouterr()
    assert "Ben: " in out
    assert len(err.splitlines()) == 6


def test_what_a_mac_or_a_kill_leaves_is_ignored_or_cleared(capsys, home):
    shutil.copytree(DATA / "v1", games_folder())
    (games_folder() / "._example.jsonl").write_bytes(b"\0\5\26\7")
    (home / ".settings.json.tmp").write_text("{")
    assert main(["stats"]) == 0
    assert capsys.readouterr().err == ""
    with_players("Ana")
    assert not list(home.glob("*.tmp"))


@pytest.mark.parametrize("has_room_again", [True, False])
def test_a_win_on_a_full_disk_is_saved_on_leaving_or_said_not_to_be(monkeypatch, has_room_again):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with_players("Ana", "Ben")
    game = at_table("5H / 5S").press("a k 300")
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        game.press("s 2100").says("Settings can't be saved: No space")
        if has_room_again:
            disk.undo()
        game.app.close()
    assert ("not saved: No space" in exit_summary(game.app)) != has_room_again
    assert ('"wins": [\n        1' in settings_file().read_text()) == has_room_again


def test_a_host_key_that_cannot_be_made_is_named(home, launch):
    home.rmdir()
    home.write_text("in the way")
    host = launch("host", "--bind", "127.0.0.1", "--port", 0, size=(300, 24))
    assert host.exit_status() == 1
    assert "host_key" in host.text


def test_a_name_may_hold_the_replacement_character_itself():
    file = settings_from(SETTINGS.replace("\\u00eb", "\ufffd"), "utf-8")
    assert file.notice is None


def test_settings_that_begin_with_zeros_are_taken_from_their_spare_copy():
    with_players("Ana")
    settings_file().write_bytes(bytes(64) + settings_file().read_bytes()[64:])
    assert [player.name for player in SettingsFile().settings.players] == ["Ana"]
