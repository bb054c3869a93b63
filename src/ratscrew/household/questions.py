"""The set-up questions: their order, which of them the flags answer, and what an answer changes."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from ratscrew.engine.cards import Hands, deal
from ratscrew.engine.rules import BASIC, Rules, amend
from ratscrew.household.settings import Settings
from ratscrew.match.keys import ROLES, fill_keys
from ratscrew.match.levels import Opponent
from ratscrew.match.setup import Setup
from ratscrew.match.timing import PACE

PATTERN_QUESTIONS = {
    "tens": "Sums of ten",
    "red_sevens": "Red sevens",
    "marriage": "King and queen",
}
HOUSE_RULES = tuple(rule for rule in BASIC if rule not in PATTERN_QUESTIONS)
MULTIPLAYER, LEVEL, HOUSE = "Multiplayer", "CPU level", "House rules"
QUESTIONS = (*PATTERN_QUESTIONS, *ROLES[:2], MULTIPLAYER, *ROLES[2:], LEVEL, HOUSE)


@dataclass(frozen=True, slots=True)
class Flags:
    """The answers that the command line gave. They are never remembered."""

    rules: dict[str, Any] = field(default_factory=dict)
    keys: tuple[str, ...] = ()
    multiplayer: bool | None = None
    level: Opponent | None = None
    names: tuple[str, ...] = ()
    seed: int | None = None
    hands: Hands | None = None
    swap: bool = False
    pace: int = PACE
    handicap: tuple[int, int] = (0, 0)

    def dealt(self, rules: Rules, new_seed: Callable[[], int]) -> Setup:
        """The set-up as far as the flags for the deal and the timing settle it."""
        seed = new_seed() if self.seed is None else self.seed
        hands = self.hands or deal(seed)
        hands = (hands[1], hands[0]) if self.swap else hands
        return Setup(hands, seed, rules, pace=self.pace, handicap=self.handicap)

    def over(self, answers: Settings) -> Settings:
        return Settings(
            amend(answers.rules, **self.rules),
            fill_keys(self.keys, answers.keys),
            answers.multiplayer if self.multiplayer is None else self.multiplayer,
            self.level or answers.level,
        )

    def leave_open(self, answers: Settings) -> list[str]:
        """The questions to ask, given the answers so far."""
        multiplayer = self.over(answers).multiplayer
        settled = {*self.rules, *ROLES[: len(self.keys)], *([LEVEL] if multiplayer else ROLES[2:])}
        if self.multiplayer is not None:
            settled.add(MULTIPLAYER)
        if self.level:
            settled.add(LEVEL)
        if settled.intersection(HOUSE_RULES):
            settled.add(HOUSE)
        return [question for question in QUESTIONS if question not in settled]

    def with_key(self, answers: Settings, role: int, key: str) -> Settings:
        keys = self.over(answers).keys
        chosen = fill_keys((*keys[:role], key), keys)
        # Keys that a flag gave keep their remembered ones, as far as those are still free.
        given = len(self.keys)
        kept = fill_keys(chosen[given:], (*chosen[given:], *answers.keys[:given]))
        return answers._replace(keys=(*kept[len(kept) - given :], *chosen[given:]))


def without_house_rules(rules: Rules) -> Rules:
    return Rules(**{rule: getattr(rules, rule) for rule in PATTERN_QUESTIONS})
