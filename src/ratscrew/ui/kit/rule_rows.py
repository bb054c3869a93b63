"""The rows for rules and for the length of a game, which several forms share."""

from collections.abc import Callable
from typing import Any

from ratscrew.engine.rules import PATTERN_RULES, PENALTIES, SWITCHES, Rules
from ratscrew.match.setup import Setup
from ratscrew.profile.options import OPTIONS
from ratscrew.text.wording import capital, describe_length
from ratscrew.ui.kit import choices
from ratscrew.ui.kit.rows import Choice, Row, Switch
from ratscrew.ui.kit.screen import Effects

PILES = (3, 5, 10, 15, 20, 30, 50)
_ABOUT_LENGTH = "The whole deck takes about 7 minutes. In a shorter game, more cards wins."


PRESETS = {
    "Basic": ("Just doubles and sandwiches", {"sandwich"}),
    "Classic": (
        "Also sums of ten, red sevens, and king and queen",
        {"sandwich", "tens", "red_sevens", "marriage"},
    ),
    "Everything": ("Every pattern there is", set(PATTERN_RULES)),
}


def preset_of(rules: Rules) -> str | None:
    on = {rule for rule in PATTERN_RULES if getattr(rules, rule)}
    return next((name for name, (_, patterns) in PRESETS.items() if patterns == on), None)


def choose_preset(name: str) -> Effects:
    _, patterns = PRESETS[name]
    return [choices.rules(**{rule: rule in patterns for rule in PATTERN_RULES})]


def rule_row(rule: str, rules: Rules, change: Callable[[str, Any], Effects]) -> Row:
    value = getattr(rules, rule)

    def changed(new: Any) -> Effects:
        return change(rule, new)

    if rule == "penalty":
        about = f"A wrong slap {PENALTIES[value]}. Burned cards go to whoever takes the pile."
        return Choice("A wrong slap", about, value=value, choices=PENALTIES, change=changed)
    if rule == "piles":
        lengths = {piles: describe_length(None, piles) for piles in (None, *PILES)}
        own = describe_length(None, value)
        return Choice(
            "Length", _ABOUT_LENGTH, value=value, choices=lengths, change=changed, otherwise=own
        )
    switch = SWITCHES[rule]
    about = f"Slap {switch.meaning}" if switch.is_pattern else capital(switch.meaning)
    if rule == "slap_in" and not value:
        about = "If you run out of cards, you can't slap back in"
    return Switch(capital(switch.title), about, switch.example, on=value, change=changed)


def length_row(setup: Setup) -> Row:
    lengths: list[tuple[float | None, int | None]] = [(None, None)]
    lengths += ((minutes, None) for minutes in OPTIONS["minutes"].steps)
    lengths += ((None, piles) for piles in PILES)
    return Choice(
        "Length",
        _ABOUT_LENGTH,
        value=(setup.minutes, setup.rules.piles),
        choices={length: describe_length(*length) for length in lengths},
        change=lambda length: [choices.length(*length)],
        otherwise=describe_length(setup.minutes, setup.rules.piles),
    )
