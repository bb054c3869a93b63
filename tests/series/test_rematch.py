"""The one change that the end screen offers."""

from dataclasses import replace

import pytest

from ratscrew import Rules
from ratscrew.match.setup import Setup
from ratscrew.match.tally import Tally
from ratscrew.series.rematch import LONG_GAME, NextStep, next_step, step_above
from tests.support import referee_for, run, setup_for


def offer(setup, winner=1, reaction=300, ms=1000, step=1000):
    rulings = run(referee_for("5H / 5S"), f"p1@0 p2@600 s{winner}@{600 + reaction}")
    played = [rulings[0]._replace(ms=at) for at in range(0, ms, step)]
    return next_step(setup, [*played, rulings[-1]._replace(ms=ms)], [Tally(rulings)])


def test_a_win_by_guessing_brings_a_burn_of_three_unless_it_would_change_nothing():
    setup = setup_for(rules=Rules(tens=True))
    harder = replace(setup, rules=Rules(tens=True, penalty="burn-3"))
    assert offer(setup, reaction=50) == NextStep("burn-3", harder)
    assert offer(harder, reaction=50) is None
    assert offer(replace(setup, no_burns=(1,)), reaction=50) is None


def test_an_easy_win_brings_the_next_level_with_no_handicap():
    setup = setup_for(cpu="easy", names=("Ana", "Nibbles"), handicap=(0, 200))
    harder = replace(setup, cpu="medium", names=("Ana", "Bastet"), handicap=(0, 0))
    assert offer(setup) == NextStep("harder", harder)


@pytest.mark.parametrize(
    ("cpu", "winner"), [("pharaoh", 1), ("rival", 1), ("hippo", 2), ("rival", 2)]
)
def test_there_is_not_always_a_next_level(cpu, winner):
    assert offer(setup_for(cpu=cpu), winner) is None


def test_a_long_game_brings_a_clock_in_place_of_its_piles():
    setup = setup_for(rules=Rules(tens=True, piles=50))
    timed = replace(setup, rules=Rules(tens=True), minutes=2)
    assert offer(setup, ms=LONG_GAME) == NextStep("clock", timed)
    assert offer(setup, ms=LONG_GAME - 1) is None
    assert offer(timed, ms=LONG_GAME) is None
    assert offer(setup, ms=LONG_GAME, step=60_000) is None  # waiting is not playing


def test_a_moving_handicap_is_offered_to_two_people_who_have_none(monkeypatch):
    monkeypatch.setattr("ratscrew.match.handicap.offer", lambda *_: (150, 0))
    moving = setup_for(handicap=(150, 0), handicap_moves=True)
    assert offer(setup_for()) == NextStep("handicap", moving)
    assert offer(moving) is None
    assert offer(setup_for(head_start=2)) is None
    assert offer(setup_for(cpu="pharaoh")) is None


def test_a_clear_loss_brings_the_level_below():
    easier = setup_for(cpu="frog", names=("Player 1", "Heket"))
    assert offer(setup_for(cpu="easy"), winner=2) == NextStep("easier", easier)


@pytest.mark.parametrize("challenges", [True, False])
def test_the_next_step_keeps_a_childs_no_challenges(challenges):
    below = Setup(rules=Rules(challenges=challenges), cpu="frog", series="ladder")
    assert step_above(below).rules == Rules(red_sevens=True, challenges=challenges)
