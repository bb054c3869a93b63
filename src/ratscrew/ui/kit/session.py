"""What the screens share from launch to exit: the settings in force, and the games so far."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from ratscrew.drill.result import Day, DrillResult
from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.profile.history import History
from ratscrew.profile.options import Option
from ratscrew.profile.pairs import Both
from ratscrew.profile.players import UNNAMED, Player
from ratscrew.profile.settings import Change, Settings, TwoPlayers
from ratscrew.profile.terms import next_setup, with_these_playing
from ratscrew.text import colours
from ratscrew.text.cells import Size, printable
from ratscrew.ui.draw.look import Look, Viewer
from ratscrew.ui.kit.events import UnfinishedGame
from ratscrew.ui.kit.guest import Guest


class World(NamedTuple):
    """The little that a screen may ask of the world outside. A test gives its own."""

    new_seed: Callable[[], int]
    new_id: Callable[[], str]
    time: Callable[[], float]  # in seconds since 1970
    today: Callable[[], Day]
    local_time: Callable[[float], str]


class PlayedGame(Protocol):
    """A game of this launch."""

    setup: Setup
    rulings: list[Ruling]
    path: str  # of its recording
    unsaved: str | None  # why some of it is not on disk


class Session:
    """Screens read this, and ask the app to change it. Only `guest` is theirs to change too."""

    def __init__(self, world: World):
        self.settings = Settings()
        self._in_force: Callable[[Change | None], Settings] = lambda _: self.settings
        self.world = world
        self.games: list[PlayedGame] = []
        self.history: History | None = None  # as it was last read
        self.history_is_current = False  # False while it is being read again
        self.begun: Mapping[str, UnfinishedGame | None] = {}  # see `storage.search.begun_games`
        self.reading = 0, 0  # how many games have been read, and of how many
        self.notice = ""  # the app draws it over every screen
        self.newcomer = False  # whether nobody has played here yet
        self.keeps_scores = True  # not if games are recorded outside the statistics
        self.over_ssh = False
        self.own_viewer = Viewer(Size(0, 0))  # what is known of the host's terminal
        self.guest: Guest | None = None  # while hosting
        self.daily: DrillResult | None = None  # the last one played or opened, to be shared
        self.drill_unsaved = ""  # why the last drill is not on disk

    def take_up(self, in_force: Callable[[Change | None], Settings]) -> None:
        """Takes the function that gives the settings in force, with a change for one game."""
        self._in_force = in_force
        self.settings = in_force(None)

    def settings_for(self, people: Sequence[Player], terms: Change = lambda same: same) -> Settings:
        """The settings that would be in force if these people played next, on these terms."""
        return self._in_force(lambda settings: with_these_playing(terms(settings), people))

    def notify(self, notice: str) -> None:
        self.notice = printable(notice)

    @property
    def needs_lesson(self) -> bool:
        return self.newcomer and not self.settings.learned

    @property
    def has_sound(self) -> bool:
        chosen = self.settings.sound
        return not self.over_ssh if chosen is None else chosen  # the speaker is in another room

    @property
    def has_all_symbols(self) -> bool:
        chosen = self.settings.all_symbols
        return not self.own_viewer.may_lack_symbols if chosen is None else chosen

    def value_of(self, option: Option) -> object:
        """The value in force. Where the option is known, read its field of `settings` instead."""
        unless_chosen = {
            "sound": self.has_sound,
            "lines": self.own_viewer.spaced,
            "all_symbols": self.has_all_symbols,
        }
        chosen = getattr(self.settings, option.name)
        return unless_chosen.get(option.name) if chosen is None else chosen

    @property
    def seated(self) -> TwoPlayers:
        return self.settings.seated_players

    def next_setup(self) -> Setup:
        """The terms of the game that would be dealt now."""
        return next_setup(self.settings)

    def look(self, setup: Setup | None = None) -> Look:
        """How to draw a game. A player has their own colour or their seat's; the two differ."""
        people = map(self.settings.players.get, (setup or self.next_setup()).ids)
        own = [colours.PLAYERS.get(player.colour or "") if player else None for player in people]
        one, two = (*own, None, None)[:2]
        one = one or next(colour for colour in colours.BY_SEAT if colour != two)
        if two in (None, one):
            two = next(colour for colour in colours.BY_SEAT[::-1] if colour != one)
        assert two
        return Look(self.settings.motion, self.settings.four_color, (one, two))

    def between(self, setup: Setup) -> list[PlayedGame]:
        """This launch's games between the same two, less those that were taken back."""

        def pair(game: Setup) -> object:
            return game.cpu, *map(self.settings.players.current_id, game.ids)

        counted = (one for one in self.games if one.setup.game_id not in self.settings.taken_back)
        return [game for game in counted if pair(game.setup) == pair(setup)]

    def wins(self, setup: Setup) -> Both:
        """The games that each has won. Unnamed players may be anybody, so theirs start afresh."""
        if self.keeps_scores and set(setup.names).isdisjoint(UNNAMED):
            return self.settings.running_score(setup)
        winners = [game.rulings[-1].after.winner for game in self.between(setup) if game.rulings]
        return winners.count(1), winners.count(2)
