"""Ticks house rules on and off."""

from collections.abc import Callable, Sequence
from typing import Any

from ratscrew.engine.rules import PENALTIES, Rules, amend
from ratscrew.household.questions import HOUSE_RULES
from ratscrew.screens.effects import Effects
from ratscrew.screens.events import Key
from ratscrew.screens.screen import Binding, Screen, close
from ratscrew.text.cells import Line, Size
from ratscrew.views.checklist import checklist_page

_CHOICES: dict[str, tuple[Any, ...]] = {
    "penalty": tuple(PENALTIES),
    "piles": (None, 3, 5, 10, 15, 20, 30, 50),
}


class Checklist(Screen):
    def __init__(self, rules: Rules, then: Callable[[Rules], Effects]):
        self._rules, self._then, self._at = rules, then, 0

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        return (
            Binding(("up", "down", "tab"), self._move, "move", named=2, repeats=True),
            Binding(("space", "left", "right"), self._change, "change"),
            Binding(("enter",), lambda _: self._then(self._rules), "play"),
            Binding(("backspace", "escape"), close, "back"),
        )

    def _move(self, key: Key) -> Effects:
        self._at = (self._at + (-1 if key.name == "up" else 1)) % len(HOUSE_RULES)
        return None

    def _change(self, key: Key) -> Effects:
        rule = HOUSE_RULES[self._at]
        choices, value = _CHOICES.get(rule, (False, True)), getattr(self._rules, rule)
        turned = (choices.index(value) if value in choices else 0) + (key.name != "left") * 2 - 1
        self._rules = amend(self._rules, **{rule: choices[turned % len(choices)]})
        return None

    def draw(self, size: Size) -> list[Line]:
        return checklist_page(size, self._rules, self._at, self.hints())
