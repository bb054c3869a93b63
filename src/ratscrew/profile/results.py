"""Adds the result of a game to the running score, the ladder or the tournament: just once.

A game is noted as open when it is dealt. If the program is killed before its result has been
added, the next launch finds the note, and reads the result from the recording.
"""

from collections.abc import Sequence

from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.profile.settings import OpenGame, Settings
from ratscrew.series.ladder import goals_met
from ratscrew.series.tournament import played_game

MOST_OPEN = 10  # games
MOST_COUNTED = 30  # games


def counts_for_something(settings: Settings, setup: Setup) -> bool:
    return bool(setup.series) or settings.keeps_score(setup)


def with_open_game(settings: Settings, game: OpenGame) -> Settings:
    """Notes a game. The tournament's are all kept, and of the rest only the latest."""
    tournament_id = settings.tournament and settings.tournament.id
    others = [known for known in settings.open_games if known.id != game.id]
    if game.series_id:  # it takes the place of one between the same two that was lost
        others = [
            known for known in others if (known.series_id, known.ids) != (game.series_id, game.ids)
        ]
    older = [known for known in others[:-MOST_OPEN] if known.series_id == tournament_id]
    return settings._replace(open_games=(*older, *others[-MOST_OPEN:], game))


def without_open_game(settings: Settings, game_id: str) -> Settings:
    return settings._replace(
        open_games=tuple(game for game in settings.open_games if game.id != game_id)
    )


def with_result(settings: Settings, setup: Setup, rulings: Sequence[Ruling]) -> Settings:
    counted = settings.counted_games
    settings = without_open_game(settings, setup.game_id)
    if setup.game_id in counted:
        return settings
    settings = settings._replace(counted_games=(*counted, setup.game_id)[-MOST_COUNTED:])
    if settings.keeps_score(setup):
        pair = settings.pair(setup.ids, setup.cpu)
        one, two = pair.wins
        wins = (one + 1, two) if rulings[-1].after.winner == 1 else (one, two + 1)
        settings = settings.with_pair(pair._replace(wins=wins))
    if setup.series == "ladder" and setup.cpu and (stars := len(goals_met(rulings))):
        player = settings.player_with_id(setup.ids[0], setup.names[0])
        best = max(stars, player.stars.get(setup.cpu, 0))
        settings = settings.with_player(player, stars={**player.stars, setup.cpu: best})
    tournament = settings.tournament
    if tournament and tournament.id == setup.series_id:
        players = list(map(settings.current_id, setup.ids))
        for planned in tournament.queue:
            if list(map(settings.current_id, planned.players)) == players:
                played = played_game(planned, rulings)
                return settings._replace(tournament=tournament.with_result(played))
    return settings
