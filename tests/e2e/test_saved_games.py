import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from ratscrew.storage.folders import saved_games
from tests.e2e.program import ENTER, RATSCREW
from tests.support import EXAMPLE, PLAIN, cpu_game, moves, record, recorded


def test_a_killed_game_goes_on_where_it_stopped(table, launch):
    first = table("KH 2C 9C / 4S 9D 8D 3D", "--keys", "z,x,n,m", "--tens").place("zn")
    first.send("m").wait("burns 9♦")
    first.idle(1000)
    before = first.text

    second = launch("resume")
    assert second.exit_status() == 1
    assert "another window" in second.shell_lines[0]

    first.process.kill()
    first.exit_status()
    third = launch("resume")
    third.wait("Resume")
    third.send(ENTER).wait("Get ready")
    third.wait("2 in the pile")
    assert third.text == before
    assert third.place("n", 2).quit() == 0
    assert len(saved_games()) == 1
    assert moves() == "place1 place2 slap2 place2"
    assert "Ana 2, Ben 1. Go on: " in third.shell_lines[0]


def test_a_game_that_is_deleted_during_play_is_written_again_without_a_quit(table):
    game = table(PLAIN).place("ak")
    [path] = saved_games()
    Path(path).unlink()
    game.place("a", 2).until(lambda: saved_games() and Path(path).read_text().count("\n") == 4)
    assert moves() == "place1 place2 place1"


def test_the_cpu_goes_on_too(launch, tmp_path):
    setup, rulings = cpu_game(5, cpu="expert", keys=("a", "s"))
    path = record(setup, rulings[:1], tmp_path / "my game.jsonl")
    game = launch("resume", path)
    game.wait(r"(?s)Player 2.*Resume")
    game.send(ENTER).wait("2 in the pile")
    assert game.quit() == 0
    assert f'resume "{path}"' in game.shell_lines[0]


def test_a_folder_that_cannot_be_written_gives_one_notice(table, home):
    home.write_text("in the way")
    game = table(PLAIN).place("akak")
    assert game.text.count("Not being recorded: Not a directory") == 1
    assert game.quit() == 0
    assert "Not saved: Not a directory" in game.shell_lines[0]


def test_a_full_disk_never_stops_the_game(table):
    limited = ("sh", "-c", 'ulimit -f 2; exec "$@"', "sh", *RATSCREW)
    game = table("2C 3C 4C 5C 6C 7C / 8D 9D 10D 2D 3D 4D", command=limited).place("akakakakakak")
    assert game.text.count("Not being recorded: File too large") == 1
    assert 0 < len(recorded().rulings) < 12


def test_replay_json_of_a_game_in_progress(table):
    table(EXAMPLE).place("ak")
    printed = subprocess.check_output([*RATSCREW, "replay", "--json"], text=True, timeout=60)
    assert [json.loads(line)["card"] for line in printed.splitlines()] == ["3H", "5D"]


@pytest.mark.parametrize("method", ["fork", "spawn"])
@pytest.mark.parametrize(("stop", "status"), [("ctrl-c", 130), ("term", 143), ("worker", 1)])
def test_simulate_prints_what_it_has_however_it_is_stopped(launch, tmp_path, method, stop, status):
    script = tmp_path / "script.py"
    script.write_text(f"""
import multiprocessing, os, signal, sys
from ratscrew.cli import main, workers
from ratscrew.cli.reports import progress
progress.SHOWN_AFTER = 0
workers._cores = lambda: 2
workers.BATCH = 1
if __name__ == "__main__":
    multiprocessing.set_start_method({method!r})
    signal.signal(signal.SIGUSR1, lambda *_: multiprocessing.active_children()[0].kill())
    sys.exit(main())
""")
    run = launch("simulate", "--games", 10**6, command=(sys.executable, script), size=(80, 50))
    run.wait(r"Played [\d,]+ of 1,000,000 games")
    if stop == "ctrl-c":
        run.send("\x03")
    else:
        run.process.send_signal(signal.SIGTERM if stop == "term" else signal.SIGUSR1)
    assert run.exit_status() == status
    assert "medium against medium" in run.text
    assert "Played" not in run.text
    assert "Traceback" not in run.text


def test_the_rival_starts_from_the_players_saved_games(table):
    record(*cpu_game(1, levels=("expert", "expert"), names=("Ana", "Cy")))
    table(PLAIN, "--cpu", "rival").send("a").wait("2 in the pile")
    assert 350 < recorded().setup.rival_ms < 480
