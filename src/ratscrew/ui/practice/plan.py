"""Which patterns a drill deals, and how often."""

from collections.abc import Sequence

from ratscrew.drill.cards import SECONDS, Plan
from ratscrew.engine.patterns import PatternName
from ratscrew.engine.rules import Rules, patterns_in_play
from ratscrew.ui.kit.effects import StartDrill

WEAKEST_WEIGHTS = (4, 2)  # against 1 for each of the rest


def drill_plan(rules: Rules, asked: StartDrill, weakest: Sequence[PatternName], seed: int) -> Plan:
    weights: dict[PatternName, float]
    if asked.pattern:
        weights = {"double": 0, asked.pattern: 1}  # a double always counts
    else:
        weights = {pattern.name: 1 for pattern in patterns_in_play(rules)}
        weights |= zip((name for name in weakest if name in weights), WEAKEST_WEIGHTS, strict=False)
    return Plan(seed, weights, asked.seconds or SECONDS)
