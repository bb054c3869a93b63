"""The lines of a recording, as docs/recordings.md specifies them. Old ones must always open."""

import json
from datetime import UTC, datetime

from ratscrew.engine.cards import format_cards, parse_deal
from ratscrew.engine.game import PLAYERS, Game
from ratscrew.engine.rules import changes
from ratscrew.match.levels import OPPONENTS, RIVAL_FASTEST, RIVAL_SLOWEST, within_rival_limits
from ratscrew.match.rulings import MOVES, Ruling, make_move
from ratscrew.match.setup import Setup
from ratscrew.profile.names import clean_name
from ratscrew.storage import fields
from ratscrew.storage.fields import Fields

FORMAT, VERSION = "ratscrew", 2


def header_line(setup: Setup) -> str:
    header = {
        "format": FORMAT,
        "version": VERSION,
        "started": datetime.now(UTC).isoformat(timespec="microseconds"),
        "seed": setup.seed,
        "hands": [format_cards(hand) for hand in setup.hands],
        "names": setup.names,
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
    seed, settings = fields.one(header, "seed", int), fields.one(header, "settings", dict)
    settings = {"auto_place": [], "hints": False, "remote": False} | settings
    if seed < 0:
        raise fields.wrong("seed", "a whole number from 0", seed)
    first, second = map(clean_name, fields.several(header, "names", str, 2))
    cpu = fields.among(settings, "cpu", (None, *OPPONENTS))
    rival_ms = _optional_ms(settings, "rival_ms")
    if rival_ms is not None and rival_ms != within_rival_limits(rival_ms):
        raise fields.wrong("rival_ms", f"from {RIVAL_FASTEST} to {RIVAL_SLOWEST}", rival_ms)
    return Setup(
        hands=parse_deal("/".join(fields.several(header, "hands", str, 2))),
        seed=seed,
        rules=fields.rules(header),
        names=(first or "Player 1", second or "Player 2"),
        keys=fields.keys(settings, 2, 4) if cpu else fields.keys(settings, 4),
        cpu=cpu,
        pace=fields.pace(settings),
        handicap=fields.handicap(settings),
        rival_ms=rival_ms,
        auto_place=tuple(fields.several(settings, "auto_place", int, 0, 1, 2)),
        hints=fields.one(settings, "hints", bool),
        remote=fields.one(settings, "remote", bool),
    )


def start_time(header: Fields) -> float:
    """Version 1 took any text for a time. What isn't one counts as long ago."""
    try:
        return min(datetime.fromisoformat(header["started"]).timestamp(), 1e10)
    except (ValueError, OverflowError, OSError):
        return 0


def parse_move(line: Fields, game: Game, earliest: float) -> Ruling:
    ms = fields.milliseconds(line, "ms")
    if ms < earliest:
        raise ValueError('"ms" is earlier than on the line before')
    move, player = fields.among(line, "move", MOVES), fields.among(line, "player", PLAYERS)
    reaction_ms, margin_ms = _optional_ms(line, "reaction_ms"), _optional_ms(line, "margin_ms")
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


def _optional_ms(line: Fields, name: str) -> float | None:
    return None if line.get(name) is None else fields.milliseconds(line, name)
