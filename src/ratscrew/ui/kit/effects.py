"""All that a screen can ask for. The app carries these out."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.profile.settings import Settings
from ratscrew.ui.kit.sounds import Sound

if TYPE_CHECKING:
    from ratscrew.drill.result import DrillResult
    from ratscrew.profile.history import History
    from ratscrew.ui.kit.screen import Screen

ScreenName = Literal["players", "options", "games", "stats", "lesson", "drill", "daily", "host"]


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


class Go(NamedTuple):
    """Open a screen by name. Its code is loaded only then, which keeps start-up short."""

    place: ScreenName


class GoHome:
    """Leave the game, and open the first screen in place of all the others."""


class UseSaved(NamedTuple):
    """If it can't be done, the session's notice says why."""

    how: Literal["watch", "continue", "deal again", "delete"]
    path: str


class LoadHistory(NamedTuple):
    """Worked on between keys, for as long as the screen that asked stays on top."""

    then: Callable[["History"], "Effects"]
    progress: Callable[[int, int], object] = lambda _done, _total: None


class FindUnfinished(NamedTuple):
    """Likewise. `then` gets the path of the unfinished game that was played last."""

    then: Callable[[str | None], "Effects"]


class DisconnectGuest:
    """End the guest's connection."""


class SaveDrill(NamedTuple):
    practice: "DrillResult"


class RenamePlayer(NamedTuple):
    old: str
    new: str


class Record(NamedTuple):
    rulings: Sequence[Ruling]


class Save(NamedTuple):
    """A change and not a value, so that it can be made to what another window has saved."""

    change: Callable[[Settings], Settings]


class Play(NamedTuple):
    """Once the frame has gone out."""

    sound: Sound


class Confirm(NamedTuple):
    """Send `Shown` when this terminal has the view as it now is."""

    source: int = 0


Effect = (
    Open | Close | Quit | Deal | Go | GoHome | UseSaved | LoadHistory | FindUnfinished
    | RenamePlayer | Record | DisconnectGuest | Save | SaveDrill | Play | Confirm
)  # fmt: skip
Effects = Sequence[Effect] | None
