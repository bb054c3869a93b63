"""The line of keys that a screen shows."""

from functools import lru_cache

from ratscrew.text.cells import Line, Span, width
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
    rows: list[Hints] = [()]
    for hint in hints:
        if rows[-1] and width(hint_line((*rows[-1], hint), "  ")) > room:
            rows.append(())
        rows[-1] += (hint,)
    return tuple(hint_line(row, "  ") for row in rows)
