"""The words for cards, rules and figures, which several screens and reports share."""

import math
from collections.abc import Iterable, Sequence

from ratscrew.engine.cards import ACE, JACK, JOKER, KING, QUEEN, RANKS, Card, Cards, parse_cards
from ratscrew.engine.patterns import PATTERNS, Matches, spanned
from ratscrew.engine.rules import PENALTIES, SWITCHES, Rules, changes
from ratscrew.match.time_limit import Length

YOU = "You"  # an unnamed player, against a CPU
LONGEST_SEED_SHOWN = 20  # digits
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
FACES = {ACE: "Ace", KING: "King", QUEEN: "Queen", JACK: "Jack"}


def count(number: float, thing: str) -> str:
    figure = f"{number:,}" if isinstance(number, int) else f"{number:g}"
    return f"{figure} {thing}" if number == 1 else f"{figure} {thing}s"


def listed(words: Sequence[str]) -> str:
    """Such as "Ana, Ben and Jo"."""
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def milliseconds(ms: int | None) -> str:
    return "–" if ms is None else f"{ms} ms"


def margin_words(ms: int) -> str:
    return f"{ms} ms" if ms else "under 1 ms"


def clock_time(ms: float) -> str:
    """Rounded up, so that 0:00 means that no time is left."""
    minutes, seconds = divmod(math.ceil(ms / 1000), 60)
    return f"{minutes}:{seconds:02}"


def card_name(card: Card) -> str:
    return "Joker" if card.rank == JOKER else RANKS[card.rank] + SUIT_SYMBOLS[card.suit]


def card_names(cards: Iterable[Card]) -> str:
    return " ".join(map(card_name, cards))


def example(cards: str) -> str:
    return card_names(parse_cards(cards))


def patterns_named(matches: Matches, pile: Cards) -> str:
    """Such as "Sandwich 5♦ 2♣ 5♠"."""
    cards = card_names(pile[at] for at in spanned(matches, pile))
    titles = " + ".join(PATTERNS[name].title for name in matches)
    return cards if cards == "Joker" else f"{capital(titles)} {cards}"


def describe_length(length: Length) -> str:
    minutes, piles = length
    if minutes and minutes < 1:
        return count(round(60 * minutes), "second")
    if minutes:
        return count(minutes, "minute")
    return count(piles, "pile") if piles else "whole deck"


def changed_rules(rules: Rules, *, but: Iterable[str] = ()) -> list[str]:
    """A few words for each rule that is not the basic game's."""
    words = []
    for rule, value in changes(rules).items():
        if rule in but:
            continue
        if rule == "penalty":
            words.append(f"a wrong slap {PENALTIES[value]}")
        elif rule == "piles":
            words.append(count(value, "pile"))
        else:
            words.append(SWITCHES[rule].title if value else f"no {SWITCHES[rule].title}")
    return words


def seed_words(seed: int | None, *, jokers: bool) -> str:
    """Jokers change a seed's deal. A seed too long to show is one that somebody typed."""
    if seed is None or seed >= 10**LONGEST_SEED_SHOWN:
        return ""
    return f"seed {seed} with jokers" if jokers else f"seed {seed}"


def subject(name: str, verb: str) -> str:
    """Such as "Ana wins", or "You win"."""
    return f"{name} {verb}" if name == YOU else f"{name} {verb}s"


def whose(name: str) -> str:
    return "Your" if name == YOU else f"{name}'s"
