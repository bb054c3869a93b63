"""Which rules are in force. The switches come from tables, so a new pattern needs nothing here."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, NoReturn

from ratscrew.engine.patterns import PATTERNS, Pattern


@dataclass(frozen=True, slots=True)
class Switch:
    """A rule that is on or off. Its name is its flag; with underscores, its argument."""

    name: str
    meaning: str  # of the house rule, which is the opposite of the default
    example: str = ""
    default: bool = False

    @property
    def house_name(self) -> str:
        return f"no-{self.name}" if self.default else self.name


SWITCHES = {
    switch.name.replace("-", "_"): switch
    for switch in (
        *(
            Switch(pattern.name, pattern.meaning, pattern.example)
            for pattern in PATTERNS.values()
            if pattern.name not in ("double", "sandwich")
        ),
        Switch("sandwich", "sandwiches don't count", PATTERNS["sandwich"].example, default=True),
        Switch("ten-stops", "a 10 ends a challenge; the pile stays", "KD 3C 10S"),
        Switch("slap-in", "no card on your turn loses the pile", default=True),
    )
}

PENALTIES = {
    "burn": "burns one card",
    "burn-2": "burns two cards",
    "burn-3": "burns three cards",
    "sit-out": "bars you until the pile is taken",
    "forfeit": "gives the pile to the other player",
    "none": "costs nothing",
}
BURNS = {"burn": 1, "burn-2": 2, "burn-3": 3}

BASIC: dict[str, Any] = {
    **{argument: switch.default for argument, switch in SWITCHES.items()},
    "penalty": "burn",
    "piles": None,
}


class Rules:
    """An immutable choice of rules. `Rules()` is the basic game.

    Each switch is a keyword and an attribute, named as its flag: `Rules(run_of_3=True).run_of_3`.
    """

    penalty: str
    piles: int | None
    _patterns: tuple[Pattern, ...]
    _values: tuple[Any, ...]

    def __init__(self, *, penalty: str = "burn", piles: int | None = None, **switches: bool):
        for argument, value in switches.items():
            if argument not in SWITCHES:
                raise TypeError(f"unknown rule {argument!r}; choose from {', '.join(BASIC)}")
            if type(value) is not bool:
                raise TypeError(f"{argument} is true or false, not {value!r}")
        if type(penalty) is not str or penalty not in PENALTIES:
            raise ValueError(f"unknown penalty {penalty!r}; choose from {', '.join(PENALTIES)}")
        if piles is not None and (type(piles) is not int or piles < 1):
            raise ValueError(f"piles is a whole number from 1, not {piles!r}")
        chosen = BASIC | switches | {"penalty": penalty, "piles": piles}
        patterns = (p for p in PATTERNS.values() if chosen.get(p.name.replace("-", "_"), True))
        vars(self).update(chosen, _patterns=tuple(patterns), _values=tuple(chosen.values()))

    if TYPE_CHECKING:  # the switches, set from the table above

        def __getattr__(self, name: str) -> bool: ...

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError("Rules are immutable; make new ones")

    __delattr__ = __setattr__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._values == other._values

    def __hash__(self) -> int:
        return hash(self._values)

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in changes(self).items())})"

    def __reduce__(self) -> tuple[Any, ...]:
        # The patterns hold lambdas, which can't be pickled.
        return partial(Rules, **changes(self)), ()


def changes(rules: Rules) -> dict[str, Any]:
    """The arguments that make these rules out of the basic game."""
    return {name: getattr(rules, name) for name in BASIC if getattr(rules, name) != BASIC[name]}


def amend(rules: Rules, **arguments: Any) -> Rules:
    return Rules(**changes(rules) | arguments)


def patterns_in_play(rules: Rules) -> tuple[Pattern, ...]:
    return rules._patterns
