"""mypy, as a user would run it, on a program with one mistake on each marked line."""

import re
import subprocess
import sys
from typing import get_args

from ratscrew.engine.patterns import PATTERNS, PatternName
from ratscrew.engine.rules import BASIC, PENALTIES, SWITCHES, Penalty
from ratscrew.match.levels import LEVELS, Opponent
from ratscrew.profile.options import OPTIONS
from ratscrew.profile.players import COLOUR_NAMES
from ratscrew.profile.settings import Settings
from ratscrew.series.ladder import STEPS
from ratscrew.text import colours

PROGRAM = """
from ratscrew import Game, Rules
from ratscrew.match.cpu import seat_cpu
from ratscrew.match.referee import Referee

rules = Rules(ten_stops=True, penalty="burn-2", piles=3)
game, events = Game.from_seed(7, rules).place(1)
print(rules.ten_stops, events[0].kind == "take", "tens" in game.matches)
Rules(ten_stop=True)  # wrong
rules.ten_stop  # wrong
Rules(penalty="burn-4")  # wrong
events[0].kind == "tkae"  # wrong
game.matches[0] == "ten"  # wrong
[ruling] = Referee(game).press(2, "slap", 0)
ruling.move == "slpa"  # wrong
Referee(game).press(2, "release", 0)  # wrong
seat_cpu("expret", 2, rules, 1)  # wrong
"""


def test_a_misspelt_move_level_or_rule_is_rejected(tmp_path, cache):
    (tmp_path / "program.py").write_text(PROGRAM)
    command = [sys.executable, "-m", "mypy", "--strict", "program.py"]
    command += "--cache-dir", cache.mkdir("mypy")
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=300)
    rejected = {int(line) for line in re.findall(r"program.py:(\d+): error", done.stdout)}
    assert rejected == {n for n, line in enumerate(PROGRAM.splitlines(), 1) if "# wrong" in line}


def test_the_types_and_the_tables_name_the_same_things():
    assert set(get_args(PatternName)) == set(PATTERNS)
    assert set(get_args(Penalty)) == set(PENALTIES)
    assert set(SWITCHES) == {name for name, default in BASIC.items() if isinstance(default, bool)}
    assert set(get_args(Opponent)) == {*LEVELS, "rival"}
    assert [step.level for step in STEPS] == list(LEVELS)
    assert set(OPTIONS) <= set(Settings._fields)
    assert set(COLOUR_NAMES) == set(colours.PLAYERS)
