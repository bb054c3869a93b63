"""Writes our values as JSON, and reads them back, going by their type hints.

So a new field needs only a type and a default. One bad value costs only itself.
"""

import contextlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import is_dataclass
from functools import cache, partial
from types import NoneType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    get_args,
    get_origin,
    get_type_hints,
)

from ratscrew.engine.rules import Rules, amend, changes
from ratscrew.match.setup import Setup
from ratscrew.profile.options import OPTIONS
from ratscrew.profile.pairs import Pair, Pairs
from ratscrew.profile.players import Player
from ratscrew.profile.roster import Roster
from ratscrew.storage import fields
from ratscrew.storage.fields import Fields

_SAVED_AS = {"pace": "pace_ms", "handicap": "handicap_ms", "miss_costs_a_slap": "rests"}
# The fields, of whichever class, that need more care than their type says.
_READERS: dict[str, Callable[[Fields, str], Any]] = {
    **dict.fromkeys(OPTIONS, fields.option),
    **dict.fromkeys(("name", "old", "new"), fields.name),
    "handicap": fields.handicap,
}


_LISTS = {Roster: Player, Pairs: Pair}  # the tuples with a class of their own, and their items
_KEY_COUNTS = {Player: (0, 2), Setup: (2, 4)}  # other classes have all four


class _Field(NamedTuple):
    name: str
    key: str  # in the file
    kind: Any
    required: bool


@cache
def _fields_of(kind: Any) -> list[_Field]:
    # In a dataclass, every field must have a default.
    optional = getattr(kind, "_field_defaults", kind.__annotations__)
    return [
        _Field(name, _SAVED_AS.get(name, name), hint, name not in optional)
        for name, hint in get_type_hints(kind, include_extras=True).items()
    ]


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

    def record(self, kind: Any, given: Fields) -> Any:
        """Raises ValueError if a field that has no default can't be read."""
        values = {}
        self.unknown_keys += sorted(given.keys() - {field.key for field in _fields_of(kind)})
        for field in _fields_of(kind):
            read = _READERS.get(field.name) or partial(self._value, field.kind)
            if field.name == "keys":
                read = partial(fields.keys, lengths=_KEY_COUNTS.get(kind, (4,)))
            if field.required:
                values[field.name] = read(given, field.key)
            elif field.key in given:
                with self._noting_a_fault(field.key):
                    values[field.name] = read(given, field.key)
        record = kind(**values)
        return self._checks[kind](record) if kind in self._checks else record

    def _value(self, kind: Any, holder: Fields, key: str) -> Any:
        origin = get_origin(kind)
        arguments = get_args(kind)
        if NoneType in arguments:
            return None if holder.get(key) is None else self._value(arguments[0], holder, key)
        if origin is Literal:
            return fields.among(holder, key, arguments)
        if origin is Annotated:  # a whole number, and its range
            return fields.within(holder, key, arguments[1])
        if origin is tuple and ... not in arguments:
            return tuple(fields.several(holder, key, arguments[0], len(arguments)))
        if origin is tuple:
            return tuple(self._items(arguments[0], fields.one(holder, key, list), key))
        if kind in _LISTS:
            return kind(self._items(_LISTS[kind], fields.one(holder, key, list), key))
        if origin is Mapping:
            return dict(self._entries(*arguments, given=fields.one(holder, key, dict)))
        if kind is Rules:
            return self._rules(fields.one(holder, key, dict))
        if kind is float:
            return fields.number(holder, key)
        if hasattr(kind, "_fields"):
            return self.record(kind, fields.one(holder, key, dict))
        return fields.one(holder, key, kind)

    def _items(self, kind: Any, given: list[Any], key: str) -> Iterator[Any]:
        for item in given:
            with self._noting_a_fault(key):
                yield self._value(kind, {key: item}, key)

    def _entries(self, key_kind: Any, kind: Any, *, given: Fields) -> Iterator[tuple[str, Any]]:
        for key in given:
            with self._noting_a_fault(key):
                yield self._value(key_kind, {key: key}, key), self._value(kind, given, key)

    def _rules(self, given: Fields) -> Rules:
        rules = Rules()
        for name, value in given.items():
            with self._noting_a_fault(""):
                rules = amend(rules, **{name: value})
        return rules

    @contextlib.contextmanager
    def _noting_a_fault(self, key: str) -> Iterator[None]:
        try:
            yield
        except (ValueError, TypeError) as error:
            self.faults.append(str(error) if key in str(error) else f'in "{key}", {error}')
