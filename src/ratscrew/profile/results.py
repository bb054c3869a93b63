"""A finished game counts everywhere or nowhere. One function adds it, and one takes it back.

The statistics come from the recordings, less those in `taken_back`. The running scores, the stars
and the tournament are in the settings. Either function does nothing the second time.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.profile.players import Player
from ratscrew.profile.settings import Settings
from ratscrew.series.ladder import goals_met, step_for
from ratscrew.series.tournament import PLAY_OFF_MINUTES, Planned, Tournament, played_game

MOST_TAKEN_BACK = 10_000


class FinishedGame(NamedTuple):
    setup: Setup  # as it is recorded, so that it counts for the same people as in the statistics
    rulings: Sequence[Ruling]
    started: float
    is_scored: bool = True  # whether it is in the running score. One recorded elsewhere is not.


def with_tournament(settings: Settings, tournament: Tournament | None) -> Settings:
    """Changes the tournament. A game that was begun, and has no place in it, is taken back."""
    for dropped in settings.current_tournament().dropped_by(tournament):
        settings = taking_back(settings, dropped.game)
    return replace(settings, tournament=tournament)


def with_game_dealt(settings: Settings, setup: Setup, file: str) -> Settings:
    """Tells the tournament which game to go on with, if it is left unfinished."""
    planned = _planned(settings, setup)
    if not (planned and settings.tournament) or setup.game_id in settings.taken_back:
        return settings
    dealt = settings.tournament.with_game_dealt(planned.players, setup.game_id, file)
    return replace(settings, tournament=dealt)


def _planned(settings: Settings, setup: Setup) -> Planned | None:
    """This game's place in the tournament. Its deal may never have been saved there."""
    tournament = settings.current_tournament()
    current_id = settings.players.current_id
    for planned in tournament.queue if setup.series_id == tournament.id else ():
        same_two = list(map(current_id, planned.players)) == list(map(current_id, setup.ids))
        same_stage = setup.minutes == PLAY_OFF_MINUTES or not planned.play_off
        if planned.game == setup.game_id or (same_two and same_stage):
            return planned
    return None


def with_result(settings: Settings, result: FinishedGame) -> Settings:
    setup = result.setup
    if setup.game_id in settings.counted_games + settings.taken_back:
        return settings
    settings = replace(settings, counted_games=(*settings.counted_games, setup.game_id))
    settings = _with_win(settings, result, 1)
    if setup.handicap_moves and settings.handicap_between(setup.ids, None).handicap_moves:
        ended_on = setup.after(result.rulings).handicap
        settings = settings.with_handicap(setup.ids, None, ended_on, moves=True)
    if (
        setup.series == "ladder"
        and setup.cpu
        and (stars := sum(goals_met(step_for(setup.cpu), result.rulings)))
    ):
        player = settings.players.get(setup.ids[0]) or Player(setup.ids[0], setup.names[0])
        best = max(stars, player.stars.get(setup.cpu, 0))
        settings = settings.with_player(player, stars={**player.stars, setup.cpu: best})
    if (planned := _planned(settings, setup)) and settings.tournament:
        played = played_game(planned._replace(game=setup.game_id), result.rulings)
        return with_tournament(settings, settings.tournament.with_result(played))
    return settings


def without_result(settings: Settings, result: FinishedGame) -> Settings:
    """Takes a game out of the running score and the statistics. Its stars stay."""
    if result.setup.game_id in settings.taken_back:
        return settings
    return taking_back(_with_win(settings, result, -1), result.setup.game_id)


def taking_back(settings: Settings, played_id: str) -> Settings:
    if played_id in settings.taken_back:
        return settings
    return replace(settings, taken_back=(*settings.taken_back, played_id)[-MOST_TAKEN_BACK:])


def _with_win(settings: Settings, result: FinishedGame, change: int) -> Settings:
    setup = result.setup
    ids = setup.ids
    removed_since = any(
        result.started < one.scores_from for one in settings.players if one.id in ids
    )
    if removed_since or not result.is_scored:
        return settings
    one, two = settings.pairs.between(ids, setup.cpu).wins
    if result.rulings[-1].after.winner == 1:
        return settings.with_pair(ids, setup.cpu, wins=(max(0, one + change), two))
    return settings.with_pair(ids, setup.cpu, wins=(one, max(0, two + change)))
