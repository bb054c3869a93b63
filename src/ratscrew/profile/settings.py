"""What is remembered from one launch to the next. Each change gives new settings."""

from typing import NamedTuple

from ratscrew.engine.rules import Rules
from ratscrew.match.levels import Opponent
from ratscrew.match.setup import DEFAULT_KEYS
from ratscrew.match.timing import PACE
from ratscrew.profile.keys import fill_keys

Names = tuple[str, str]
Both = tuple[int, int]


class Player(NamedTuple):
    name: str
    keys: tuple[str, ...] = ()  # with none of their own, they use their seat's


class Pair(NamedTuple):
    """Two people, or one and a CPU level. The figures are in the order of the names."""

    names: tuple[str, ...]
    cpu: Opponent | None = None
    handicap: Both = (0, 0)
    wins: Both = (0, 0)

    def turned(self) -> "Pair":
        return Pair(self.names[::-1], None, self.handicap[::-1], self.wins[::-1])


class Rename(NamedTuple):
    old: str
    new: str
    at: float  # seconds since 1970. Only games from before then were that player's.


class Settings(NamedTuple):
    rules: Rules = Rules()
    keys: tuple[str, ...] = DEFAULT_KEYS
    multiplayer: bool = True
    level: Opponent = "medium"
    pace: int = PACE
    hints: bool = False
    auto_place: tuple[str, ...] = ()  # by name
    sound: bool | None = None  # until it is chosen: on, but not over SSH
    motion: bool = True
    four_color: bool = False
    players: tuple[Player, ...] = ()
    seated: Names = ("", "")
    pairs: tuple[Pair, ...] = ()
    renames: tuple[Rename, ...] = ()

    def player(self, name: str) -> Player | None:
        return next((player for player in self.players if player.name == name), None)

    def keys_for(self, names: Names) -> tuple[str, ...]:
        """All four. Where both players have the same keys, Player 2 is lent others."""
        one, two = ((self.player(name) or Player(name)).keys for name in names)
        first, seats = one or self.keys[:2], (self.keys[2:], self.keys[:2])
        if two and not one and set(first) & set(two):
            first = next((keys for keys in seats if not set(keys) & set(two)), first)
        second = next((k for k in (two, *seats) if k and not set(k) & set(first)), self.keys[2:])
        return fill_keys(first, (*first, *second))

    def with_keys(self, names: Names, keys: tuple[str, ...]) -> "Settings":
        """Keys that differ from the usual ones become that player's own, or else the seat's."""
        usual, changed, seats = self.keys_for(names), self, list(self.keys)
        for at, name in zip((0, 2), names, strict=True):
            if (chosen := keys[at : at + 2]) != usual[at : at + 2]:
                if self.player(name):
                    changed = changed.with_player(Player(name, chosen))
                else:
                    seats[at : at + 2] = chosen
        return changed._replace(keys=tuple(seats) if len(set(seats)) == 4 else keys)

    def pair(self, names: tuple[str, ...], cpu: Opponent | None) -> Pair:
        for pair in self.pairs:
            if pair.cpu == cpu and set(pair.names) == set(names):
                return pair if pair.names == names else pair.turned()
        return Pair(names, cpu)

    def with_pair(self, pair: Pair) -> "Settings":
        rest = (p for p in self.pairs if (p.cpu, set(p.names)) != (pair.cpu, set(pair.names)))
        return self._replace(pairs=(*rest, pair))

    def with_handicap(self, names: tuple[str, ...], cpu: Opponent | None, ms: Both) -> "Settings":
        return self.with_pair(self.pair(names, cpu)._replace(handicap=ms))

    def with_win(self, names: tuple[str, ...], cpu: Opponent | None, winner: int) -> "Settings":
        pair = self.pair(names, cpu)
        wins = pair.wins[0] + (winner == 1), pair.wins[1] + (winner == 2)
        return self.with_pair(pair._replace(wins=wins))

    def with_player(self, player: Player) -> "Settings":
        by_name = {known.name: known for known in self.players} | {player.name: player}
        return self._replace(players=tuple(by_name.values()))

    def seating(self, name: str, seat: int) -> "Settings":
        """One who is in the other seat changes places."""
        here, there = self.seated if seat == 1 else self.seated[::-1]
        there = here if name and there == name else there
        known = self.with_player(self.player(name) or Player(name)) if name else self
        return known._replace(seated=(name, there) if seat == 1 else (there, name))

    def without(self, name: str) -> "Settings":
        one, two = ("" if seated == name else seated for seated in self.seated)
        return self._replace(
            players=tuple(player for player in self.players if player.name != name),
            seated=(one, two),
            pairs=tuple(pair for pair in self.pairs if name not in pair.names),
            auto_place=tuple(placed for placed in self.auto_place if placed != name),
        )

    def renamed(self, rename: Rename) -> "Settings":
        def now(*names: str) -> tuple[str, ...]:
            return tuple(rename.new if name == rename.old else name for name in names)

        kept = self.without(rename.new)
        known = kept.players if kept.player(rename.old) else (*kept.players, Player(rename.old))
        one, two = now(*kept.seated)
        return kept._replace(
            players=tuple(Player(now(name)[0], keys) for name, keys in known),
            seated=(one, two),
            pairs=tuple(pair._replace(names=now(*pair.names)) for pair in kept.pairs),
            auto_place=now(*kept.auto_place),
            renames=(*kept.renames, rename),
        )

    def name_now(self, name: str, then: float) -> str:
        for rename in self.renames:
            if rename.old == name and then <= rename.at:
                name, then = rename.new, rename.at
        return name
