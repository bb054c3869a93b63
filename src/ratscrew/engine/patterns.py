"""The one table of slap patterns. All that the game knows of a pattern is in its row."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal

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


@dataclass(frozen=True, kw_only=True)
class Pattern:
    """No field has a default, so that a new row can't leave one out."""

    name: PatternName
    title: str  # what a player calls it
    plural: str
    meaning: str
    example: str
    places: tuple[int, ...]  # of the cards that make it: 0 is the pile's first, and -1 its top
    made_of: Literal["one rank", "different ranks", "one suit", "one card"]
    shows: Callable[[Cards], bool]  # asked only of a pile that is large enough
    lacks_a_card: Callable[[Cards], bool]  # whether a pile is a near miss by being one card short
    leads_up: Callable[[Cards, Card], bool]  # whether a drill may deal this card on the way to it
    effort: float  # how long a person takes to spot it; a double is 1
    is_seldom_near: bool  # whether so few piles look like it that fewer flinches tell

    @cached_property
    def span(self) -> tuple[int, ...]:
        """Its places, with those of any cards between that could be any."""
        return self.places if 0 in self.places else tuple(range(min(self.places), 0))


def _couple(one: Card, other: Card) -> bool:
    return (one.rank, other.rank) in ((KING, QUEEN), (QUEEN, KING))


def _make_ten(one: Card, other: Card) -> bool:
    return one.rank + other.rank == 10 and JOKER not in (one.rank, other.rank)


def _run(cards: Cards) -> bool:
    steps = {(upper.rank - lower.rank) % 13 for lower, upper in pairwise(cards)}
    return steps in ({1}, {12}) and all(card.rank != JOKER for card in cards)


def _never(_: Cards) -> bool:
    return False


def _any_card(_pile: Cards, _card: Card) -> bool:
    return True


def _under_ten(_: Cards, card: Card) -> bool:
    return card.rank < 10


def _king_or_queen(_: Cards, card: Card) -> bool:
    return card.rank in (KING, QUEEN)


def _follows_suit(pile: Cards, card: Card) -> bool:
    return not pile or card.suit == pile[-1].suit


def _goes_on_with_a_run(pile: Cards, card: Card) -> bool:
    step = (pile[-1].rank - pile[-2].rank) % 13 if len(pile) > 1 else 0
    steps = (step,) if step in (1, 12) else (1, 12)
    return not pile or (card.rank - pile[-1].rank) % 13 in steps


