"""Ticks house rules on and off."""

from functools import partial
from typing import Any

from ratscrew.engine.rules import PENALTIES, Rules, amend
from ratscrew.ui.questions import HOUSE_RULES
from ratscrew.ui.terminal.console import Console
from ratscrew.ui.views.checklist import checklist_page

_CHOICES: dict[str, tuple[Any, ...]] = {
    "penalty": tuple(PENALTIES),
    "piles": (None, 3, 5, 10, 15, 20, 30, 50),
}


def tick_house_rules(console: Console, rules: Rules) -> Rules | None:
    """The chosen rules, or None to go back."""
    at = 0
    while True:
        key = console.next(partial(checklist_page, rules=rules, at=at)).key
        if key == "enter":
            return rules
        if key in ("backspace", "escape"):
            return None
        if key in ("up", "down", "tab"):
            at = (at + (-1 if key == "up" else 1)) % len(HOUSE_RULES)
        elif key in ("space", "left", "right"):
            rule = HOUSE_RULES[at]
            choices, value = _CHOICES.get(rule, (False, True)), getattr(rules, rule)
            turned = (choices.index(value) if value in choices else 0) + (key != "left") * 2 - 1
            rules = amend(rules, **{rule: choices[turned % len(choices)]})
