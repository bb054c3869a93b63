"""What is remembered from one launch to the next. Each change gives new settings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, NamedTuple, Unpack

from ratscrew.engine.fields import Check
from ratscrew.engine.rules import Rules
from ratscrew.match.levels import Opponent
from ratscrew.match.setup import DEFAULT_KEYS, FourKeys, Minutes, Name, Pace, Setup
from ratscrew.match.time_limit import Length
from ratscrew.match.timing import PACE
from ratscrew.profile.keys import keys_for_two, with_seats_keys
from ratscrew.profile.pairs import Both, Pair, PairChanges, Pairs, Wins
from ratscrew.profile.players import (
    SHORT_GAME,
    UNNAMED,
    USUAL_HELP,
    Help,
    HelpChanges,
    Player,
    PlayerChanges,
)
from ratscrew.profile.roster import Roster
from ratscrew.series.tournament import Tournament

TwoPlayers = tuple[Player, Player]


class CantChange(Exception):
    """Raised by a change that makes no sense for the settings as they are now. It says why."""


class OldRename(NamedTuple):
    """A rename from version 2 of the settings. Games without ids are matched through these."""

    old: Name
    new: Name
    at: float  # seconds since 1970. Only games from before then were that player's.


@dataclass(frozen=True)
class Settings:
    """All that is kept in settings.json: the choices, the players, their scores and a tournament.

    Change one with `dataclasses.replace`, or with a method here. mypy checks both.
    """

    rules: Rules = field(default_factory=Rules)
    keys: FourKeys = DEFAULT_KEYS
    multiplayer: bool = True
    level: Opponent = "easy"
    # One field for each row of OPTIONS.
    minutes: Minutes = None  # if set, it takes the place of the rules' piles
    pace: Pace = PACE
    sound: bool | None = None  # None: on, except over SSH
    volume: Annotated[int, Check.OPTION] = 100
    motion: bool = True
    four_color: bool = False
    lines: bool | None = None  # None: only in a terminal that leaves gaps between its lines
    all_symbols: bool | None = None  # None: on, except in what may be the classic Windows console

    learned: bool = False  # whether the lesson has been played to its end
    players: Roster = field(default_factory=Roster)
    seated: tuple[str, str] = ("", "")  # ids; an empty one is an unnamed player
    pairs: Pairs = field(default_factory=Pairs)
    renames: tuple[OldRename, ...] = ()
    tournament: Tournament | None = None
    earlier_tournament: Tournament | None = None  # so that starting a new one can be undone
    counted_games: tuple[str, ...] = ()  # the latest whose results were added, so none is twice
    taken_back: tuple[str, ...] = ()  # games and drills that were undone or deleted

    def length_for(self, people: Sequence[Player]) -> Length:
        if self.minutes or self.rules.piles:
            return Length(self.minutes, None if self.minutes else self.rules.piles)
        return Length(SHORT_GAME if any(player.help.short_games for player in people) else None)

    def with_length(self, length: Length, people: Sequence[Player] = ()) -> "Settings":
        """Choosing the whole deck for these people ends their short games."""
        changed = replace(
            self, rules=replace(self.rules, piles=length.piles), minutes=length.minutes
        )
        for player in people:
            if player.help.short_games and not any(length):
                changed = changed.with_help(player, short_games=False)
        return changed

    @cached_property
    def seated_players(self) -> TwoPlayers:
        """Both people, also while Player 1 plays the CPU."""
        one, two = (
            self.players.current(id_, name) if id_ else self.players.named(name)
            for id_, name in zip(self.seated, UNNAMED, strict=True)
        )
        return one, self.players.named(f"{two.name} (2)") if one.id == two.id else two

    @property
    def playing(self) -> Sequence[Player]:
        """The people in the next game."""
        return self.seated_players[: 2 if self.multiplayer else 1]

    def with_player(self, player: Player, **changes: Unpack[PlayerChanges]) -> "Settings":
        return replace(self, players=self.players.changing(player, **changes))

    def with_help(self, player: Player, **kinds: Unpack[HelpChanges]) -> "Settings":
        own = self.players.current(player.id, player.name).help
        return self.with_player(player, help=own._replace(**kinds))

    def with_young(self, player: Player, young: bool) -> "Settings":
        """Turns the usual help on with it, or all help off. Each kind can then be changed."""
        own = self.players.current(player.id, player.name).help
        usual = USUAL_HELP._replace(no_challenges=own.no_challenges)
        return self.with_player(player, young=young, help=usual if young else Help())

    def with_challenges(self, on: bool, people: Sequence[Player]) -> "Settings":
        """Turning them on for these people also ends the help that leaves them out."""
        changed = replace(self, rules=replace(self.rules, challenges=on))
        for player in people:
            if on and player.help.no_challenges:
                changed = changed.with_help(player, no_challenges=False)
        return changed

    def keys_for(self, people: Sequence[Player]) -> tuple[str, ...]:
        return keys_for_two(people[0].keys, people[1].keys if people[1:] else (), self.keys)

    def with_keys(self, player: Player, seat: int, keys: tuple[str, ...]) -> "Settings":
        """Keeps keys as a player's own, or as the seat's if nobody is named in it."""
        has_their_own = self.players.current(player.id, player.name).keys
        if has_their_own or not (seat and player.is_unnamed):
            return self.with_player(player, keys=keys, listed=not player.is_unnamed)
        return replace(self, keys=with_seats_keys(self.keys, seat, keys))

    def with_pair(
        self, ids: Sequence[str], cpu: Opponent | None, **changes: Unpack[PairChanges]
    ) -> "Settings":
        return replace(self, pairs=self.pairs.changing(ids, cpu, **changes))

    def handicap_between(self, ids: Sequence[str], cpu: Opponent | None) -> Pair:
        """A handicap goes with a player who is merged. Of two, the one that changed last stands."""
        return next(iter(self.pairs.with_a_handicap(ids, cpu, self.players)), Pair(tuple(ids), cpu))

    def with_handicap(
        self, ids: Sequence[str], cpu: Opponent | None, delays: Both, *, moves: bool
    ) -> "Settings":
        changed = self
        for older in self.pairs.with_a_handicap(ids, cpu, self.players)[1:]:
            changed = changed.with_pair(older.ids, cpu, handicap=(0, 0), handicap_moves=False)
        current = list(map(self.players.current_id, ids))
        holder = self.handicap_between(current, cpu)
        return changed.with_pair(holder.ids, cpu, handicap=delays, handicap_moves=moves)

    @cached_property
    def _wins(self) -> Wins:
        return self.pairs.wins(self.players)

    def running_score(self, setup: Setup) -> Both:
        """The games that each has won against the other, also under merged names."""
        who = setup.cpu, *map(self.players.current_id, setup.ids)
        return self._wins[*who, 0], self._wins[*who, 1]

    def current_tournament(self) -> Tournament:
        """The latest tournament, or an empty one, under the names that its players have today."""
        if self.tournament is None:
            return Tournament()
        entrants = (
            one._replace(name=self.players.current(one.id, one.name).name)
            for one in self.tournament.entrants
        )
        return self.tournament._replace(entrants=tuple(entrants))


Change = Callable[[Settings], Settings]
