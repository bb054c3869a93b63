"""The part of a screen that waits for the saved games to be read."""

from collections.abc import Callable

from ratscrew.profile.history import History
from ratscrew.text.cells import Line
from ratscrew.ui.kit.effects import Effects, LoadHistory
from ratscrew.ui.kit.footer import progress_line


class Loading:
    def __init__(self, then: Callable[[History], Effects] = lambda _: None):
        self._then = then
        self.history: History | None = None
        self._progress = 0, 0

    def start(self) -> LoadHistory:
        self.history = None
        return LoadHistory(self._finish, self._report)

    def _finish(self, history: History) -> Effects:
        self.history = history
        return self._then(history)

    def _report(self, done: int, total: int) -> None:
        self._progress = done - done % 10, total

    def lines(self, room: int) -> list[Line]:
        done, total = self._progress
        if not done:
            return []
        return [((f"Read {done:,} of {total:,} games", ""),), progress_line(done / total, room)]
