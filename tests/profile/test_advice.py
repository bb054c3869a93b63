"""The adviser, on attempts that are written out."""

import pytest

from ratscrew.engine.cards import parse_cards
from ratscrew.engine.patterns import PATTERNS, nearly
from ratscrew.match.attempts import Attempt, attempts_in
from ratscrew.profile.advice import advise, costliest, skills_in
from ratscrew.text.advice import advice_words, trend_words
from ratscrew.text.statistics import skill_lines
from tests.support import referee_for, run


def hits(pattern, times, ms=600, kind="hit"):
    return [Attempt(kind, (pattern,), ms)] * times


def advice_for(*parts):
    advice = advise([attempt for part in parts for attempt in part])
    return advice and advice_words(advice)


USUAL = hits("double", 10) + hits("sandwich", 10, 690)


def test_missing_is_worse_than_flinching_and_that_is_worse_than_being_slow():
    slow, flinching = hits("marriage", 6, 1200), [Attempt("wrong", near=("flush",))] * 4
    missing = hits("tens", 7, kind="miss") + hits("tens", 3)
    assert (
        advice_for(USUAL, slow, flinching, missing) == "You missed 7 of your last 10 sums of ten."
    )
    assert advice_for(USUAL, slow, flinching) == "4 of your wrong slaps only looked like flushes."
    assert advice_for(USUAL, slow).startswith("Kings and queens take you 1200 ms")


def test_with_too_little_to_go_on_it_says_nothing():
    assert advice_for() is None
    assert (
        advice_for(hits("double", 1), hits("sandwich", 1, 2000), hits("tens", 2, kind="miss"))
        is None
    )


def test_a_small_difference_in_speed_is_no_advice():
    assert advice_for(hits("double", 20, 664), hits("sandwich", 20, 641)) is None


def test_a_harder_pattern_may_take_longer():
    assert advice_for(USUAL, hits("flush", 10, 840)) is None


def test_losing_to_a_quicker_player_is_no_miss():
    assert advice_for(USUAL, hits("tens", 10, 400, "gone")) is None
    assert advice_for(USUAL, hits("tens", 10, 900, "late"), hits("tens", 2, 400, "gone")) is None


def test_it_is_a_miss_if_there_was_time_or_if_they_slap_late_at_everything_else():
    assert "10 sums of ten" in advice_for(USUAL, hits("tens", 10, 1500, "gone"))
    assert "10 sums of ten" in advice_for(
        hits("double", 10, kind="late"), hits("tens", 10, 400, "gone")
    )


def test_somebody_who_slaps_at_anything_is_not_told_that_they_flinch():
    assert (
        advice_for(USUAL, [Attempt("wrong")] * 30, [Attempt("wrong", near=("double",))] * 4) is None
    )


def test_old_misses_are_forgotten():
    assert advice_for(USUAL, hits("tens", 99, kind="miss"), hits("tens", 16, 780)) is None


def test_a_game_comes_to_attempts():
    script = "p1@0 p2@500 s2@900 s1@1000 p2@3000 p1@3500 p2@4500 s1@6500 p1@7300 s2@7600"
    rulings = run(referee_for("5H 6H 9D 2D 3C / 5S 6S 2H 8C"), script)
    assert attempts_in(rulings, 1) == [
        Attempt("late", ("double",), 500, cards=2),
        Attempt("gone", ("double",), 1000, cards=2),
        Attempt("wrong", (), 2000, cards=1),
        Attempt("gone", ("double",), 300, cards=4),
    ]
    assert attempts_in(rulings, 2) == [
        Attempt("hit", ("double",), 400),
        Attempt("miss", ("double",), 1000, cards=2),
        Attempt("hit", ("double",), 300),
    ]
    assert costliest(attempts_in(rulings, 1)) == ("double", 8)


@pytest.mark.parametrize(
    ("pile", "name"),
    [("6H 9S", "double"), ("7S", "red-sevens"), ("KH JS", "marriage"), ("KH 2C QS", "marriage"),
     ("4H 7S", "tens"), ("4H 5S", "tens"), ("2H 5H 9H", "flush"), ("4C 5H 7S", "run-of-3"),
     ("9C 4H 5S", "run-of-3"),
     ("5H 2C 8D 5S", "sandwich")],
)  # fmt: skip
def test_near_misses(pile, name):
    assert nearly((PATTERNS[name],), parse_cards(pile)) == (name,)
    assert nearly((PATTERNS[name],), parse_cards("2C QD 10S 4H")) == ()


