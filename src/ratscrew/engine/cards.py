"""Cards and the deal. A seed keeps its deal for ever, on every Python version."""

import random
from collections.abc import Iterable
from dataclasses import dataclass

JOKER = 0
ACE = 1
JACK = 11
QUEEN = 12
KING = 13
RANKS = dict(enumerate(["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"], ACE))
SUITS = ("C", "D", "H", "S")
JOKER_SUITS = ("R", "B")
RED_SUITS = ("D", "H", "R")
CHANCES = {ACE: 4, KING: 3, QUEEN: 2, JACK: 1}
# What a hasty eye takes each rank for. The CPU's flinches and a date's daily depend on this.
LOOKALIKE_RANKS = {6: 9, 9: 6, 3: 8, 8: 3, JACK: KING, QUEEN: JACK, KING: QUEEN}


@dataclass(frozen=True, slots=True)
class Card:
    """A rank from 1 (ace) to 13 (king), and a suit: C, D, H or S. A joker is 0, and R or B."""

    rank: int
    suit: str

    def __post_init__(self) -> None:
        is_joker = self.rank == JOKER and self.suit in JOKER_SUITS
        if not is_joker and (self.rank not in RANKS or self.suit not in SUITS):
            raise ValueError("a card has a rank from 1 to 13 and a suit of C, D, H or S")

    def __str__(self) -> str:
        return RANKS.get(self.rank, "J") + self.suit

    def __repr__(self) -> str:
        return f"<Card {self}>"


Cards = tuple[Card, ...]
Hands = tuple[Cards, Cards]

DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
JOKERS = tuple(Card(JOKER, suit) for suit in JOKER_SUITS)
_BY_NAME = {str(card): card for card in DECK + JOKERS}
# U+FE0E and U+FE0F trail a suit symbol that was copied from a chat or a web page.
_SPELLING = str.maketrans("♣♦♥♠♧♢♡♤,", "CDHSCDHS ", "\ufe0e\ufe0f")


def deal(seed: int, jokers: bool = False) -> Hands:
    """Both hands for a seed, top card first."""
    if type(seed) is not int or seed < 0:
        raise ValueError(f"a seed is a whole number from 0, not {seed!r}")
    deck = list(DECK + JOKERS if jokers else DECK)
    stream = random.Random(seed)
    # Not random.shuffle: Python keeps only random() the same from version to version.
    for i in range(len(deck) - 1, 0, -1):
        j = int(stream.random() * (i + 1))
        deck[i], deck[j] = deck[j], deck[i]
    return tuple(deck[0::2]), tuple(deck[1::2])


def parse_cards(text: str) -> Cards:
    cards = []
    for word in text.translate(_SPELLING).split():
        card = _BY_NAME.get(word.upper().replace("T", "10"))
        if card is None:
            raise ValueError(f"{word[:20]!r} is not a card; write rank then suit, like 10H or KS")
        cards.append(card)
    return tuple(cards)


def parse_deal(text: str) -> Hands:
    """Two hands from text such as "3H 2C / 5D 5S"."""
    if text.count("/") != 1:
        raise ValueError('a deal is two hands with one / between, like "3H 2C / 5D 5S"')
    first, second = map(parse_cards, text.split("/"))
    if not first or not second:
        raise ValueError("each hand of a deal needs at least one card")
    seen = set()
    for card in first + second:
        if card in seen:
            raise ValueError(f"{card} is dealt twice; each card can be dealt once")
        seen.add(card)
    return first, second


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def format_deal(hands: Hands) -> str:
    return " / ".join(map(format_cards, hands))
