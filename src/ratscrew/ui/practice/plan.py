"""Which patterns a drill deals, and how often."""

from ratscrew.drill.cards import SECONDS, Plan
from ratscrew.engine.patterns import PatternName
from ratscrew.engine.rules import Rules, patterns_in_play
from ratscrew.profile.advice import Advice
from ratscrew.ui.kit.effects import StartDrill

ADVISED_WEIGHT = 4  # against 1 for each of the rest
LADDER_SECONDS = 30


def drill_plan(rules: Rules, asked: StartDrill, advice: Advice | None, seed: int) -> Plan:
    weights: dict[PatternName, float] = {pattern.name: 1 for pattern in patterns_in_play(rules)}
    if asked.pattern:
        weights = {"double": 0, asked.pattern: 1}  # a double always counts
    elif advice:
        weights[advice.skill.pattern] = ADVISED_WEIGHT
    return Plan(
        seed, weights, asked.seconds or (LADDER_SECONDS if asked.for_the_ladder else SECONDS)
    )
