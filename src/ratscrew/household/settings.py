"""What is remembered from one launch to the next."""

from typing import NamedTuple

from ratscrew.engine.rules import Rules
from ratscrew.match.keys import DEFAULT_KEYS
from ratscrew.match.levels import Opponent


class Settings(NamedTuple):
    rules: Rules = Rules()
    keys: tuple[str, ...] = DEFAULT_KEYS
    multiplayer: bool = True
    level: Opponent = "medium"
