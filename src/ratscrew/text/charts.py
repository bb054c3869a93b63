"""Charts made of text."""

from collections.abc import Sequence

_BARS = "▁▂▃▄▅▆▇█"


def bar(length: float, longest: float, room: int) -> str:
    """A bar for a value. Anything above zero gets at least one cell."""
    return "━" * max(1, round(room * length / longest)) if length else ""


def histogram(rows: Sequence[tuple[int, int]], unit: str, room: int = 40) -> list[str]:
    """A bar for each start and count. The last also counts all beyond it."""
    tallest = max((number for _, number in rows), default=1)
    lines = []
    for start, number in rows:
        more = "+" if start == rows[-1][0] else " "
        lines.append(f"{start:>5,}{more}{unit} {bar(number, tallest, room)} {number:,}")
    return lines


def sparkline(values: Sequence[int]) -> str:
    low = min(values)
    span = max(values) - min(values) or 1
    return "".join(_BARS[(value - low) * (len(_BARS) - 1) // span] for value in values)
