"""The words for cards, rulings and rules, which several screens and reports share."""

from collections.abc import Iterable
from typing import NamedTuple

from ratscrew.engine.cards import (
    ACE,
    CHANCES,
    JACK,
    JOKER,
    KING,
    QUEEN,
    RANKS,
    Card,
    Cards,
    parse_cards,
)
from ratscrew.engine.game import Game, other
from ratscrew.engine.patterns import PATTERNS, Matches, spanned
from ratscrew.engine.rules import SWITCHES, Rules, changes
from ratscrew.match.levels import LEVELS, Opponent
from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.profile.settings import Names

SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
FACES = {ACE: "Ace", KING: "King", QUEEN: "Queen", JACK: "Jack"}


class Remark(NamedTuple):
    text: str
    style: str = ""
    brief: str = ""  # for when the text does not fit


def count(number: int, thing: str) -> str:
    return f"{number:,} {thing}" + "s" * (number != 1)


def milliseconds(ms: int | None) -> str:
    return "–" if ms is None else f"{ms} ms"


def card_name(card: Card) -> str:
    return "Joker" if card.rank == JOKER else RANKS[card.rank] + SUIT_SYMBOLS[card.suit]


def card_names(cards: Iterable[Card]) -> str:
    return " ".join(map(card_name, cards))


def example(cards: str) -> str:
    return card_names(parse_cards(cards))


def deal_name(setup: Setup) -> str:
    if not setup.shuffled:
        return "given deal"
    return f"seed {setup.seed}" + " swapped" * setup.swapped


def challenger_at(pile: Cards) -> int:
    """Where the face card lies that the challenge is about."""
    at = len(pile) - 1
    while pile[at].rank not in CHANCES:
        at -= 1
    return at


def status(game: Game, names: Names) -> str:
    """What happens next. It never depends on whether the pile shows a pattern."""
    if game.winner:
        every = not game.hand(other(game.winner))
        return f"{names[game.winner - 1]} has {'every card' if every else 'more cards'}!"
    if owner := game.owner:
        why = "No chances left" if game.chances == 0 else "No card to place"
        return f"{why}: it goes to {names[owner - 1]}"
    assert game.placer
    name = names[game.placer - 1]
    if game.chances:
        rank = game.pile[challenger_at(game.pile)].rank
        marks = "●" * game.chances + "○" * (CHANCES[rank] - game.chances)
        return f"{FACES[rank]}: {name} has {count(game.chances, 'chance')} left {marks}"
    if not game.hand(other(game.placer)):
        return f"Only {name} has cards to place"
    return f"{name}'s turn"


def remark_on(ruling: Ruling, names: Names, margin_ms: float | None = None) -> Remark | None:
    """Who, why and how many cards. A card that is only placed needs no words."""
    name, before, style = names[ruling.player - 1], ruling.before, f"p{ruling.player}"
    if ruling.move == "place":
        stopped = before.chances and ruling.after.chances is None
        return Remark(f"{name}'s 10 stops the challenge", style) if stopped else None
    if ruling.move == "delay":
        return None
    if ruling.move == "late":
        return Remark(f"{name} slapped too late: no penalty", style)
    take = ruling.take
    takes = take and f"{names[take.player - 1]} takes {count(take.cards, 'card')}"
    if ruling.move == "collect":
        if before.chances is None:
            return Remark(f"No card to place: {takes}", style)
        face = before.pile[challenger_at(before.pile)]
        why = f"{names[other(ruling.player) - 1]} ran out of cards" if before.chances else ""
        why = f"{FACES[face.rank]} {card_name(face)} unanswered" + f", {why}" * bool(why)
        return Remark(f"{why}: {takes}", style, f"{card_name(face)} unanswered: {takes}")
    if ruling.won_race:
        result = (
            f"{takes}{' from memory' * ruling.from_memory}{_timing(ruling.reaction_ms, margin_ms)}"
        )
        why, first = patterns_named(before.matches, before.pile), before.matches[0].capitalize()
        return Remark(f"{why}: {result}", style, f"{first}: {result}")
    if take:
        cost = f": {takes}"
    elif ruling.burned:
        cost = f" and burned {card_names(ruling.burned)}"
    else:
        cost = " and is barred until the pile is taken" if ruling.events else ": no penalty"
    return Remark(f"{name} slapped nothing{cost}", style)


def patterns_named(matches: Matches, pile: Cards) -> str:
    cards = card_names(pile[at] for at in spanned(matches, pile))
    return cards if cards == "Joker" else f"{' + '.join(matches).capitalize()} {cards}"


def pattern_in(game: Game) -> str:
    cards = card_names(game.pile[at] for at in spanned(game.matches[:1], game.pile))
    return "a joker" if cards == "Joker" else f"{game.matches[0]} {cards}"


def opponent_name(names: Names, cpu: Opponent | None) -> str:
    return f"{cpu} CPU" if cpu else names[1]


def _timing(reaction_ms: float | None, margin_ms: float | None) -> str:
    text = "" if reaction_ms is None else f" in {reaction_ms:.0f} ms"
    if margin_ms is None:
        return text
    if margin_ms < 0.05:
        return f"{text}, too close to time"
    return f"{text}, {margin_ms:.{1 if margin_ms < 10 else 0}f} ms ahead"


def describe_level(level: Opponent, *, briefly: bool) -> str:
    if level not in LEVELS:
        return "follows your speed" + ", to win half the races" * (not briefly)
    slap_ms, misses, _, _, blurb, *_ = LEVELS[level]
    if briefly:
        return f"{blurb}, {slap_ms:.0f} ms"
    return f"{blurb}: slaps in about {slap_ms:.0f} ms, misses {misses:.0%}"


def changed_rules(rules: Rules, *, but: Iterable[str] = ()) -> list[str]:
    """Each rule that is not the basic game's, named as its flag is."""
    return [
        SWITCHES[rule].house_name if rule in SWITCHES else f"{rule} {value}"
        for rule, value in changes(rules).items()
        if rule not in but
    ]


def rules_beside_patterns(rules: Rules) -> list[str]:
    return changed_rules(rules, but=["piles", *(name.replace("-", "_") for name in PATTERNS)])
