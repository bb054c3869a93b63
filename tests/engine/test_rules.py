import copy
import pickle

import pytest

from ratscrew import Game, Rules
from ratscrew.engine.rules import patterns_in_play
from tests.support import EVERY_RULE


def test_the_basic_game_has_no_house_rule():
    rules = Rules()
    assert [pattern.name for pattern in patterns_in_play(rules)] == ["double", "sandwich"]
    assert rules.slap_in
    assert not rules.ten_stops
    assert rules.penalty == "burn"
    assert rules.piles is None


def test_rules_are_values():
    rules = Rules(sandwich=False, run_of_3=True, penalty="burn-2", piles=10)
    assert rules == Rules(piles=10, penalty="burn-2", run_of_3=True, sandwich=False, tens=False)
    assert len({rules, eval(repr(rules)), Rules()}) == 2
    with pytest.raises(AttributeError):
        rules.tens = True
    with pytest.raises(AttributeError):
        del rules.tens


def test_a_game_survives_copying_and_pickling():
    game, _ = Game.from_seed(7, rules=EVERY_RULE).place(1)
    for twin in copy.deepcopy(game), pickle.loads(pickle.dumps(game)):
        assert twin.place(2) == game.place(2)


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"penalty": "burn-4"}, ValueError, "unknown penalty 'burn-4'; choose from burn, burn-2"),
        ({"penalty": []}, ValueError, "unknown penalty"),
        ({"piles": 0}, ValueError, "from 1, not 0"),
        ({"piles": 2.5}, ValueError, "from 1"),
        ({"piles": True}, ValueError, "from 1"),
        ({"tens": "no"}, TypeError, "true or false"),
        ({"double": False}, TypeError, "unknown rule 'double'"),
    ],
)
def test_bad_rules_are_refused(arguments, error, cause):
    with pytest.raises(error, match=cause):
        Rules(**arguments)
