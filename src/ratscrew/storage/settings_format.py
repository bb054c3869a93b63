"""Settings as JSON, as docs/files.md specifies them.

A missing key takes its default. So does one that can't be read, and the rest stays.
"""

import reprlib
from collections.abc import Callable
from typing import Any, NamedTuple

from ratscrew.profile.names import clean_name
from ratscrew.profile.players import exact_id_for, id_for
from ratscrew.profile.settings import OpenGame, Pair, Settings
from ratscrew.series.ranking import Played, cards_of, wins_of
from ratscrew.series.tournament import Entrant, Tournament
from ratscrew.storage import fields
from ratscrew.storage.fields import Fields
from ratscrew.storage.typed import Reader, plain

VERSION = 5


class _HelpInVersion2(NamedTuple):
    auto_place: tuple[str, ...] = ()  # names
    hints: bool = False  # for everybody


def stored(settings: Settings) -> Fields:
    return {"version": VERSION, **plain(settings)}


def parse(given: Fields) -> tuple[Settings, list[str]]:
    """The settings, and a message for each value that could not be read."""
    reader = Reader(_CHECKS)
    if "version" in given:
        fields.check_version(given, VERSION)
    # A file that has lost its version is told by a key that came with the ids.
    version = given.pop("version", 0)
    has_ids = version >= 3 or "open_games" in given
    _fill_in_players(given)
    if has_ids:
        settings = reader.record(Settings, given)
    else:
        for pair in _objects_in(given, "pairs"):
            pair["ids"] = pair.pop("names", None)
        old_help = {key: given.pop(key) for key in _HelpInVersion2._fields if key in given}
        settings = _with_ids(reader.record(Settings, given))
        settings = _with_help(settings, reader.record(_HelpInVersion2, old_help))
    if version == 3 and not settings.lines:  # it was written as false, chosen or not
        settings = settings._replace(lines=None)
    if version == 3 and settings.tournament:
        settings = settings._replace(tournament=_from_version_3(settings.tournament))
    # A misspelt key would otherwise take its value with it, at the next save.
    unknown = [f"{reprlib.repr(key)} is not a setting" for key in reader.unknown_keys]
    return settings, unknown + reader.faults


def _objects_in(given: Fields, key: str) -> list[Fields]:
    listed = given.get(key)
    return [item for item in listed if isinstance(item, dict)] if isinstance(listed, list) else []


def _fill_in_players(given: Fields) -> None:
    """Completes players from version 2, or added by hand. Names that differ in case stay apart."""
    first_spelling: dict[str, str] = {}
    for player in _objects_in(given, "players"):
        player.setdefault("listed", True)
        if not (isinstance(player.get("id"), str) and player["id"]):
            name = clean_name(str(player.get("name")))
            is_first = first_spelling.setdefault(name.casefold(), name) == name
            player["id"] = id_for(name) if is_first else exact_id_for(name)


def _with_ids(settings: Settings) -> Settings:
    """Versions 1 and 2 have names in the seats and the pairs."""

    def id_of(name: str) -> str:
        return clean_name(name) and settings.player_named(clean_name(name)).id

    one, two = map(id_of, settings.seated)
    pairs = (pair._replace(ids=tuple(map(id_of, pair.ids))) for pair in settings.pairs)
    return settings._replace(seated=(one, two), pairs=tuple(pairs))


def _with_help(settings: Settings, old: _HelpInVersion2) -> Settings:
    """Version 2 had hints for everybody, which now go to those who were seated."""
    for name in filter(None, map(clean_name, old.auto_place)):
        player = settings.player_named(name)
        settings = settings.with_help(player, auto_place=True)
    if old.hints:
        for player in settings.seated_players:
            settings = settings.with_help(player, hints=True)
    return settings


def _from_version_3(tournament: Tournament) -> Tournament:
    """Marks who left with games to play. If it was over, it keeps the champion that it had."""
    games = tournament.played
    ids = [entrant.id for entrant in tournament.entrants]

    def marked(entrant: Entrant) -> Entrant:
        met = {one for game in games if entrant.id in game.players for one in game.players}
        return entrant._replace(owes_games=any(one.id not in met for one in tournament.present))

    def old_rank(player: str) -> tuple[int, int, int]:
        level = {one for one in ids if wins_of(one, games) == wins_of(player, games)}
        between = [game for game in games if level >= {*game.players}]
        return wins_of(player, games), wins_of(player, between), cards_of(player, games)

    was_over = games and all(game.play_off for game in tournament.queue)
    return tournament._replace(
        entrants=tuple(marked(one) if one.left else one for one in tournament.entrants),
        declared=max(ids, key=old_rank) if was_over else "",
    ).scheduled()


def _checked_pair(pair: Pair) -> Pair:
    if len(pair.ids) != (1 if pair.cpu else 2):
        raise fields.wrong("ids", "two players, or one against a CPU", pair.ids)
    return pair


def _checked_result(game: Played) -> Played:
    if game.winner not in game.players:
        raise fields.wrong("winner", "one of the players", game.winner)
    return game


def _checked_open_game(game: OpenGame) -> OpenGame:
    if "\0" in game.path:
        raise fields.wrong("path", "a path", game.path)
    return game


def _checked_tournament(tournament: Tournament) -> Tournament:
    ids = {entrant.id for entrant in tournament.entrants}
    if len(ids) < 2:
        raise ValueError("fewer than two entrants can be read")
    return tournament._replace(
        minutes=None if tournament.rules.piles else tournament.minutes,  # a game has one length
        played=tuple(game for game in tournament.played if len(ids & {*game.players}) == 2),
        queue=tuple(game for game in tournament.queue if len(ids & {*game.players}) == 2),
        declared=tournament.declared if tournament.declared in ids else "",
    ).scheduled()


_CHECKS: dict[type, Callable[[Any], Any]] = {
    Pair: _checked_pair,
    Played: _checked_result,
    OpenGame: _checked_open_game,
    Tournament: _checked_tournament,
}
