"""Asks the set-up questions, one key each."""

from collections.abc import Sequence

from ratscrew.engine.rules import Rules, amend
from ratscrew.match.levels import NUMBERED as OPPONENTS
from ratscrew.profile.flags import Flags
from ratscrew.profile.keys import ROLES, refusal
from ratscrew.profile.questions import (
    HOUSE,
    LEVEL,
    MULTIPLAYER,
    READY,
    left_open,
    with_key,
    without_house_rules,
)
from ratscrew.profile.settings import Names, Settings
from ratscrew.text.cells import Line, Size
from ratscrew.ui.home.checklist import Checklist
from ratscrew.ui.home.questions_view import question_page
from ratscrew.ui.kit.effects import Deal, Effects, Open, Quit, Save
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.rules import RulesPage
from ratscrew.ui.kit.screen import Binding, Screen
from ratscrew.ui.kit.session import Session


class Questions(Screen):
    def __init__(self, session: Session):
        self._session, self._step, self._complaint = session, 0, ""
        self._start_again()

    def _start_again(self) -> None:
        settings = self._asked_about = self._session.settings
        self._answers = settings._replace(keys=settings.keys_for(self._names))

    @property
    def _flags(self) -> Flags:
        return self._session.flags

    @property
    def _names(self) -> Names:
        """Both people, also while Player 1 plays the CPU."""
        settings = self._session.settings._replace(multiplayer=True)
        return self._flags.without("multiplayer").seated(settings)

    @property
    def _questions(self) -> list[str]:
        return left_open(self._flags, self._answers)

    @property
    def _question(self) -> str:
        return self._questions[self._step]

    def on_top(self) -> Effects:
        if self._session.settings != self._asked_about:
            self._start_again()
        return None

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        rows = [
            Binding(("enter",), lambda _: self._answer(self._answers)),
            Binding(("backspace",), self._back, "back"),
        ]
        if self._question not in ROLES:
            rules = self._flags.over(self._answers).rules
            rows.append(Binding(("?",), lambda _: [Open(RulesPage(rules))], "rules"))
        if self._question == LEVEL:
            rows.append(Binding(tuple("123456789"[: len(OPPONENTS)]), self._pick_level))
            rows.append(Binding(("up", "down"), self._move_level, repeats=True))
        elif self._question not in (*ROLES, READY):
            rows.append(Binding(("y", "n"), self._yes_or_no))
        return [*rows, Binding(("escape",), lambda _: [Quit()], "quit")]

    def on_key(self, key: Key) -> Effects:
        if key.kind == "press":
            self._complaint = ""
        return super().on_key(key)

    def on_other_key(self, key: Key) -> Effects:
        if self._question in ROLES:
            role = ROLES.index(self._question)
            self._complaint = refusal(key.name, self._flags.over(self._answers).keys[:role]) or ""
            if not self._complaint:
                return self._answer(with_key(self._flags, self._answers, role, key.name))
        elif self._question == LEVEL:
            self._complaint = f"Press a number from 1 to {len(OPPONENTS)}"
        elif self._question != READY:
            self._complaint = "Press Y or N, or Enter for the default"
        return None

    def _back(self, _: Key) -> Effects:
        self._step = max(0, self._step - 1)
        return None

    def _pick_level(self, key: Key) -> Effects:
        return self._answer(self._answers._replace(level=OPPONENTS[int(key.name) - 1]))

    def _move_level(self, key: Key) -> Effects:
        at = OPPONENTS.index(self._answers.level) + (1 if key.name == "down" else -1)
        self._answers = self._answers._replace(level=OPPONENTS[at % len(OPPONENTS)])
        return None

    def _yes_or_no(self, key: Key) -> Effects:
        yes, rules = key.name == "y", self._answers.rules
        if self._question == MULTIPLAYER:
            return self._answer(self._answers._replace(multiplayer=yes))
        if self._question != HOUSE:
            return self._choose_rules(amend(rules, **{self._question: yes}))
        if yes:
            return [Open(Checklist(rules, self._choose_rules))]
        return self._choose_rules(without_house_rules(rules))

    def _choose_rules(self, rules: Rules) -> Effects:
        return self._answer(self._answers._replace(rules=rules))

    def _answer(self, answers: Settings) -> Effects:
        self._answers = answers
        if self._step + 1 < len(self._questions):
            self._step += 1
            return None
        names = self._names

        def answered(saved: Settings) -> Settings:
            return saved.with_keys(names, answers.keys)._replace(
                rules=answers.rules, multiplayer=answers.multiplayer, level=answers.level
            )

        setup = self._flags.setup(answered(self._session.settings), self._session.new_seed)
        return [Save(answered), Deal(setup)]

    def draw(self, size: Size) -> list[Line]:
        asked = [question for question in self._questions[: self._step + 1] if question != READY]
        in_force = self._flags.over(self._answers)
        return question_page(size, asked, in_force, self._names, self._complaint, self.hints())
