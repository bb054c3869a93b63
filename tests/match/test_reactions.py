"""A time is a real reaction."""

import pytest

from ratscrew.match.attempts import attempts_in
from ratscrew.match.tally import Tally
from tests.match.stand_ins import false_records
from tests.support import DOUBLE, printed, record, referee_for, run, setup_for

THREE_FIVES = "5H 5D 2C / 5S 8D"
COVERED = "p1@0 p2@500 p1@1003"  # a double at 500, and another on top of it


def test_a_slap_just_after_a_covered_pattern_wins_but_has_no_time_and_nothing_was_missed():
    rulings = run(referee_for(THREE_FIVES), f"{COVERED} s1@1150 s2@1300")
    one, two = Tally(rulings).scores.values()
    assert one.races == 1
    assert not one.reactions
    assert not two.reactions
    assert not one.missed
    assert not two.missed
    assert [(each.kind, each.ms) for each in attempts_in(rulings, 1)] == [("hit", 0)]


@pytest.mark.parametrize(("at", "times", "missed"), [(1999, {}, 0), (2000, {997: 1}, 1)])
def test_that_lasts_until_1500_ms_after_the_earlier_pattern_came(at, times, missed):
    score = Tally(run(referee_for(THREE_FIVES), f"{COVERED} s1@{at}")).scores[1]
    assert score.reactions == times
    assert score.missed.total() == missed


def test_a_pattern_that_lay_long_may_be_slapped_just_as_it_is_covered():
    rulings = run(referee_for(THREE_FIVES), "p1@0 p2@500 p1@5000 s2@5249")
    assert not Tally(rulings).scores[2].reactions


def test_a_slap_at_a_red_seven_that_leads_may_be_meant_for_the_pile_before():
    referee = referee_for("5H 2C / 5S 7D 6D", red_sevens=True)
    rulings = run(referee, "p1@0 p2@500 s2@800 p2@900 s1@1600")
    assert rulings[-1].won_race
    assert not Tally(rulings).scores[1].reactions


def test_a_handicapped_slap_goes_by_the_time_of_its_press():
    rulings = run(referee_for(THREE_FIVES, handicap=(900, 0)), f"{COVERED} s1@1200 tick@3000")
    assert not Tally(rulings).scores[1].reactions


@pytest.mark.parametrize(("ms", "best"), [(199, None), (200, 200)])
def test_the_best_time_needs_200_ms(ms, best, capsys):
    record(setup_for(DOUBLE), run(referee_for(DOUBLE), f"p1@0 p2@500 s1@{500 + ms}"))
    figures = printed(capsys, "stats")["players"]["Player 1"]
    assert figures["best_ms"] == best
    assert figures["records"]["fastest_slap_ms"] is None  # it has no backing
    assert figures["median_ms"] == ms


def test_the_recording_keeps_the_time_from_the_top_card():
    assert run(referee_for(THREE_FIVES), f"{COVERED} s1@1150")[-1].reaction_ms == 147


def test_people_who_never_react_in_under_350_ms_seldom_get_such_a_record():
    games_with_one, races_timed = false_records(60, places=(200, 600))
    assert games_with_one <= 0.01
    assert races_timed >= 0.85
