"""Reads the JSON of the settings, as people leave it after editing it by hand."""

import contextlib
import re
import reprlib
from types import SimpleNamespace
from typing import IO, Any, cast

import rapidjson

from ratscrew.storage.fields import Fields
from ratscrew.storage.files import line_number

MOST = {"players": 1000, "pairs": 10_000}
LONGEST_LIST = 10_000
MOST_COMMAS = 150_000  # more than a file within those limits has, and quick to count
LIMITS = "ratscrew keeps at most {players:,} players and {pairs:,} pairs".format_map(MOST)
# Version 4 wrote whole paths, with these for bytes that are not text. rapidjson refuses them.
_LONE_SURROGATE = re.compile(r"(?<!\\)(?<!\\ud[89ab]..)\\udc[89a-f].")


def parse_json(text: str) -> Fields:
    """It may have comments and trailing commas. Anything else is a ValueError."""
    if text.count(",") > MOST_COMMAS:
        raise ValueError(f"it holds too much: {LIMITS}")
    text = _LONE_SURROGATE.sub("?", text)
    parser = _Parser(parse_mode=rapidjson.PM_COMMENTS | rapidjson.PM_TRAILING_COMMAS)
    try:
        given = parser(text)
    except rapidjson.JSONDecodeError:
        raise ValueError(f"line {_line_that_stops(parser, text)} is not valid JSON") from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    if not isinstance(given, dict):
        raise ValueError("it is not a JSON object")
    return given


def _line_that_stops(parser: rapidjson.Decoder, text: str) -> int:
    """The error has no position of its own. So the parser is run again, a line at each read."""
    lines = re.finditer(r"[^\r\n]+\s*|\s+", text)
    start = 0

    def read(_size: int) -> str:
        nonlocal start
        line = next(lines, None)
        start = line.start() if line else start
        return line[0] if line else ""

    with contextlib.suppress(rapidjson.JSONDecodeError):
        parser(cast(IO[str], SimpleNamespace(read=read)))
    return line_number(text, start)


class _Parser(rapidjson.Decoder):
    """Refuses a list that is too long, and a key that is given twice, which would lose a value."""

    def start_object(self) -> list[tuple[str, Any]]:
        return []

    def end_object(self, pairs: Any) -> Any:
        values = {}
        for key, value in pairs:
            if key in values:
                raise ValueError(f"{reprlib.repr(key)} is given twice")
            if type(value) is list and len(value) > MOST.get(key, LONGEST_LIST):
                raise ValueError(f"{reprlib.repr(key)} is too long: {LIMITS}")
            values[key] = value
        return values
