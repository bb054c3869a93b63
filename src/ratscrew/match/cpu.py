"""Players made of plans: when each will next press its place key and its slap key.

They are shown the pile and never a hand.
"""

import math
import random
from statistics import NormalDist

from ratscrew.engine.cards import JACK, KING, QUEEN, RED_SUITS, Card, Cards
from ratscrew.engine.patterns import PATTERNS, find
from ratscrew.engine.rules import Rules, patterns_in_play
from ratscrew.match.levels import LEVELS, RIVAL, Level, level_at, rival_after
from ratscrew.match.timing import NEVER

FASTEST = 180  # no reaction is quicker than this
SPREAD = 0.35  # of the log of the time above FASTEST
COMMITTED = 200  # a slap due this soon can't be held back
SLOWER_PER_PATTERN = 0.03  # for each pattern in play beyond the basic two

_LOOKALIKE_RANKS = {6: 9, 9: 6, 3: 8, 8: 3, JACK: KING, QUEEN: JACK, KING: QUEEN}


def lookalikes(card: Card) -> Cards:
    """What a hasty eye takes this card for: the other colour, or a rank of much the same shape."""
    recoloured = Card(card.rank, "S" if card.suit in RED_SUITS else "H")
    return recoloured, Card(_LOOKALIKE_RANKS.get(card.rank, card.rank), card.suit)


class Cpu:
    def __init__(self, player: int, level: Level, rules: Rules, seed: int):
        self.player, self.level = player, level
        self.place_at = self.slap_at = NEVER
        self._patterns = patterns_in_play(rules)
        self._crowding = 1 + SLOWER_PER_PATTERN * (len(self._patterns) - 2)
        # Two streams, so that what the pile shows can never shift when it places.
        self._placing = random.Random(f"{seed} {player} place")
        self._slapping = random.Random(f"{seed} {player} slap")

    def plan_place(self, now: float) -> None:
        self.place_at = now + self.level.place_ms * (0.8 + 0.4 * self._placing.random())

    def see_card(self, now: float, pile: Cards, matches: tuple[str, ...], challenge: bool) -> None:
        if self.slap_at - now <= COMMITTED:
            return
        self.slap_at = NEVER
        roll = self._slapping.random()
        if matches:
            if roll >= self.level.misses:
                self.slap_at = now + self._reaction(min(PATTERNS[name].effort for name in matches))
        elif roll < self.level.flinches and any(
            find(self._patterns, (*pile[:-1], card)) for card in lookalikes(pile[-1])
        ):
            self.slap_at = now + self._reaction(1.0)

    def see_take(self, cleared_at: float) -> None:
        """A slap on its way still lands on the pile on show, and so gives the race its margin."""
        self.place_at = NEVER
        if self.slap_at >= cleared_at:
            self.slap_at = NEVER

    def see_race(self, won: bool) -> None:
        """Only the rival learns from it."""

    def _reaction(self, effort: float) -> float:
        median = max(FASTEST + 10, self.level.slap_ms * effort * self._crowding)
        luck = NormalDist(0, SPREAD).inv_cdf(self._slapping.random() or 0.5)
        return FASTEST + (median - FASTEST) * math.exp(luck)


class Rival(Cpu):
    """Follows the player, aiming to win half the races."""

    races = 0

    def see_race(self, won: bool) -> None:
        self.level = level_at(rival_after(self.level.slap_ms, self.races, won))
        self.races += 1


class Gambler(Cpu):
    """Slaps every card placed in answer to a challenge unseen, and otherwise plays as usual."""

    def see_card(self, now: float, pile: Cards, matches: tuple[str, ...], challenge: bool) -> None:
        if challenge:
            self.slap_at = now + 30 + 60 * self._slapping.random()
        else:
            super().see_card(now, pile, matches, challenge)


SIMULATED = (*LEVELS, RIVAL, "never", "gambler")


def seat_cpu(kind: str, player: int, rules: Rules, seed: int, rival_ms: float | None = None) -> Cpu:
    medium = LEVELS["medium"]
    if kind == RIVAL:
        return Rival(player, level_at(rival_ms or medium.slap_ms), rules, seed)
    if kind == "gambler":
        return Gambler(player, medium, rules, seed)
    if kind == "never":
        return Cpu(player, medium._replace(misses=1.0, flinches=0.0), rules, seed)
    return Cpu(player, LEVELS[kind], rules, seed)
