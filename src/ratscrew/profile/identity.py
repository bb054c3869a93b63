"""The changes to who is who: seating, naming, merging, separating and removing a player."""

from dataclasses import replace

from ratscrew.match.setup import DEFAULT_KEYS
from ratscrew.profile.pairs import Pairs
from ratscrew.profile.players import UNNAMED, Help, Player
from ratscrew.profile.settings import CantChange, Settings


def seating(settings: Settings, player: Player | None, seat: int) -> Settings:
    """Seats a player, or nobody. One who is in the other seat changes places."""
    here, there = settings.seated if seat == 1 else settings.seated[::-1]
    if player and player.is_unnamed:  # an empty seat is an unnamed player's
        player = None
    new = player.id if player else ""
    if new and there == new:
        there = here
    known = settings.with_player(player, listed=True) if player else settings
    return replace(known, seated=(new, there) if seat == 1 else (there, new))


def naming(settings: Settings, unnamed: Player, new: Player, *, with_games: bool) -> Settings:
    """Gives a new name what an unnamed player was given: keys, colour, help and handicaps.

    Their games, drills and stars come too only `with_games`. That is a merge, so it can be undone.
    """
    if settings.players.get(new.id):
        raise CantChange("Another window has just given somebody that name.")
    if settings.players.current_id(unnamed.id) != unnamed.id:
        raise CantChange(f"Another window has just given {unnamed.name} a name.")
    given = settings.players.current(unnamed.id, unnamed.name)
    named = settings.with_player(
        new,
        keys=given.keys or _keys_chosen_for_the_seat(settings, unnamed),
        colour=given.colour,
        help=given.help,
        young=given.young,
        listed=True,
    )
    if with_games:
        return merging(named, unnamed, into=new)
    for pair in settings.pairs[::-1]:
        if unnamed.id in pair.ids and (pair.handicap_moves or any(pair.handicap)):
            ids = [new.id if one == unnamed.id else one for one in pair.ids]
            named = named.with_handicap(ids, pair.cpu, pair.handicap, moves=pair.handicap_moves)
            named = named.with_pair(pair.ids, pair.cpu, handicap=(0, 0), handicap_moves=False)
    if named.players.get(unnamed.id) is None:
        return named
    return named.with_player(unnamed, keys=(), colour=None, help=Help(), young=False)


def _keys_chosen_for_the_seat(settings: Settings, unnamed: Player) -> tuple[str, ...]:
    own = slice(0, 2) if unnamed.name == UNNAMED[0] else slice(2, 4)
    return () if settings.keys[own] == DEFAULT_KEYS[own] else settings.keys[own]


def merging(settings: Settings, player: Player, into: Player) -> Settings:
    """Counts one player's games as another's."""
    tournament = settings.tournament
    if tournament and tournament.queue:
        entered = {settings.players.current_id(entrant.id) for entrant in tournament.entrants}
        if {player.id, into.id} <= entered:
            raise CantChange("Both are in the tournament, so they can't be merged until it ends.")
    merged = settings.with_player(into, listed=not into.is_unnamed).with_player(
        player, merged_into=into.id
    )
    return _unseating(merged, player.id, "" if into.id in settings.seated else into.id)


def separating(settings: Settings, merged: Player) -> Settings:
    """Undoes a merge."""
    return settings.with_player(merged, merged_into=None, listed=not merged.is_unnamed)


def removing(settings: Settings, player: Player, now: float) -> Settings:
    """Takes a player off the list, and drops their scores. Their games are still theirs."""
    current_id = settings.players.current_id
    changed = settings.with_player(player, listed=False, keys=())
    for known in changed.players:
        if current_id(known.id) == player.id:
            changed = changed.with_player(known, scores_from=now)
    pairs = Pairs(pair for pair in settings.pairs if player.id not in map(current_id, pair.ids))
    return replace(_unseating(changed, player.id, ""), pairs=pairs)


def _unseating(settings: Settings, player_id: str, instead: str) -> Settings:
    one, two = (instead if seated == player_id else seated for seated in settings.seated)
    return replace(settings, seated=(one, two))
