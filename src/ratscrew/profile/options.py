"""The options. A row here gives one its flag, its row on the screen and its key in the file."""

from typing import Any, NamedTuple

from ratscrew.match.time_limit import FEWEST_MINUTES, MOST_MINUTES
from ratscrew.match.timing import LONGEST_DELAY

RULES = "rules"
LOOK = "sound and look"


class Option(NamedTuple):
    """Its name is a field of `Settings`, which holds the default. With no limits it is a switch."""

    name: str
    label: str
    meaning: str
    group: str = LOOK
    limits: tuple[float, float] | None = None
    steps: tuple[int, ...] = ()  # what the arrows move through
    unit: str = ""
    fractions: bool = False
    can_be_off: bool = False  # whether it may be None

    @property
    def flag(self) -> str:
        return self.name.replace("_", "-")

    @property
    def wanted(self) -> str:
        """What a value must be, for the message about one that isn't."""
        if self.limits is None:
            return "true or false"
        kind = "a number" if self.fractions else "a whole number"
        return f"{kind} from {self.limits[0]} to {self.limits[1]}"

    def accepts(self, value: Any) -> bool:
        if value is None:
            return self.can_be_off
        if self.limits is None:
            return type(value) is bool
        kinds = (int, float) if self.fractions else (int,)
        return type(value) in kinds and bool(self.limits[0] <= value <= self.limits[1])


_OPTIONS = (
    Option(
        "minutes",
        "Time limit",
        "Whoever holds more cards when time is up wins",
        group=RULES,
        limits=(FEWEST_MINUTES, MOST_MINUTES),
        steps=(1, 2, 3, 5),
        unit="minutes",
        fractions=True,
        can_be_off=True,
    ),
    Option(
        "pace",
        "Card stays for",
        "Each card stays on top at least this long",
        group=RULES,
        limits=(0, LONGEST_DELAY),
        steps=(0, 250, 500, 750, 1000, 1500, 2000),
        unit="ms",
    ),
    Option("sound", "Sound", "Cards, slaps and wins can be heard", can_be_off=True),
    Option(
        "volume",
        "Volume",
        "How loud the sounds are",
        limits=(0, 100),
        steps=tuple(range(0, 101, 10)),
        unit="%",
    ),
    Option("motion", "Motion", "Cards and hands move"),
    Option("four_color", "Four colours", "Each suit has a colour of its own"),
    Option(
        "lines",
        "Line drawing",
        "Draw with lines, for a terminal where the cards look striped",
        can_be_off=True,
    ),
    Option(
        "all_symbols",
        "All symbols",
        "Proper stars and pointers. Turn it off if they show as boxes.",
        can_be_off=True,
    ),
)
OPTIONS = {option.name: option for option in _OPTIONS}
