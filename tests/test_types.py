"""mypy, as a user would run it, on a program with one mistake on each marked line."""

import re
import subprocess
import sys
from typing import get_args, get_type_hints

import pytest

from ratscrew.engine.patterns import PATTERNS, PatternName
from ratscrew.engine.rules import BASIC, PENALTIES, SWITCHES, Penalty
from ratscrew.match.levels import LEVELS, Opponent
from ratscrew.profile.options import OPTIONS
from ratscrew.profile.pairs import Pair, PairChanges
from ratscrew.profile.players import COLOUR_NAMES, Help, HelpChanges, Player, PlayerChanges
from ratscrew.profile.settings import Settings
from ratscrew.series.ladder import STEPS
from ratscrew.text import colours
from ratscrew.ui.table.view import PlayerView, SideChanges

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

from dataclasses import replace
from ratscrew.ui.kit.choices import penalty
from ratscrew.ui.kit.rows import Choice
from ratscrew.ui.kit.session import Session

def change(session: Session) -> None:
    saved = session.settings
    ana = saved.seated_players[0]
    saved.with_player(ana, scores_from=1.0, listed=False).with_help(ana, hints=True)
    saved.with_player(ana, score_from=1.0)  # wrong
    saved.with_player(ana, listed="no")  # wrong
    saved.with_player(ana, colour="purple")  # wrong
    saved.with_help(ana, hint=True)  # wrong
    saved.with_pair(["a"], "easy", handicap=(0, 1), wins=(1, 0))
    saved.with_pair(["a"], "easy", handicap_move=True)  # wrong
    saved.with_pair(["a"], "easy", wins=1)  # wrong
    replace(saved, volume=saved.volume, rules=replace(saved.rules, penalty="none"))
    replace(saved.rules, penalti="none")  # wrong
    replace(saved.rules, tens="yes")  # wrong
    replace(saved, volumne=10)  # wrong
    replace(saved, volume="loud")  # wrong
    saved.volumne  # wrong
    session.settings_for([ana], lambda old: replace(old, pase=0))  # wrong
    Choice[int]("", value=1, choices={}, change=lambda n: [penalty(n)])  # wrong
"""


def test_a_misspelt_or_mistyped_move_level_rule_or_setting_is_rejected(tmp_path, cache):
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
    assert set(OPTIONS) <= set(get_type_hints(Settings))
    assert set(COLOUR_NAMES) == set(colours.PLAYERS)


@pytest.mark.parametrize(
    ("changes", "record"),
    [(PlayerChanges, Player), (HelpChanges, Help), (PairChanges, Pair), (SideChanges, PlayerView)],
)
def test_each_change_that_mypy_allows_is_to_a_field_of_that_type(changes, record):
    fields = get_type_hints(record)
    for name, kind in get_type_hints(changes).items():
        assert fields[name] in (kind, kind | None)
