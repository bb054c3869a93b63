"""Computer players. Each plans when it will next place and slap, from the public moves alone."""

import math
import random
from statistics import NormalDist
from typing import Literal

from ratscrew.engine.cards import JOKER, LOOKALIKE_RANKS, RED_SUITS, Card, Cards
from ratscrew.engine.patterns import PATTERNS, find
from ratscrew.engine.rules import Rules, patterns_in_play
from ratscrew.match.levels import LEVELS, OPPONENTS, Level, Opponent, level_at, rival_after
from ratscrew.match.memory import Memory
from ratscrew.match.seats import PublicMove, Seat
from ratscrew.match.timing import NEVER

FASTEST = 180  # no reaction is quicker than this
SPREAD = 0.35  # of the log of the time above FASTEST
COMMITTED = 200  # a slap due this soon can't be held back
SLOWER_PER_PATTERN = 0.03  # for each pattern in play beyond the basic two
SLOWER_ON_WEAK_SPOT = 1.5
SMALL_PILE = 3  # cards


def lookalikes(card: Card) -> Cards:
    """What a hasty eye takes this card for: the other colour, or a rank of much the same shape."""
    if card.rank == JOKER:
        return ()
    recoloured = Card(card.rank, "S" if card.suit in RED_SUITS else "H")
    return recoloured, Card(LOOKALIKE_RANKS.get(card.rank, card.rank), card.suit)


class Cpu(Seat):
    is_computer = True

    def __init__(self, player: int, level: Level, rules: Rules, seed: int):
        super().__init__(player)
        self.level = level
        self._patterns = patterns_in_play(rules)
        self._crowding = 1 + SLOWER_PER_PATTERN * (len(self._patterns) - 2)
        # Two streams, so that what the pile shows can never shift when it places.
        self._placing = random.Random(f"{seed} {player} place")
        self._slapping = random.Random(f"{seed} {player} slap")
        self._memory = (
            Memory(player, level.recalls, level.provoked_by, seed) if level.recalls else None
        )

    def begin(self) -> None:
        if self.player == 1:
            self._plan_place(0)

    def see(self, move: PublicMove) -> None:
        memory = self._memory if self._memory and self._memory.see(move) else None
        if move.move == "place":
            self.place_at = NEVER
            self.from_memory = False
            self._see_card(move)
            if memory and move.matches:
                self.slap_at = move.ms + memory.reaction(move.player == self.player)
                self.from_memory = True
        elif move.player == self.player and move.move != "collect":
            self.slap_at = NEVER
        elif move.move in ("slap", "let-off") and move.pile:
            self._see_wrong_slap(move)
        if not move.pile and move.move != "late":
            self.place_at = NEVER
            # A slap on its way still lands on the pile on show, and so gives the race its margin.
            if self.slap_at >= move.cleared_at:
                self.slap_at = NEVER
        if move.placer != self.player:
            self.place_at = NEVER
        elif self.place_at == NEVER:
            self._plan_place(max(move.ms, move.lead_from))

    def _plan_place(self, ms: float) -> None:
        self.place_at = ms + self.level.place_ms * (0.8 + 0.4 * self._placing.random())

    def _see_card(self, card: PublicMove) -> None:
        if not 0 <= self.slap_at - card.ms <= COMMITTED:
            self.slap_at = card.ms + self.slap_after(card)

    def _see_wrong_slap(self, slap: PublicMove) -> None:
        if self.slap_at - slap.ms > COMMITTED:
            self.slap_at = NEVER

    def slap_after(self, card: PublicMove) -> float:
        roll = self._slapping.random()
        pile = card.pile
        if card.matches:
            if roll >= self.level.misses:
                effort = min(PATTERNS[name].effort for name in card.matches)
                if self._is_weak_spot(card):
                    effort *= SLOWER_ON_WEAK_SPOT
                return self._reaction(effort)
        elif roll < self.level.flinches and any(
            find(self._patterns, (*pile[:-1], twin)) for twin in lookalikes(pile[-1])
        ):
            return self._reaction(1.0)
        return NEVER

    def _is_weak_spot(self, card: PublicMove) -> bool:
        match self.level.slow_on:
            case "sandwiches":
                return card.matches == ("sandwich",)
            case "challenges":
                return card.in_challenge
            case "its own cards":
                return card.player == self.player
            case "small piles":
                return len(card.pile) <= SMALL_PILE
        return False

    def _reaction(self, effort: float) -> float:
        median = max(FASTEST + 10, self.level.slap_ms * effort * self._crowding)
        scatter = NormalDist(0, SPREAD).inv_cdf(self._slapping.random() or 0.5)
        return FASTEST + (median - FASTEST) * math.exp(scatter)


class Rival(Cpu):
    """Follows the player, aiming to win half the races."""

    races = 0

    def see(self, move: PublicMove) -> None:
        if move.won_race:
            won = move.player == self.player
            self.level = level_at(rival_after(self.level.slap_ms, self.races, won))
            self.races += 1
        super().see(move)


class Gambler(Cpu):
    """Slaps every card placed in answer to a challenge unseen, and otherwise plays as usual."""

    def _see_card(self, card: PublicMove) -> None:
        if card.in_challenge:
            least, spread = (30, 60) if card.player == self.player else (200, 80)
            self.slap_at = card.ms + least + spread * self._slapping.random()
        else:
            super()._see_card(card)


Simulated = Opponent | Literal["never", "gambler"]
SIMULATED: tuple[Simulated, ...] = (*OPPONENTS, "never", "gambler")


def seat_cpu(
    kind: Simulated, player: int, rules: Rules, seed: int, rival_ms: float | None = None
) -> Cpu:
    medium = LEVELS["medium"]
    if kind == "rival":
        return Rival(player, level_at(rival_ms or medium.slap_ms), rules, seed)
    if kind == "gambler":
        return Gambler(player, medium, rules, seed)
    if kind == "never":
        return Cpu(player, medium._replace(misses=1.0, flinches=0.0), rules, seed)
    return Cpu(player, LEVELS[kind], rules, seed)
