"""Everybody plays everybody once, two at a time. Each change gives a new tournament."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from operator import attrgetter
from typing import NamedTuple

from ratscrew.engine.game import counts
from ratscrew.engine.rules import Rules
from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import DEFAULT_KEYS, FourKeys, Minutes, Name, Pace
from ratscrew.match.tally import Tally
from ratscrew.match.time_limit import Length
from ratscrew.match.timing import PACE
from ratscrew.series.order import ordered
from ratscrew.series.ranking import (
    Pairing,
    Played,
    Ranking,
    after_play_off,
    cards_of,
    games_among,
    pairings_of,
    ranking,
    wins_of,
)

FEWEST = 3  # players
MOST = 8  # at a time
MOST_ENTRANTS = 24  # with those who have gone home
MINUTES = 2
PLAY_OFF_MINUTES = 0.5


class Entrant(NamedTuple):
    id: str
    name: Name = "Unnamed"
    left: bool = False


class Planned(NamedTuple):
    players: Pairing
    play_off: bool = False
    # Once it has been dealt: the game's id, and the name of its recording.
    game: str = ""
    file: str = ""


class ComingOrGoing(NamedTuple):
    """An arrival or a departure, with what it changed, so that it can be undone."""

    who: str
    games_played: int
    entrants: tuple[Entrant, ...]
    queue: tuple[Planned, ...]


class Standing(NamedTuple):
    place: int
    entrant: Entrant
    wins: int
    played: int


class Tournament(NamedTuple):
    id: str = "unknown"
    rules: Rules = Rules()
    minutes: Minutes = MINUTES
    pace: Pace = PACE
    keys: FourKeys = DEFAULT_KEYS
    entrants: tuple[Entrant, ...] = ()
    played: tuple[Played, ...] = ()
    queue: tuple[Planned, ...] = ()  # the games to come, in order
    comings_and_goings: tuple[ComingOrGoing, ...] = ()
    declared: str = ""  # the champion, if an earlier release named one by its own rules

    @property
    def present(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if not entrant.left]

    @property
    def length(self) -> Length:
        return Length(self.minutes, self.rules.piles)

    def with_length(self, length: Length) -> "Tournament":
        return self._replace(minutes=length.minutes, rules=replace(self.rules, piles=length.piles))

    @property
    def progress(self) -> object:
        """All that changes as it goes on, to tell whether another window has gone on with it."""
        return self.id, self.entrants, self.played, self.queue

    @property
    def main_games(self) -> list[Played]:
        return [game for game in self.played if not game.play_off]

    @property
    def play_off_games(self) -> list[Played]:
        """Those since the last main game. A late arrival makes earlier ones void."""
        return list(takewhile(attrgetter("play_off"), reversed(self.played)))[::-1]

    def entrant(self, player_id: str) -> Entrant:
        return next(entrant for entrant in self.entrants if entrant.id == player_id)

    # Who is ahead.

    @property
    def in_the_running(self) -> list[str]:
        """Those whose games count: all who stay, and any leaver who played every one of them."""
        met = {frozenset(game.players) for game in self.main_games}
        return [
            one.id
            for one in self.entrants
            if self.declared
            or not one.left
            or all(frozenset((one.id, other.id)) in met for other in self.present)
        ]

    @property
    def games_in_the_standings(self) -> list[Played]:
        return games_among(self.in_the_running, self.main_games)

    def ranking(self) -> Ranking:
        """Ranks those who can be champion."""
        ranked = ranking(self.in_the_running, self.games_in_the_standings)
        if self.declared or self._main_games_to_play():
            return ranked
        absent = [entrant.id for entrant in self.entrants if entrant.left]
        return after_play_off(ranked, self.play_off_games, absent)

    @property
    def champion(self) -> Entrant | None:
        if self.declared:
            return self.entrant(self.declared)
        if self.queue or len(self.present) < 2:
            return None
        first = self.ranking().places[0]
        return self.entrant(first[0]) if len(first) == 1 else None

    def standings(self) -> list[Standing]:
        """Everybody, from the first place down. `wins` and `played` are of the games that count."""
        games = self.games_in_the_standings
        places = self.ranking().places if self.entrants else []
        running = self.in_the_running
        places = [*places, [one.id for one in self.entrants if one.id not in running]]
        if self.declared:
            places = [[self.declared], *([i for i in ids if i != self.declared] for ids in places)]
        rows: list[Standing] = []
        for level in places:
            place = len(rows) + 1
            for one in sorted(level, key=lambda one: -cards_of(one, games)):
                played = sum(one in game.players for game in games)
                rows.append(Standing(place, self.entrant(one), wins_of(one, games), played))
        return rows

    # Changes.

    def scheduled(self) -> "Tournament":
        """With just the games to come that it needs. They keep their order, unless one is new."""
        needed = self._main_games_to_play()
        play_off = not needed
        needed = needed or list(self.ranking().to_play)
        still_needed = {(frozenset(pair), play_off) for pair in needed}
        kept = [
            game for game in self.queue if (frozenset(game.players), game.play_off) in still_needed
        ]
        if len(kept) != len(needed):
            planned = {game.players: game for game in kept}
            order = ordered(needed, [game.players for game in self.played])
            kept = [planned.get(pair, Planned(pair, play_off)) for pair in order]
        return self._replace(queue=tuple(kept))

    def _main_games_to_play(self) -> list[Pairing]:
        done = {frozenset(game.players) for game in self.main_games}
        present = {entrant.id for entrant in self.present}
        everybody = pairings_of([entrant.id for entrant in self.entrants])
        return [pair for pair in everybody if present >= {*pair} and frozenset(pair) not in done]

    def arriving(self, player_id: str, name: str) -> "Tournament":
        """Adds a late arrival, or brings back somebody who left."""
        return self._with_entrant(Entrant(player_id, name))

    def leaving(self, player_id: str) -> "Tournament":
        return self._with_entrant(self.entrant(player_id)._replace(left=True))

    def _with_entrant(self, entrant: Entrant) -> "Tournament":
        step = ComingOrGoing(entrant.id, len(self.played), self.entrants, self.queue)
        by_id = {known.id: known for known in (*self.entrants, entrant)}
        return self._replace(
            entrants=tuple(by_id.values()),
            queue=tuple(game for game in self.queue if game.game),  # the rest are put in order anew
            comings_and_goings=(*self.comings_and_goings, step),
            declared="",
        ).scheduled()

    def postponed(self) -> "Tournament":
        """Moves the next game to the end."""
        return self._replace(queue=(*self.queue[1:], *self.queue[:1]))

    def with_result(self, game: Played) -> "Tournament":
        return self._replace(played=(*self.played, game)).scheduled()

    def with_game_dealt(self, players: Sequence[str], game: str, file: str) -> "Tournament":
        queue = (
            planned._replace(game=game, file=file) if planned.players == players else planned
            for planned in self.queue
        )
        return self._replace(queue=tuple(queue))

    def dropped_by(self, later: "Tournament | None") -> list[Planned]:
        """The games that have been dealt, and have no place in that tournament."""
        kept = (
            {game.game for game in later.queue} | {game.game for game in later.played}
            if later
            else set()
        )
        return [game for game in self.queue if game.game and game.game not in kept]

    @property
    def last_step(self) -> ComingOrGoing | Played | None:
        """What `undone` would take back."""
        for step in self.comings_and_goings[-1:]:
            if step.games_played >= len(self.played):
                return step
        return self.played[-1] if self.played else None

    def undone(self) -> "Tournament":
        step = self.last_step
        if isinstance(step, ComingOrGoing):
            earlier = self.comings_and_goings[:-1]
            dealt = {(game.players, game.play_off): game for game in self.queue if game.game}
            as_it_was = tuple(dealt.get((game.players, game.play_off), game) for game in step.queue)
            return self._replace(
                entrants=step.entrants, queue=as_it_was, comings_and_goings=earlier, declared=""
            )
        if step is None:
            return self
        others = (game for game in self.queue if {*game.players} != {*step.players})
        queue = Planned(step.players, step.play_off), *others
        return self._replace(played=self.played[:-1], queue=queue, declared="").scheduled()


def played_game(planned: Planned, rulings: Sequence[Ruling]) -> Played:
    game = rulings[-1].after
    assert game.winner
    one, two = Tally(rulings).scores.values()
    margins = (ruling.margin_ms for ruling in rulings if ruling.margin_ms is not None)
    return Played(
        planned.players,
        planned.players[game.winner - 1],
        counts(game),
        races=(one.races, two.races),
        fastest_ms=(one.fastest or 0, two.fastest or 0),
        closest_ms=min(margins, default=None),
        play_off=planned.play_off,
        game=planned.game,
    )
