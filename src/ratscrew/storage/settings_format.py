"""Settings as JSON, as docs/files.md specifies them.

A missing key takes its default. So does one that can't be read, and the rest stays.
"""

import reprlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import chain, count
from pathlib import PureWindowsPath
from typing import Any, NamedTuple

from ratscrew.profile.names import clean_name
from ratscrew.profile.pairs import Pair, Pairs
from ratscrew.profile.players import exact_id_for, id_for
from ratscrew.profile.roster import Roster
from ratscrew.profile.settings import Settings
from ratscrew.series.ranking import Played, after_play_off, cards_of, games_among, ranking, wins_of
from ratscrew.series.tournament import MOST_ENTRANTS, Tournament
from ratscrew.storage import fields
from ratscrew.storage.fields import Fields
from ratscrew.storage.typed import Reader, plain

VERSION = 7


_NO_LONGER_KEPT = ("open_games", "owes_games")  # keys of versions 3 and 4


class _HelpInVersion2(NamedTuple):
    auto_place: tuple[str, ...] = ()  # names
    hints: bool = False  # for everybody


def stored(settings: Settings) -> Fields:
    return {"version": VERSION, **plain(settings)}


def parse(given: Fields) -> tuple[Settings, list[str]]:
    """The settings, and a message for each value that could not be read."""
    lost: list[str] = []
    reader = Reader(_CHECKS | {Tournament: partial(_checked_tournament, lost)})
    if "version" in given:
        fields.check_version(given, VERSION)
    # If somebody has deleted "version", the key "counted_games" shows that the file has ids.
    version = given.pop("version", 0)
    has_ids = version >= 3 or "counted_games" in given
    _fill_in_players(given)
    if has_ids:
        settings = reader.record(Settings, given)
    else:
        for pair in _objects_in(given, "pairs"):
            pair["ids"] = pair.pop("names", None)
        old_help = {key: given.pop(key) for key in _HelpInVersion2._fields if key in given}
        settings = _with_ids(reader.record(Settings, given))
        settings = _with_help(settings, reader.record(_HelpInVersion2, old_help))
    if version <= 5:
        settings = _with_young_players(settings)
    if version == 3 and not settings.lines:  # it was written as false, chosen or not
        settings = replace(settings, lines=None)
    if version == 3 and settings.tournament:
        settings = replace(settings, tournament=_from_version_3(settings.tournament))
    if version in (3, 4):
        settings = replace(
            settings,
            tournament=_from_version_4(settings.tournament, given, "tournament"),
            earlier_tournament=_from_version_4(
                settings.earlier_tournament, given, "earlier_tournament"
            ),
        )
    # A misspelt key would otherwise take its value with it, at the next save.
    unknown = [
        f"{reprlib.repr(key)} is not a setting"
        for key in reader.unknown_keys
        if key not in _NO_LONGER_KEPT
    ]
    return settings, unknown + reader.faults + lost + (
        _unknown_players(settings) if has_ids else []
    )


def _unknown_players(settings: Settings) -> list[str]:
    """A seat and a merge always name a player of the settings, unless an id has been damaged."""
    named = (*settings.seated, *(player.merged_into for player in settings.players))
    return [
        f"no player has the id {reprlib.repr(one)}"
        for one in named
        if one and not settings.players.get(one)
    ]


def _objects_in(given: Fields, key: str) -> list[Fields]:
    listed = given.get(key)
    return [item for item in listed if isinstance(item, dict)] if isinstance(listed, list) else []


def open_games(given: Fields) -> list[str]:
    """The names of the recordings that versions 3 and 4 had begun, and not yet counted."""
    return list(map(_file_of, _objects_in(given, "open_games")))


def _file_of(open_game: Fields) -> str:
    return PureWindowsPath(str(open_game.get("path"))).name  # which splits at / too


def _fill_in_players(given: Fields) -> None:
    """Gives an id of their own to each player from version 2, or added or copied by hand."""
    players = _objects_in(given, "players")
    taken = set()
    without_id = []
    # Of two with one id, it stays with the one from whose name it was made.
    for player in sorted(players, key=lambda one: one.get("id") != id_for(_name_of(one))):
        player.setdefault("listed", True)
        player_id = player.get("id")
        if isinstance(player_id, str) and player_id and player_id not in taken:
            taken.add(player_id)
        else:
            without_id.append(player)
    for player in without_id:
        name = _name_of(player)
        ids = chain([id_for(name), exact_id_for(name)], (id_for(name, n) for n in count(2)))
        player["id"] = next(free for free in ids if free not in taken)
        taken.add(player["id"])


