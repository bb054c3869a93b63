"""Shows a recording on the table, at any speed, forwards and back."""

from ratscrew.match.timing import NEVER
from ratscrew.storage.recording import Recording
from ratscrew.ui.scene import FLASH, Scene
from ratscrew.ui.terminal.console import AWAY, Console
from ratscrew.ui.terminal.tty import now
from ratscrew.ui.text import Line, Size
from ratscrew.ui.views.table import table
from ratscrew.ui.wording import Remark

SLOWEST, FASTEST = 0.01, 1000.0
LULL = 3000  # ms; nobody wants to watch a longer wait


class Replay:
    def __init__(self, recording: Recording, speed: float):
        self._recording, self._speed = recording, speed
        self._scene = Scene(recording.setup)
        self._shown, self._ms, self._playing = 0, 0.0, True

    def watch(self, console: Console) -> None:
        rulings, since = self._recording.rulings, now()
        while True:
            coming = rulings[self._shown].ms if self._shown < len(rulings) else NEVER
            target, until = min(coming, self._scene.changes_at(self._ms)), NEVER
            if self._playing and target < NEVER:
                until = since + min(target - self._ms, LULL) / self._speed
            key, at = console.next(self._view, until)
            if key in ("q", "escape"):
                return
            if key:
                if until < NEVER:
                    self._ms = min(target, self._ms + max(0, at - since) * self._speed)
                since = at
                self._press(key)
            elif at >= until:
                self._ms, since = target, until
                if target == coming:
                    self._go_to(self._shown + 1)

    def _press(self, key: str) -> None:
        rulings, shown = self._recording.rulings, self._shown
        if key in ("space", "enter", AWAY):
            self._playing = key != AWAY and not self._playing
        elif key in ("+", "=", "up", "-", "down"):
            factor = 0.5 if key in ("-", "down") else 2
            self._speed = min(FASTEST, max(SLOWEST, self._speed * factor))
        elif key in ("left", "right"):
            self._playing = False
            self._go_to(shown + (1 if key == "right" else -1))
        elif key in ("n", "p"):
            self._playing = False
            way = range(shown + 1, len(rulings) + 1) if key == "n" else range(shown - 1, 0, -1)
            stops = (count for count in way if rulings[count - 1].move in ("slap", "collect"))
            self._go_to(next(stops, len(rulings) if key == "n" else 0))

    def _go_to(self, shown: int) -> None:
        rulings = self._recording.rulings
        shown = max(0, min(shown, len(rulings)))
        if shown < self._shown:
            self._scene, self._shown = Scene(self._recording.setup), 0
        for ruling in rulings[self._shown : shown]:
            self._scene.follow(ruling)
        self._shown, self._ms = shown, rulings[shown - 1].ms if shown else 0.0

    def _view(self, size: Size) -> list[Line]:
        recording, playing = self._recording, self._playing
        hints = (
            ("Space", "pause" if playing else "play"),
            ("←→", "step"),
            ("N P", "next, last ruling"),
            ("+-", f"speed {self._speed:g}x"),
            ("Q", "quit"),
        )
        sight = self._scene.sight(self._ms + (0 if playing else FLASH), hints)
        place = f"{'move' if playing else 'paused'} {self._shown}/{len(recording.rulings)}"
        sight = sight._replace(corner=f"{place} · {sight.corner}" if size.roomy else place)
        if self._shown == len(recording.rulings):
            winner = recording.game.winner
            end = f"{self._scene.names[winner - 1]} wins" if winner else "Unfinished"
            sight = sight._replace(status=Remark(f"{end}: end of recording", "", end))
        return table(sight, size)
