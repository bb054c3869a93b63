"""The one table of slap patterns.

The engine, the flags, the page of rules, the help, the highlight and the CPU all read it.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import Literal, NamedTuple

from ratscrew.engine.cards import (
    JOKER,
    KING,
    LOOKALIKE_RANKS,
    QUEEN,
    RANKS,
    RED_SUITS,
    SUITS,
    Card,
    Cards,
)

PatternName = Literal[
    "double",
    "sandwich",
    "tens",
    "red-sevens",
    "marriage",
    "top-bottom",
    "divorce",
    "big-mac",
    "run-of-3",
    "run-of-4",
    "flush",
    "ten-sandwich",
    "any-ten",
    "jokers",
]
Matches = tuple[PatternName, ...]


class Pattern(NamedTuple):
    name: PatternName
    title: str  # what a player calls it
    meaning: str
    example: str
    span: tuple[int, ...]  # where its cards lie in the pile: 0 is the first, -1 the top
    shows: Callable[[Cards], bool]  # asked only of a pile with as many cards as the span
    effort: float  # how long a person takes to spot it; a double is 1


def _couple(one: Card, other: Card) -> bool:
    return (one.rank, other.rank) in ((KING, QUEEN), (QUEEN, KING))


def _make_ten(one: Card, other: Card) -> bool:
    return one.rank + other.rank == 10 and JOKER not in (one.rank, other.rank)


def _run(cards: Cards) -> bool:
    steps = {(upper.rank - lower.rank) % 13 for lower, upper in pairwise(cards)}
    return steps in ({1}, {12}) and all(card.rank != JOKER for card in cards)


_TOP_2 = (-2, -1)
_TOP_3 = (-3, -2, -1)
_TOP_4 = (-4, -3, -2, -1)

# fmt: off
_TABLE = (
    Pattern("double", "double", "two cards of one rank in a row", "5H 5S",
            _TOP_2, lambda pile: pile[-1].rank == pile[-2].rank, 1.0),
    Pattern("sandwich", "sandwich", "two of one rank, one card between", "5D 2C 5S",
            _TOP_3, lambda pile: pile[-1].rank == pile[-3].rank, 1.15),
    Pattern("tens", "sum of ten", "two that add up to ten; an ace is 1", "AH 9C",
            _TOP_2, lambda pile: _make_ten(pile[-1], pile[-2]), 1.3),
    Pattern("red-sevens", "red seven", "a red seven on top, even alone", "7D",
            (-1,), lambda pile: pile[-1].rank == 7 and pile[-1].suit in RED_SUITS, 1.0),
    Pattern("marriage", "king and queen", "a king and a queen, in either order", "KS QH",
            _TOP_2, lambda pile: _couple(pile[-1], pile[-2]), 1.1),
    Pattern("top-bottom", "top and bottom", "a top card that matches the bottom one", "8C 3D JS 8H",
            (0, -1), lambda pile: pile[-1].rank == pile[0].rank, 1.35),
    Pattern("divorce", "divorce", "a king and a queen, one card between", "QD 4S KC",
            _TOP_3, lambda pile: _couple(pile[-1], pile[-3]), 1.25),
    Pattern("big-mac", "Big Mac", "two of one rank, two cards between", "6C 2H 9S 6D",
            _TOP_4, lambda pile: pile[-1].rank == pile[-4].rank, 1.35),
    Pattern("run-of-3", "run of three", "three in order, up or down; K-A-2 wraps", "4C 5H 6S",
            _TOP_3, lambda pile: _run(pile[-3:]), 1.35),
    Pattern("run-of-4", "run of four", "four in order, up or down; K-A-2 wraps", "9D 8S 7C 6H",
            _TOP_4, lambda pile: _run(pile[-4:]), 1.3),
    Pattern("flush", "flush", "four of one suit in a row", "2H 9H KH 5H",
            _TOP_4, lambda pile: len({card.suit for card in pile[-4:]}) == 1, 1.4),
    Pattern("ten-sandwich", "ten sandwich", "two that add up to ten, one card between", "AH KS 9C",
            _TOP_3, lambda pile: _make_ten(pile[-1], pile[-3]), 1.45),
    Pattern("any-ten", "ten on top", "a 10 on top, even alone", "10S",
            (-1,), lambda pile: pile[-1].rank == 10, 1.0),
    Pattern("jokers", "joker", "a joker on top; two join the deck", "JR",
            (-1,), lambda pile: pile[-1].rank == JOKER, 0.9),
)
# fmt: on

PATTERNS = {pattern.name: pattern for pattern in _TABLE}

_WITH_CARDS_BETWEEN = ("sandwich", "divorce", "big-mac", "ten-sandwich")
_OF_DIFFERENT_RANKS = ("tens", "ten-sandwich", "run-of-3", "run-of-4", "marriage", "divorce")


def find(patterns: tuple[Pattern, ...], pile: Cards) -> Matches:
    """The names of those patterns that the pile shows."""
    found: Matches = ()
    for pattern in patterns:
        if len(pile) >= len(pattern.span) and pattern.shows(pile):
            found += (pattern.name,)
    return found


def spanned(names: Matches, pile: Cards) -> tuple[int, ...]:
    """The places in the pile, oldest first, of the cards that make the named patterns."""
    return tuple(sorted({at % len(pile) for name in names for at in PATTERNS[name].span}))


def matching(name: PatternName, pile: Cards) -> tuple[int, ...]:
    """The same for one pattern, but without the cards between that could be any."""
    places = spanned((name,), pile)
    return (places[0], places[-1]) if name in _WITH_CARDS_BETWEEN else places


def nearly(patterns: tuple[Pattern, ...], pile: Cards) -> Matches:
    """The patterns that the pile nearly shows.

    The top card looks like one that would match, or there is one card too many or too few. In a
    pattern of different ranks, it may also be one rank off.
    """
    *beneath, top = pile
    if top.rank == JOKER:
        return ()
    alike = [Card(top.rank, suit) for suit in SUITS]
    alike.append(Card(LOOKALIKE_RANKS.get(top.rank, top.rank), top.suit))
    piles = [(*beneath, card) for card in alike]
    piles += (*beneath[:-1], top), (*beneath, *beneath[-1:], top)
    one_off = [
        (*beneath, Card(rank, top.suit)) for rank in (top.rank - 1, top.rank + 1) if rank in RANKS
    ]
    found: Matches = ()
    for pattern in patterns:
        ranks_differ = pattern.name in _OF_DIFFERENT_RANKS
        is_a_short_run = pattern.name.startswith("run") and _run(pile[1 - len(pattern.span) :])
        if is_a_short_run or any(
            find((pattern,), near) for near in (piles + one_off if ranks_differ else piles)
        ):
            found += (pattern.name,)
    return found
