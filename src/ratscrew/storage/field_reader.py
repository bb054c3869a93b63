"""Reads JSON fields so that one bad value costs only itself."""

from collections.abc import Callable
from typing import Any, TypeVar

from ratscrew.engine.rules import Rules, amend
from ratscrew.storage import fields
from ratscrew.storage.fields import Fields

T = TypeVar("T")


class FieldReader:
    """Gives a default for each value that can't be read, and notes why in `faults`."""

    def __init__(self) -> None:
        self.faults: list[str] = []

    def value(self, holder: Fields, key: str, default: Any, read: Callable[[], T]) -> T:
        try:
            return read() if key in holder else default
        except (ValueError, TypeError) as error:
            self.faults.append(str(error) if key in str(error) else f'"{key}": {error}')
            return default  # type: ignore[no-any-return]

    def switch(self, holder: Fields, key: str, default: bool) -> bool:
        return self.value(holder, key, default, lambda: fields.one(holder, key, bool))

    def both(self, holder: Fields, key: str) -> tuple[int, int]:
        return self.value(holder, key, (0, 0), lambda: fields.both(holder, key))

    def each(self, holder: Fields, key: str, read: Callable[[Fields], T]) -> tuple[T, ...]:
        """The items of a list that can be read."""
        items = []
        for item in self.value(holder, key, [], lambda: fields.one(holder, key, list)):
            try:
                items.append(read(fields.one({key: item}, key, dict)))
            except ValueError as error:
                self.faults.append(f'in "{key}", {error}')
        return tuple(items)

    def rules(self, given: Fields) -> Rules:
        rules = Rules()
        named = self.value(given, "rules", {}, lambda: fields.one(given, "rules", dict))
        for name, value in named.items():
            try:
                rules = amend(rules, **{name: value})
            except (ValueError, TypeError) as error:
                self.faults.append(str(error))
        return rules
