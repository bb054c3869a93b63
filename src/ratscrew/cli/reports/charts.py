"""Charts made of text."""

from collections import Counter
from collections.abc import Sequence

_BARS = "▁▂▃▄▅▆▇█"


def bins(counts: Counter[int], step: int, most: int) -> list[tuple[int, int]]:
    """Each step from the least value up, with its count. The last also holds all beyond it."""
    if not counts:
        return []
    first = min(counts) // step
    binned: Counter[int] = Counter()
    for value, number in counts.items():
        binned[min(value // step, first + most - 1)] += number
    return [(index * step, binned[index]) for index in range(first, max(binned) + 1)]


def histogram(rows: Sequence[tuple[int, int]], unit: str) -> list[str]:
    tallest = max((number for _, number in rows), default=1)
    return [
        f"  {start:>6,}{'+' if start == rows[-1][0] else ' '}{unit}  "
        f"{'█' * -(-40 * number // tallest)} {number:,}"
        for start, number in rows
    ]


def sparkline(values: Sequence[int]) -> str:
    low, span = min(values), max(values) - min(values) or 1
    return "".join(_BARS[(value - low) * (len(_BARS) - 1) // span] for value in values)
