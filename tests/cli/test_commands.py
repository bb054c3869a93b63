import json
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from ratscrew import Rules
from ratscrew.cli import main
from ratscrew.cli.arguments import flags_of, parse
from ratscrew.engine.rules import SWITCHES
from ratscrew.match.referee import Referee
from ratscrew.profile.settings import Settings
from ratscrew.storage.folders import games_folder, saved_games
from ratscrew.storage.settings import SettingsFile
from tests.paths import DATA
from tests.support import CASES, cpu_game, record, run, setup_for

SAMPLE = DATA / "v1" / "example.jsonl"


@pytest.fixture
def ratscrew(capsys):
    def command(*words, status=0):
        assert main([str(word) for word in words]) == status
        return capsys.readouterr()

    return command


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("--seed -1", "--seed: give a whole number from 0, not '-1'"),
        ("--seed 1.5", "whole number"),
        ("--seed ²", "whole number"),
        ("--deal 3H", "two hands"),
        ("--deal 3H/3H", "3H is dealt twice"),
        ("--deal 3H/1X", "'1X' is not a card"),
        ("--cpu godlike", "unknown level 'godlike'; choose from hippo, frog, easy, medium"),
        ("--cpu easy --two-player", "not allowed with"),
        ("--keys a,A", "A is taken"),
        ("--keys a,?", "? is reserved"),
        ("--keys a,s,k", "one player or both"),
        ("--keys a,,", "a key is missing"),
        ("--names Ana,Ana", "must differ"),
        ("--names A,B,C", "one name or two"),
        ("--pace soon", "from 0 to 60000"),
        ("--handicap 3:100", "like 1:150"),
        ("--handicap 1:-5", "from 0 to 60000"),
        ("--penalty death", "unknown penalty 'death'; choose from burn, burn-2"),
        ("rules --piles 0", "--piles: give a whole number from 1"),
        ("--minutes 2 --piles 5", "can't be used together"),
        ("simulate --piles 5 --minutes 2", "can't be used together"),
        ("--minutes 0.04", "from 0.05 to 60"),
        ("--minutes 61", "from 0.05 to 60"),
        ("--minutes nan", "from 0.05 to 60"),
        ("--volume 101", "from 0 to 100"),
        ("tournament --names Ana,Ben", "3 to 8"),
        ("tournament --names A,B,C,D,E,F,G,H,I", "3 to 8"),
        ("tournament --names Ana,Ben,ana", "must differ"),
        ("simulate --games 0", "from 1"),
        ("simulate --players easy,wizard", "unknown player 'wizard'"),
        ("simulate --players easy", "two players"),
        ("replay --speed nan", "from 0.01"),
        ("replay --speed 1e-300", "from 0.01"),
        ("dance\x1b[2J", "unknown command"),
        ("--ten", "unknown flag '--ten'"),
        ("--ten", "did you mean --tens?"),
        ("stat", "did you mean stats?"),
        ("--names Ana Ben", "--names Ana,Ben"),
        ("drill --seconds 0", "from 1 to 3600"),
        ("drill --pattern wobble", "unknown pattern 'wobble'; choose from double"),
        ("daily --date 2026-02-30", "like 2026-12-25"),
        ("stats --tens", "see ratscrew stats --help"),
    ],
)
def test_bad_usage_gets_one_line(ratscrew, words, told):
    out, err = ratscrew(*words.split(), status=2)
    assert out == ""
    assert err.count("\n") == 1
    assert "\x1b" not in err
    assert told in err


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["resume"], "no unfinished game to resume; start one with: "),
        (["replay"], "no saved game to replay"),
        (
            ["replay", "--json", __file__],
            "test_commands.py, line 1: this is not a ratscrew recording",
        ),
        (["resume", "gone.jsonl"], "ratscrew: gone.jsonl: "),
        (["replay", SAMPLE], "not a terminal; run it in one, or add --json"),
        (["--record", SAMPLE], "already exists"),
    ],
)
def test_a_failure_gets_one_line(ratscrew, words, told):
    [line] = ratscrew(*words, status=1).err.splitlines()
    assert told in line


def test_only_an_unfinished_game_between_two_people_is_hosted_again(ratscrew):
    path = record(*cpu_game(1))
    told = ratscrew("host", "--bind", "127.0.0.1", "--resume", path, status=1).err
    assert told == f"ratscrew: {path} is not an unfinished game between two people\n"


