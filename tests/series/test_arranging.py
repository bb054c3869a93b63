import pytest

from ratscrew.engine.cards import DECK, format_cards
from ratscrew.series.arranging import Arranger
from ratscrew.series.ladder import STEPS
from tests.series.climbers import WEAKNESSES, advice_after_five_games, climb, ladder_game


@pytest.mark.parametrize("at", [0, 3, 9])
def test_the_pattern_comes_up_early_and_often_in_a_whole_deck(at):
    step, seeds = STEPS[at], range(3)
    deals = [ladder_game(step, seed).hands for seed in seeds]
    assert all(sorted(map(str, one + two)) == sorted(map(str, DECK)) for one, two in deals)
    assert len(set(deals)) == 3
    assert {len(one) for one, _ in deals} == {26}
    cards = [climb(step, "medium", seed)[1] for seed in seeds]
    assert sum(map(len, cards)) >= 7
    assert sorted(each[0] for each in cards)[1] <= 12


def test_a_seed_keeps_its_arranged_deal():
    first_hand, _ = ladder_game(STEPS[0], 1).hands
    assert format_cards(first_hand[:8]) == "9C 6D 3D 10H 10S 2D 3C 4D"


def test_work_that_is_broken_off_goes_on_to_the_same_deal():
    broken_off = Arranger(STEPS[0], 1)
    steps = broken_off.steps()
    next(steps)
    steps.close()
    assert broken_off.finished() == Arranger(STEPS[0], 1).finished()


@pytest.mark.parametrize("weakness", WEAKNESSES)
def test_the_advice_finds_a_simulated_weakness(weakness):
    assert advice_after_five_games(STEPS[4], weakness, 0) == "tens"
