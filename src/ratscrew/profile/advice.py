"""What a player should practise. docs/decisions.md gives the rules."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from operator import attrgetter
from typing import Literal, NamedTuple

from ratscrew.engine.patterns import PATTERNS, PatternName
from ratscrew.match.attempts import Attempt
from ratscrew.match.levels import LEVELS
from ratscrew.match.tally import median
from ratscrew.match.timing import GUESS

LATELY = 30  # chances at one pattern
FEWEST_MISSES = 4
MORE_MISSED = 3  # than were spotted
FEWEST_FLINCHES = 3
FEWEST_RARE_FLINCHES = 2
FEWEST_TIMED = 4  # slaps, to compare one pattern's speed with the others'
FEWEST_ALONE = 20  # slaps, if it is the only pattern that they have met
FEWEST_FOR_A_FIGURE = 3
# A pattern is slow if it takes this much longer than the others, allowing for its being harder...
SLOWER = 0.15
# ...and by more than luck would explain. This is about twice the scatter of a single slap.
LUCK = 0.48
# The slowest slaps are never timed, since the pattern has gone by then. They show as misses.
USUALLY_MISSED = 0.3
MISSES_AS_SLOWNESS = 0.3
TIME_ENOUGH = 1.2  # times their usual slap
SLAPS_ANYWAY = 0.5  # of the races that they lose


class Skill(NamedTuple):
    """How somebody has done at one pattern lately."""

    pattern: PatternName
    spotted: int
    missed: int
    times: list[int]  # of the slaps, in ms
    flinches: int  # wrong slaps at its near misses

    @property
    def chances(self) -> int:
        return self.spotted + self.missed

    @property
    def missed_share(self) -> float:
        return self.missed / max(1, self.chances)

    @property
    def usual_ms(self) -> int | None:
        return median(Counter(self.times)) if len(self.times) >= FEWEST_FOR_A_FIGURE else None


class Advice(NamedTuple):
    weakness: Literal["missing", "flinching", "slow"]
    skill: Skill


def advise(attempts: Sequence[Attempt]) -> Advice | None:
    """The one thing to practise, or None if nothing stands out. The attempts are oldest first."""
    skills = skills_in(attempts)
    for skill in skills:  # the most missed first
        if skill.missed >= max(FEWEST_MISSES, skill.spotted + MORE_MISSED):
            return Advice("missing", skill)
    wrong_slaps = sum(attempt.kind == "wrong" for attempt in attempts)
    for skill in sorted(skills, key=_flinches_then_novelty, reverse=True):
        fewest = FEWEST_RARE_FLINCHES if PATTERNS[skill.pattern].is_seldom_near else FEWEST_FLINCHES
        # Somebody who slaps at anything hits near misses too, but those are few among their slaps.
        if skill.flinches >= max(fewest, wrong_slaps / 3):
            return Advice("flinching", skill)
    timed = [skill for skill in skills if len(skill.times) >= FEWEST_TIMED]
    slowest = max(timed, key=partial(_slowness, skills), default=None)
    return Advice("slow", slowest) if slowest and _slowness(skills, slowest) >= 1 else None


def skills_in(attempts: Sequence[Attempt]) -> list[Skill]:
    """A skill for each pattern that was met, the most missed first."""
    usual_ms = median(Counter(_times(attempts)))
    skills = [_skill(name, attempts, usual_ms) for name in PATTERNS]
    met = [skill for skill in skills if skill.chances or skill.flinches]
    return sorted(met, key=attrgetter("missed_share"), reverse=True)


def costliest(attempts: Sequence[Attempt]) -> tuple[PatternName | None, int]:
    """The pattern that cost the most cards in one game, or None for wrong slaps; and how many."""
    costs = Counter[PatternName | None]({None: 0})
    for attempt in attempts:
        costs[attempt.patterns[-1] if attempt.patterns else None] += attempt.cards
    return costs.most_common(1)[0]


def _skill(name: PatternName, attempts: Sequence[Attempt], usual_ms: int | None) -> Skill:
    # Losing a race is no miss, unless there was time enough or they slap even when they are beaten.
    lost = Counter(attempt.kind for attempt in attempts if name not in attempt.patterns)
    slaps_anyway = lost["late"] >= max(FEWEST_TIMED, SLAPS_ANYWAY * (lost["late"] + lost["gone"]))
    time_enough = 0 if slaps_anyway else TIME_ENOUGH * (usual_ms or LEVELS["easy"].slap_ms)
    spotted: list[Attempt] = []  # of two patterns at once, nobody knows which was spotted
    missed = flinches = 0
    for attempt in reversed(attempts):
        if len(spotted) + missed == LATELY:
            break
        if name in attempt.near:
            flinches += 1
        elif attempt.patterns == (name,) and attempt.kind in ("hit", "late"):
            spotted.append(attempt)
        elif name in attempt.patterns:
            missed += attempt.kind == "miss" or (
                attempt.kind == "gone" and attempt.ms >= time_enough
            )
    return Skill(name, len(spotted), missed, _times(spotted), flinches)


def _flinches_then_novelty(skill: Skill) -> tuple[int, bool]:
    """One wrong slap can be near two patterns. The less familiar is then the likelier cause."""
    return skill.flinches, skill.pattern not in ("double", "sandwich")


def _times(attempts: Iterable[Attempt]) -> list[int]:
    return [one.ms for one in attempts if one.kind in ("hit", "late") and one.ms >= GUESS]


def _slowness(skills: list[Skill], skill: Skill) -> float:
    """At least 1 if the pattern is slow. With no other pattern, it is the one to practise."""
    others = [other for other in skills if other is not skill]
    if not others:
        return len(skill.times) / FEWEST_ALONE
    own_logs = list(map(math.log, skill.times))
    other_logs = [math.log(ms) for other in others for ms in other.times]
    if len(other_logs) < FEWEST_TIMED:
        return 0
    other_efforts = [PATTERNS[other.pattern].effort for other in others for _ in other.times]
    allowance = max(0, math.log(PATTERNS[skill.pattern].effort / _mean(other_efforts)))
    untimed = MISSES_AS_SLOWNESS * max(0, skill.missed_share - USUALLY_MISSED)
    slower_by = _mean(own_logs) - _mean(other_logs) - allowance + untimed
    return slower_by / max(SLOWER, LUCK * math.sqrt(1 / len(own_logs) + 1 / len(other_logs)))


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)
