"""The answers given so far on the first screen, and the row that asks each question."""

from collections.abc import Iterable
from typing import Any

from ratscrew.engine.rules import BASIC, SWITCHES
from ratscrew.match.levels import CPU_NAMES, NUMBERED, Opponent
from ratscrew.profile.flags import Flags
from ratscrew.profile.keys import refusal
from ratscrew.profile.settings import Settings
from ratscrew.text.cells import shorten_names
from ratscrew.text.wording import changed_rules, describe_level
from ratscrew.ui.home.checklist import Checklist
from ratscrew.ui.home.questions import HOUSE_RULES, PATTERN_QUESTIONS, Question, with_key
from ratscrew.ui.kit import choices
from ratscrew.ui.kit.choices import overruling, together
from ratscrew.ui.kit.effects import Deal, Save
from ratscrew.ui.kit.rows import KEY_USES, Choice, Complaint, Keys, Row, Switch
from ratscrew.ui.kit.screen import Effects, Open
from ratscrew.ui.kit.session import Session

YES_NO = ("yes", "no")


class Answers:
    """Answers are saved only when a game or another screen is opened, so Esc drops them."""

    def __init__(self, session: Session):
        self._session = session
        self._given: list[Save] = []

    @property
    def settings(self) -> Settings:
        return together(*self._given).change(self._session.settings)

    @property
    def flags(self) -> Flags:
        return together(*self._given).change_flags(self._session.flags)

    @property
    def chosen(self) -> Settings:
        return self.flags.over(self.settings)

    def give(self, answer: Save) -> None:
        self._given.append(answer)

    def save(self) -> list[Save]:
        """The effects that save them. Another window's changes stay."""
        given = self._given
        self._given = []
        return [together(*given)] if given else []

    def deal(self) -> Effects:
        terms = self.flags.terms(self.settings)
        return [*self.save(), Deal(self._session.dealt(terms))]

    def rows(self, questions: Iterable[Question]) -> list[Row]:
        chosen = self.chosen
        return [self._row(question, chosen) for question in questions]

    def _row(self, question: Question, chosen: Settings) -> Row:
        if question in PATTERN_QUESTIONS:
            return Switch(
                PATTERN_QUESTIONS[question],
                f"Also slap {SWITCHES[question].meaning}",
                SWITCHES[question].example,
                on=getattr(chosen.rules, question),
                words=YES_NO,
                change=lambda on: self.give(choices.rules(**{question: on})),
            )
        if question == "multiplayer":
            return Switch(
                "Multiplayer?",
                "Yes: two people share this keyboard. No: play the CPU.",
                on=chosen.multiplayer,
                words=("yes", "no, play the CPU"),
                change=lambda on: self.give(choices.setting("multiplayer", on)),
            )
        if question == "level":
            numbers = " ".join(f"{number} {level}" for number, level in enumerate(NUMBERED, 1))
            return Choice(
                "CPU level",
                f"{CPU_NAMES[chosen.level]}: {describe_level(chosen.level)}. Or press {numbers}",
                value=chosen.level,
                choices={level: f"{name} ({level})" for level, name in CPU_NAMES.items()},
                change=self.give_level,
            )
        if question == "house":
            house_rules = ", ".join(changed_rules(chosen.rules, but=PATTERN_QUESTIONS))
            about = "Y opens a list: more patterns, other penalties, a short game."
            if house_rules:
                about = f"On: {house_rules}. Y changes them, and N turns them off."
            return Switch(
                "House rules?", about, on=bool(house_rules), words=YES_NO, change=self._house_rules
            )
        return self._keys_row(1 if question == "first keys" else 2)

    def give_level(self, level: Opponent) -> None:
        self.give(choices.setting("level", level))

    def _house_rules(self, yes: bool) -> Effects:
        def play(changed: dict[str, Any]) -> Effects:
            self.give(choices.rules(**changed))
            return self.deal()

        if yes:
            return [Open(Checklist(self.chosen.rules, self._session.look(), play))]
        self.give(choices.rules(**{rule: BASIC[rule] for rule in HOUSE_RULES}))
        return None

    def _keys_row(self, seat: int) -> Row:
        flags = self.flags
        one, two = flags.seated(self.settings)
        names = shorten_names((one.name, two.name), 10)
        keys = flags.keys_for(self.settings)
        first_role = 2 * seat - 2

        def change(which: int, key: str) -> None:
            role = first_role + which
            roles = [f"{name}'s {use} key" for name in names for use in KEY_USES]
            if reason := refusal(key, keys[:role], roles):
                raise Complaint(reason)
            overrule = overruling("keys") if role < len(flags.keys) else overruling()
            self.give(Save(lambda saved: with_key(saved, overrule(flags), role, key), overrule))

        about = "One key puts a card on the pile, and the other slaps it."
        own = keys[first_role : first_role + 2]
        return Keys(f"{names[seat - 1]}'s keys", about, keys=own, change=change)
