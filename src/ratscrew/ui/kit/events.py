"""All that can happen to a screen."""

from typing import Literal, NamedTuple

from ratscrew.match.setup import Setup
from ratscrew.profile.history import History

MouseAction = Literal["click", "wheel-up", "wheel-down"]
Stroke = Literal["press", "repeat", "release", "mouse"]


class Key(NamedTuple):
    name: str  # as in profile.keys, or a name such as "enter" or "ctrl-c"
    at: float
    kind: Stroke = "press"
    source: int = 0  # which terminal
    text: str = ""  # what it types
    alternatives: tuple[str, ...] = ()  # what it may mean if `name` means nothing, best first


class Paste(NamedTuple):
    """Text for a field. It never presses a key."""

    text: str
    at: float
    source: int = 0


class Mouse(NamedTuple):
    """The app makes this a `Key` of the kind "mouse", named for the wheel or the link."""

    action: MouseAction
    x: int
    row: int
    at: float


class Tick(NamedTuple):
    """The screen's `due` has come."""

    at: float


class Away(NamedTuple):
    """Somebody can't see the screen: it is stopped, too small or out of focus."""

    at: float
    source: int = 0
    too_small: bool = False


class Shown(NamedTuple):
    """The frame that an `AskForReceipt` asked about has reached its terminal."""

    at: float
    source: int = 0
    round_trip: float | None = None  # None if the terminal does not answer


class Presence(NamedTuple):
    """A guest has come, or gone."""

    at: float
    here: bool


class Copied(NamedTuple):
    """The answer to `Copy`. The app tells the player, so no screen gets it."""

    at: float
    for_sure: bool


class HistoryLoaded(NamedTuple):
    """The answer to `LoadHistory`."""

    at: float
    history: History


class UnfinishedGame(NamedTuple):
    path: str
    setup: Setup
    cards: tuple[int, int]


class UnfinishedFound(NamedTuple):
    """The answer to `FindUnfinished`."""

    at: float
    game: UnfinishedGame | None


ScreenEvent = (
    Key | Mouse | Paste | Tick | Away | Shown | Presence | Copied | HistoryLoaded | UnfinishedFound
)
