from itertools import islice
from unittest import mock

import pytest

from ratscrew import Rules
from ratscrew.cli.workers import play_games
from ratscrew.engine.cards import deal, parse_deal
from ratscrew.match.setup import Setup
from ratscrew.match.simulation import SimulatedGame, Totals, Trial, interval
from tests.support import CASES, EVERY_RULE


def simulate(setup, players, same_deal):
    trial = Trial(setup, players, same_deal)
    return trial.games(trial.seeds())


def results(players, games, seed=1):
    return list(islice(simulate(Setup(deal(seed), seed, Rules()), players, False), games))


def wins_at_least(wanted, games, players, **rules):
    """Whether the first player wins this many of the games. It stops as soon as that is settled."""
    won = lost = 0
    for result in simulate(Setup(deal(1), 1, Rules(**rules)), players, False):
        won += result.winner == 1
        lost += result.winner != 1
        if won == wanted or lost > games - wanted:
            break
    return won == wanted


@pytest.mark.parametrize("case", CASES["published"], ids=lambda case: case["found_by"])
def test_published_games(case):
    setup, totals = Setup(parse_deal(case["deal"]), 0, Rules(slap_in=False)), Totals()
    totals.add(next(simulate(setup, ("never", "never"), True)))
    if case["cards"]:
        assert totals.cards == case["cards"]
        assert totals.piles == case["piles"]
        assert totals.unfinished == 0
    else:
        assert totals.cards == 20_000
        assert totals.wins == [0, 0]
        assert totals.unfinished == 1


def test_a_seed_repeats_a_run_and_each_game_has_its_own_deal():
    run = results(("never", "never"), 10)
    assert run == results(("never", "never"), 10) != results(("never", "never"), 10, seed=2)
    assert len({result.cards for result in run}) > 5


@pytest.mark.parametrize(
    "players", [("medium", "easy"), ("hard", "medium"), ("expert", "hard"), ("pharaoh", "expert")]
)
def test_each_level_beats_the_one_below(players):
    assert wins_at_least(26, 30, players)


def test_burn_3_makes_slapping_blind_a_losing_gamble():
    assert wins_at_least(26, 60, ("gambler", "easy"))
    assert not wins_at_least(25, 60, ("gambler", "easy"), penalty="burn-3")


def test_cpus_play_every_house_rule():
    run = islice(simulate(Setup(deal(1), 1, EVERY_RULE), ("easy", "gambler"), False), 20)
    assert all(result.winner and result.piles <= 15 for result in run)


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize("rules", [{}, {"tens": True, "red_sevens": True, "marriage": True}])
def test_the_gambler_loses_to_a_cpu_that_counts_cards(rules):
    assert not wins_at_least(10, 30, ("gambler", "expert"), **rules)
    assert not wins_at_least(5, 30, ("gambler", "pharaoh"), **rules)


@pytest.mark.parametrize("players", [("hard", "gambler"), ("rival", "hard")])
def test_the_games_are_the_same_on_any_number_of_cores(players, monkeypatch):
    monkeypatch.setattr("ratscrew.cli.workers.BATCH", 2)  # so that a few games fill the queue
    trial = Trial(Setup(deal(1), 1, Rules()), players, False)
    one, two, three = (list(play_games(trial, 15, cores)) for cores in (1, 2, 3))
    assert (len(one), one) == (15, two) == (15, three)


def test_each_finished_game_is_counted_once_by_its_length():
    totals = Totals()
    for winner in (1, 2, None):
        totals.add(SimulatedGame(winner, cards=90, piles=7, races=(2, 1), seconds=60))
    assert totals.by_cards == {90: 2}
    assert totals.by_seconds == {60: 2}
    assert totals.races == [6, 3]


def test_no_more_workers_are_asked_for_than_windows_allows(monkeypatch):
    monkeypatch.setattr(
        "ratscrew.cli.workers.ProcessPoolExecutor", pool := mock.Mock(side_effect=OSError)
    )
    next(play_games(Trial(Setup(minutes=0.1).dealt(1), ("easy", "easy"), False), 5000, cores=128))
    assert pool.call_args.args == (61,)
