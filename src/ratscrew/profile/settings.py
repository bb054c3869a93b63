"""What is remembered from one launch to the next. Each change gives new settings."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import count, zip_longest
from operator import or_
from typing import Any, NamedTuple

from ratscrew.engine.rules import Rules, amend
from ratscrew.match.levels import CPU_NAMES, Opponent
from ratscrew.match.setup import DEFAULT_KEYS, Setup
from ratscrew.match.time_limit import Length
from ratscrew.match.timing import PACE
from ratscrew.profile.keys import fill_keys
from ratscrew.profile.players import SHORT_GAME, UNNAMED, Help, Player, exact_id_for, id_for
from ratscrew.series.ladder import Stars
from ratscrew.series.tournament import Tournament

Both = tuple[int, int]
TwoPlayers = tuple[Player, Player]


class CantChange(Exception):
    """Raised by a change that makes no sense for the settings as they are now. It says why."""


class Pair(NamedTuple):
    """Two people, or one and a CPU level. The figures are in the order of the ids."""

    ids: tuple[str, ...]
    cpu: Opponent | None = None
    handicap: Both = (0, 0)
    wins: Both = (0, 0)

    def reversed(self) -> "Pair":
        return Pair(self.ids[::-1], self.cpu, self.handicap[::-1], self.wins[::-1])


class OldRename(NamedTuple):
    """A rename from version 2 of the settings. Games without ids are matched through these."""

    old: str
    new: str
    at: float  # seconds since 1970. Only games from before then were that player's.


class Fixed(NamedTuple):
    """Terms that hold whoever plays, in place of their own. They are never saved.

    Each lasts until the program ends, or until what it stands in for is changed.
    """

    keys: tuple[tuple[str, ...], ...] = ((), ())  # by seat
    length: Length | None = None
    hints: bool | None = None
    auto_place: tuple[str, ...] | None = None  # names, or "1" and "2"
    handicap: Both | None = None


class _Values(NamedTuple):
    rules: Rules = Rules()
    keys: tuple[str, ...] = DEFAULT_KEYS
    multiplayer: bool = True
    level: Opponent = "medium"
    # One field for each row of OPTIONS.
    minutes: float | None = None  # if set, it takes the place of the rules' piles
    pace: int = PACE
    sound: bool | None = None  # None: on, except over SSH
    volume: int = 100
    motion: bool = True
    four_color: bool = False
    lines: bool | None = None  # None: only in a terminal that leaves gaps between its lines
    learned: bool = False  # whether the lesson has been played to its end
    players: tuple[Player, ...] = ()
    seated: tuple[str, str] = ("", "")  # ids; an empty one is an unnamed player
    pairs: tuple[Pair, ...] = ()
    renames: tuple[OldRename, ...] = ()
    tournament: Tournament | None = None
    earlier_tournament: Tournament | None = None  # so that starting a new one can be undone
    counted_games: tuple[str, ...] = ()  # the latest whose results were added, so none is twice
    taken_back: tuple[str, ...] = ()  # games and drills that were undone or deleted
    fixed: Fixed = Fixed()


class Settings(_Values):
    """A subclass, since a NamedTuple itself can't keep the indexes that make look-ups quick."""

    @cached_property
    def _by_id(self) -> dict[str, Player]:
        return {player.id: player for player in self.players}

    @cached_property
    def _scores(self) -> Counter[tuple[object, ...]]:
        """Wins, by the CPU's level, the people as they are known today, and the winner's seat."""
        scores = Counter[tuple[object, ...]]()
        for pair in self.pairs:
            for way in (pair,) if pair.cpu else (pair, pair.reversed()):
                for seat, wins in enumerate(way.wins):
                    scores[way.cpu, *map(self.current_id, way.ids), seat] += wins
        return scores

    def fixing(self, **terms: Any) -> "Settings":
        return self._replace(fixed=self.fixed._replace(**terms))

    def with_rules(self, **rules: Any) -> "Settings":
        return self._replace(rules=amend(self.rules, **rules))

    def length_for(self, people: Sequence[Player]) -> Length:
        if self.fixed.length:
            return self.fixed.length
        if self.minutes or self.rules.piles:
            return Length(self.minutes, None if self.minutes else self.rules.piles)
        return Length(SHORT_GAME if any(player.help.short_games for player in people) else None)

    def with_length(self, length: Length, people: Sequence[Player] = ()) -> "Settings":
        """Choosing the whole deck for these people ends their short games."""
        changed = self.with_rules(piles=length.piles)._replace(minutes=length.minutes)
        for player in people:
            if player.help.short_games and not any(length):
                changed = changed.with_help(player, short_games=False)
        return changed.fixing(length=None)

    # Who is who.

    def player(self, player_id: str) -> Player | None:
        return self._by_id.get(player_id)

    def listed_players(self) -> list[Player]:
        return [player for player in self.players if player.listed and not player.merged_into]

    def current_id(self, player_id: str) -> str:
        """The id under which a player's games count, after any merges."""
        for _ in self.players:  # bounded, since an edited file could hold a circle
            player = self.player(player_id)
            if not (player and player.merged_into):
                break
            player_id = player.merged_into
        return player_id

    def player_with_id(self, player_id: str, name: str) -> Player:
        """The player that a game names, as they are known today."""
        return self.player(self.current_id(player_id)) or Player(player_id, name)

    def player_named(self, name: str) -> Player:
        """The player who has this name, in any case, or else a new one."""
        namesakes = [
            player
            for player in self.players
            if player.name.casefold() == name.casefold() and not player.merged_into
        ]
        if namesakes:
            return next((player for player in namesakes if player.name == name), namesakes[0])
        ids = (id_for(name, number) for number in count(1))
        return Player(next(free for free in ids if not self.player(free)), name)

    def id_in_file(self, player_id: str | None, name: str, when: float) -> str:
        """The id of a player in a saved game or drill. One in an older format has only a name."""
        if player_id:
            return player_id
        name = self._renamed(name, when)
        return exact_id_for(name) if self.player(exact_id_for(name)) else id_for(name)

    def player_in_file(self, player_id: str | None, name: str, when: float) -> Player:
        """That player as they are known today."""
        return self.player_with_id(
            self.id_in_file(player_id, name, when), name if player_id else self._renamed(name, when)
        )

    def _renamed(self, name: str, when: float) -> str:
        for rename in self.renames:
            if rename.old == name and when <= rename.at:
                name = rename.new
                when = rename.at
        return name

    def people(self, ids: Sequence[str], names: Sequence[str], when: float) -> list[Player]:
        """The people in a saved game, as they are known today."""
        return [
            self.player_in_file(player_id, name, when)
            for player_id, name in zip_longest(ids, names)
        ]

    def with_todays_players(self, setup: Setup, started: float) -> Setup:
        """A saved game's set-up, with the ids and names that its players have today."""
        people = self.people(setup.ids, setup.people_names, started)
        second = people[-1].name
        if setup.cpu:  # up to version 1.2.0, a CPU was called just that
            second = CPU_NAMES[setup.cpu] if setup.names[1] == "CPU" else setup.names[1]
        return replace(
            setup, names=(people[0].name, second), ids=tuple(player.id for player in people)
        )

    def with_player(self, player: Player, **changes: Any) -> "Settings":
        """Changes only these things about a player, who is added if they are new."""
        by_id = dict(self._by_id)
        by_id[player.id] = by_id.get(player.id, Player(player.id, player.name))._replace(**changes)
        return self._replace(players=tuple(by_id.values()))

    def with_help(self, player: Player, **kinds: bool) -> "Settings":
        own = self.player_with_id(player.id, player.name).help
        changed = self.with_player(player, help=own._replace(**kinds))
        fixed_as = {"hints": "hints", "auto_place": "auto_place", "head_start": "handicap"}
        return changed.fixing(**{fixed_as[kind]: None for kind in kinds if kind in fixed_as})

    @cached_property
    def seated_players(self) -> TwoPlayers:
        """Both people, also while Player 1 plays the CPU."""
        one, two = (
            self.player_with_id(id_, name) if id_ else self.player_named(name)
            for id_, name in zip(self.seated, UNNAMED, strict=True)
        )
        return one, self.player_named(f"{two.name} (2)") if one.id == two.id else two

    @property
    def playing(self) -> Sequence[Player]:
        """The people in the next game."""
        return self.seated_players[: 2 if self.multiplayer else 1]

    def seating(self, player: Player | None, seat: int) -> "Settings":
        """Seats a player, or nobody. One who is in the other seat changes places."""
        here, there = self.seated if seat == 1 else self.seated[::-1]
        new = player.id if player else ""
        if new and there == new:
            there = here
        known = self.with_player(player, listed=True) if player else self
        seated = (new, there) if seat == 1 else (there, new)
        return known._replace(seated=seated).fixing(handicap=None)

    def naming(self, unnamed: Player, player: Player) -> "Settings":
        """Passes what an unnamed seat was given to the person who is named in it."""
        given = self.player(unnamed.id) or unnamed
        own = self.player(player.id) or player._replace(stars=given.stars)
        named = self.with_player(
            player,
            keys=given.keys or own.keys,
            colour=given.colour or own.colour,
            help=Help(*map(or_, given.help, own.help)),
            stars=own.stars,
        )
        for pair in self.pairs:
            if unnamed.id in pair.ids and player.id not in pair.ids and any(pair.handicap):
                ids = [player.id if one == unnamed.id else one for one in pair.ids]
                named = named.with_handicap(ids, pair.cpu, pair.handicap)
                named = named.with_handicap(pair.ids, pair.cpu, (0, 0))
        return named._replace(players=tuple(one for one in named.players if one != given))

    def without(self, player: Player, now: float) -> "Settings":
        """Takes a player off the list, and drops their scores. Their games are still theirs."""
        changed = self.with_player(player, listed=False, keys=())
        for known in changed.players:
            if self.current_id(known.id) == player.id:
                changed = changed.with_player(known, scores_from=now)
        pairs = (pair for pair in self.pairs if player.id not in map(self.current_id, pair.ids))
        return changed._unseating(player.id, "")._replace(pairs=tuple(pairs))

    def merging(self, player: Player, into: Player) -> "Settings":
        """Counts one player's games as another's. Clearing `merged_into` undoes it."""
        tournament = self.tournament
        if tournament and tournament.queue:
            entered = {self.current_id(entrant.id) for entrant in tournament.entrants}
            if {player.id, into.id} <= entered:
                raise CantChange(
                    "Both are in the tournament, so they can't be merged until it ends."
                )
        merged = self.with_player(into, listed=True).with_player(player, merged_into=into.id)
        return merged._unseating(player.id, "" if into.id in self.seated else into.id)

    def _unseating(self, player_id: str, instead: str) -> "Settings":
        one, two = (instead if seated == player_id else seated for seated in self.seated)
        return self._replace(seated=(one, two))

    def stars_of(self, player: Player) -> Stars:
        """Their best on each step of the ladder, also under the names merged into theirs."""
        stars: dict[Opponent, int] = {}
        for known in self.players:
            if self.current_id(known.id) == player.id:
                for level, earned in known.stars.items():
                    stars[level] = max(earned, stars.get(level, 0))
        return stars

    def current_tournament(self) -> Tournament:
        """The latest tournament, or an empty one, under the names that its players have today."""
        if self.tournament is None:
            return Tournament()
        entrants = (
            e._replace(name=self.player_with_id(e.id, e.name).name)
            for e in self.tournament.entrants
        )
        return self.tournament._replace(entrants=tuple(entrants))

    # Keys.

    def keys_for(self, people: Sequence[Player]) -> tuple[str, ...]:
        """All four. Where both players have the same keys, Player 2 is lent others."""
        one = self.fixed.keys[0] or people[0].keys
        two = self.fixed.keys[1] or (people[1].keys if len(people) > 1 else ())
        first = one or self.keys[:2]
        seats = (self.keys[2:], self.keys[:2])
        if two and not one and set(first) & set(two):
            first = next((keys for keys in seats if not set(keys) & set(two)), first)
        second = next((k for k in (two, *seats) if k and not set(k) & set(first)), self.keys[2:])
        return fill_keys(first, (*first, *second))

    def with_keys(self, player: Player, seat: int, keys: tuple[str, ...]) -> "Settings":
        """Keeps keys as a listed player's own, or else as their seat's. Seat 0 is none."""
        fixed = tuple(() if at == seat else old for at, old in enumerate(self.fixed.keys, 1))
        changed = self.fixing(keys=fixed)
        if player.listed or player.keys or not seat:
            return changed.with_player(player, keys=keys)
        if seat == 1:
            return changed._replace(keys=fill_keys(keys, self.keys))
        return changed._replace(keys=fill_keys(keys, (*keys, *self.keys[:2]))[2:] + keys)

    # Pairs.

    def pair(self, ids: Sequence[str], cpu: Opponent | None) -> Pair:
        for pair in self.pairs:
            if pair.cpu == cpu and set(pair.ids) == set(ids):
                return pair if pair.ids == tuple(ids) else pair.reversed()
        return Pair(tuple(ids), cpu)

    def with_pair(self, pair: Pair) -> "Settings":
        old = self.pair(pair.ids, pair.cpu)
        pairs = list(self.pairs)
        # Only the first: a file that was edited may hold a pair twice, and both count.
        if found := next((one for one in pairs if old in (one, one.reversed())), None):
            pairs.remove(found)
        return self._replace(pairs=(pair, *pairs))

    def with_handicap(self, ids: Sequence[str], cpu: Opponent | None, delays: Both) -> "Settings":
        return self.with_pair(self.pair(ids, cpu)._replace(handicap=delays)).fixing(handicap=None)

    def running_score(self, setup: Setup) -> Both:
        """The games that each has won against the other, also under merged names."""
        who = setup.cpu, *map(self.current_id, setup.ids)
        return self._scores[*who, 0], self._scores[*who, 1]


Change = Callable[[Settings], Settings]
