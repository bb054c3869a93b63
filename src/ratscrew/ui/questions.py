"""The set-up questions: their order, which of them the flags answer, and what an answer changes."""

from dataclasses import dataclass, field, replace
from typing import Any

from ratscrew.engine.rules import BASIC, Rules, amend
from ratscrew.match.keys import ROLES, fill_keys
from ratscrew.storage.settings import Answers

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
    level: str | None = None

    def over(self, answers: Answers) -> Answers:
        return Answers(
            amend(answers.rules, **self.rules),
            fill_keys(self.keys, answers.keys),
            answers.multiplayer if self.multiplayer is None else self.multiplayer,
            self.level or answers.level,
        )

    def leave_open(self, answers: Answers) -> list[str]:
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

    def with_key(self, answers: Answers, role: int, key: str) -> Answers:
        keys = self.over(answers).keys
        chosen = fill_keys((*keys[:role], key), keys)
        # Keys that a flag gave keep their remembered ones, as far as those are still free.
        given = len(self.keys)
        kept = fill_keys(chosen[given:], (*chosen[given:], *answers.keys[:given]))
        return replace(answers, keys=(*kept[len(kept) - given :], *chosen[given:]))


def without_house_rules(rules: Rules) -> Rules:
    return Rules(**{rule: getattr(rules, rule) for rule in PATTERN_QUESTIONS})
