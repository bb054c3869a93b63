"""Checks on values read from JSON. Each fault is a ValueError that names the field."""

import json
import reprlib
from collections.abc import Collection
from typing import Any, TypeVar

from ratscrew.match.timing import LONGEST_DELAY
from ratscrew.profile.keys import parse_keys
from ratscrew.profile.names import clean_name
from ratscrew.profile.options import OPTIONS
from ratscrew.storage.files import LONGEST_LINE

T = TypeVar("T")
Fields = dict[str, Any]

_KINDS = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    dict: "an object",
    list: "a list",
}


class NotJson(ValueError):
    pass


def parse_object(line: str) -> Fields:
    """One line of a JSON Lines file."""
    if len(line) > LONGEST_LINE:
        raise ValueError("the line is far too long")
    try:
        parsed = json.loads(line)
    except (ValueError, RecursionError):  # how deep is too deep depends on the Python
        raise NotJson("it is not valid JSON") from None
    if type(parsed) is not dict:
        raise ValueError("it is not a JSON object")
    return parsed


def wrong(name: str, wanted: str, value: object) -> ValueError:
    return ValueError(f'"{name}" must be {wanted}, not {reprlib.repr(value)}')


def one(fields: Fields, name: str, kind: type[T]) -> T:
    value = fields.get(name)
    if type(value) is not kind:
        raise wrong(name, _KINDS[kind], value)
    return value


def optional(fields: Fields, name: str, kind: type[T]) -> T | None:
    return None if fields.get(name) is None else one(fields, name, kind)


def several(fields: Fields, name: str, kind: type[T], *lengths: int) -> list[T]:
    value = fields.get(name)
    listed = type(value) is list and not {*map(type, value)} - {kind}
    if value is None or not listed or (lengths and len(value) not in lengths):
        count = " or ".join(map(str, lengths)) or "any length"
        raise wrong(name, f"a list of {count}, each {_KINDS[kind]}", value)
    return list(value)


def among(fields: Fields, name: str, choices: Collection[T]) -> T:
    value: T = fields.get(name)  # type: ignore[assignment]
    if type(value) not in (str, int, type(None)) or value not in choices:
        raise wrong(name, "one of " + ", ".join(map(json.dumps, choices)), value)
    return value


def number(fields: Fields, name: str) -> float:
    value: float = fields.get(name)  # type: ignore[assignment]
    if type(value) not in (float, int) or not 0 <= value < 1e12:
        raise wrong(name, "a number from 0", value)
    return value


def optional_number(fields: Fields, name: str) -> float | None:
    return None if fields.get(name) is None else number(fields, name)


def name(fields: Fields, key: str) -> str:
    if not (cleaned := clean_name(one(fields, key, str))):
        raise wrong(key, "a name", fields[key])
    return cleaned


def check_version(fields: Fields, newest: int) -> None:
    version = one(fields, "version", int)
    if version > newest:
        raise ValueError(f"it is in a newer format ({reprlib.repr(version)}); upgrade ratscrew")
    if version < 1:
        raise wrong("version", "1 or more", version)


def within(fields: Fields, name: str, allowed: range) -> int:
    if (value := one(fields, name, int)) not in allowed:
        raise wrong(name, f"from {allowed[0]} to {allowed[-1]}", value)
    return value


def keys(fields: Fields, name: str, lengths: tuple[int, ...]) -> tuple[str, ...]:
    words = several(fields, name, str, *lengths)
    return parse_keys(words) if words else ()


def option(fields: Fields, name: str) -> Any:
    """The value of one of the OPTIONS."""
    wanted = OPTIONS[name.removesuffix("_ms")]
    if not wanted.accepts(value := fields.get(name)):
        raise wrong(name, wanted.wanted, value)
    return value


def handicap(fields: Fields, name: str) -> tuple[int, ...]:
    delays = several(fields, name, int, 2)
    if min(delays) != 0 or max(delays) > LONGEST_DELAY:
        raise wrong(name, f"0 and a delay of up to {LONGEST_DELAY}", delays)
    return tuple(delays)
