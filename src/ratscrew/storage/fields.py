"""Checks on values read from JSON. Each fault is a ValueError that names the field."""

import json
import reprlib
from collections.abc import Collection
from typing import Any, TypeVar

from ratscrew.engine.rules import Rules
from ratscrew.match.timing import LONGEST_DELAY
from ratscrew.profile.keys import parse_keys

T = TypeVar("T")
Fields = dict[str, Any]

_KINDS = {str: "text", int: "a whole number", bool: "true or false", dict: "an object"}


class NotJson(ValueError):
    def __init__(self, message: str, line: int):
        super().__init__(message)
        self.line = line


class TooNew(ValueError):
    pass


def parse_object(text: str | bytes) -> Fields:
    try:
        fields = json.loads(text)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    except ValueError as error:
        raise NotJson("it is not valid JSON", getattr(error, "lineno", 1)) from None
    if type(fields) is not dict:
        raise ValueError("it is not a JSON object")
    return fields


def wrong(name: str, wanted: str, value: object) -> ValueError:
    return ValueError(f'"{name}" must be {wanted}, not {reprlib.repr(value)}')


def one(fields: Fields, name: str, kind: type[T]) -> T:
    value = fields.get(name)
    if type(value) is not kind:
        raise wrong(name, _KINDS[kind], value)
    return value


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


def milliseconds(fields: Fields, name: str) -> float:
    value: float = fields.get(name)  # type: ignore[assignment]
    if type(value) not in (float, int) or not 0 <= value < 1e12:
        raise wrong(name, "a number of milliseconds from 0", value)
    return value


def check_version(fields: Fields, newest: int) -> None:
    version = one(fields, "version", int)
    if version > newest:
        raise TooNew(f"it is in a newer format ({reprlib.repr(version)}); upgrade ratscrew")
    if version < 1:
        raise wrong("version", "1 or more", version)


def rules(fields: Fields) -> Rules:
    try:
        return Rules(**one(fields, "rules", dict))
    except TypeError as error:
        raise ValueError(str(error)) from None


def keys(fields: Fields, *lengths: int) -> tuple[str, ...]:
    return parse_keys(several(fields, "keys", str, *lengths))


def pace(fields: Fields) -> int:
    ms = one(fields, "pace_ms", int)
    if not 0 <= ms <= LONGEST_DELAY:
        raise wrong("pace_ms", f"from 0 to {LONGEST_DELAY}", ms)
    return ms


def handicap(fields: Fields) -> tuple[int, int]:
    first, second = both = several(fields, "handicap_ms", int, 2)
    if min(both) != 0 or max(both) > LONGEST_DELAY:
        raise wrong("handicap_ms", f"0 and a delay of up to {LONGEST_DELAY}", both)
    return first, second


def seconds(fields: Fields, name: str) -> float:
    value: float = fields.get(name)  # type: ignore[assignment]
    if type(value) not in (float, int) or not 0 <= value < 1e12:
        raise wrong(name, "a number of seconds", value)
    return value
