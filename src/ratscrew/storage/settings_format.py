"""Settings as JSON, as docs/recordings.md specifies them. A missing key takes its default."""

from ratscrew.engine.rules import changes
from ratscrew.match.levels import OPPONENTS
from ratscrew.profile.names import clean_name
from ratscrew.profile.settings import Pair, Player, Rename, Settings
from ratscrew.storage import fields
from ratscrew.storage.fields import Fields

VERSION = 2


def stored(settings: Settings) -> Fields:
    return {
        "version": VERSION,
        "rules": changes(settings.rules),
        "keys": list(settings.keys),
        "multiplayer": settings.multiplayer,
        "level": settings.level,
        "pace_ms": settings.pace,
        "hints": settings.hints,
        "auto_place": list(settings.auto_place),
        "sound": settings.sound,
        "motion": settings.motion,
        "four_color": settings.four_color,
        "players": [player._asdict() for player in settings.players],
        "seated": list(settings.seated),
        "pairs": [
            {"names": pair.names, "cpu": pair.cpu, "handicap_ms": pair.handicap, "wins": pair.wins}
            for pair in settings.pairs
        ],
        "renames": [rename._asdict() for rename in settings.renames],
    }


def parse(given: Fields) -> Settings:
    saved = stored(Settings()) | given
    fields.check_version(saved, VERSION)
    one, two = _names(saved, "seated", 2)
    return Settings(
        rules=fields.rules(saved),
        keys=fields.keys(saved, 4),
        multiplayer=fields.one(saved, "multiplayer", bool),
        level=fields.among(saved, "level", OPPONENTS),
        pace=fields.pace(saved),
        hints=fields.one(saved, "hints", bool),
        auto_place=_names(saved, "auto_place"),
        sound=None if saved["sound"] is None else fields.one(saved, "sound", bool),
        motion=fields.one(saved, "motion", bool),
        four_color=fields.one(saved, "four_color", bool),
        players=tuple(map(_player, fields.several(saved, "players", dict))),
        seated=(one, two),
        pairs=tuple(map(_pair, fields.several(saved, "pairs", dict))),
        renames=tuple(map(_rename, fields.several(saved, "renames", dict))),
    )


def _names(holder: Fields, key: str, *lengths: int) -> tuple[str, ...]:
    return tuple(map(clean_name, fields.several(holder, key, str, *lengths)))


def _name(holder: Fields, key: str) -> str:
    if not (name := clean_name(fields.one(holder, key, str))):
        raise fields.wrong(key, "a name", holder[key])
    return name


def _player(player: Fields) -> Player:
    return Player(_name(player, "name"), fields.keys(player, 2) if player.get("keys") else ())


def _pair(given: Fields) -> Pair:
    pair = {"handicap_ms": [0, 0], "wins": [0, 0]} | given
    cpu = fields.among(pair, "cpu", (None, *OPPONENTS))
    one, two = fields.several(pair, "wins", int, 2)
    return Pair(_names(pair, "names", 1 if cpu else 2), cpu, fields.handicap(pair), (one, two))


def _rename(rename: Fields) -> Rename:
    return Rename(_name(rename, "old"), _name(rename, "new"), fields.seconds(rename, "at"))
