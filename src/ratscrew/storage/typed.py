"""Writes our values as JSON, and reads them back, going by their type hints.

So a new field needs only a type and a default. Whatever else it needs goes beside its type, with
`Annotated` and the marks in `engine/fields.py`. One bad value costs only itself.
"""

import contextlib
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import is_dataclass
from functools import cache, partial
from types import NoneType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

from ratscrew.engine.fields import Check, KeyCounts, Record, SavedAs, with_field_named
from ratscrew.engine.rules import Rules, changes
from ratscrew.profile.pairs import Pair, Pairs
from ratscrew.profile.players import Player
from ratscrew.profile.roster import Roster
from ratscrew.storage import fields
from ratscrew.storage.fields import Fields

_LISTS = {Roster: Player, Pairs: Pair}  # the tuples with a class of their own, and their items
_CHECKS: dict[Check, Callable[[Fields, str], Any]] = {
    Check.NAME: fields.name,
    Check.OPTION: fields.option,
    Check.HANDICAP: fields.handicap,
}

# It takes the reader, the object that holds the value, and the value's key.
Read = Callable[["Reader", Fields, str], Any]


class CantBeStored(Exception):
    """A field has a type that no file can hold. That is a mistake in the code, not in a file."""


class _Field(NamedTuple):
    name: str
    key: str  # in the file
    read: Read
    required: bool


@cache
def _fields_of(kind: Any) -> list[_Field]:
    # In a dataclass, every field must have a default.
    optional = getattr(kind, "_field_defaults", kind.__annotations__)
    found = []
    for name, hint in get_type_hints(kind, include_extras=True).items():
        marks = getattr(hint, "__metadata__", ())
        key = next((mark.key for mark in marks if isinstance(mark, SavedAs)), name)
        read = _way_to_read(hint, f"{kind.__name__}.{name}")
        found.append(_Field(name, key, read, required=name not in optional))
    return found


def _way_to_read(kind: Any, field: str) -> Read:
    origin = get_origin(kind)
    arguments = get_args(kind)
    if origin is Annotated:
        check = next(filter(None, map(_check_for, arguments[1:])), None)
        if check:
            return lambda _, holder, key: check(holder, key)
        return _way_to_read(arguments[0], field)
    if origin is Literal:
        return lambda _, holder, key: fields.among(holder, key, arguments)
    if arguments[1:] == (NoneType,):
        read = _way_to_read(arguments[0], field)
        return lambda reader, holder, key: (
            None if holder.get(key) is None else read(reader, holder, key)
        )
    if kind in _LISTS or (origin is tuple and arguments[1:] == (...,)):
        read = _way_to_read(_LISTS.get(kind) or arguments[0], field)
        return lambda reader, holder, key: (origin or kind)(reader.items(read, holder, key))
    if origin is tuple and len(set(arguments)) == 1:
        _way_to_read(arguments[0], field)
        return lambda _, holder, key: tuple(
            fields.several(holder, key, arguments[0], len(arguments))
        )
    if origin is Mapping:
        read_key, read = (_way_to_read(argument, field) for argument in arguments)
        return lambda reader, holder, key: dict(reader.entries(read_key, read, holder, key))
    if kind is Rules:
        return lambda reader, holder, key: reader.rules(fields.one(holder, key, dict))
    if hasattr(kind, "_fields") or is_dataclass(kind):
        return lambda reader, holder, key: reader.record(kind, fields.one(holder, key, dict))
    if kind is float:
        return lambda _, holder, key: fields.number(holder, key)
    if kind in (str, int, bool):
        return lambda _, holder, key: fields.one(holder, key, kind)
    raise CantBeStored(
        f"{field} can't be stored as {kind}. Make its type of str, int, float, bool, Literal, "
        "X | None, tuple[X, ...], Mapping and NamedTuple. For a list, use tuple[X, ...]."
    )


def _check_for(mark: object) -> Callable[[Fields, str], Any] | None:
    if isinstance(mark, range):
        return partial(fields.within, allowed=mark)
    if isinstance(mark, KeyCounts):
        return partial(fields.keys, lengths=mark.allowed)
    return _CHECKS[mark] if isinstance(mark, Check) else None


def plain(value: Any) -> Any:
    """The value as dicts, lists and what else JSON can hold."""
    kind: Any = type(value)
    if kind is Rules:
        return changes(value)
    if hasattr(value, "_fields") or is_dataclass(value):
        return {field.key: plain(getattr(value, field.name)) for field in _fields_of(kind)}
    return list(map(plain, value)) if isinstance(value, tuple) else value


class Reader:
    """Gives a default for each value that can't be read, and notes why in `faults`.

    `checks` has a function for each class whose fields must agree. It raises ValueError if they
    don't, and may mend the value.
    """

    def __init__(self, checks: Mapping[type, Callable[[Any], Any]] | None = None):
        self.faults: list[str] = []
        self.unknown_keys: list[str] = []
        self._checks = checks or {}

    def record(self, kind: type[Record], given: Fields) -> Record:
        """Raises ValueError if a field that has no default can't be read."""
        values = {}
        known = _fields_of(cast(Hashable, kind))
        self.unknown_keys += sorted(given.keys() - {field.key for field in known})
        for field in known:
            if field.required:
                values[field.name] = field.read(self, given, field.key)
            elif field.key in given:
                with self._noting_a_fault(field.key):
                    values[field.name] = field.read(self, given, field.key)
        record = kind(**values)
        if kind in self._checks:
            record = self._checks[kind](record)
        return record

    def items(self, read: Read, holder: Fields, key: str) -> Iterator[Any]:
        for item in fields.one(holder, key, list):
            with self._noting_a_fault(key):
                yield read(self, {key: item}, key)

    def entries(self, read_key: Read, read: Read, holder: Fields, key: str) -> Iterator[Any]:
        given = fields.one(holder, key, dict)
        for name in given:
            with self._noting_a_fault(name):
                yield read_key(self, {name: name}, name), read(self, given, name)

    def rules(self, given: Fields) -> Rules:
        rules = Rules()
        for name, value in given.items():
            with self._noting_a_fault(""):
                rules = with_field_named(rules, name, value)
        return rules

    @contextlib.contextmanager
    def _noting_a_fault(self, key: str) -> Iterator[None]:
        try:
            yield
        except (ValueError, TypeError) as error:
            self.faults.append(str(error) if key in str(error) else f'in "{key}", {error}')
