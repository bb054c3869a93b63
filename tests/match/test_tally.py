from collections import Counter

import pytest

from ratscrew.match.tally import Score, Tally, bins, fastest_with_backing, median
from tests.support import DOUBLE, referee_for, run


def scores(script, **options):
    return Tally(run(referee_for(DOUBLE, **options), script)).scores


@pytest.mark.parametrize(
    ("values", "middle"), [([], None), ([5], 5), ([1, 9], 5), ([1, 1, 9], 1), ([1, 2, 4, 4], 3)]
)
def test_median(values, middle):
    assert median(Counter(values)) == middle


def test_a_race_times_both_players():
    one, two = scores("p1@0 p2@500 s1@912 s2@935").values()
    assert one.piles == 1
    assert one.races == 1
    assert one.reactions == {412: 1}
    assert two.piles == 0
    assert two.races == 0
    assert two.by_pattern == {"double": {435: 1}}


@pytest.mark.parametrize(("ms", "guesses", "reactions"), [(99, 1, {}), (100, 0, {100: 1})])
def test_a_slap_under_100_ms_is_a_guess(ms, guesses, reactions):
    score = scores(f"p1@0 p2@500 s1@{500 + ms}")[1]
    assert score.races == 1
    assert score.guesses == guesses
    assert score.reactions == reactions


def test_a_pattern_that_nobody_took_is_missed_by_whoever_could_slap():
    one, two = scores("p1@0 s2@100 p2@900 p1@1400", penalty="sit-out").values()
    assert one.missed == {"double": 1}
    assert two.missed == {}
    assert two.wrong_slaps == 1
    assert two.burned == 0


def test_a_wrong_slap_counts_once_whatever_it_costs():
    score = scores("p1@0 s2@100", penalty="burn-3")[2]
    assert score.wrong_slaps == 1
    assert score.burned == 3
    assert scores("p1@0 s2@100", penalty="forfeit")[1].piles == 1


@pytest.mark.parametrize(
    ("score", "blind"),
    [
        (Score(races=10, guesses=5), True),
        (Score(races=6, wrong_slaps=12), True),
        (Score(races=10, guesses=1, wrong_slaps=6), False),
        (Score(), False),
    ],
)
def test_slapping_blind(score, blind):
    assert score.slapped_blind == blind


def test_a_pattern_on_a_waiting_pile_is_missed_when_the_pile_is_collected():
    rulings = run(
        referee_for("5H QH 2C / 3S 8S 8C"), "p1@0 p2@600 p1@1200 p2@1800 p2@2400 tick@5000"
    )
    assert rulings[-1].move == "collect"
    for score in Tally(rulings).scores.values():
        assert score.missed == {"double": 1}


def test_the_last_bin_holds_all_that_lie_beyond_it():
    times = Counter({210: 1, 390: 2, 450: 1, 990: 4})
    assert bins(times, step=100, most=3) == [(200, 1), (300, 2), (400, 5)]


@pytest.mark.parametrize(
    ("times", "record"),
    [
        ([250, 600], 600),
        ([250], None),
        ([349, 400], 400),
        ([350], 350),
        ([270, 300, 900], 270),
        ([270, 301, 900], 900),
        ([300, 300], 300),
        ([210, 300, 330], 300),
        ([190, 199, 500], 500),
    ],
)
def test_a_very_quick_slap_is_a_record_only_with_another_at_most_a_ninth_slower(times, record):
    assert fastest_with_backing(times) == record
