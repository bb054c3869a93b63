"""A finished game counts everywhere or nowhere. One function adds it, and one takes it back.

The statistics come from the recordings, less those in `taken_back`. The running scores, the stars
and the tournament are in the settings. Either function does nothing the second time.
"""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.profile.players import Player
from ratscrew.profile.settings import Settings
from ratscrew.series.ladder import goals_met, step_for
from ratscrew.series.tournament import played_game

MOST_TAKEN_BACK = 10_000


class FinishedGame(NamedTuple):
    setup: Setup  # as it is recorded, so that it counts for the same people as in the statistics
    rulings: Sequence[Ruling]
    started: float
    in_statistics: bool = True  # a recording that is kept elsewhere is not


def with_game_dealt(settings: Settings, setup: Setup, file: str) -> Settings:
    """Tells the tournament which game its next result is to come from."""
    if tournament := settings.tournament:
        for planned in tournament.queue:
            if tuple(map(settings.current_id, planned.players)) == setup.ids:
                dealt = tournament.with_game_dealt(planned.players, setup.game_id, file)
                return settings._replace(tournament=dealt)
    return settings


def with_result(settings: Settings, result: FinishedGame) -> Settings:
    setup = result.setup
    if setup.game_id in settings.counted_games + settings.taken_back:
        return settings
    settings = settings._replace(counted_games=(*settings.counted_games, setup.game_id))
    settings = _with_win(settings, result, 1)
    if (
        setup.series == "ladder"
        and setup.cpu
        and (stars := sum(goals_met(step_for(setup.cpu), result.rulings)))
    ):
        player = settings.player(setup.ids[0]) or Player(setup.ids[0], setup.names[0])
        best = max(stars, player.stars.get(setup.cpu, 0))
        settings = settings.with_player(player, stars={**player.stars, setup.cpu: best})
    if tournament := settings.tournament:
        for planned in tournament.queue:
            if planned.game == setup.game_id:
                played = played_game(planned, result.rulings)
                return settings._replace(tournament=tournament.with_result(played))
    return settings


def without_result(settings: Settings, result: FinishedGame) -> Settings:
    """Takes a game out of the running score and the statistics. Its stars stay."""
    if result.setup.game_id in settings.taken_back:
        return settings
    return taking_back(_with_win(settings, result, -1), result.setup.game_id)


def taking_back(settings: Settings, played_id: str) -> Settings:
    return settings._replace(taken_back=(*settings.taken_back, played_id)[-MOST_TAKEN_BACK:])


def _with_win(settings: Settings, result: FinishedGame, change: int) -> Settings:
    setup = result.setup
    people = zip_longest(setup.ids, setup.people_names)
    ids = [settings.id_in_file(player_id, name, result.started) for player_id, name in people]
    removed_since = any(
        result.started < one.scores_from for one in settings.players if one.id in ids
    )
    if removed_since or not result.in_statistics:
        return settings
    pair = settings.pair(ids, setup.cpu)
    one, two = pair.wins
    if result.rulings[-1].after.winner == 1:
        return settings.with_pair(pair._replace(wins=(max(0, one + change), two)))
    return settings.with_pair(pair._replace(wins=(one, max(0, two + change))))