def test_version(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"ratscrew {version('ratscrew')}\n"


@pytest.mark.parametrize(
    ("words", "name", "value"),
    [
        ("replay --speed 2x", "speed", 2),
        ("host --port 0", "port", 0),
        ("host --bind localhost", "bind", "127.0.0.1"),
        ("drill --seconds 5", "seconds", 5),
        ("drill --pattern Big_Mac", "pattern", "big-mac"),
        ("drill --seed 5", "seed", 5),
        ("simulate --players Easy,hard", "players", ("easy", "hard")),
        ("--keys asdf", "keys", ("a", "s", "d", "f")),
        ("--handicap 2:5", "handicap", (0, 5)),
        ("--auto-place 1 --auto-place Jo", "auto_place", ["1", "Jo"]),
    ],
)
def test_what_a_flag_is_read_as(words, name, value):
    assert getattr(parse(words.split())[1], name) == value


@pytest.mark.parametrize("rule", SWITCHES)
def test_each_switch_is_a_flag_both_ways(rule):
    flag = rule.replace("_", "-")
    for words, value in (([f"--{flag}"], True), ([f"--no-{flag}", "simulate"], False)):
        saved = Settings(rules=Rules(**{rule: not value}))
        in_force = flags_of(parse(words)[1], saved).over(saved)
        assert getattr(in_force.rules, rule) is value


def test_rules_prints_those_in_force(ratscrew):
    SettingsFile().save(lambda _: Settings(Rules(tens=True, flush=True, piles=5)))
    out = ratscrew("rules", "--no-flush", "--no-piles", "--ten-stops", "--penalty", "burn-3").out
    assert "Sum of ten A♥ 9♣" in " ".join(out.split())
    assert "burns three cards" in out
    assert "A 10 stops" in " ".join(out.split())
    assert "Flush" not in out
    assert "piles" not in out
    assert ratscrew("rules", "--ascii").out.isascii()


def test_replay_json(ratscrew):
    events = [json.loads(line) for line in ratscrew("replay", SAMPLE, "--json").out.splitlines()]
    assert events[0] == {"ms": 0, "event": "place", "player": 1, "card": "3H"}
    assert [event for event in events if event["event"] != "place"] == [
        {"ms": 2512, "event": "take", "player": 2, "cards": 4, "by": "slap",
         "patterns": ["sandwich"], "reaction_ms": 412},
        {"ms": 2535, "event": "late", "player": 1, "margin_ms": 23},
        {"ms": 8000, "event": "take", "player": 1, "cards": 5, "by": "challenge"},
        {"ms": 11980, "event": "take", "player": 1, "cards": 4, "by": "slap",
         "patterns": ["double"], "reaction_ms": 380},
        {"ms": 14000, "event": "burn", "player": 2, "card": "8D"},
    ]  # fmt: skip


def test_replay_json_ends_with_the_win(ratscrew):
    setup = setup_for("5H / 2S 5S", Rules())
    record(setup, run(Referee(setup.game()), "p1@0 p2@500 p2@1000 s2@1300 s1@1300"))
    *_, late, win = map(json.loads, ratscrew("replay", "--json").out.splitlines())
    assert late == {"ms": 1300, "event": "late", "player": 1}
    assert win == {"ms": 1300, "event": "win", "player": 2}


def test_stats_with_no_games(ratscrew):
    assert "No games yet. Start one with: " in ratscrew("stats").out
    assert json.loads(ratscrew("stats", "--json").out) == {"games": 0, "players": {}}


def test_stats(ratscrew):
    setup = setup_for("5H / 5S", names=("Ana", "CPU"), cpu="easy")
    for slap in ("s1@550", "s1@800", "s2@900"):
        record(setup, run(Referee(setup.game()), f"p1@0 p2@500 {slap}"))
    (games_folder() / "example.jsonl").write_bytes(SAMPLE.read_bytes())
    (games_folder() / "broken.jsonl").write_text("no")
    out, err = ratscrew("stats", "--json")
    assert "skipped" in err
    assert "broken.jsonl, line 1" in err
    players = json.loads(out)["players"]
    assert list(players) == ["Ana", "Ben"]
    assert players["Ana"] == {
        "games": 4, "wins": 2, "losses": 1, "unfinished": 1,
        "opponents": [{"kind": "cpu", "name": "easy", "wins": 2, "losses": 1}],
        "races_won": 3, "guesses": 1, "wrong_slaps": 0, "cards_burned": 0, "missed": 0,
        "advice": None, "reactions": 3, "median_ms": 380, "best_ms": 300,
        "patterns": {
            "double": {"reactions": 2, "median_ms": 340, "best_ms": 300, "missed": 0},
            "sandwich": {"reactions": 1, "median_ms": 435, "best_ms": 435, "missed": 0},
        },
        "histogram": [{"from_ms": 300, "count": 2}, {"from_ms": 400, "count": 1}],
        "trend_ms": [408, 300], "drills": 0,
        "records": {
            "fastest_slap_ms": 380, "best_game_median_ms": None, "highest_level_beaten": None,
            "best_drill_score": None, "best_daily_score": None, "daily_streak": 0,
            "longest_daily_streak": 0,
        },
    }  # fmt: skip
    text = " ".join(ratscrew("stats").out.split())
    assert "Ana: 4 games, 2 won, 1 lost" in text
    assert "1 of 1 not yet" in text


def test_simulate_repeats_for_a_seed_and_saves_nothing(ratscrew):
    words = ("simulate", "--games", 20, "--players", "hard,gambler", "--tens", "--seed")
    first = ratscrew(*words, 1)
    assert first == ratscrew(*words, 1) != ratscrew(*words, 2)
    assert "95% interval" in first.out
    assert " minutes" in first.out
    assert first.err == ""
    assert saved_games() == []


@pytest.mark.parametrize("case", CASES["published"][::3], ids=lambda case: case["found_by"])
def test_simulate_gives_the_published_counts(ratscrew, case):
    words = ("simulate", "--games", 1, "--players", "never,never", "--no-slap-in", "--json")
    figures = json.loads(ratscrew(*words, "--deal", case["deal"]).out)
    if case.get("cards"):
        assert figures["cards"] == case["cards"]
        assert figures["piles"] == case["piles"]
    else:
        assert figures["unfinished"] == 1
        assert figures["wins"] == [0, 0]
        assert figures["cards"] == 20_000


@pytest.mark.parametrize("words", ["--help", "--version", "rules", "stats", "simulate --games 1"])
def test_commands_that_only_print_never_import_blessed(words):
    command = [sys.executable, "-X", "importtime", "-m", "ratscrew", *words.split()]
    done = subprocess.run(command, capture_output=True, text=True, check=True, timeout=60)
    assert done.stdout
    assert "ratscrew.cli" in done.stderr
    assert "blessed" not in done.stderr


def test_a_closed_pipe_is_no_traceback():
    record(*cpu_game(1))
    command = [sys.executable, "-m", "ratscrew", "replay", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        process.stdout = None
        assert process.communicate(timeout=60)[1] == b""


def test_other_spellings_that_work():
    assert parse(["--record=~/g.jsonl"])[1].record == Path.home() / "g.jsonl"
    assert parse(["--keys", "askl"])[1].keys == ("a", "s", "k", "l")
    command, args = parse(["--json", "stats"])
    assert command == "stats"
    assert args.json


@pytest.mark.parametrize("words", ["--help", "--version", "rules", "stats --help"])
def test_output_that_nobody_reads_is_no_error_text(words):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "ratscrew", *words.split()]
    assert subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, timeout=60).stderr == b""
    os.close(writer)


@pytest.mark.parametrize("module", ["ratscrew.engine.cards", "argparse", "dataclasses"])
def test_ctrl_c_during_any_import_is_quiet(module):
    code = f"""
import signal, sys
def interrupt(event, args):
    if event == "import" and args[0] == "{module}":
        signal.raise_signal(signal.SIGINT)
sys.addaudithook(interrupt)
signal.signal(signal.SIGINT, signal.default_int_handler)
from ratscrew.cli import main
sys.exit(main(["rules"]))
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=60)
    assert done.returncode == 130
    assert done.stderr == b""


def test_simulate_plays_to_a_time_limit(ratscrew):
    words = ("simulate", "--games", 20, "--seed", 1, "--players", "hard,hard", "--minutes", 1)
    assert " 1.0 minutes" in ratscrew(*words).out
