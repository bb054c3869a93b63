"""Charts made of text."""

from collections.abc import Sequence

_BARS = "▁▂▃▄▅▆▇█"


def histogram(rows: Sequence[tuple[int, int]], unit: str, room: int = 40) -> list[str]:
    tallest = max((number for _, number in rows), default=1)
    return [
        f"  {start:>6,}{'+' if start == rows[-1][0] else ' '}{unit}  "
        f"{'█' * -(-room * number // tallest)} {number:,}"
        for start, number in rows
    ]


def sparkline(values: Sequence[int]) -> str:
    low, span = min(values), max(values) - min(values) or 1
    return "".join(_BARS[(value - low) * (len(_BARS) - 1) // span] for value in values)
