"""Finds the players in files from before there were ids. Those files have only names."""

from collections.abc import Sequence

from ratscrew.profile.players import Player, exact_id_for, id_for
from ratscrew.profile.settings import Settings


def people_in_file(
    settings: Settings, ids: Sequence[str], names: Sequence[str], started: float
) -> list[Player]:
    """The people of a saved game or drill, each with the id that they had then."""
    if ids:
        return list(map(Player, ids, names))
    return [_player_called(settings, name, started) for name in names]


def _player_called(settings: Settings, name: str, when: float) -> Player:
    for rename in settings.renames:
        if rename.old == name and when <= rename.at:
            name = rename.new
            when = rename.at
    has_a_namesake = settings.players.get(exact_id_for(name))
    return Player(exact_id_for(name) if has_a_namesake else id_for(name), name)
