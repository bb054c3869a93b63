"""The immutable Game. Every card dealt is always in exactly one hand, the pile or the burned stack.

A move returns the next game and the events that it caused.
"""

from __future__ import annotations

import reprlib
from dataclasses import dataclass, replace
from typing import Literal

from ratscrew.engine.cards import (
    CHANCES,
    DECK,
    JOKERS,
    Card,
    Cards,
    Hands,
    deal,
    format_cards,
    parse_deal,
)
from ratscrew.engine.patterns import Matches, find
from ratscrew.engine.rules import BURNS, Rules, patterns_in_play

PLAYERS = (1, 2)

EventKind = Literal["place", "burn", "take", "bar", "win"]
TakenBy = Literal["slap", "challenge", "forfeit"]


def other(player: int) -> int:
    return 3 - player


class IllegalMove(ValueError):
    """A move that the rules do not allow now."""


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that happened."""

    kind: EventKind
    player: int
    card: Card | None = None  # place, burn
    cards: int = 0  # take: how many
    by: TakenBy | None = None  # take
    patterns: Matches = ()  # take by slap


# Made once: placing is most of what a simulation does.
_PLACED = {
    (p, card.rank, card.suit): (Event("place", p, card),) for p in PLAYERS for card in DECK + JOKERS
}


@dataclass(frozen=True, slots=True, repr=False)
class Game:
    """A position. Start one with `from_seed` or `from_deal`."""

    _hands: Hands
    rules: Rules
    # Whose card is due, even if they have none. A waiting pile always goes to the other player.
    _turn: int = 1
    pile: Cards = ()
    burned: Cards = ()
    matches: Matches = ()
    chances: int | None = None  # None when there is no challenge
    barred: tuple[int, ...] = ()
    piles_taken: int = 0
    winner: int | None = None

    @classmethod
    def from_seed(cls, seed: int, rules: Rules | None = None) -> Game:
        """The shuffled deck for a whole number from 0."""
        rules = _checked(rules)
        return cls(deal(seed, rules.jokers), rules)

    @classmethod
    def from_deal(cls, deal: str, rules: Rules | None = None) -> Game:
        """Two given hands, top card first: "3H 2C / 5D 5S"."""
        if not isinstance(deal, str):
            raise TypeError(f'deal is text such as "3H 2C / 5D 5S", not {reprlib.repr(deal)}')
        return cls(parse_deal(deal), _checked(rules))

    def hand(self, player: int) -> Cards:
        """A player's cards, top first."""
        if player not in PLAYERS or not hasattr(player, "__index__"):
            raise IllegalMove(f"bad player: the players are 1 and 2, not {reprlib.repr(player)}")
        return self._hands[player - 1]

    @property
    def placer(self) -> int | None:
        """Who may place; None while the pile waits, and after the win."""
        if self.winner or self.chances == 0:
            return None
        if self._hands[self._turn - 1]:
            return self._turn
        stand_in = other(self._turn)
        if self.chances is None and self.rules.slap_in and self._hands[stand_in - 1]:
            return stand_in
        return None

    @property
    def owner(self) -> int | None:
        """Who will collect the waiting pile; None if it is not waiting."""
        return None if self.winner or self.placer else other(self._turn)

    def place(self, player: int) -> Outcome:
        """Put the player's top card on the pile."""
        hand = self.hand(player)
        if player != self.placer:
            self._require_unfinished()
            raise IllegalMove(f"it is not Player {player}'s turn to place")
        card = hand[0]
        rules = self.rules
        pile = (*self.pile, card)
        if card.rank in CHANCES and rules.challenges:
            turn = other(player)
            chances = CHANCES[card.rank]
        elif self.chances is None or (card.rank == 10 and rules.ten_stops):
            turn = other(player)
            chances = None
        else:
            turn = player
            chances = self.chances - 1
        game = Game(
            self._with_hand(player, hand[1:]),
            rules,
            turn,
            pile=pile,
            burned=self.burned,
            matches=find(patterns_in_play(rules), pile),
            chances=chances,
            barred=self.barred,
            piles_taken=self.piles_taken,
        )
        return game, _PLACED[player, card.rank, card.suit]

    def slap(self, player: int) -> Outcome:
        """Take the pile if it shows a pattern, and pay the penalty if it does not."""
        hand = self.hand(player)
        penalty = self.rules.penalty
        self._require_unfinished()
        if not self.pile or player in self.barred:
            return self, ()
        if self.matches:
            return self._take(player, "slap")
        if penalty == "none":
            return self, ()
        if penalty == "forfeit":
            return self._take(other(player), "forfeit")
        paid = hand[: BURNS.get(penalty, 0)]
        barred = self.barred if paid else tuple(sorted((*self.barred, player)))
        hands = self._with_hand(player, hand[len(paid) :])
        game = replace(self, _hands=hands, burned=self.burned + paid, barred=barred)
        return game, tuple(Event("burn", player, card) for card in paid) or (Event("bar", player),)

    def collect(self) -> Outcome:
        """Give the waiting pile to its owner."""
        self._require_unfinished()
        owner = self.owner
        if owner is None:
            raise IllegalMove("the pile is not waiting to be collected")
        return self._take(owner, "challenge")

    def _take(self, player: int, by: TakenBy) -> Outcome:
        won = self.burned + self.pile
        hands = self._with_hand(player, self._hands[player - 1] + won)
        taken = self.piles_taken + 1
        first = len(hands[0])
        second = len(hands[1])
        was_last_pile = self.rules.piles is not None and taken >= self.rules.piles
        winner = None
        if not (first and second) or (was_last_pile and first != second):
            winner = 1 if first > second else 2
        game = Game(hands, self.rules, player, piles_taken=taken, winner=winner)
        take = Event("take", player, None, len(won), by, self.matches if by == "slap" else ())
        return game, (take, Event("win", winner)) if winner else (take,)

    def _with_hand(self, player: int, hand: Cards) -> Hands:
        return (hand, self._hands[1]) if player == 1 else (self._hands[0], hand)

    def _require_unfinished(self) -> None:
        if self.winner:
            raise IllegalMove(f"the game is over: Player {self.winner} has won")

    def __repr__(self) -> str:
        state = f"won by {self.winner}" if self.winner else f"placer {self.placer}"
        counts = "-".join(str(len(hand)) for hand in self._hands)
        return f"<Game {counts}, pile [{format_cards(self.pile)}], {state}>"


def counts(game: Game) -> tuple[int, int]:
    return len(game._hands[0]), len(game._hands[1])


def _checked(rules: Rules | None) -> Rules:
    if rules and not isinstance(rules, Rules):
        raise TypeError(f"rules is made like Rules(tens=True), not {reprlib.repr(rules)}")
    return rules or Rules()


Outcome = tuple[Game, tuple[Event, ...]]
