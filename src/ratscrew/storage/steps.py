"""Slow work, done in steps of a few milliseconds so that keys are heard in between."""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")
# Each step yields how many games are done, and of how many; or None, if that says nothing.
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
