"""The lines of a recording, as docs/files.md specifies them. Old ones must always open."""

import hashlib
import json
from datetime import UTC, datetime
from typing import get_args

from ratscrew.engine.cards import format_cards, parse_deal
from ratscrew.engine.game import PLAYERS, Game
from ratscrew.engine.rules import changes
from ratscrew.match.delays import FIRST_HEAD_START, LONGEST_HEAD_START
from ratscrew.match.levels import OPPONENTS, RIVAL_FASTEST, RIVAL_SLOWEST, within_rival_limits
from ratscrew.match.rulings import MOVES, Ruling, make_move
from ratscrew.match.setup import Series, Setup
from ratscrew.profile.names import clean_name
from ratscrew.storage import fields
from ratscrew.storage.fields import Fields

FORMAT = "ratscrew"
VERSION = 3
_SETTINGS_OF_OLD_VERSIONS = {
    "auto_place": [],
    "hints": False,
    "remote": False,
    "no_burns": [],
    "head_start_ms": FIRST_HEAD_START,
}


def header_line(setup: Setup) -> str:
    header = {
        "format": FORMAT,
        "version": VERSION,
        "id": setup.game_id or None,
        "started": datetime.now(UTC).isoformat(timespec="microseconds"),
        "seed": setup.seed,
        "hands": [format_cards(hand) for hand in setup.hands],
        "names": setup.names,
        "players": setup.ids,
        "rules": changes(setup.rules),
        "settings": {
            "keys": setup.keys,
            "cpu": setup.cpu,
            "pace_ms": setup.pace,
            "handicap_ms": setup.handicap,
            "rival_ms": setup.rival_ms,
            "auto_place": setup.auto_place,
            "hints": setup.hints,
            "remote": setup.remote,
            "minutes": setup.minutes,
            "no_burns": setup.no_burns,
            "head_start": setup.head_start,
            "head_start_ms": setup.head_start_ms,
            "series": setup.series,
            "series_id": setup.series_id,
        },
    }
    return json.dumps(header) + "\n"


def move_line(ruling: Ruling) -> str:
    # By hand, because this is on the way from key to frame, and holds no text to escape.
    line = f'{{"ms": {ruling.ms:.3f}, "move": "{ruling.move}", "player": {ruling.player}'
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
    seed = fields.one(header, "seed", int)
    settings = fields.one(header, "settings", dict)
    settings = _SETTINGS_OF_OLD_VERSIONS | settings
    if seed < 0:
        raise fields.wrong("seed", "a whole number from 0", seed)
    first, second = map(clean_name, fields.several(header, "names", str, 2))
    cpu = fields.among(settings, "cpu", (None, *OPPONENTS))
    rival_ms = fields.optional_number(settings, "rival_ms")
    if rival_ms is not None and rival_ms != within_rival_limits(rival_ms):
        raise fields.wrong("rival_ms", f"from {RIVAL_FASTEST} to {RIVAL_SLOWEST}", rival_ms)
    head_start_ms = fields.one(settings, "head_start_ms", int)
    if not 0 <= head_start_ms <= LONGEST_HEAD_START:
        raise fields.wrong("head_start_ms", f"from 0 to {LONGEST_HEAD_START}", head_start_ms)
    return Setup(
        hands=parse_deal("/".join(fields.several(header, "hands", str, 2))),
        seed=seed,
        rules=fields.rules(header),
        names=(first or "Player 1", second or "Player 2"),
        keys=fields.keys(settings, 2, 4) if cpu else fields.keys(settings, 4),
        cpu=cpu,
        pace=fields.option(settings, "pace"),
        handicap=fields.handicap(settings),
        rival_ms=rival_ms,
        auto_place=tuple(fields.several(settings, "auto_place", int, 0, 1, 2)),
        hints=fields.one(settings, "hints", bool),
        remote=fields.one(settings, "remote", bool),
        minutes=fields.option(settings, "minutes"),
        no_burns=tuple(fields.several(settings, "no_burns", int, 0, 1, 2)),
        head_start=fields.among(settings, "head_start", (None, *PLAYERS)),
        head_start_ms=head_start_ms,
        ids=tuple(fields.several({"players": []} | header, "players", str, 0, 1 if cpu else 2)),
        series=fields.among(settings, "series", (None, *get_args(Series))),
        series_id=fields.optional(settings, "series_id", str) or "",
        game_id=fields.optional(header, "id", str) or _id_of_old_game(header),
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
    move = fields.among(line, "move", MOVES)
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
