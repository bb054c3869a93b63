"""What a screen can ask the app to do. `Open`, which names a screen, is in screen.py."""

from collections.abc import Generator, Sequence
from typing import Literal, NamedTuple

from ratscrew.drill.result import Day, DrillResult
from ratscrew.engine.patterns import PatternName
from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.profile.players import Player
from ratscrew.profile.settings import Change
from ratscrew.series.ranking import Played
from ratscrew.ui.kit.sounds import Sound

ScreenName = Literal["games", "stats", "lesson", "host", "ladder", "tournament"]


class Close:
    """Goes back to the screen beneath. With none, the program ends."""


class GoBack:
    """Goes back to the screen beneath, or with none to the first screen."""


class Quit:
    """Ends the program."""


class Go(NamedTuple):
    """Opens another feature's screen, which this one may not import."""

    name: ScreenName


class GoHome(NamedTuple):
    """Leaves the game, and opens the first screen in place of all the others."""

    only_if_visited: bool = False  # if it never was, this leaves no screen open


class Deal(NamedTuple):
    """Starts a game, in place of all the open screens. One with no cards yet is dealt first."""

    setup: Setup


class StartDrill(NamedTuple):
    """Opens a drill or a daily. What is left out is as usual."""

    daily: bool = False
    day: Day | None = None
    seconds: int | None = None
    pattern: PatternName | None = None
    seed: int | None = None
    player: Player | None = None
    for_the_ladder: bool = False  # whether it leads back there


class WorkInSteps(NamedTuple):
    """Does slow work between keys, for as long as the screen that asked stays on top."""

    steps: Generator[None, None, None]


class Watch(NamedTuple):
    """Replays a part of a game slowly, and then comes back."""

    setup: Setup
    rulings: Sequence[Ruling]
    first: int  # how many of the rulings are past when it begins


class UseSaved(NamedTuple):
    """Does something with a saved game. If it can't be done, a notice says why."""

    how: Literal["watch", "continue", "deal again", "delete"]
    path: str
    copies: Sequence[str] = ()  # the paths of other files that hold it


class TakeBack(NamedTuple):
    """Makes a tournament's game count nowhere. `undo` takes it off the board, in the same save."""

    series_id: str
    game: Played
    undo: Change


class LoadHistory(NamedTuple):
    """Reads the history between keys, for as long as the screen that asked stays on top."""

    newest: str = ""  # the id of a game or drill that has just been played


class FindUnfinished:
    """Looks for the unfinished game that was played last, between keys."""


class DisconnectGuest(NamedTuple):
    """Ends the guest's connection."""

    change_code: bool = False  # so that the same line does not let them back


class ListenOn(NamedTuple):
    """Puts another of the invitation's addresses in the line."""

    address: int


class StopHosting:
    """Ends the guest's connection, and stops listening."""


class SaveDrill(NamedTuple):
    drill: DrillResult
    final: bool  # whether it is over


class DeleteDrill(NamedTuple):
    id: str


class Record(NamedTuple):
    """Adds moves to the recording of the game."""

    rulings: Sequence[Ruling]


class Save(NamedTuple):
    """Changes the settings. It holds a change and not a value, to keep another window's too."""

    change: Change


class Notify(NamedTuple):
    """Shows a notice over whatever screen is open."""

    text: str


class ShareDaily(NamedTuple):
    """Has this daily's line printed in the shell, when the program ends."""

    daily: DrillResult


class CountResult:
    """Adds the game that has just been won to the running score, the ladder or the tournament."""


class PlaySound(NamedTuple):
    """Plays a sound after the next frame."""

    sound: Sound


class Copy(NamedTuple):
    """Copies text to the clipboard. A notice then says whether that is known to have worked."""

    text: str


class AskForReceipt(NamedTuple):
    """Asks for a `Shown` event, once this terminal has the view as it now is."""

    source: int = 0


Request = (
    Close
    | GoBack
    | Quit
    | Go
    | GoHome
    | Deal
    | StartDrill
    | WorkInSteps
    | Watch
    | UseSaved
    | TakeBack
    | LoadHistory
    | FindUnfinished
    | DisconnectGuest
    | ListenOn
    | StopHosting
    | SaveDrill
    | DeleteDrill
    | Record
    | Save
    | Notify
    | ShareDaily
    | CountResult
    | PlaySound
    | Copy
    | AskForReceipt
)
