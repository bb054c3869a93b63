"""Who is who: every player that the settings know, and who has been merged into whom."""

from functools import cached_property
from itertools import count
from typing import Unpack

from ratscrew.match.levels import Opponent
from ratscrew.profile.players import UNNAMED, Player, PlayerChanges, id_for
from ratscrew.series.ladder import Stars


class Roster(tuple[Player, ...]):
    """A player who is not on it has nothing of their own yet. Their id follows from their name."""

    @cached_property
    def _by_id(self) -> dict[str, Player]:
        return {player.id: player for player in self}

    def get(self, player_id: str) -> Player | None:
        return self._by_id.get(player_id)

    def listed(self) -> list[Player]:
        return [player for player in self if player.listed and not player.merged_into]

    def current_id(self, player_id: str) -> str:
        """The id under which a player's games count, after any merges."""
        for _ in self:  # bounded, since an edited file could hold a circle
            player = self.get(player_id)
            if not (player and player.merged_into):
                break
            player_id = player.merged_into
        return player_id

    def current(self, player_id: str, name: str) -> Player:
        """The player that a game names, as they are known today."""
        return self.get(self.current_id(player_id)) or Player(player_id, name)

    def named(self, name: str) -> Player:
        """The player who has this name, in any case, or else a new one."""
        name = next((seat for seat in UNNAMED if seat.casefold() == name.casefold()), name)
        namesakes = [
            player
            for player in self
            if player.name.casefold() == name.casefold() and not player.merged_into
        ]
        if namesakes:
            return next((player for player in namesakes if player.name == name), namesakes[0])
        ids = (id_for(name, number) for number in count(1))
        return Player(next(free for free in ids if not self.get(free)), name)

    def stars_of(self, player: Player) -> Stars:
        """Their best on each step of the ladder, also under the names merged into theirs."""
        stars: dict[Opponent, int] = {}
        for known in self:
            if self.current_id(known.id) == player.id:
                for level, earned in known.stars.items():
                    stars[level] = max(earned, stars.get(level, 0))
        return stars

    def changing(self, player: Player, **changes: Unpack[PlayerChanges]) -> "Roster":
        """Changes only these things about a player, who is added if they are new."""
        by_id = dict(self._by_id)
        by_id[player.id] = by_id.get(player.id, Player(player.id, player.name))._replace(**changes)
        return Roster(by_id.values())
