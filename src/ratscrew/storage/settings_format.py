"""Settings as JSON, as docs/files.md specifies them.

A missing key takes its default. So does one that can't be read, and the rest stays.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from ratscrew.engine.rules import Rules, amend, changes
from ratscrew.match.levels import OPPONENTS
from ratscrew.profile.names import clean_name
from ratscrew.profile.options import OPTIONS
from ratscrew.profile.players import COLOUR_NAMES, Help, Player, exact_id_for, id_for
from ratscrew.profile.settings import OpenGame, Pair, Rename, Settings
from ratscrew.series.ladder import GOALS
from ratscrew.storage import fields
from ratscrew.storage.fields import Fields
from ratscrew.storage.tournament_format import parse_tournament, stored_tournament

T = TypeVar("T")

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


class _Reader:
    def __init__(self, given: Fields):
        self.faults: list[str] = []
        self._first_spelling: dict[str, str] = {}
        self.settings = usual = Settings()
        # A file that has lost its version is told by a key that only version 3 has.
        version = self._value(given, "version", None, lambda: fields.one(given, "version", int))
        if version:
            fields.check_version(given, VERSION)
        self._has_ids = version >= 3 if version else "open_games" in given
        for player in self._each(given, "players", self._player):
            self.settings = self.settings.with_player(player)
        self.settings = self.settings._replace(
            rules=self._rules(given),
            keys=self._value(given, "keys", usual.keys, lambda: fields.keys(given, 4)),
            multiplayer=self._switch(given, "multiplayer", usual.multiplayer),
            level=self._value(
                given, "level", usual.level, lambda: fields.among(given, "level", OPPONENTS)
            ),
            seated=self._value(given, "seated", usual.seated, lambda: self._seated(given)),
            pairs=self._each(given, "pairs", self._pair),
            renames=self._each(given, "renames", _rename),
            tournament=self._value(given, "tournament", None, lambda: parse_tournament(given)),
            open_games=self._each(given, "open_games", _open_game),
            counted_games=self._value(
                given,
                "counted_games",
                (),
                lambda: tuple(fields.several(given, "counted_games", str)),
            ),
            **self._options(given),
        )
        if not self._has_ids:
            self._move_help_to_players(given)

    def _value(self, holder: Fields, key: str, default: Any, read: Callable[[], T]) -> T:
        try:
            return read() if key in holder else default
        except (ValueError, TypeError) as error:
            self.faults.append(str(error) if key in str(error) else f'"{key}": {error}')
            return default  # type: ignore[no-any-return]

    def _switch(self, holder: Fields, key: str, default: bool) -> bool:
        return self._value(holder, key, default, lambda: fields.one(holder, key, bool))

    def _each(self, holder: Fields, key: str, read: Callable[[Fields], T]) -> tuple[T, ...]:
        """The items of a list that can be read."""
        items = []
        for item in self._value(holder, key, [], lambda: fields.one(holder, key, list)):
            try:
                items.append(read(fields.one({key: item}, key, dict)))
            except ValueError as error:
                self.faults.append(f'in "{key}", {error}')
        return tuple(items)

    def _rules(self, given: Fields) -> Rules:
        rules = Rules()
        named = self._value(given, "rules", {}, lambda: fields.one(given, "rules", dict))
        for name, value in named.items():
            try:
                rules = amend(rules, **{name: value})
            except (ValueError, TypeError) as error:
                self.faults.append(str(error))
        return rules

    def _options(self, given: Fields) -> Fields:
        values = {}
        for name, option in OPTIONS.items():
            read = partial(fields.option, given, name)
            values[name] = self._value(given, option.saved_as, getattr(Settings(), name), read)
        return values

    def _player(self, given: Fields) -> Player:
        name = fields.name(given, "name")
        helps = self._value(given, "help", {}, lambda: fields.one(given, "help", dict))
        return Player(
            self._id(given, name),
            name,
            keys=self._value(given, "keys", (), lambda: fields.keys(given, 0, 2)),
            colour=self._value(
                given, "colour", None, lambda: fields.among(given, "colour", (None, *COLOUR_NAMES))
            ),
            help=Help(*(self._switch(helps, kind, False) for kind in Help._fields)),
            stars=self._value(given, "stars", {}, lambda: _stars(given)),
            listed=self._switch(given, "listed", True),
            merged_into=self._value(
                given, "merged_into", None, lambda: fields.optional(given, "merged_into", str)
            ),
        )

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
        pair = {"handicap_ms": [0, 0], "wins": [0, 0]} | given
        cpu = fields.among(pair, "cpu", (None, *OPPONENTS))
        ids = self._ids(pair, "ids", "names", 1 if cpu else 2)
        return Pair(ids, cpu, fields.handicap(pair), fields.both(pair, "wins"))

    def _move_help_to_players(self, given: Fields) -> None:
        """Version 2 had hints for everybody, which now go to those who were seated."""
        names = self._value(
            given, "auto_place", [], lambda: fields.several(given, "auto_place", str)
        )
        for name in filter(None, map(clean_name, names)):
            self._give_help(self.settings.identify(name), auto_place=True)
        if self._switch(given, "hints", False):
            for seat, player_id in enumerate(self.settings.seated, 1):
                unnamed = self.settings.identify(f"Player {seat}")
                self._give_help(self.settings.player(player_id) or unnamed, hints=True)

    def _give_help(self, player: Player, **kinds: bool) -> None:
        self.settings = self.settings.with_player(player, help=player.help._replace(**kinds))


def _stars(player: Fields) -> dict[Any, int]:
    stars = fields.one(player, "stars", dict)
    return {level: fields.among(stars, level, range(1, len(GOALS) + 1)) for level in stars}


def _rename(rename: Fields) -> Rename:
    return Rename(
        fields.name(rename, "old"), fields.name(rename, "new"), fields.number(rename, "at")
    )


def _open_game(game: Fields) -> OpenGame:
    path = fields.one(game, "path", str)
    if "\0" in path:
        raise fields.wrong("path", "a path", path)
    return OpenGame(fields.one(game, "id", str), path)
