"""Whole games between CPUs, through the same scheduler, referee and engine, on virtual time."""

import math
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import NamedTuple

from ratscrew.engine.cards import deal
from ratscrew.engine.game import PLAYERS
from ratscrew.match.cpu import Simulated, seat_cpu
from ratscrew.match.match import Match
from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup

MOST_CARDS = 20_000  # some deals never end


def play_out(match: Match) -> Iterator[Ruling]:
    """Every ruling of a game between CPUs, up to the win or the cut-off."""
    cards = 0
    while True:
        for ruling in match.step():
            yield ruling
            if ruling.move == "place":
                cards += 1
            if ruling.after.winner or cards == MOST_CARDS:
                return


class SimulatedGame(NamedTuple):
    winner: int | None
    cards: int
    piles: int
    races: tuple[int, int]
    seconds: int


class Trial(NamedTuple):
    """A run of games. The first is the set-up's, and the seeds of the rest follow from it."""

    setup: Setup
    players: tuple[Simulated, Simulated]
    same_deal: bool

    def seeds(self) -> Iterator[int]:
        stream = random.Random(f"{self.setup.seed} games")
        return chain([self.setup.seed], iter(lambda: int(stream.random() * 2**53), None))

    def games(self, seeds: Iterable[int]) -> Iterator[SimulatedGame]:
        """Plays a game for each seed. A rival keeps its speed from one to the next."""
        setup = self.setup
        swapped = self.setup.swapped
        speeds: list[float | None] = [None, None]
        for seed in seeds:
            hands = setup.hands if self.same_deal else deal(seed, setup.rules.jokers)
            if swapped and not self.same_deal:
                hands = hands[::-1]
            cpus = [
                seat_cpu(kind, player, setup.rules, seed, speed)
                for player, kind, speed in zip(PLAYERS, self.players, speeds, strict=True)
            ]
            yield _summed_up(play_out(Match(replace(setup, hands=hands).referee(), cpus)))
            speeds = [cpu.level.slap_ms for cpu in cpus]


def _summed_up(rulings: Iterable[Ruling]) -> SimulatedGame:
    cards = 0
    races = [0, 0]
    for ruling in rulings:
        if ruling.move == "place":
            cards += 1
        elif ruling.won_race:
            races[ruling.player - 1] += 1
    game = ruling.after
    seconds = round(ruling.ms / 1000)
    return SimulatedGame(game.winner, cards, game.piles_taken, (races[0], races[1]), seconds)


@dataclass(slots=True)
class Totals:
    games: int = 0
    wins: list[int] = field(default_factory=lambda: [0, 0])
    races: list[int] = field(default_factory=lambda: [0, 0])
    cards: int = 0
    piles: int = 0
    # Of finished games. As counts, so that memory does not grow with the run.
    by_cards: Counter[int] = field(default_factory=Counter)
    by_seconds: Counter[int] = field(default_factory=Counter)

    @property
    def unfinished(self) -> int:
        return self.games - sum(self.wins)

    def add(self, result: SimulatedGame) -> None:
        self.games += 1
        self.cards += result.cards
        self.piles += result.piles
        self.races = [sum(pair) for pair in zip(self.races, result.races, strict=True)]
        if result.winner:
            self.wins[result.winner - 1] += 1
            self.by_cards[result.cards] += 1
            self.by_seconds[result.seconds] += 1


def interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson interval of a win rate, which holds up near 0 and 100% too."""
    z = 1.96
    centre = (wins + z * z / 2) / (games + z * z)
    spread = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0.0, centre - spread), min(1.0, centre + spread)
