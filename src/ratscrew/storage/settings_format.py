"""Settings as JSON, as docs/files.md specifies them.

A missing key takes its default. So does one that can't be read, and the rest stays.
"""

from functools import partial
from typing import Any

from ratscrew.engine.rules import changes
from ratscrew.match.levels import OPPONENTS
from ratscrew.profile.names import clean_name
from ratscrew.profile.options import OPTIONS
from ratscrew.profile.players import COLOUR_NAMES, Help, Player, exact_id_for, id_for
from ratscrew.profile.settings import OpenGame, Pair, Rename, Settings
from ratscrew.series.ladder import GOALS
from ratscrew.series.tournament import Tournament
from ratscrew.storage import fields
from ratscrew.storage.field_reader import FieldReader
from ratscrew.storage.fields import Fields
from ratscrew.storage.tournament_format import parse_tournament, stored_tournament

VERSION = 3


def stored(settings: Settings) -> Fields:
    return {
        "version": VERSION,
        "rules": changes(settings.rules),
        "keys": list(settings.keys),
        "multiplayer": settings.multiplayer,
        "level": settings.level,
        **{option.saved_as: getattr(settings, name) for name, option in OPTIONS.items()},
        "players": [p._asdict() | {"help": p.help._asdict()} for p in settings.players],
        "seated": list(settings.seated),
        "pairs": [
            {"ids": pair.ids, "cpu": pair.cpu, "handicap_ms": pair.handicap, "wins": pair.wins}
            for pair in settings.pairs
        ],
        "renames": [rename._asdict() for rename in settings.renames],
        "tournament": settings.tournament and stored_tournament(settings.tournament),
        "open_games": [game._asdict() for game in settings.open_games],
        "counted_games": list(settings.counted_games),
    }


def parse(given: Fields) -> tuple[Settings, list[str]]:
    """The settings, and a message for each value that could not be read."""
    reader = _Reader(given)
    return reader.settings, reader.faults


class _Reader(FieldReader):
    def __init__(self, given: Fields):
        super().__init__()
        self._first_spelling: dict[str, str] = {}
        self.settings = usual = Settings()
        # A file that has lost its version is told by a key that only version 3 has.
        version = self.value(given, "version", None, lambda: fields.one(given, "version", int))
        if version:
            fields.check_version(given, VERSION)
        self._has_ids = version >= 3 if version else "open_games" in given
        for player in self.each(given, "players", self._player):
            self.settings = self.settings.with_player(player)
        self.settings = self.settings._replace(
            rules=self.rules(given),
            keys=self.value(given, "keys", usual.keys, lambda: fields.keys(given, 4)),
            multiplayer=self.switch(given, "multiplayer", usual.multiplayer),
            level=self.value(
                given, "level", usual.level, lambda: fields.among(given, "level", OPPONENTS)
            ),
            seated=self.value(given, "seated", usual.seated, lambda: self._seated(given)),
            pairs=self.each(given, "pairs", self._pair),
            renames=self.each(given, "renames", _rename),
            tournament=self.value(given, "tournament", None, lambda: self._tournament(given)),
            open_games=self.each(given, "open_games", _open_game),
            counted_games=self.value(
                given,
                "counted_games",
                (),
                lambda: tuple(fields.several(given, "counted_games", str)),
            ),
            **self._options(given),
        )
        if not self._has_ids:
            self._move_help_to_players(given)

    def _options(self, given: Fields) -> Fields:
        values = {}
        for name, option in OPTIONS.items():
            read = partial(fields.option, given, name)
            values[name] = self.value(given, option.saved_as, getattr(Settings(), name), read)
        return values

    def _player(self, given: Fields) -> Player:
        name = fields.name(given, "name")
        helps = self.value(given, "help", {}, lambda: fields.one(given, "help", dict))
        return Player(
            self._id(given, name),
            name,
            keys=self.value(given, "keys", (), lambda: fields.keys(given, 0, 2)),
            colour=self.value(
                given, "colour", None, lambda: fields.among(given, "colour", (None, *COLOUR_NAMES))
            ),
            help=Help(*(self.switch(helps, kind, False) for kind in Help._fields)),
            stars=self._stars(given),
            listed=self.switch(given, "listed", True),
            merged_into=self.value(
                given, "merged_into", None, lambda: fields.optional(given, "merged_into", str)
            ),
        )

    def _stars(self, player: Fields) -> dict[Any, int]:
        given = self.value(player, "stars", {}, lambda: fields.one(player, "stars", dict))
        stars = {}
        for level in given:
            read = partial(fields.among, given, level, range(1, len(GOALS) + 1))
            if earned := self.value(given, level, 0, read):
                stars[level] = earned
        return stars

    def _id(self, given: Fields, name: str) -> str:
        """A player's id. Without one, two whose names differ only in case stay two."""
        if type(given.get("id")) is str and given["id"]:
            return str(given["id"])
        first = self._first_spelling.setdefault(name.casefold(), name)
        return id_for(name) if name == first else exact_id_for(name)

    def _ids(self, holder: Fields, key: str, old_key: str, length: int) -> tuple[str, ...]:
        """Versions 1 and 2 have names where version 3 has ids."""
        if self._has_ids:
            return tuple(fields.several(holder, key, str, length))
        names = map(clean_name, fields.several(holder, old_key, str, length))
        return tuple(name and self.settings.identify(name).id for name in names)

    def _seated(self, given: Fields) -> tuple[str, str]:
        one, two = self._ids(given, "seated", "seated", 2)
        return one, two

    def _pair(self, given: Fields) -> Pair:
        cpu = fields.among(given, "cpu", (None, *OPPONENTS))
        return Pair(
            self._ids(given, "ids", "names", 1 if cpu else 2),
            cpu,
            handicap=self.value(given, "handicap_ms", (0, 0), lambda: fields.handicap(given)),
            wins=self.both(given, "wins"),
        )

    def _tournament(self, given: Fields) -> Tournament | None:
        tournament = fields.optional(given, "tournament", dict)
        return None if tournament is None else parse_tournament(tournament, self, self.settings)

    def _move_help_to_players(self, given: Fields) -> None:
        """Version 2 had hints for everybody, which now go to those who were seated."""
        names = self.value(
            given, "auto_place", [], lambda: fields.several(given, "auto_place", str)
        )
        for name in filter(None, map(clean_name, names)):
            self._give_help(self.settings.identify(name), auto_place=True)
        if self.switch(given, "hints", False):
            for seat, player_id in enumerate(self.settings.seated, 1):
                unnamed = self.settings.identify(f"Player {seat}")
                self._give_help(self.settings.player(player_id) or unnamed, hints=True)

    def _give_help(self, player: Player, **kinds: bool) -> None:
        self.settings = self.settings.with_player(player, help=player.help._replace(**kinds))


def _rename(rename: Fields) -> Rename:
    return Rename(
        fields.name(rename, "old"), fields.name(rename, "new"), fields.number(rename, "at")
    )


def _open_game(game: Fields) -> OpenGame:
    path = fields.one(game, "path", str)
    if "\0" in path:
        raise fields.wrong("path", "a path", path)
    return OpenGame(fields.one(game, "id", str), path)
