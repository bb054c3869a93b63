"""The lines of a recording, as docs/files.md specifies them. Old ones must always open."""

import hashlib
import json
from dataclasses import replace
from datetime import UTC, datetime

from ratscrew.engine.cards import format_cards, parse_deal
from ratscrew.engine.game import PLAYERS, Game
from ratscrew.match.levels import RIVAL_FASTEST, RIVAL_SLOWEST, within_rival_limits
from ratscrew.match.rulings import WORDS, Ruling, make_move
from ratscrew.match.setup import Setup
from ratscrew.profile.names import clean_name
from ratscrew.storage import fields
from ratscrew.storage.fields import Fields
from ratscrew.storage.typed import Reader, plain

FORMAT = "ratscrew"
VERSION = 7
_MOVES = {word: move for move, word in WORDS.items()}

# The fields of a set-up that are not among the header's "settings", and their keys.
_AT_THE_TOP = {
    "game_id": "id",
    "seed": "seed",
    "hands": "hands",
    "names": "names",
    "ids": "players",
    "rules": "rules",
}


# How games were played before versions 4 and 7 added these keys.
_BEFORE_THESE_KEYS: Fields = {"rests": False, "handicap_counts_cards": False}


def header_line(setup: Setup) -> str:
    settings = plain(setup.undealt())
    header = {
        "format": FORMAT,
        "version": VERSION,
        "started": datetime.now(UTC).isoformat(timespec="microseconds"),
        **{key: settings.pop(field) for field, key in _AT_THE_TOP.items()},
        "hands": [format_cards(hand) for hand in setup.hands],
        "settings": settings,
    }
    return json.dumps(header) + "\n"


def move_line(ruling: Ruling) -> str:
    # By hand, because this is on the way from key to frame, and holds no text to escape.
    line = f'{{"ms": {ruling.ms:.3f}, "move": "{WORDS[ruling.move]}", "player": {ruling.player}'
    if ruling.reaction_ms is not None:
        line += f', "reaction_ms": {ruling.reaction_ms}'
    if ruling.margin_ms is not None:
        line += f', "margin_ms": {ruling.margin_ms}'
    if ruling.from_memory:
        line += ', "from_memory": true'
    if ruling.after.winner:
        line += f', "winner": {ruling.after.winner}'
    return line + "}\n"


def parse_header(header: Fields) -> Setup:
    if header.get("format") != FORMAT:
        raise ValueError("this is not a ratscrew recording")
    fields.check_version(header, VERSION)
    fields.one(header, "started", str)
    given = _BEFORE_THESE_KEYS | fields.one(header, "settings", dict)
    given |= {field: header.get(key) for field, key in _AT_THE_TOP.items()}
    del given["hands"]
    given["ids"] = header.get("players", [])
    given["game_id"] = header.get("id") or _id_of_old_game(header)
    reader = Reader()
    setup: Setup = reader.record(Setup, given)
    if reader.faults:
        raise ValueError(reader.faults[0])
    if setup.seed < 0:
        raise fields.wrong("seed", "a whole number from 0", setup.seed)
    if setup.rival_ms is not None and setup.rival_ms != within_rival_limits(setup.rival_ms):
        raise fields.wrong("rival_ms", f"from {RIVAL_FASTEST} to {RIVAL_SLOWEST}", setup.rival_ms)
    people = len(setup.people)
    if len(setup.ids) not in (0, people) or len(setup.keys) < 2 * people:
        raise ValueError('"players" and "keys" must be given for each person')
    if "young" not in given:  # version 6 added the key
        young = tuple(player for player in setup.no_burns if player in setup.auto_place)
        setup = replace(setup, young=young)
    first, second = map(clean_name, setup.names)
    return replace(
        setup,
        hands=parse_deal("/".join(fields.several(header, "hands", str, 2))),
        names=(first or "Player 1", second or "Player 2"),
    )


def _id_of_old_game(header: Fields) -> str:
    """Versions 1 and 2 have no id. Two files with the same header are the same game."""
    return hashlib.sha256(json.dumps(header, sort_keys=True).encode()).hexdigest()[:16]


def start_time(header: Fields) -> float:
    """Seconds since 1970. Version 1 took any text for a time, and other text counts as 0."""
    try:
        return min(datetime.fromisoformat(header["started"]).timestamp(), 1e10)
    except (ValueError, OverflowError, OSError):
        return 0


def parse_move(line: Fields, game: Game, earliest: float) -> Ruling:
    ms = fields.number(line, "ms")
    if ms < earliest:
        raise ValueError('"ms" is earlier than on the line before')
    move = _MOVES[fields.among(line, "move", _MOVES)]
    player = fields.among(line, "player", PLAYERS)
    reaction_ms = fields.optional_number(line, "reaction_ms")
    margin_ms = fields.optional_number(line, "margin_ms")
    from_memory = "from_memory" in line and fields.one(line, "from_memory", bool)
    ruling = make_move(
        game,
        ms,
        move,
        player,
        reaction_ms=reaction_ms,
        margin_ms=margin_ms,
        from_memory=from_memory,
    )
    if "winner" in line:
        fields.among(line, "winner", (ruling.after.winner,))
    return ruling