# A date's daily and a seed's drill depend on `shows` and `leads_up`, so never change those.
_TABLE = (
    Pattern(
        name="double",
        title="double",
        plural="doubles",
        meaning="two cards of one rank in a row",
        example="5H 5S",
        places=(-2, -1),
        made_of="one rank",
        shows=lambda pile: pile[-1].rank == pile[-2].rank,
        lacks_a_card=_never,
        leads_up=_any_card,
        effort=1.0,
        is_seldom_near=False,
    ),
    Pattern(
        name="sandwich",
        title="sandwich",
        plural="sandwiches",
        meaning="two of one rank, one card between",
        example="5D 2C 5S",
        places=(-3, -1),
        made_of="one rank",
        shows=lambda pile: pile[-1].rank == pile[-3].rank,
        lacks_a_card=_never,
        leads_up=_any_card,
        effort=1.15,
        is_seldom_near=False,
    ),
    Pattern(
        name="tens",
        title="sum of ten",
        plural="sums of ten",
        meaning="two that add up to ten; an ace is 1",
        example="AH 9C",
        places=(-2, -1),
        made_of="different ranks",
        shows=lambda pile: _make_ten(pile[-1], pile[-2]),
        lacks_a_card=_never,
        leads_up=_under_ten,
        effort=1.3,
        is_seldom_near=False,
    ),
    Pattern(
        name="red-sevens",
        title="red seven",
        plural="red sevens",
        meaning="a red seven on top, even alone",
        example="7D",
        places=(-1,),
        made_of="one card",
        shows=lambda pile: pile[-1].rank == 7 and pile[-1].suit in RED_SUITS,
        lacks_a_card=_never,
        leads_up=_any_card,
        effort=1.0,
        is_seldom_near=False,
    ),
    Pattern(
        name="marriage",
        title="king and queen",
        plural="kings and queens",
        meaning="a king and a queen, in either order",
        example="KS QH",
        places=(-2, -1),
        made_of="different ranks",
        shows=lambda pile: _couple(pile[-1], pile[-2]),
        lacks_a_card=_never,
        leads_up=_king_or_queen,
        effort=1.1,
        is_seldom_near=True,
    ),
    Pattern(
        name="top-bottom",
        title="top and bottom",
        plural="tops and bottoms",
        meaning="a top card that matches the bottom one",
        example="8C 3D JS 8H",
        places=(0, -1),
        made_of="one rank",
        shows=lambda pile: pile[-1].rank == pile[0].rank,
        lacks_a_card=_never,
        leads_up=_any_card,
        effort=1.35,
        is_seldom_near=False,
    ),
    Pattern(
        name="divorce",
        title="divorce",
        plural="divorces",
        meaning="a king and a queen, one card between",
        example="QD 4S KC",
        places=(-3, -1),
        made_of="different ranks",
        shows=lambda pile: _couple(pile[-1], pile[-3]),
        lacks_a_card=_never,
        leads_up=_king_or_queen,
        effort=1.25,
        is_seldom_near=True,
    ),
    Pattern(
        name="big-mac",
        title="Big Mac",
        plural="Big Macs",
        meaning="two of one rank, two cards between",
        example="6C 2H 9S 6D",
        places=(-4, -1),
        made_of="one rank",
        shows=lambda pile: pile[-1].rank == pile[-4].rank,
        lacks_a_card=_never,
        leads_up=_any_card,
        effort=1.35,
        is_seldom_near=False,
    ),
    Pattern(
        name="run-of-3",
        title="run of three",
        plural="runs of three",
        meaning="three in order, up or down; K-A-2 wraps",
        example="4C 5H 6S",
        places=(-3, -2, -1),
        made_of="different ranks",
        shows=lambda pile: _run(pile[-3:]),
        lacks_a_card=lambda pile: _run(pile[-2:]),
        leads_up=_goes_on_with_a_run,
        effort=1.35,
        is_seldom_near=False,
    ),
    Pattern(
        name="run-of-4",
        title="run of four",
        plural="runs of four",
        meaning="four in order, up or down; K-A-2 wraps",
        example="9D 8S 7C 6H",
        places=(-4, -3, -2, -1),
        made_of="different ranks",
        shows=lambda pile: _run(pile[-4:]),
        lacks_a_card=lambda pile: _run(pile[-3:]),
        leads_up=_goes_on_with_a_run,
        effort=1.3,
        is_seldom_near=False,
    ),
    Pattern(
        name="flush",
        title="flush",
        plural="flushes",
        meaning="four of one suit in a row",
        example="2H 9H KH 5H",
        places=(-4, -3, -2, -1),
        made_of="one suit",
        shows=lambda pile: len({card.suit for card in pile[-4:]}) == 1,
        lacks_a_card=_never,
        leads_up=_follows_suit,
        effort=1.4,
        is_seldom_near=False,
    ),
    Pattern(
        name="ten-sandwich",
        title="ten sandwich",
        plural="ten sandwiches",
        meaning="two that add up to ten, one card between",
        example="AH KS 9C",
        places=(-3, -1),
        made_of="different ranks",
        shows=lambda pile: _make_ten(pile[-1], pile[-3]),
        lacks_a_card=_never,
        leads_up=_under_ten,
        effort=1.45,
        is_seldom_near=False,
    ),
    Pattern(
        name="any-ten",
        title="ten on top",
        plural="tens on top",
        meaning="a 10 on top, even alone",
        example="10S",
        places=(-1,),
        made_of="one card",
        shows=lambda pile: pile[-1].rank == 10,
        lacks_a_card=_never,
        leads_up=_any_card,
        effort=1.0,
        is_seldom_near=False,
    ),
    Pattern(
        name="jokers",
        title="joker",
        plural="jokers",
        meaning="a joker on top; two join the deck",
        example="JR",
        places=(-1,),
        made_of="one card",
        shows=lambda pile: pile[-1].rank == JOKER,
        lacks_a_card=_never,
        leads_up=_any_card,
        effort=0.9,
        is_seldom_near=False,
    ),
)

PATTERNS = {pattern.name: pattern for pattern in _TABLE}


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
    return tuple(sorted({at % len(pile) for at in PATTERNS[name].places}))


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
        near_piles = piles + one_off if pattern.made_of == "different ranks" else piles
        if pattern.lacks_a_card(pile) or any(find((pattern,), near) for near in near_piles):
            found += (pattern.name,)
    return found
