"""All that is settled before the first card: the deal, the rules and who is playing."""

import random
from dataclasses import dataclass, replace

from ratscrew.engine.cards import Hands, deal
from ratscrew.engine.game import Game
from ratscrew.engine.rules import Rules
from ratscrew.match import timing
from ratscrew.match.cpu import seat_cpu
from ratscrew.match.levels import Opponent
from ratscrew.match.match import Match
from ratscrew.match.referee import Referee
from ratscrew.match.seats import AutoPlacer, Seat

DEFAULT_KEYS = ("a", "s", "k", "l")


@dataclass(frozen=True, slots=True)
class Setup:
    hands: Hands
    seed: int  # of the CPU, and of the hands unless they were given
    rules: Rules
    names: tuple[str, str] = ("Player 1", "Player 2")
    keys: tuple[str, ...] = DEFAULT_KEYS  # place then slap, for each person
    cpu: Opponent | None = None  # Player 2's level
    pace: int = timing.PACE
    handicap: tuple[int, int] = (0, 0)
    rival_ms: float | None = None  # the speed at which the rival starts
    auto_place: tuple[int, ...] = ()  # the people whose cards are placed for them
    hints: bool = False
    remote: bool = False  # whether Player 2 was a guest

    @property
    def people(self) -> tuple[int, ...]:
        return (1,) if self.cpu else (1, 2)

    @property
    def people_names(self) -> tuple[str, ...]:
        return self.names[: len(self.people)]

    @property
    def shuffled(self) -> bool:
        return deal(self.seed, self.rules.jokers) in (self.hands, self.hands[::-1])

    @property
    def swapped(self) -> bool:
        return deal(self.seed, self.rules.jokers) == self.hands[::-1]

    def redealt(self, seed: int) -> "Setup":
        return replace(self, seed=seed, hands=deal(seed, self.rules.jokers))

    def keys_of(self, player: int) -> tuple[str, ...]:
        return self.keys[2 * player - 2 : 2 * player]

    def game(self) -> Game:
        return Game(self.hands, self.rules)

    def match(self, now: float) -> Match:
        seats = [(AutoPlacer if p in self.auto_place else Seat)(p) for p in self.people]
        if self.cpu:
            seats.append(seat_cpu(self.cpu, 2, self.rules, self.seed, self.rival_ms))
        return Match(Referee(self.game(), self.pace, self.handicap), seats, now)


def new_seed() -> int:
    return random.SystemRandom().randrange(100_000, 1_000_000)
