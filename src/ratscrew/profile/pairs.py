"""What two opponents have between them: a running score and a handicap."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypedDict, Unpack

from ratscrew.match.levels import Opponent
from ratscrew.match.setup import StoredHandicap
from ratscrew.profile.roster import Roster

Both = tuple[int, int]
Wins = Counter[tuple[object, ...]]  # by the CPU's level, the people's ids, and the winner's seat


class Pair(NamedTuple):
    """Two people, or one and a CPU level. The figures are in the order of the ids."""

    ids: tuple[str, ...]
    cpu: Opponent | None = None
    handicap: StoredHandicap = (0, 0)
    wins: Both = (0, 0)
    handicap_moves: bool = False

    def reversed(self) -> "Pair":
        return self._replace(ids=self.ids[::-1], handicap=self.handicap[::-1], wins=self.wins[::-1])


class PairChanges(TypedDict, total=False):
    """The fields of `Pair` that code changes, so that mypy checks such a change."""

    handicap: Both
    wins: Both
    handicap_moves: bool


class Pairs(tuple[Pair, ...]):
    """The pair that changed last comes first."""

    def between(self, ids: Sequence[str], cpu: Opponent | None) -> Pair:
        for pair in self:
            if pair.cpu == cpu and set(pair.ids) == set(ids):
                return pair if pair.ids == tuple(ids) else pair.reversed()
        return Pair(tuple(ids), cpu)

    def changing(
        self, ids: Sequence[str], cpu: Opponent | None, **changes: Unpack[PairChanges]
    ) -> "Pairs":
        old = self.between(ids, cpu)
        new = old._replace(**changes)
        if new == old:
            return self
        others = list(self)
        # Only the first: a file that was edited may hold a pair twice, and both count.
        if found := next((one for one in others if old in (one, one.reversed())), None):
            others.remove(found)
        return Pairs((new, *others))

    def with_a_handicap(
        self, ids: Sequence[str], cpu: Opponent | None, players: Roster
    ) -> list[Pair]:
        """Those of these people, also under names that were merged, in the order of these ids."""
        people = list(map(players.current_id, ids))
        with_one = (
            pair for pair in self if pair.cpu == cpu and (pair.handicap_moves or any(pair.handicap))
        )
        return [
            way
            for pair in with_one
            for way in ((pair,) if cpu else (pair, pair.reversed()))
            if list(map(players.current_id, way.ids)) == people
        ]

    def wins(self, players: Roster) -> Wins:
        """Every pair's wins, from either seat, under the ids that the people have today."""
        wins = Wins()
        for pair in self:
            for way in (pair,) if pair.cpu else (pair, pair.reversed()):
                for seat, won in enumerate(way.wins):
                    wins[way.cpu, *map(players.current_id, way.ids), seat] += won
        return wins
