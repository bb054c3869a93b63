"""All the saved games and drills, added up by player."""

from operator import attrgetter
from typing import Any

from ratscrew.drill.result import Day, DrillResult
from ratscrew.profile.career import Career, Records, keep_latest
from ratscrew.profile.players import Player
from ratscrew.profile.settings import Settings
from ratscrew.profile.summary import Summary

LISTED = 300  # the latest games, and the latest drills


class Totals:
    """What is added up. It is small however many games there are, so the index keeps a copy."""

    def __init__(self, most_listed: int | None = LISTED):
        self.careers: dict[str, Career] = {}  # by player's id
        self.games = self.drills = 0
        self.listed_games: list[Summary] = []  # the oldest first
        self.listed_drills: list[DrillResult] = []
        self.faults: list[str] = []  # a message for each file that was passed over
        self._most_listed = most_listed

    def add_game(self, game: Summary, settings: Settings) -> None:
        self.games += 1
        listed = game._replace(people=())
        keep_latest(self.listed_games, listed, attrgetter("started"), self._most_listed)
        people = people_of(game, settings)
        for seat, player in enumerate(people, 1):
            opponent = ("cpu", game.cpu) if game.cpu else ("person", people[2 - seat].id)
            self._career(player, game.started).add_game(game, seat, opponent)

    def add_drill(self, drill: DrillResult, settings: Settings) -> None:
        self.drills += 1
        keep_latest(self.listed_drills, drill, attrgetter("started"), self._most_listed)
        player = settings.known_as(drill.player_id, drill.name, drill.started)
        self._career(player, drill.started).add_drill(drill)

    def _career(self, player: Player, when: float) -> Career:
        career = self.careers.get(player.id) or self.careers.setdefault(player.id, Career())
        if when < career.first_played:
            career.name = player.name
            career.first_played = when
        return career


class History:
    """The totals as they stand today, under the names that the players have now."""

    def __init__(self, totals: Totals, settings: Settings, today: Day):
        self.totals = totals
        self.today = today
        self._settings = settings
        self._records_before: dict[str, Records] | None = None

    def add_newest(self, newest: Summary | DrillResult) -> None:
        """Adds the game or drill that has just been played, for `new_bests` to be about."""
        careers = self.totals.careers.items()
        self._records_before = {id_: career.records(self.today) for id_, career in careers}
        if isinstance(newest, Summary):
            self.totals.add_game(newest, self._settings)
        else:
            self.totals.add_drill(newest, self._settings)

    def career(self, player_id: str) -> Career:
        return self.totals.careers.get(self._settings.current_id(player_id)) or Career()

    def records(self, player_id: str) -> Records:
        return self.career(player_id).records(self.today)

    def player_of(self, drill: DrillResult) -> str:
        return self._settings.known_as(drill.player_id, drill.name, drill.started).id

    def players(self) -> list[Player]:
        """Everybody who has played. Of two with one name, the later gets a number."""
        by_name: dict[str, Player] = {}
        careers = sorted(self.totals.careers.items(), key=lambda item: item[1].first_played)
        for player_id, career in careers:
            player = self._settings.current(player_id, career.name)
            name = player.name
            number = 1
            while name in by_name:
                number += 1
                name = f"{player.name} ({number})"
            by_name[name] = player._replace(name=name)
        return list(by_name.values())

    def new_bests(self, player_id: str) -> dict[str, Any]:
        """The records that the newest broke. A first figure breaks none, but a first win does."""
        if self._records_before is None:
            return {}
        before = self._records_before.get(self._settings.current_id(player_id), Records())._asdict()
        return {
            record: value
            for record, value in self.records(player_id)._asdict().items()
            if value != before[record]
            and record != "daily_streak"
            and (before[record] or record == "highest_level_beaten")
        }


def people_of(game: Summary, settings: Settings) -> list[Player]:
    named = zip(game.ids, game.names, strict=False)
    return [settings.known_as(player_id, name, game.started) for player_id, name in named]
