"""Nothing is lost, and what is said about saving is true."""

import errno
import os
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ratscrew import Rules
from ratscrew.cli.exit_summary import game_summary
from ratscrew.engine.cards import format_deal
from ratscrew.profile.settings import Settings
from ratscrew.storage.folders import games_folder
from ratscrew.storage.recording import read
from ratscrew.storage.settings import SettingsFile
from tests.driver import Driver, at_table, with_a_child
from tests.support import PLAIN, cpu_game, lucks, moves, record, rich_hands
from tests.systems import ON_WINDOWS, needs_posix, removes_an_open_file
from tests.ui.hosted import Hosted


@pytest.fixture
def disk(monkeypatch):
    class Disk:
        full = False

    def write(descriptor, data, real=os.write):
        if Disk.full:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return real(descriptor, data)

    monkeypatch.setattr(os, "write", write)
    return Disk


def last_line(game):
    game.app.games.leave()
    return game_summary(game.app)


def command_after(label, line):
    words = line.split(label)[1].split(" | ")[0].split("ratscrew ", 1)[1]
    return shlex.split(words.replace("\\", "\\\\") if ON_WINDOWS else words)


def test_leaving_writes_the_moves_that_did_not_fit(disk):
    game = at_table(PLAIN).press("a 200")
    disk.full = True
    game.press("k 200 a").sees("Not being recorded: No space")
    disk.full = False
    assert "Go on" in last_line(game.press("escape q"))
    assert moves() == "place1 place2 place1"


def test_a_win_that_is_not_saved_says_so(disk):
    game = at_table("5H / 5S").press("a k 300")
    disk.full = True
    game.press("s 3000").sees("(?s)Ana won.*Not saved: No space")
    assert "Ana wins. Not saved: No space left on device." in last_line(game)


def test_a_win_that_fits_by_the_end_screen_is_saved(disk):
    game = at_table("5H / 5S").press("a k 300")
    disk.full = True
    game.press("s")
    disk.full = False
    game.press("3000").lacks("Not saved")
    assert moves() == "place1 place2 slap1"


@removes_an_open_file
@pytest.mark.parametrize("then", ["a", ""])
@pytest.mark.parametrize("remove", [shutil.rmtree, lambda path: path.rename(f"{path}-trash")])
def test_a_game_whose_folder_has_gone_is_written_again_whole(remove, then):
    game = at_table(PLAIN).press("a k 200")
    remove(games_folder())
    [_, path] = command_after("Go on", last_line(game.press(f"{then} escape q")))
    assert len(read(Path(path)).rulings) == 2 + len(then)


def test_a_game_whose_folder_was_moved_is_back_in_time_for_the_end_screen():
    game = at_table("5H / 5S").press("a k 200")
    games_folder().rename(f"{games_folder()}-trash")
    game.press("s 3000").says("Ana wins")
    assert moves() == "place1 place2 slap1"


def test_the_hint_names_its_own_game():
    first, second = at_table(PLAIN).press("a"), at_table("2C 3C / 4D 5D").press("a k")
    second.app.games.leave()
    assert Driver(*command_after("Go on", last_line(first))).moves == "place1"


@pytest.mark.parametrize(
    "flags",
    [
        "--cpu hard --seed 7 --no-tens --no-piles --penalty burn",
        "--swap --names=-a,Ben --keys=minus,comma,k,l --pace 90 --handicap 2:30 --no-sandwich",
        pytest.param(r"--names=A\\na,Ben\\", marks=needs_posix),
        "--cpu easy --deal 5H/5S --flush --piles 2",
        "--two-player --hints --auto-place 1,2 --minutes 0.5",
        "--two-player --auto-place 2 --no-challenges --penalty sit-out",
    ],
)
def test_same_deal_gives_the_same_game_whatever_is_remembered(flags):
    SettingsFile().save(
        lambda _: Settings(Rules(tens=True, piles=5, penalty="none"), multiplayer=False)
    )
    game = Driver("-y", *flags.split())
    assert Driver(*command_after("Same deal", last_line(game))).game.setup == game.game.setup


