"""The line of keys that a screen shows."""

from functools import lru_cache

from ratscrew.text.cells import Line, Span, packed, width
from ratscrew.text.styles import BOLD, FAINT, PLAIN

Hints = tuple[tuple[str, str], ...]  # a key, and what it does


@lru_cache(maxsize=64)
def hint_line(hints: Hints, between: str = "   ") -> Line:
    spans: list[Span] = []
    for key, use in hints:
        spans += (between, PLAIN), (key, BOLD), (f" {use}" if use else "", FAINT)
    return tuple(spans[1:])


@lru_cache(maxsize=64)
def hint_lines(hints: Hints, room: int) -> tuple[Line, ...]:
    """The hints on as few lines as hold them all."""
    if width(line := hint_line(hints)) <= room:
        return (line,)
    return tuple(packed((hint_line((hint,)) for hint in hints), "  ", room))
