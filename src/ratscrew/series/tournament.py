"""Everybody plays everybody once, two at a time. Each change gives a new tournament."""

from collections.abc import Iterator, Sequence
from itertools import combinations, count, islice
from typing import NamedTuple

from ratscrew.engine.game import PLAYERS, counts
from ratscrew.engine.rules import Rules
from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import DEFAULT_KEYS
from ratscrew.match.tally import Tally
from ratscrew.match.timing import PACE

FEWEST = 3  # players
MOST = 8
MINUTES = 2
SEARCH_STEPS = 2000  # for an order of games, before one more back-to-back game is allowed

Pairing = tuple[str, str]  # ids, and the first of them starts


class Entrant(NamedTuple):
    id: str
    name: str = "Unnamed"
    left: bool = False


class Planned(NamedTuple):
    players: Pairing


class Played(NamedTuple):
    """One finished game. The pairs of figures are in the order of `players`."""

    players: Pairing
    winner: str
    cards: tuple[int, int] = (0, 0)
    races: tuple[int, int] = (0, 0)
    fastest_ms: tuple[int, int] = (0, 0)  # 0 if they made no timed slap
    closest_ms: float | None = None  # the smallest margin of a race


class Standing(NamedTuple):
    entrant: Entrant
    wins: int
    played: int
    cards: int
    races: int
    fastest_ms: int | None


class Tournament(NamedTuple):
    id: str = "unknown"
    rules: Rules = Rules()
    minutes: float | None = MINUTES
    pace: int = PACE
    keys: tuple[str, ...] = DEFAULT_KEYS
    entrants: tuple[Entrant, ...] = ()
    played: tuple[Played, ...] = ()
    queue: tuple[Planned, ...] = ()  # the games to come, in order

    @property
    def present(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if not entrant.left]

    @property
    def champion(self) -> Entrant | None:
        return self.standings()[0].entrant if self.played and not self.queue else None

    def with_entrants(self, *changed: Entrant) -> "Tournament":
        """Adds late arrivals or marks who has left, and orders the remaining games again."""
        by_id = {entrant.id: entrant for entrant in (*self.entrants, *changed)}
        tournament = self._replace(entrants=tuple(by_id.values()))
        done = [game.players for game in self.played]
        pairings = []
        for (first, one), (second, two) in combinations(enumerate(tournament.entrants), 2):
            if not (one.left or two.left or (one.id, two.id) in done or (two.id, one.id) in done):
                # By turns, so that each starts about half of their games.
                pairings.append((one.id, two.id) if (first + second) % 2 else (two.id, one.id))
        return tournament._replace(queue=tuple(map(Planned, _ordered(pairings, done))))

    def with_every_game(self) -> "Tournament":
        """Orders the remaining games again if one is missing, as after damage to the file."""
        known = [game.players for game in self.queue] + [game.players for game in self.played]
        for one, two in combinations(self.present, 2):
            if (one.id, two.id) not in known and (two.id, one.id) not in known:
                return self.with_entrants()
        return self

    def postponed(self) -> "Tournament":
        """Moves the next game to the end."""
        return self._replace(queue=(*self.queue[1:], *self.queue[:1]))

    def with_result(self, players: Pairing, rulings: Sequence[Ruling]) -> "Tournament":
        game = rulings[-1].after
        if Planned(players) not in self.queue or not game.winner:
            return self
        scores = Tally(rulings).scores
        one, two = (scores[player] for player in PLAYERS)
        margins = (ruling.margin_ms for ruling in rulings if ruling.margin_ms is not None)
        played = Played(
            players,
            players[game.winner - 1],
            counts(game),
            races=(one.races, two.races),
            fastest_ms=(min(one.reactions, default=0), min(two.reactions, default=0)),
            closest_ms=min(margins, default=None),
        )
        queue = tuple(planned for planned in self.queue if planned.players != players)
        return self._replace(played=(*self.played, played), queue=queue)

    def standings(self) -> list[Standing]:
        """Ranks by wins, then by the games between those who are level, then by cards."""
        rows = [self._standing(entrant) for entrant in self.entrants]

        def rank(row: Standing) -> tuple[int, int, int]:
            level = {other.entrant.id for other in rows if other.wins == row.wins}
            between = [game.winner for game in self.played if level.issuperset(game.players)]
            return row.wins, between.count(row.entrant.id), row.cards

        return sorted(rows, key=rank, reverse=True)

    def _standing(self, entrant: Entrant) -> Standing:
        own = [(g, g.players.index(entrant.id)) for g in self.played if entrant.id in g.players]
        return Standing(
            entrant,
            wins=sum(game.winner == entrant.id for game, _ in own),
            played=len(own),
            cards=sum(game.cards[seat] for game, seat in own),
            races=sum(game.races[seat] for game, seat in own),
            fastest_ms=min(filter(None, (g.fastest_ms[seat] for g, seat in own)), default=None),
        )


def _ordered(pairings: list[Pairing], done: list[Pairing]) -> tuple[Pairing, ...]:
    """An order with as few back-to-back games as a short search can find."""
    for allowed in count():
        for order in islice(_search(pairings, done, allowed), SEARCH_STEPS):
            if len(order) == len(done) + len(pairings):
                return tuple(order[len(done) :])
    raise AssertionError("with enough back-to-back games allowed, the first order tried will do")


def _search(left: list[Pairing], order: list[Pairing], allowed: int) -> Iterator[list[Pairing]]:
    """Yields each way to go on from `order`, trying first those who have waited longest."""
    yield order
    last_played = {player: at for at, pairing in enumerate(order) for player in pairing}

    def rested_since(pairing: Pairing) -> list[int]:
        return sorted(last_played.get(player, -1) for player in pairing)

    def plays_again(pairing: Pairing) -> bool:
        return bool(order and set(pairing) & set(order[-1]))

    for pairing in sorted(left, key=lambda pairing: (plays_again(pairing), rested_since(pairing))):
        still_allowed = allowed - 1 if plays_again(pairing) else allowed
        if still_allowed >= 0:
            rest = [other for other in left if other != pairing]
            yield from _search(rest, [*order, pairing], still_allowed)
