"""The set-up questions: their order, which of them the flags answer, and what an answer changes."""

from ratscrew.engine.rules import BASIC, Rules
from ratscrew.profile.flags import Flags
from ratscrew.profile.keys import ROLES, fill_keys
from ratscrew.profile.settings import Settings

PATTERN_QUESTIONS = {
    "tens": "Sums of ten",
    "red_sevens": "Red sevens",
    "marriage": "King and queen",
}
HOUSE_RULES = tuple(rule for rule in BASIC if rule not in PATTERN_QUESTIONS)
# Scripts count their way round this list, so newer rules are in the options only.
CHECKLIST = HOUSE_RULES[: HOUSE_RULES.index("piles") + 1]
MULTIPLAYER, LEVEL, HOUSE = "Multiplayer", "CPU level", "House rules"
READY = "Ready"  # stands in on the first screen, where flags leave it nothing to ask
QUESTIONS = (*PATTERN_QUESTIONS, *ROLES[:2], MULTIPLAYER, *ROLES[2:], LEVEL, HOUSE)


def left_open(flags: Flags, answers: Settings) -> list[str]:
    """The questions to ask, given the answers so far."""
    multiplayer = flags.over(answers).multiplayer
    settled = {*flags.rules, *ROLES[: len(flags.keys)], *([LEVEL] if multiplayer else ROLES[2:])}
    if "multiplayer" in flags.options:
        settled.add(MULTIPLAYER)
    if "level" in flags.options:
        settled.add(LEVEL)
    if settled.intersection(HOUSE_RULES):
        settled.add(HOUSE)
    return [question for question in QUESTIONS if question not in settled]


def with_key(flags: Flags, answers: Settings, role: int, key: str) -> Settings:
    keys = flags.over(answers).keys
    chosen = fill_keys((*keys[:role], key), keys)
    # Keys that a flag gave keep their remembered ones, as far as those are still free.
    given = len(flags.keys)
    kept = fill_keys(chosen[given:], (*chosen[given:], *answers.keys[:given]))
    return answers._replace(keys=(*kept[len(kept) - given :], *chosen[given:]))


def without_house_rules(rules: Rules) -> Rules:
    return Rules(**{rule: getattr(rules, rule) for rule in PATTERN_QUESTIONS})
