"""Arranges a ladder game's deal, so that the step's pattern comes up early and often.

From a shuffle it swaps a few cards at a time, and keeps each swap that does no harm. The result is
still all 52 cards, and the CPU is told nothing about it.
"""

import random
from collections.abc import Generator, Sequence
from itertools import cycle

from ratscrew.engine.cards import Hands, deal
from ratscrew.engine.game import Game
from ratscrew.engine.patterns import PatternName
from ratscrew.engine.rules import Rules
from ratscrew.match.setup import Setup
from ratscrew.series.ladder import Step, step_for

TRIES = 240
SWAPS = 2  # pairs of cards in each try
CARDS = 56  # that are placed in even a slow game
# Times that the pattern is to come up in them. More races make the first steps easier.
WANTED: dict[PatternName, int] = {"double": 9, "sandwich": 6}
USUALLY_WANTED = 4
FIRST_BY = 10  # cards
# A deal is played through once for each of these. They say who wins each race, in turn.
_WINNERS = ((1,), (2,), (1, 2, 2, 1))


class Arranger:
    def __init__(self, step: Step, seed: int, rules: Rules | None = None):
        self.seed = seed
        self.hands = deal(seed)
        self._pattern = step.teaches
        self._rules = rules or step.rules
        self._wanted = WANTED.get(step.teaches, USUALLY_WANTED)
        self._chance = random.Random(f"{seed} ladder")
        self._tries = 0
        self._shortfall = len(_WINNERS) * (self._wanted + 1)  # as if the pattern never came up

    def steps(self) -> Generator[None, None, None]:
        """Goes on from where it was, and yields after each try."""
        while self._tries < TRIES and self._shortfall:
            deck = [*self.hands[0], *self.hands[1]]
            for _ in range(SWAPS):
                one, two = self._chance.sample(range(len(deck)), 2)
                deck[one], deck[two] = deck[two], deck[one]
            self._keep_unless_worse((tuple(deck[:26]), tuple(deck[26:])))
            self._tries += 1
            yield

    def dealt(self, setup: Setup) -> Setup:
        return setup.dealt(self.seed, self.finished())

    def finished(self) -> Hands:
        for _ in self.steps():
            pass
        return self.hands

    def _keep_unless_worse(self, hands: Hands) -> None:
        shortfall = 0
        for winners in _WINNERS:
            shortfall += self._shortfall_of(hands, winners)
            if shortfall > self._shortfall:
                return
        self.hands = hands
        self._shortfall = shortfall

    def _shortfall_of(self, hands: Hands, winners: Sequence[int]) -> int:
        """How many times too few the pattern comes up, and one more if the first is late."""
        game = Game(hands, self._rules)
        winner = cycle(winners)
        comes_up: list[int] = []
        for card in range(CARDS):
            placer = game.placer
            if not placer or len(comes_up) == self._wanted:
                break
            game, _ = game.place(placer)
            if game.matches == (self._pattern,):  # with another, it would teach nothing
                comes_up.append(card)
            if game.matches:
                game, _ = game.slap(next(winner))
            elif game.owner:
                game, _ = game.collect()
        is_late = min(comes_up, default=CARDS) >= FIRST_BY
        return self._wanted - len(comes_up) + is_late


def arranger_for(setup: Setup, seed: int) -> Arranger:
    """For a game on the ladder, whose rules a player's help may have changed."""
    return Arranger(step_for(setup.cpu), seed, setup.rules)