@pytest.mark.parametrize("flags", ["--no-hints --no-auto-place --no-minutes", "--minutes 2"])
def test_same_deal_gives_the_same_help_whatever_a_player_usually_gets(flags):
    with_a_child(PLAIN)
    game = Driver("-y", *flags.split())
    assert Driver(*command_after("Same deal", last_line(game))).game.setup == game.game.setup


def test_a_game_with_a_guest_goes_on_by_hosting_it():
    game = Hosted(PLAIN).start().press("a").answer(10)
    assert command_after("Go on", last_line(game)) == ["host", "--resume", game.game.path]


def test_a_player_called_winner_can_resume():
    at_table("2C / 3C", "--names", "Ana,winner", "--keys", "a,s,k,l").press("a").app.games.leave()
    assert Driver("resume").moves == "place1"


STEPS = ["a", "k", "a", "k", "s", "l", "30", "130", "420", "700", "1300"]
scripts = lucks.map(lambda luck: " ".join(luck.choices(STEPS, k=luck.randint(5, 50))))
flag_sets = st.tuples(
    st.sampled_from(["--two-player", "--cpu=expert", "--cpu=rival", "--cpu=pharaoh"]),
    st.sampled_from(["--handicap=1:0", "--handicap=1:600", "--handicap=2:900"]),
    st.sampled_from(["--pace=0", "--pace=500"]),
    st.sampled_from(["--penalty=burn", "--penalty=sit-out", "--penalty=forfeit"]),
)


@settings(max_examples=60)
@given(rich_hands(), flag_sets, scripts, scripts)
def test_a_game_stopped_at_any_moment_resumes_just_as_a_paused_one(
    tmp_path, hands, flags, before, after
):
    shutil.rmtree(games_folder(), ignore_errors=True)  # or each example would read all before it
    paused = Driver("-y", "--deal", format_deal(hands), "--seed", 1, "--tens", *flags)
    if not paused.press(f"a {before}").game.scene.game.winner:
        killed = shutil.copy(paused.game.path, tmp_path / "killed.jsonl")
        resumed = Driver("resume", killed)
        for game in (paused.press("escape"), resumed):
            game.now = 1_000_000
            game.press(f"enter 1800 {after}").app.games.leave()
        assert resumed.game.rulings == paused.game.rulings
        assert read(killed).rulings == read(Path(paused.game.path)).rulings
    paused.app.games.leave()


@needs_posix
@pytest.mark.parametrize("name", ["A\\", "A\\B", "$HOME", "`id`", 'it\'s "me"!'])
def test_a_shell_reads_any_name_in_the_printed_command_as_it_is(name):
    line = last_line(at_table(PLAIN, "--names", f"Ana,{name}").press("a"))
    script = "printf '%s\\n' " + line.split("Same deal: ")[1]
    words = subprocess.check_output(["sh", "-c", script], text=True, timeout=60).splitlines()
    assert f"--names=Ana,{name}" in words


@pytest.mark.parametrize(
    ("slaps", "told"), [("sll", "Ben wins (series 2-1)."), ("lss", "Ana wins (series 2-1).")]
)
def test_the_shell_is_told_the_winners_games_first(slaps, told):
    game = at_table("5H / 5S")
    for slap in slaps:
        game.press(f"a k 300 {slap} 2100").choose("more", "swap hands")
    assert last_line(game).startswith(told)


def test_host_resume_passes_over_a_game_that_had_no_guest():
    Hosted(PLAIN).start().press("a").answer(10).app.close()
    at_table(PLAIN).press("a k").app.close()
    game = Hosted(PLAIN, "--resume").start()
    assert game.game.setup.names == ("Ana", "Guest")
    assert game.moves == "place1"


def test_a_seed_is_for_the_first_deal_alone():
    game = Driver("--seed", 7)
    assert [game.deal().seed == 7 for _ in range(2)] == [True, False]


def test_a_slap_from_memory_is_read_back_as_one():
    setup, rulings = cpu_game(1, levels=("pharaoh", "pharaoh"))
    assert any(ruling.from_memory for ruling in rulings)
    assert read(record(setup, rulings)).rulings == rulings


def test_unnamed_players_each_have_their_wins():
    game = Driver("-y", "--deal", "5H / 5S", "--pace", 0)
    game.press("a k 300 s 2100 d a k 300 s 2100 d a k 300 l 2100 enter").says("2–1 in games")
