"""The cards of a drill, and when each lands.

A date's daily drill must be the same in every release, so nothing here may change what a seed
gives. It draws only on random(), the one method that Python keeps the same between versions.
"""

import random
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from ratscrew.engine.cards import DECK, JOKERS, LOOKALIKE_RANKS, Card, Cards
from ratscrew.engine.patterns import PATTERNS, Matches, PatternName, find

T = TypeVar("T")

SECONDS = 60
SHORTEST = 1000  # ms on top, whatever the card
LONGEST = 1600
LEAD_IN = 1200  # ms before the first card
REVIEW = 900  # ms to look at a pattern afterwards
# A card that could make a pattern usually doesn't, so that it never pays to slap on a hunch.
COMPLETES = 0.36  # the chance of a card that makes the pattern aimed at, if one can
SURPRISES = 0.06  # of one that makes any pattern
LEADS_ON = 0.8  # of a plain card that leads up to the pattern
NEARLY = 0.5  # of a near miss
LARGEST_PILE = 12
DEALS = 12  # tries at a deal that is rich in patterns
PATTERN_EVERY = 7  # seconds, in a deal that is rich enough
_DAILY_EXTRAS: Matches = (
    "tens",
    "red-sevens",
    "marriage",
    "top-bottom",
    "divorce",
    "big-mac",
    "run-of-3",
    "flush",
)


class DrillCard(NamedTuple):
    ms: int
    until: int
    pile: Cards
    matches: Matches


class Plan(NamedTuple):
    seed: int
    weights: Mapping[PatternName, float]  # the patterns in play, and how often each is aimed at
    seconds: int = SECONDS


def daily_plan(day: int) -> Plan:
    """The plan for a date's ordinal, as Python counts it: doubles, sandwiches and two more."""
    chance = random.Random(day)
    first = _one_of(chance, _DAILY_EXTRAS)
    second = _one_of(chance, [name for name in _DAILY_EXTRAS if name != first])
    names: Matches = ("double", "sandwich", first, second)
    return Plan(day + 1_000_000, dict.fromkeys(names, 1))


def drill_cards(plan: Plan) -> list[DrillCard]:
    """Deals a drill. A short one that comes out poor in patterns is dealt again."""
    chance = random.Random(2 * plan.seed)
    for _ in range(DEALS if plan.seconds <= 2 * SECONDS else 1):
        # A stream of its own, so that how long a card stays says nothing of what it is.
        cards = _deal(plan, chance, random.Random(2 * plan.seed + 1))
        if sum(bool(card.matches) for card in cards) * PATTERN_EVERY >= plan.seconds:
            break
    return cards


def _deal(plan: Plan, chance: random.Random, timing: random.Random) -> list[DrillCard]:
    patterns = tuple(PATTERNS[name] for name in sorted(plan.weights))
    deck = DECK + JOKERS if "jokers" in plan.weights else DECK
    cards: list[DrillCard] = []
    ms = LEAD_IN
    pile = Cards()
    unused = list(deck)
    aim = _aim(chance, plan.weights)
    while ms < LEAD_IN + 1000 * plan.seconds:
        shows = {card: find(patterns, (*pile, card)) for card in unused}
        card = _next_card(chance, pile, shows, aim)
        unused.remove(card)
        until = ms + SHORTEST + int(timing.random() * (LONGEST - SHORTEST))
        cards.append(DrillCard(ms, until, pile := (*pile, card), shows[card]))
        ms = until
        if shows[card] or len(pile) == LARGEST_PILE:
            ms = until + REVIEW
            pile = ()
            unused = list(deck)
            aim = _aim(chance, plan.weights)
    return cards


def _next_card(
    chance: random.Random, pile: Cards, shows: Mapping[Card, Matches], aim: PatternName
) -> Card:
    plain = [card for card, matches in shows.items() if not matches]
    aimed = [card for card, matches in shows.items() if aim in matches]
    others = [card for card, matches in shows.items() if matches]
    roll = chance.random()
    if aimed and roll < COMPLETES:
        return _one_of(chance, aimed)
    if others and (roll > 1 - SURPRISES or not plain):
        return _one_of(chance, others)
    # A near miss looks like a card that would match, or has the rank of one just too far down.
    if aimed:
        tempting = {card.rank for card in (*others, *pile[-4:-2])}
        near = [card for card in plain if tempting & {card.rank, LOOKALIKE_RANKS.get(card.rank)}]
        if near and chance.random() < NEARLY:
            return _one_of(chance, near)
    leading = [card for card in plain if PATTERNS[aim].leads_up(pile, card)]
    return _one_of(chance, leading if leading and chance.random() < LEADS_ON else plain)


def _aim(chance: random.Random, weights: Mapping[PatternName, float]) -> PatternName:
    left = chance.random() * sum(weights.values())
    for name in sorted(weights):
        left -= weights[name]
        if left < 0:
            break
    return name


def _one_of(chance: random.Random, choices: Sequence[T]) -> T:
    return choices[int(chance.random() * len(choices))]
