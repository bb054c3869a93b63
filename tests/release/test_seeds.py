"""What versions 1.2.0 and 2.1.0 gave for a seed or a date. The two files of data never change."""

import json

import pytest

from ratscrew.drill.cards import Plan, daily_plan, drill_cards
from ratscrew.drill.opponents import nearest_opponent
from tests.paths import DATA

GIVEN = json.loads((DATA / "third-release-seeds.json").read_text())


@pytest.mark.parametrize("pattern", GIVEN["drills"])
def test_a_drill_keeps_its_cards(pattern):
    cards = drill_cards(Plan(5, {"double": 0, pattern: 1}, seconds=90))
    assert " ".join(str(card.pile[-1]) for card in cards) == GIVEN["drills"][pattern]


def test_drills_and_dailies_keep_their_cards_and_their_timing():
    def dealt(plan):
        return " ".join(f"{card.pile[-1]}@{card.ms}" for card in drill_cards(plan))

    then = json.loads((DATA / "drills-of-2.1.0.json").read_text())
    for name, cards in then["one pattern"].items():
        assert dealt(Plan(1, {"double": 0, name: 1}, 21)) == cards
    for seed, cards in then["basic"].items():
        assert dealt(Plan(int(seed), {"double": 1, "sandwich": 1})) == cards
    assert dealt(Plan(3, dict.fromkeys(then["one pattern"], 1))) == then["every pattern"]
    for day, cards in then["dailies"].items():
        assert dealt(daily_plan(int(day))) == cards


def test_a_score_is_like_the_opponent_that_it_was():
    plan = Plan(1, {"double": 0, "jokers": 1}, seconds=21)
    likes = [nearest_opponent(plan, points) for points in (0, 50, 100, 200, 400)]
    assert likes == ["hippo", "frog", "frog", "easy", "medium"]
