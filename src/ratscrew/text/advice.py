"""The advice, and how somebody is doing, in words."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from ratscrew.engine.patterns import PATTERNS, PatternName
from ratscrew.match.tally import median
from ratscrew.profile.advice import Advice, Skill
from ratscrew.series.ladder import Step
from ratscrew.text.wording import capital, count, example

ENOUGH_TO_SAY = 20  # chances, before no advice means that no pattern is weak
FEWEST_FOR_A_TREND = 6  # games or drills
A_REAL_CHANGE = 0.1  # of the usual slap
LUCKY_STEPS = 2.5  # from one game to the next; luck seldom makes a larger change


def plural(pattern: PatternName) -> str:
    return PATTERNS[pattern].plural


def goal_words(step: Step) -> tuple[str, ...]:
    """What each star of a step is for."""
    patterns = plural(step.teaches) if step.slaps > 1 else PATTERNS[step.teaches].title
    return "the win", "no wrong slap", f"{step.slaps} {patterns}"


def pattern_words(step: Step) -> str:
    pattern = PATTERNS[step.teaches]
    return (
        f"{'New' if step.is_new else 'Look out for'}: {pattern.title}, {example(pattern.example)}."
    )


def dropped_words(step: Step) -> str:
    return f"{capital(plural(step.drops))} no longer count." if step.drops else ""


def advice_words(advice: Advice) -> str:
    skill = advice.skill
    patterns = plural(skill.pattern)
    if advice.weakness == "missing":
        return f"You missed {skill.missed} of your last {skill.chances} {patterns}."
    if advice.weakness == "flinching":
        return f"{skill.flinches} of your wrong slaps only looked like {patterns}."
    return f"{capital(patterns)} take you {skill.usual_ms} ms. You can be quicker."


def no_advice_words(skills: Sequence[Skill]) -> str:
    if sum(skill.chances for skill in skills) < ENOUGH_TO_SAY:
        return "It is too early to say what to practise. Play a few more games."
    return "No pattern stands out as your weakest."


def trend_figures(trend: Sequence[int]) -> list[int]:
    """The usual slap of the earlier half and of the later, or of all if that is steady."""
    if len(trend) < FEWEST_FOR_A_TREND:
        return []
    half = len(trend) // 2
    before = median(Counter(trend[:half])) or 0
    now = median(Counter(trend[-half:])) or 0
    usual_step = sum(abs(one - two) for one, two in pairwise(trend)) / (len(trend) - 1)
    luck = LUCKY_STEPS * usual_step / math.sqrt(half)
    if abs(now - before) >= max(A_REAL_CHANGE * before, luck):
        return [before, now]
    return [median(Counter(trend)) or 0]


def trend_words(trend: Sequence[int], each: str) -> str:
    lately = f"Last {count(len(trend), each)}"
    match trend_figures(trend):
        case [before, now]:
            return f"{lately}: {'quicker' if now < before else 'slower'}, from {before} to {now} ms"
        case [usual]:
            return f"{lately}: steady, at about {usual} ms"
    return ""
