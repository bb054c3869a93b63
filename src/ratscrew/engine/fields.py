"""What can be said of a field beside its type, and the one way to change a field by its name."""

import dataclasses
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

Record = TypeVar("Record")


class SavedAs(NamedTuple):
    """In `Annotated`: the field's key in a file, if that is not its name."""

    key: str


class Check(Enum):
    """In `Annotated`: what a stored value must be, besides its type. A `range` will do too."""

    NAME = auto()  # a player's name
    OPTION = auto()  # within the limits of the row of OPTIONS that has the field's name
    HANDICAP = auto()  # a delay for one of the two players


class KeyCounts(NamedTuple):
    """In `Annotated`: these are keys that can play, and there may be this many."""

    allowed: tuple[int, ...]


def with_field_named(record: Record, name: str, value: object) -> Record:
    """Changes a field whose name is known only at run time, such as a flag's.

    The type checker can't see this change. Where the name is known, use `replace` or `_replace`.
    """
    unchecked: Any = record
    if dataclasses.is_dataclass(record):
        changed: Record = dataclasses.replace(unchecked, **{name: value})
    else:
        changed = unchecked._replace(**{name: value})
    return changed
