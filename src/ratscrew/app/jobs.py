"""Slow reading for the top screen, done a step at a time between keys."""

from collections import deque
from collections.abc import Callable
from typing import Any

from ratscrew.storage.steps import Steps
from ratscrew.ui.kit.events import ScreenEvent

PROGRESS_EVERY = 50  # games, so that the screen is not drawn again at every step


class Jobs:
    def __init__(self) -> None:
        self.progress = 0, 0  # games done, and of how many
        self._waiting: deque[tuple[Steps[Any], Callable[[Any], ScreenEvent]]] = deque()
        self._dropped: list[Steps[Any]] = []

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add(self, steps: Steps[Any], to_event: Callable[[Any], ScreenEvent]) -> None:
        """Adds a job. `to_event` turns its result into the event that the screen gets."""
        self.tidy_up()
        self._waiting.append((steps, to_event))

    def step(self) -> ScreenEvent | None:
        steps, to_event = self._waiting[0]
        try:
            if progress := next(steps):
                done, total = progress
                if done >= PROGRESS_EVERY:
                    self.progress = done - done % PROGRESS_EVERY, total
        except StopIteration as stop:
            self._waiting.popleft()
            self.progress = 0, 0
            return to_event(stop.value)
        return None

    def drop(self) -> None:
        """Stops all the work at once. Even its tidying up waits, since a game may be starting."""
        while self._waiting:
            steps, _ = self._waiting.popleft()
            self._dropped.append(steps)
        self.progress = 0, 0

    def tidy_up(self) -> None:
        """Lets dropped work save what it has done."""
        while self._dropped:
            self._dropped.pop().close()
