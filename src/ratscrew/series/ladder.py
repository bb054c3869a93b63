"""Ten opponents to beat in turn. Each teaches one pattern."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from ratscrew.engine.game import counts
from ratscrew.engine.patterns import PatternName
from ratscrew.engine.rules import Penalty, Rules, amend, rules_with
from ratscrew.match.levels import CPU_NAMES, Opponent
from ratscrew.match.rulings import Ruling

MINUTES = 2
MANY_CARDS = 35
GOALS = ("win", "with no wrong slap", f"with {MANY_CARDS} cards or more")

Stars = Mapping[Opponent, Annotated[int, range(1, len(GOALS) + 1)]]


class Step(NamedTuple):
    level: Opponent
    habit: str
    teaches: PatternName
    penalty: Penalty = "burn"

    @property
    def name(self) -> str:
        return CPU_NAMES[self.level]

    @property
    def rules(self) -> Rules:
        """Doubles, then sandwiches too, and from then on one more pattern at a time."""
        rules = rules_with([] if self.teaches == "double" else ["sandwich", self.teaches])
        return amend(rules, penalty=self.penalty)


# From the sixth on a wrong slap burns three, or slapping blind would be the best way up.
STEPS = (
    Step("hippo", "Dozes through most doubles, and slaps a 6 on a 9.", "double"),
    Step("frog", "Hops at a double, but has to think about a sandwich.", "sandwich"),
    Step("easy", "Eager, but misses one pattern in three.", "red-sevens"),
    Step("medium", "Steady, but now and then can't resist a near miss.", "marriage"),
    Step("crocodile", "Snaps fast, except in the middle of a challenge.", "tens"),
    Step("hard", "Misses little. Slap blind, and he starts counting.", "top-bottom", "burn-3"),
    Step("ibis", "Watches your cards closely, and his own less so.", "divorce", "burn-3"),
    Step("expert", "Hardly ever misses. Only speed will do.", "run-of-3", "burn-3"),
    Step("lion", "Remembers half the cards, but is slow on a small pile.", "big-mac", "burn-3"),
    Step("pharaoh", "Remembers nearly every card. Win early.", "flush", "burn-3"),
)


def step_for(level: Opponent | None) -> Step:
    return next(step for step in STEPS if step.level == level)


def is_open(step: int, stars: Stars) -> bool:
    """Whether a step, counted from 0, may be played."""
    return step == 0 or STEPS[step - 1].level in stars


def highest_open(stars: Stars) -> int:
    return max(step for step in range(len(STEPS)) if is_open(step, stars))


def goals_met(rulings: Sequence[Ruling]) -> list[str]:
    """Each earns Player 1 a star."""
    game = rulings[-1].after
    if game.winner != 1:
        return []
    clean = not any(ruling.wrong_slap and ruling.player == 1 for ruling in rulings)
    met = True, clean, counts(game)[0] >= MANY_CARDS
    return [goal for goal, is_met in zip(GOALS, met, strict=True) if is_met]
