"""Whole games between CPUs, through the same scheduler, referee and engine, on virtual time."""

import math
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ratscrew.engine.game import PLAYERS
from ratscrew.match.cpu import Simulated, seat_cpu
from ratscrew.match.referee import Referee
from ratscrew.match.rulings import Ruling
from ratscrew.match.scheduler import Match
from ratscrew.match.setup import Setup

MOST_CARDS = 20_000  # some deals never end


def play_out(match: Match) -> Iterator[Ruling]:
    """Every ruling of a game between CPUs, up to the win or the cut-off."""
    cards = 0
    while True:
        for ruling in match.step():
            yield ruling
            cards += ruling.move == "place"
            if ruling.after.winner or cards == MOST_CARDS:
                return


@dataclass(frozen=True, slots=True)
class SimulatedGame:
    winner: int | None
    cards: int
    piles: int
    races: tuple[int, int]
    seconds: int


def simulate(
    setup: Setup, players: tuple[Simulated, Simulated], same_deal: bool
) -> Iterator[SimulatedGame]:
    """One game after another. The first is the set-up's; the seeds of the rest follow from it."""
    seeds = random.Random(f"{setup.seed} games")
    speeds: list[float | None] = [None, None]  # a rival keeps its speed, as it does in a rematch
    swapped = setup.swapped
    while True:
        cpus = [
            seat_cpu(kind, player, setup.rules, setup.seed, speed)
            for player, kind, speed in zip(PLAYERS, players, speeds, strict=True)
        ]
        cards, races = 0, [0, 0]
        for ruling in play_out(Match(Referee(setup.game(), setup.pace, setup.handicap), cpus)):
            if ruling.move == "place":
                cards += 1
            elif ruling.won_race:
                races[ruling.player - 1] += 1
        game = ruling.after
        yield SimulatedGame(
            game.winner, cards, game.piles_taken, (races[0], races[1]), round(ruling.ms / 1000)
        )
        speeds = [cpu.level.slap_ms for cpu in cpus]
        seed = int(seeds.random() * 2**53)
        dealt = setup.redealt(seed).hands
        hands = setup.hands if same_deal else dealt[::-1] if swapped else dealt
        setup = replace(setup, seed=seed, hands=hands)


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
