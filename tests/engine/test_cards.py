import pytest

from ratscrew import Card, Game
from ratscrew.engine.cards import deal, format_deal, parse_deal
from tests.support import CASES


@pytest.mark.parametrize(("seed", "hands"), CASES["seeds"].items())
def test_a_seed_keeps_its_deal(seed, hands):
    game = Game.from_seed(int(seed))
    assert format_deal((game.hand(1), game.hand(2))) == hands


@pytest.mark.parametrize("seed", [-1, 1.5, "7", None, True])
def test_a_seed_is_a_whole_number(seed):
    with pytest.raises(ValueError, match="whole number"):
        deal(seed)


@pytest.mark.parametrize(
    "text", ["10H AS / 2C", "th,as/2c", " T♥, a♠ /\t2♣\n", "10♥\ufe0f A♤ / 2♧"]
)
def test_a_deal_is_read_however_it_is_spelled(text):
    assert parse_deal(text) == ((Card(10, "H"), Card(1, "S")), (Card(2, "C"),))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3H 2C", "two hands"),
        ("3H / 2C / 4D", "two hands"),
        ("3H / ", "at least one card"),
        ("3H / 1C", "'1C' is not a card"),
        ("3H / 4X", "'4X' is not a card"),
        ("3H 10S / ts", "10S is dealt twice"),
    ],
)
def test_a_bad_deal_names_its_fault(text, cause):
    with pytest.raises(ValueError, match=cause):
        Game.from_deal(text)


@pytest.mark.parametrize(("rank", "suit"), [(0, "H"), (14, "H"), (5, "X"), (5, "")])
def test_there_are_only_52_cards(rank, suit):
    with pytest.raises(ValueError, match="a card has"):
        Card(rank, suit)
