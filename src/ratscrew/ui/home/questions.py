"""The set-up questions: their order, which of them the flags answer, and what an answer changes.

Scripts answer these by position, so the order and the checklist are as they were first released.
"""

from typing import Literal, NamedTuple

from ratscrew.engine.rules import BASIC
from ratscrew.profile.flags import Flags
from ratscrew.profile.keys import fill_keys
from ratscrew.profile.settings import Settings

Question = Literal[
    "tens", "red_sevens", "marriage", "first keys", "multiplayer", "second keys", "level", "house"
]

PATTERN_QUESTIONS: dict[Question, str] = {
    "tens": "Sums of ten?",
    "red_sevens": "Red sevens?",
    "marriage": "King and queen?",
}
HOUSE_RULES = tuple(rule for rule in BASIC if rule not in PATTERN_QUESTIONS)
CHECKLIST = (
    "top_bottom",
    "divorce",
    "big_mac",
    "run_of_3",
    "run_of_4",
    "flush",
    "sandwich",
    "ten_stops",
    "slap_in",
    "penalty",
    "piles",
)


class Questions(NamedTuple):
    """The questions on the first screen, in order, and those of them that no flag answers."""

    shown: list[Question]
    asked: list[Question]

    def after(self, row: int) -> int | None:
        """The row of the first question to ask below this row."""
        return next((at for at in self._asked_rows() if at > row), None)

    def before(self, row: int) -> int | None:
        return next((at for at in reversed(self._asked_rows()) if at < row), None)

    def _asked_rows(self) -> list[int]:
        return list(map(self.shown.index, self.asked))


def questions_for(flags: Flags, answers: Settings) -> Questions:
    opponent: Question = "second keys" if flags.over(answers).multiplayer else "level"
    shown: list[Question] = [*PATTERN_QUESTIONS, "first keys", "multiplayer", opponent, "house"]
    settled = {*flags.rules, *flags.options}
    if flags.keys:
        settled.add("first keys")
    if len(flags.keys) == 4:
        settled.add("second keys")
    if settled.intersection(HOUSE_RULES):
        settled.add("house")
    return Questions(shown, [question for question in shown if question not in settled])


def with_key(settings: Settings, flags: Flags, role: int, key: str) -> Settings:
    """Gives one of the four roles a key. A later role that had that key gets a spare one."""
    players = flags.seated(settings)
    keys = flags.keys_for(settings)
    chosen = fill_keys((*keys[:role], key), keys)
    # The roles that a flag gave keep their remembered keys, as far as those are still free.
    given = len(flags.keys)
    kept = fill_keys(chosen[given:], (*chosen[given:], *settings.keys_for(players)[:given]))
    return settings.with_keys(players, (*kept[len(kept) - given :], *chosen[given:]))
