"""Ticks house rules on and off."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from ratscrew.engine.rules import PENALTIES, Rules, amend
from ratscrew.profile.questions import CHECKLIST
from ratscrew.text.cells import Line, Size
from ratscrew.ui.home.checklist_view import checklist_page, rule_choice
from ratscrew.ui.kit.effects import Effects
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.lists import Menu
from ratscrew.ui.kit.screen import Binding, close

T = TypeVar("T")

_CHOICES: dict[str, tuple[Any, ...]] = {
    "penalty": tuple(PENALTIES),
    "piles": (None, 3, 5, 10, 15, 20, 30, 50),
}


def turned(choices: Sequence[T], value: T, key: Key) -> T:
    """The next choice, or for ← the one before."""
    at = choices.index(value) if value in choices else 0
    return choices[(at + (-1 if key.name == "left" else 1)) % len(choices)]


def turned_rule(rules: Rules, rule: str, key: Key) -> dict[str, Any]:
    return {rule: turned(_CHOICES.get(rule, (False, True)), getattr(rules, rule), key)}


class Checklist(Menu):
    def __init__(self, rules: Rules, then: Callable[[Rules], Effects]):
        self._rules, self._then = rules, then

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        return (
            self.moving(len(CHECKLIST)),
            Binding(("space", "left", "right"), self._change, "change"),
            Binding(("enter",), lambda _: self._then(self._rules), "play"),
            Binding(("backspace", "escape"), close, "back"),
        )

    def _change(self, key: Key) -> Effects:
        self._rules = amend(self._rules, **turned_rule(self._rules, CHECKLIST[self.at], key))
        return None

    def draw(self, size: Size) -> list[Line]:
        choices = [rule_choice(rule, self._rules) for rule in CHECKLIST]
        return checklist_page(size, "house rules", choices, self.at, self.hints())
