"""What the settings were at each value of a row, so that looking at a choice loses nothing.

A row's value is often not all that it changes. It may also end a flag, or reset other settings.
"""

from collections import defaultdict
from collections.abc import Hashable
from typing import NamedTuple

from ratscrew.profile.flags import Flags
from ratscrew.profile.settings import Settings


class Choices(NamedTuple):
    saved: Settings
    flags: Flags


class Trail:
    """It is for one screen, while that is on top."""

    def __init__(self) -> None:
        self._by_row: dict[str, dict[Hashable, Choices]] = defaultdict(dict)

    def leave(self, row: str, value: Hashable, choices: Choices) -> None:
        """If anything else has changed since the row came to this value, it starts afresh."""
        if self._by_row[row].get(value) != choices:
            self._by_row[row] = {value: choices}

    def at(self, row: str, value: Hashable) -> Choices | None:
        return self._by_row[row].get(value)

    def arrive(self, row: str, value: Hashable, choices: Choices) -> None:
        self._by_row[row][value] = choices