def _name_of(player: Fields) -> str:
    return clean_name(str(player.get("name"))[:1000])


def _with_ids(settings: Settings) -> Settings:
    """Versions 1 and 2 have names in the seats and the pairs."""

    def id_of(name: str) -> str:
        return clean_name(name) and settings.players.named(clean_name(name)).id

    one, two = map(id_of, settings.seated)
    pairs = (pair._replace(ids=tuple(map(id_of, pair.ids))) for pair in settings.pairs)
    return replace(settings, seated=(one, two), pairs=Pairs(pairs))


def _with_help(settings: Settings, old: _HelpInVersion2) -> Settings:
    """Version 2 had hints for everybody, which now go to those who were seated."""
    for name in filter(None, map(clean_name, old.auto_place)):
        player = settings.players.named(name)
        settings = settings.with_help(player, auto_place=True)
    if old.hints:
        for player in settings.seated_players:
            settings = settings.with_help(player, hints=True)
    return settings


def _with_young_players(settings: Settings) -> Settings:
    """Up to version 5, whoever had no burns and their cards placed for them was young."""
    players = (
        one._replace(young=one.young or (one.help.no_burns and one.help.auto_place))
        for one in settings.players
    )
    return replace(settings, players=Roster(players))


def _from_version_3(tournament: Tournament) -> Tournament:
    """If it was over, it keeps the champion that it had."""
    games = list(tournament.played)
    ids = [entrant.id for entrant in tournament.entrants]

    def old_rank(player: str) -> tuple[int, int, int]:
        level = {one for one in ids if wins_of(one, games) == wins_of(player, games)}
        return (
            wins_of(player, games),
            wins_of(player, games_among(list(level), games)),
            cards_of(player, games),
        )

    was_over = games and all(game.play_off for game in tournament.queue)
    return tournament._replace(declared=max(ids, key=old_rank) if was_over else "").scheduled()


def _from_version_4(tournament: Tournament | None, given: Fields, key: str) -> Tournament | None:
    """If it was over, it keeps the champion that it had."""
    if tournament is None:
        return None
    # Then a leaver's games always counted, and one with games to play could not win.
    owing = [one.get("id") for one in _objects_in(given[key], "entrants") if one.get("owes_games")]
    running = [one.id for one in tournament.entrants if one.id not in owing]
    absent = [one.id for one in tournament.entrants if one.left]
    if given[key].get("queue") == [] and running and absent and not tournament.declared:
        ranked = ranking(running, tournament.main_games)
        first = after_play_off(ranked, tournament.play_off_games, absent).places[0]
        if len(first) == 1 and wins_of(first[0], tournament.played):
            return tournament._replace(declared=first[0]).scheduled()
    return tournament


def _checked_pair(pair: Pair) -> Pair:
    if len(pair.ids) != (1 if pair.cpu else 2):
        raise fields.wrong("ids", "two players, or one against a CPU", pair.ids)
    return pair


def _checked_result(game: Played) -> Played:
    if game.winner not in game.players:
        raise fields.wrong("winner", "one of the players", game.winner)
    return game


def _checked_tournament(faults: list[str], tournament: Tournament) -> Tournament:
    """Leaves out the games of anybody who is no entrant, and adds a fault for each result."""
    ids = {entrant.id for entrant in tournament.entrants}
    if len(ids) < 2:
        raise ValueError("fewer than two entrants can be read")
    if len(tournament.entrants) > min(MOST_ENTRANTS, len(ids)):
        raise ValueError(f"a tournament has at most {MOST_ENTRANTS} entrants, each once")
    for game in tournament.played:
        if len(ids & {*game.players}) < 2:
            faults.append("a tournament's result is left out, since no two entrants have its ids")
    return tournament._replace(
        minutes=None if tournament.rules.piles else tournament.minutes,  # a game has one length
        played=tuple(game for game in tournament.played if len(ids & {*game.players}) == 2),
        queue=tuple(game for game in tournament.queue if len(ids & {*game.players}) == 2),
        declared=tournament.declared if tournament.declared in ids else "",
    ).scheduled()


_CHECKS: dict[type, Callable[[Any], Any]] = {
    Pair: _checked_pair,
    Played: _checked_result,
}
