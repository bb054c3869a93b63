import pytest

from ratscrew.engine.cards import DECK, parse_cards
from ratscrew.engine.patterns import PATTERNS, find, matching, nearly, spanned
from tests.support import play

# For each pattern: piles that show it, then near misses.
PILES = {
    "double": (["5H 5S", "2C KD KH"], ["5H", "5H 5S 2C", "6H 9H"]),
    "sandwich": (["5H 2C 5S", "9D 5H 5C 5S"], ["5H 5S", "5H 2C 3C 5S"]),
    "tens": (
        ["AH 9D", "9D AH", "5H 5S", "KD 4C 6S"],
        ["10H", "KH 10S", "AH 10S", "3H 2C 5D", "JR 10S", "10S JB"],
    ),
    "red-sevens": (["7H", "7D", "2C 7D"], ["7S", "7C", "7H 2C", "8H"]),
    "marriage": (["KH QS", "QS KH", "2C QD KD"], ["KH", "KH KS", "JH QS", "KH 2C QS", "AH KS"]),
    "top-bottom": (["8C 8H", "8C 2D 3D 4D 5D 9S 8H"], ["8C", "2D 8C 3D 8H"]),
    "divorce": (["KH 2C QS", "QS KD KH"], ["KH QS", "KH 2C KS", "KH 2C 3C QS"]),
    "big-mac": (["6C 2H 9S 6D", "KH 6C 6H 6S 6D"], ["6C 2H 6D", "6C 2H 9S 3S 6D"]),
    "run-of-3": (
        ["4C 5H 6S", "6S 5H 4C", "KH AS 2C", "2C AS KH", "QD KH AS"],
        [
            "4C 5H",
            "4C 6S 5H",
            "4C 5H 4S",
            "KH AS 3C",
            "KH AS KS",
            "4C 6S 8H",
            "JR AS 2C",
            "QD JB AS",
        ],
    ),
    "run-of-4": (
        ["4C 5H 6S 7D", "7D 6S 5H 4C", "QD KH AS 2C", "3D 2C AS KH"],
        ["4C 5H 6S", "9D 4C 5H 6S", "4C 5H 6S 5D", "QD KH AS 3C"],
    ),
    "flush": (["2H 9H KH 5H", "3S 2C 9C KC 5C"], ["2H 9H KH", "2D 9H KH 5H", "2H 9H KH 5D"]),
    "ten-sandwich": (
        ["AH KS 9C", "9C 2D AH", "3C 5H JR 5S"],
        ["AH 9C", "AH KS 8C", "AH KS 2D 9C", "JR 2C 10S"],
    ),
    "any-ten": (["10H", "2C 10S"], ["10H 4D", "AH 9D", "JH"]),
    "jokers": (["JR", "2C JB"], ["JH", "JR 2C"]),
}


@pytest.mark.parametrize("name", PATTERNS)
def test_a_pattern_matches_its_piles_and_no_near_miss(name):
    assert name in PILES, "add piles that show it, and piles that nearly do, to PILES"
    pattern, (piles, near_misses) = PATTERNS[name], PILES[name]
    for pile in [pattern.example, *piles]:
        assert find((pattern,), parse_cards(pile)) == (name,), pile
    for pile in near_misses:
        assert find((pattern,), parse_cards(pile)) == (), pile


@pytest.mark.parametrize("name", [name for name in PATTERNS if len(PATTERNS[name].span) > 1])
def test_a_burned_card_underneath_completes_no_pattern(name):
    rules = {} if name == "double" else {name.replace("-", "_"): True}
    first, *rest = PATTERNS[name].example.split()
    game, _ = play(f"{' '.join(rest)} / {first}", "p1 s2", **rules)
    assert [str(card) for card in game.burned] == [first]
    for _ in rest:
        game = game.place(game.placer)[0] if game.placer else game
    assert name not in game.matches


def test_the_span_picks_out_the_cards_of_every_pattern_shown():
    pile = parse_cards("8C 2D 3D 8S 8H")
    assert spanned(("double",), pile) == (3, 4)
    assert spanned(("double", "top-bottom"), pile) == (0, 3, 4)


def test_one_rank_off_is_a_near_miss_only_where_the_ranks_differ():
    patterns = PATTERNS["double"], PATTERNS["tens"]
    assert nearly(patterns, parse_cards("4C 5S")) == ("tens",)


@pytest.mark.parametrize("pattern", PATTERNS.values(), ids=PATTERNS)
def test_a_row_of_the_table_agrees_with_itself(pattern):
    cards = parse_cards(pattern.example)
    assert find((pattern,), cards), "its example must show it"
    assert set(pattern.places) <= {0, -4, -3, -2, -1}, "the table shows no other cards"
    assert len(pattern.title) <= 14, "a longer title has no room in the statistics"
    assert (pattern.made_of == "one card") == (len(pattern.places) == 1)
    for at in set(range(len(cards))) - set(matching(pattern.name, cards)):
        changed = ((*cards[:at], card, *cards[at + 1 :]) for card in DECK)
        assert all(find((pattern,), pile) for pile in changed), "`places` lacks a card that matters"
    for at in matching(pattern.name, cards):
        changed = ((*cards[:at], card, *cards[at + 1 :]) for card in DECK)
        assert not all(find((pattern,), pile) for pile in changed), "`places` has a card too many"
