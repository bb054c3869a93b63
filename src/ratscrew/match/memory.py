"""What a CPU recalls of the cards that it saw go under a hand. It is never shown any others."""

import random
from collections import deque

from ratscrew.engine.cards import Card
from ratscrew.engine.game import PLAYERS
from ratscrew.match.seats import PublicMove
from ratscrew.match.timing import GUESS

BLIND_WRONG_SLAP = 300  # ms; a wrong slap this quick was not a mistake about the card


class Memory:
    def __init__(self, player: int, share: float, after_blind_slaps: int, seed: int):
        self._player = player
        self._share = share
        self._patience = after_blind_slaps
        self._chance = random.Random(f"{seed} {player} memory")
        # The bottom of each hand, with None for a card that was forgotten.
        self._under = {holder: deque[Card | None]() for holder in PLAYERS}
        self._pattern_on_top = self._pattern_beneath = False

    def see(self, move: PublicMove) -> bool:
        """Follows a move. True if it knew that this card was coming, and is using its memory."""
        expected = None
        if move.taker:
            recalled = (c if self._chance.random() < self._share else None for c in move.taken)
            self._under[move.taker] += recalled
        under = self._under[move.player]
        while len(under) > move.held[move.player - 1]:
            expected = under.popleft()
        if move.move == "place":
            self._pattern_beneath = self._pattern_on_top and len(move.pile) > 1
            self._pattern_on_top = bool(move.matches)
            return expected is not None and self._patience <= 0
        if self._slapped_blind(move):
            self._patience -= 1
        return False

    def reaction(self, own_card: bool) -> float:
        """The ms to a slap. It knows when its own card will land, and watches for the other's."""
        return (30 if own_card else 150) + 60 * self._chance.random()

    def _slapped_blind(self, move: PublicMove) -> bool:
        if move.move != "slap" or move.player == self._player or move.reaction_ms is None:
            return False
        # A slap meant for the pattern beneath is honest, however soon after the card it lands.
        limit = GUESS if move.won_race else BLIND_WRONG_SLAP
        return move.reaction_ms < limit and not self._pattern_beneath
