"""Game time, which can stop. Every deadline of a game is kept in it, so a stop moves them all."""

from ratscrew.match.timing import LONG_STALL, NEVER


class GameClock:
    def __init__(self, now: float):
        self.running = True
        self._zero = now
        self._stopped_at = 0.0

    def read(self, now: float) -> float:
        return now - self._zero if self.running else self._stopped_at

    def when(self, ms: float) -> float:
        """The real time at which it will read this."""
        return self._zero + ms if self.running else NEVER

    def is_stalled(self, now: float, due: float) -> bool:
        """Whether a tick at this time means a stall: a card was not shown, or it is late."""
        return not self.running or now - due >= LONG_STALL

    def stop(self, ms: float) -> None:
        self.running = False
        self._stopped_at = ms

    def start(self, now: float) -> None:
        if not self.running:
            self.running = True
            self._zero = now - self._stopped_at