@pytest.mark.parametrize(
    ("trend", "words"),
    [([900, 500], ""), ([900] * 3 + [600] * 3, "Last 6 games: quicker, from 900 to 600 ms"),
     ([600] * 4 + [620] * 4, "Last 8 games: steady, at about 610 ms"),
     ([700, 900, 780, 880, 720, 950], "Last 6 games: steady, at about 830 ms")],
)  # fmt: skip
def test_a_trend_needs_enough_games(trend, words):
    assert trend_words(trend, "game") == words


def weakness(*parts):
    advice = advise([attempt for part in parts for attempt in part])
    return advice and (advice.weakness, advice.skill.pattern)


@pytest.mark.parametrize(
    ("missed", "spotted", "told"), [(3, 0, False), (4, 1, True), (4, 2, False), (6, 3, True)]
)
def test_how_many_misses_are_a_weakness(missed, spotted, told):
    found = weakness(USUAL, hits("tens", missed, kind="miss"), hits("tens", spotted))
    assert found == (("missing", "tens") if told else None)


@pytest.mark.parametrize(("near", "others", "told"), [(2, 0, False), (3, 6, True), (3, 7, False)])
def test_how_many_near_misses_are_a_weakness(near, others, told):
    found = weakness(USUAL, [Attempt("wrong", near=("tens",))] * near, [Attempt("wrong")] * others)
    assert found == (("flinching", "tens") if told else None)


@pytest.mark.parametrize(
    ("slaps", "ms", "told"),
    [(3, 2000, False), (4, 880, False), (4, 900, True), (30, 795, False), (30, 810, True)],
)
def test_fewer_slaps_must_be_slower_to_be_a_weakness(slaps, ms, told):
    found = weakness(hits("double", 30, 600), hits("sandwich", slaps, ms))
    assert found == (("slow", "sandwich") if told else None)


def test_the_only_pattern_met_is_the_one_to_practise_after_twenty_slaps():
    assert weakness(hits("double", 19)) is None
    assert weakness(hits("double", 20)) == ("slow", "double")


@pytest.mark.parametrize(("late", "gone", "told"), [(3, 0, False), (6, 4, True), (6, 7, False)])
def test_who_counts_as_slapping_even_when_beaten(late, gone, told):
    lost = hits("double", late, kind="late") + hits("double", gone, 400, "gone")
    found = weakness(USUAL, lost, hits("tens", 5, 400, "gone"))
    assert found == (("missing", "tens") if told else None)


@pytest.mark.parametrize(("ms", "told"), [(719, False), (720, True)])
def test_how_long_a_pattern_must_lie_to_be_missed(ms, told):
    found = weakness(hits("double", 10, 600), hits("tens", 5, ms, "gone"))
    assert found == (("missing", "tens") if told else None)


def test_of_two_patterns_that_wrong_slaps_were_near_the_less_familiar_is_named():
    assert weakness(USUAL, [Attempt("wrong", near=("sandwich", "marriage"))] * 3) == (
        "flinching",
        "marriage",
    )


@pytest.mark.parametrize(("missed", "told"), [(0, False), (4, False), (10, True)])
def test_many_misses_add_to_slowness(missed, told):
    slowish = hits("sandwich", 10, 790) + hits("sandwich", missed, kind="miss")
    assert weakness(hits("double", 30, 600), slowish) == (("slow", "sandwich") if told else None)


def test_a_pattern_that_never_came_up_has_no_row():
    skills = skills_in([*hits("double", 5), Attempt("wrong", near=("tens",))])
    assert len(skills) == 2
    assert len(skill_lines(skills, 76)) == 2


@pytest.mark.parametrize(("near", "told"), [(1, False), (2, True)])
def test_two_near_misses_of_a_rare_pattern_are_enough(near, told):
    found = weakness(USUAL, [Attempt("wrong", near=("divorce",))] * near)
    assert found == (("flinching", "divorce") if told else None)
