"""All that a screen can ask for. The app carries these out."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ratscrew.household.settings import Settings
from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup

if TYPE_CHECKING:
    from ratscrew.screens.live import LiveGame
    from ratscrew.screens.screen import Screen


class Open(NamedTuple):
    """Put a screen over this one."""

    screen: "Screen"


class Close:
    """Go back to the screen beneath. With none, the program ends."""


class Quit:
    pass


class Deal(NamedTuple):
    """Start a game, in place of all the open screens."""

    setup: Setup


class Record(NamedTuple):
    game: "LiveGame"
    rulings: Sequence[Ruling]


class Save(NamedTuple):
    """A change and not a value, so that it can be made to what another window has saved."""

    change: Callable[[Settings], Settings]


class Confirm(NamedTuple):
    """Send `Shown` when this terminal has the view as it now is."""

    source: int = 0


Effect = Open | Close | Quit | Deal | Record | Save | Confirm
Effects = Sequence[Effect] | None
