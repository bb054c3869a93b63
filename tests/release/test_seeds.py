"""What version 1.2.0 gave for a seed. tests/data/third-release-seeds.json never changes."""

import json

import pytest

from ratscrew.drill.cards import Plan, drill_cards
from tests.paths import DATA

GIVEN = json.loads((DATA / "third-release-seeds.json").read_text())


@pytest.mark.parametrize("pattern", GIVEN["drills"])
def test_a_drill_keeps_its_cards(pattern):
    cards = drill_cards(Plan(5, {"double": 0, pattern: 1}, seconds=90))
    assert " ".join(str(card.pile[-1]) for card in cards) == GIVEN["drills"][pattern]
