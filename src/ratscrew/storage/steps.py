"""Slow work, done in steps of a few milliseconds so that keys are heard in between."""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")
# Each step yields its progress, as the games done and the games in all, or None if it has none.
Steps = Generator[tuple[int, int] | None, None, T]


def finish(steps: Steps[T], report: Callable[[int, int], object] | None = None) -> T:
    """Does all the steps at once, and gives their result."""
    try:
        while True:
            progress = next(steps)
            if progress and report:
                report(*progress)
    except StopIteration as stop:
        result: T = stop.value
        return result
