"""Ten opponents to beat in turn. Each teaches one pattern."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated, NamedTuple

from ratscrew.engine.patterns import Matches, PatternName
from ratscrew.engine.rules import Penalty, Rules, rules_with
from ratscrew.match.levels import CPU_NAMES, Opponent
from ratscrew.match.rulings import Ruling

MINUTES = 2
STARS = 3  # on each step
BASIC_PATTERNS: Matches = ("double", "sandwich")
Stars = Mapping[Opponent, Annotated[int, range(1, STARS + 1)]]


class Step(NamedTuple):
    level: Opponent
    habit: str
    teaches: PatternName
    slaps: int  # of that pattern, for the third star. `expert` has as many in most of its wins.
    penalty: Penalty = "burn"

    @property
    def name(self) -> str:
        return CPU_NAMES[self.level]

    @property
    def rules(self) -> Rules:
        """Doubles and sandwiches, as in the lesson, and the step's own pattern."""
        return replace(rules_with([*BASIC_PATTERNS, self.teaches]), penalty=self.penalty)

    @property
    def is_new(self) -> bool:
        """Whether the step below lacks its pattern."""
        return self.teaches not in BASIC_PATTERNS

    @property
    def drops(self) -> PatternName | None:
        """The pattern of the step below, if that no longer counts."""
        at = STEPS.index(self)
        return STEPS[at - 1].teaches if at and STEPS[at - 1].is_new else None


# From the sixth on a wrong slap burns three, or slapping blind would be the best way up.
STEPS = (
    Step("hippo", "Dozes through most patterns, and is slow to wake.", "double", 5),
    Step("frog", "Hops at a double, but has to think about a sandwich.", "sandwich", 5),
    Step("easy", "Eager, but misses one pattern in three.", "red-sevens", 3),
    Step("medium", "Steady, but now and then can't resist a near miss.", "marriage", 3),
    Step("crocodile", "Snaps fast, except in the middle of a challenge.", "tens", 3),
    Step("hard", "Misses little. Slap blind, and he starts counting.", "top-bottom", 3, "burn-3"),
    Step("ibis", "Watches your cards closely, and his own less so.", "divorce", 2, "burn-3"),
    Step("expert", "Hardly ever misses. Only speed will do.", "run-of-3", 2, "burn-3"),
    Step("lion", "Remembers half the cards, but is slow on a small pile.", "big-mac", 2, "burn-3"),
    Step("pharaoh", "Remembers nearly every card. Win early.", "flush", 1, "burn-3"),
)


def step_for(level: Opponent | None) -> Step:
    return next(step for step in STEPS if step.level == level)


def is_open(step: int, stars: Stars) -> bool:
    """Whether a step, counted from 0, may be played."""
    return step == 0 or STEPS[step - 1].level in stars


def highest_open(stars: Stars) -> int:
    return max(step for step in range(len(STEPS)) if is_open(step, stars))


def slaps_of_its_pattern(step: Step, rulings: Sequence[Ruling]) -> int:
    """How many races Player 1 won for the pattern that the step teaches."""
    won = (ruling for ruling in rulings if ruling.won_race and ruling.player == 1)
    return sum(step.teaches in ruling.before.matches for ruling in won)


def goals_met(step: Step, rulings: Sequence[Ruling]) -> tuple[bool, ...]:
    """For each star, whether Player 1 has earned it. There is none without the win."""
    won = rulings[-1].after.winner == 1
    clean = not any(ruling.wrong_slap and ruling.player == 1 for ruling in rulings)
    return won, won and clean, won and slaps_of_its_pattern(step, rulings) >= step.slaps
