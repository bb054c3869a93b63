"""Which rules are in force. Each is a declared field, so that a type checker knows them all."""

import reprlib
from collections.abc import Collection
from dataclasses import dataclass, fields
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from ratscrew.engine.fields import with_field_named
from ratscrew.engine.patterns import PATTERNS, Pattern, PatternName

Penalty = Literal["burn", "burn-2", "burn-3", "sit-out", "forfeit", "none"]


class OptionalRule(NamedTuple):
    """A rule that is on or off. Its name is its flag; with underscores, its argument."""

    name: str
    title: str  # what a player calls it
    meaning: str  # when it is on
    example: str = ""

    @property
    def is_pattern(self) -> bool:
        return self.name in PATTERNS


_SWITCHES = [OptionalRule(p.name, p.title, p.meaning, p.example) for p in PATTERNS.values()]
_SWITCHES += (
    OptionalRule("challenges", "challenges", "a face card starts a challenge", "KD 3C"),
    OptionalRule(
        "ten-stops", "stopping with 10", "a 10 ends a challenge; the pile stays", "KD 3C 10S"
    ),
    OptionalRule("slap-in", "slapping back in", "if you run out of cards, you can slap back in"),
    OptionalRule("top-card-only", "top card only", "the cards beneath the top one lie face down"),
)
# By argument. A double always counts.
SWITCHES = {
    switch.name.replace("-", "_"): switch for switch in _SWITCHES if switch.name != "double"
}
PATTERN_RULES = tuple(rule for rule, switch in SWITCHES.items() if switch.is_pattern)

PENALTIES: dict[Penalty, str] = {
    "burn": "burns one card",
    "burn-2": "burns two cards",
    "burn-3": "burns three cards",
    "sit-out": "sits out the pile",
    "forfeit": "gives the pile away",
    "none": "costs nothing",
}
BURNS: dict[Penalty, int] = {"burn": 1, "burn-2": 2, "burn-3": 3}


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules:
    """An immutable choice of rules. `Rules()` is the basic game, and each is named as its flag."""

    tens: bool = False
    red_sevens: bool = False
    marriage: bool = False
    top_bottom: bool = False
    divorce: bool = False
    big_mac: bool = False
    run_of_3: bool = False
    run_of_4: bool = False
    flush: bool = False
    ten_sandwich: bool = False
    any_ten: bool = False
    sandwich: bool = True
    challenges: bool = True
    ten_stops: bool = False
    slap_in: bool = True
    penalty: Penalty = "burn"
    piles: int | None = None
    jokers: bool = False
    top_card_only: bool = False

    if not TYPE_CHECKING:  # a type checker would take any keyword if it saw this

        def __new__(cls, **arguments):
            for name in arguments.keys() - BASIC:
                known = ", ".join(BASIC)
                raise TypeError(f"unknown rule {reprlib.repr(name)}; choose from {known}")
            return super().__new__(cls)

    def __post_init__(self) -> None:
        for name in SWITCHES:
            if type(value := getattr(self, name)) is not bool:
                raise TypeError(f"{name} is true or false, not {reprlib.repr(value)}")
        if type(self.penalty) is not str or self.penalty not in PENALTIES:
            known = ", ".join(PENALTIES)
            raise ValueError(f"unknown penalty {reprlib.repr(self.penalty)}; choose from {known}")
        if self.piles is not None and (type(self.piles) is not int or self.piles < 1):
            raise ValueError(f"piles is a whole number from 1, not {reprlib.repr(self.piles)}")

    @cached_property
    def _patterns(self) -> tuple[Pattern, ...]:
        return tuple(p for p in PATTERNS.values() if getattr(self, p.name.replace("-", "_"), True))

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in changes(self).items())})"

    def __reduce__(self) -> tuple[Any, ...]:
        # The patterns hold lambdas, which can't be pickled.
        return partial(Rules, **changes(self)), ()


BASIC: dict[str, Any] = {field.name: field.default for field in fields(Rules)}


for _rule in SWITCHES.keys() - BASIC:  # or its pattern would silently count in every game
    raise TypeError(f"add the line `{_rule}: bool = False` to Rules, in engine/rules.py")


def changes(rules: Rules) -> dict[str, Any]:
    """The arguments that make these rules out of the basic game."""
    return {name: getattr(rules, name) for name in BASIC if getattr(rules, name) != BASIC[name]}


def patterns_in_play(rules: Rules) -> tuple[Pattern, ...]:
    return rules._patterns


def rules_with(patterns: Collection[PatternName]) -> Rules:
    """The basic game, but with just these patterns besides the double."""
    rules = Rules()
    for rule in PATTERN_RULES:
        rules = with_field_named(rules, rule, SWITCHES[rule].name in patterns)
    return rules
