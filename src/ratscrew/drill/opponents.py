"""Which of the ladder's opponents a score is like. Each plays the same cards."""

from functools import lru_cache

from ratscrew.drill.cards import DrillCard, Plan, daily_plan, drill_cards
from ratscrew.drill.drill import score
from ratscrew.engine.rules import rules_with
from ratscrew.match.attempts import Attempt
from ratscrew.match.cpu import Cpu
from ratscrew.match.levels import LEVELS, Opponent
from ratscrew.match.seats import PublicMove

TRIES = 6  # by each level, to even out its luck


def nearest_opponent(plan: Plan, points: int) -> Opponent:
    cards = drill_cards(plan)
    rules = rules_with(plan.weights)

    def distance(level: Opponent) -> float:
        total = sum(_score_of(Cpu(1, LEVELS[level], rules, seed), cards) for seed in range(TRIES))
        return abs(total / TRIES - points)

    return min(LEVELS, key=distance)


@lru_cache(maxsize=4)
def daily_match(day: int, points: int) -> Opponent:
    return nearest_opponent(daily_plan(day), points)


def _score_of(cpu: Cpu, cards: list[DrillCard]) -> int:
    attempts = []
    for card in cards:
        seen = PublicMove(0, "place", 2, card.pile, card.matches, False, False, None, 0)
        if (ms := cpu.slap_after(seen)) < card.until - card.ms:
            attempts.append(Attempt("hit" if card.matches else "wrong", ms=round(ms)))
    return score(attempts)
