"""The house rules, as the last set-up question lists them."""

from collections.abc import Callable, Sequence
from typing import Any

from ratscrew.engine.rules import Rules, amend
from ratscrew.ui.draw.look import Look
from ratscrew.ui.home.questions import CHECKLIST
from ratscrew.ui.kit.form import Form
from ratscrew.ui.kit.rows import Row
from ratscrew.ui.kit.rule_rows import rule_row
from ratscrew.ui.kit.screen import BACK, Binding, Effects


class Checklist(Form):
    """The list of house rules. Enter gives `then` those that changed, and Esc drops them."""

    title = "House rules"

    def __init__(self, rules: Rules, look: Look, then: Callable[[dict[str, Any]], Effects]):
        self._rules = rules
        self._look = look
        self._then = then
        self._changed: dict[str, Any] = {}

    def look(self) -> Look:
        return self._look

    def make_rows(self) -> list[Row]:
        rules = amend(self._rules, **self._changed)
        return [rule_row(rule, rules, self._change) for rule in CHECKLIST]

    def row_bindings(self) -> list[Binding]:
        return [Binding(("space",), self.choose, "change"), self.stepping("")]

    def other_bindings(self) -> Sequence[Binding]:
        return Binding(("enter",), lambda _: self._then(self._changed), "play"), BACK

    def _change(self, rule: str, value: Any) -> Effects:
        self._changed[rule] = value
        return None
