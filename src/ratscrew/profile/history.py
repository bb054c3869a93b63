"""All the saved games and drills, added up by player."""

import copy
from functools import cache

from ratscrew.drill.result import Day, DrillResult
from ratscrew.profile.career import Career, Records
from ratscrew.profile.players import Player
from ratscrew.profile.results import FinishedGame
from ratscrew.profile.settings import Settings
from ratscrew.profile.summary import Summary


class History:
    """The games and drills that have been added, under the names that the players have now."""

    def __init__(self, settings: Settings, today: Day):
        self.today = today
        self.careers: dict[str, Career] = {}  # by player's id
        self.games: list[Summary] = []
        self.drills: list[DrillResult] = []
        self.faults: list[str] = []  # a message for each file or line that was passed over
        self.taken_back = set(settings.taken_back)
        self.in_taken_back: set[str] = set()  # the ids of those who played in them
        self._players = settings.players
        self._records_before: dict[str, Records] | None = None

    def add(self, played: Summary | DrillResult) -> None:
        if isinstance(played, Summary):
            self.games.append(_listed(played))
        if played.id in self.taken_back:
            self.in_taken_back.update(
                played.ids if isinstance(played, Summary) else [played.player_id]
            )
            return
        if isinstance(played, DrillResult):
            self.drills.append(played)
            player = self._players.current(played.player_id, played.name)
            self._career_of(player, played.started).add_drill(played)
            return
        people = list(map(self._players.current, played.ids, played.names))
        if len({player.id for player in people}) < len(people):  # the two have been merged
            self._career_of(people[0], played.started).add_game(played, played.winner or 1, None)
            return
        for seat, player in enumerate(people, 1):
            opponent = ("cpu", played.cpu) if played.cpu else ("person", people[2 - seat].id)
            self._career_of(player, played.started).add_game(played, seat, opponent)

    def add_newest(self, newest: Summary | DrillResult) -> None:
        """Adds the game or drill that has just been played, for `new_bests` to be about."""
        self._records_before = {player_id: self.records(player_id) for player_id in self.careers}
        self.add(newest)

    def totals_only(self) -> "History":
        """The same without its lists, which would double the memory while it is read again."""
        totals = copy.copy(self)
        totals.games = []
        totals.drills = []
        return totals

    def _career_of(self, player: Player, when: float) -> Career:
        career = self.careers.get(player.id) or self.careers.setdefault(player.id, Career())
        if when < career.first_played:
            career.name = player.name
            career.first_played = when
        return career

    def career(self, player_id: str) -> Career:
        return self.careers.get(self._players.current_id(player_id)) or Career()

    def records(self, player_id: str) -> Records:
        return self.career(player_id).records(self.today)

    def has_room_in_the_score(self, settings: Settings, result: FinishedGame) -> bool:
        """Whether its winner's score holds more wins than the games that surely went into it."""
        setup = result.setup
        winner = result.rulings[-1].after.winner or 1
        opponent = (
            ("cpu", setup.cpu) if setup.cpu else ("person", self._players.current_id(setup.ids[1]))
        )
        scored = self.career(setup.ids[0]).scored[opponent, winner == 1]
        return settings.running_score(setup)[winner - 1] > scored

    def player_of(self, drill: DrillResult) -> str:
        return self._players.current_id(drill.player_id)

    def players(self) -> list[Player]:
        """Everybody who has played. Of two with one name, the later gets a number."""
        by_name: dict[str, Player] = {}
        careers = sorted(self.careers.items(), key=lambda item: item[1].first_played)
        for player_id, career in careers:
            player = self._players.current(player_id, career.name)
            name = player.name
            number = 1
            while name in by_name:
                number += 1
                name = f"{player.name} ({number})"
            by_name[name] = player._replace(name=name)
        return list(by_name.values())

    def new_bests(self, player_id: str) -> set[str]:
        """The records that the newest game or drill broke.

        A first time or score is not news. A first win over a CPU level is.
        """
        if self._records_before is None:
            return set()
        before = self._records_before.get(self._players.current_id(player_id), Records())._asdict()
        return {
            record
            for record, value in self.records(player_id)._asdict().items()
            if value != before[record]
            and record != "daily_streak"
            and (before[record] or record == "highest_level_beaten")
        }


def _listed(game: Summary) -> Summary:
    """Just what the list of saved games needs, so that 20,000 of them stay small."""
    return game._replace(names=_shared(*game.names), ids=_shared(*game.ids), people=())


@cache
def _shared(*words: str) -> tuple[str, ...]:
    return words
