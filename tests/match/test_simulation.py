from itertools import islice

import pytest

from ratscrew import Rules
from ratscrew.cli.workers import play_games
from ratscrew.engine.cards import deal, parse_deal
from ratscrew.match.setup import Setup
from ratscrew.match.simulation import Totals, Trial, interval
from tests.support import CASES, EVERY_RULE


def simulate(setup, players, same_deal):
    trial = Trial(setup, players, same_deal)
    return trial.games(trial.seeds())


def results(players, games, seed=1, **rules):
    return list(islice(simulate(Setup(deal(seed), seed, Rules(**rules)), players, False), games))


def wins(players, games, **rules):
    return sum(result.winner == 1 for result in results(players, games, **rules))


@pytest.mark.parametrize("case", CASES["published"], ids=lambda case: case["found_by"])
def test_published_games(case):
    setup, totals = Setup(parse_deal(case["deal"]), 0, Rules(slap_in=False)), Totals()
    totals.add(next(simulate(setup, ("never", "never"), True)))
    if case["cards"]:
        assert (totals.cards, totals.piles, totals.unfinished) == (case["cards"], case["piles"], 0)
    else:
        assert (totals.cards, totals.wins, totals.unfinished) == (20_000, [0, 0], 1)


def test_a_seed_repeats_a_run_and_each_game_has_its_own_deal():
    run = results(("never", "never"), 10)
    assert run == results(("never", "never"), 10) != results(("never", "never"), 10, seed=2)
    assert len({result.cards for result in run}) > 5


@pytest.mark.parametrize(
    "players", [("medium", "easy"), ("hard", "medium"), ("expert", "hard"), ("pharaoh", "expert")]
)
def test_each_level_beats_the_one_below(players):
    assert wins(players, 60) >= 51


def test_burn_3_makes_slapping_blind_a_losing_gamble():
    assert wins(("gambler", "easy"), 60) > 25 > wins(("gambler", "easy"), 60, penalty="burn-3")


def test_cpus_play_every_house_rule():
    run = islice(simulate(Setup(deal(1), 1, EVERY_RULE), ("easy", "gambler"), False), 20)
    assert all(result.winner and result.piles <= 15 for result in run)


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize("rules", [{}, {"tens": True, "red_sevens": True, "marriage": True}])
def test_the_gambler_loses_to_a_cpu_that_counts_cards(rules):
    assert wins(("gambler", "expert"), 50, **rules) <= 15
    assert wins(("gambler", "pharaoh"), 50, **rules) <= 7


@pytest.mark.parametrize("players", [("hard", "gambler"), ("rival", "hard")])
def test_the_games_are_the_same_on_any_number_of_cores(players):
    trial = Trial(Setup(deal(1), 1, Rules()), players, False)
    one, two, three = (list(play_games(trial, 35, cores)) for cores in (1, 2, 3))
    assert (len(one), one) == (35, two) == (35, three)
