"""Puts people's presses, computers' presses and the referee's deadlines in one order of time.

The clock stops at every card, until `start` says that the card can be seen. A pause takes it back
to the last move, which is also all that a recording knows: so a resumed game is a paused one.
"""

from collections.abc import Collection, Iterable, Sequence

from ratscrew.match.clock import GameClock
from ratscrew.match.referee import Referee
from ratscrew.match.rulings import Move, Press, Ruling, leader, make_move
from ratscrew.match.seats import Seat, made_public
from ratscrew.match.timing import HICCUP, NEVER


class Match:
    """A referee, the two seats and the game's clock."""

    def __init__(self, referee: Referee, seats: Sequence[Seat], now: float = 0.0):
        self.referee = referee
        self.seats = {seat.player: seat for seat in seats}
        self.clock = GameClock(now)
        self.paused = False
        self.stopped_at = now  # in real time
        self._computers = [seat for seat in seats if seat.is_computer]
        self._ms = self._last_move_ms = 0.0
        self._slaps_made: dict[int, float] = {}
        self._next: tuple[float, int, Press | None] = (NEVER, 0, None)
        for seat in self._computers:
            seat.begin()
        self._schedule()

    @property
    def due(self) -> float:
        """The real time at which `advance` next has work to do."""
        return self.clock.when(self._next[0])

    def advance(self, now: float) -> list[Ruling]:
        """Fires the deadlines and computers' presses up to now, or up to a card."""
        rulings = []
        while self.due <= now:
            self.stopped_at = now
            rulings += self.step()
        return rulings

    def step(self) -> list[Ruling]:
        """Fires the one thing that is due next, whatever the real time."""
        ms, player, action = self._next
        self._ms = ms
        if action is None:
            return self._follow(self.referee.advance(ms))
        if action == "slap":
            self._slaps_made[player] = ms
            if not self.seats[player].press_slap_key(ms):
                return self._follow([])
        return self._follow(self.referee.press(player, action, ms, self.seats[player].from_memory))

    def press(self, player: int, action: Press, now: float) -> list[Ruling]:
        """Takes a person's press. It goes ahead of anything overdue that has not been fired."""
        if self.clock.running:
            self.stopped_at = now
        # Bursts are followed through a pause too, or a key held in the countdown would win.
        if action == "slap" and not self.seats[player].press_slap_key(now):
            return []
        if self.paused or now - self.stopped_at > HICCUP:
            return []  # aimed at a table that was not the one on the screen
        # A key read late was pressed at the screen as last drawn, so it is judged by that.
        self._ms = max(self._ms, min(self.clock.read(now), self._next[0] - 0.001))
        return self._follow(self.referee.press(player, action, self._ms))

    def land(self, now: float) -> list[Ruling]:
        """Places the lifted card, now that the guest has it on their screen."""
        self.stopped_at = now
        self._ms = max(self._ms, self.clock.read(now))
        return self._follow(self.referee.land(self._ms))

    def start(self, now: float) -> None:
        """Starts the clock, now that the table has reached the players."""
        self.paused = False
        self.clock.start(now)

    def pause(self, sitting_out: Collection[int] = ()) -> None:
        """Stops the game. Those who sit out can't slap the card that is on top."""
        self.paused = True
        self._ms = max(self._last_move_ms, self.referee.cleared_at)
        self.clock.stop(self._ms)
        self.referee.interrupt(self._ms, sitting_out)
        self._slaps_made.clear()
        for seat in self._computers:
            seat.rest()
        self._schedule()

    def catch_up(self, rulings: Iterable[Ruling]) -> None:
        """Goes on, paused, from where these recorded rulings end."""
        for ruling in rulings:
            self.referee.follow(ruling)
            self._follow([ruling])
        self.pause()

    def finish(self) -> list[Ruling]:
        """Ends a paused game by the cards held. A waiting pile goes to its owner first."""
        rulings = []
        if owner := self.referee.game.owner:
            rulings += self._impose("collect", owner)
        if not self.referee.game.winner:
            rulings += self._impose("finish", leader(self.referee.game) or 1)
        self.pause()
        return rulings

    def resign(self, player: int) -> list[Ruling]:
        return self._impose("resign", player)

    def _impose(self, move: Move, player: int) -> list[Ruling]:
        ruling = make_move(self.referee.game, round(self._ms, 3), move, player)
        self.referee.follow(ruling)
        return self._follow([ruling])

    def _follow(self, rulings: list[Ruling]) -> list[Ruling]:
        for ruling in rulings:
            self._last_move_ms = ruling.ms
            if ruling.move == "place":
                self._ms = ruling.ms
                self.clock.stop(ruling.ms)
            if self._computers and ruling.move not in ("time", "finish"):
                # They play on the same way, with or without a clock.
                move = made_public(ruling, self.referee.cleared_at, self.referee.lead_from)
                for seat in self._computers:
                    seat.see(move)
        self._schedule()
        return rulings

    def _schedule(self) -> None:
        referee = self.referee
        ms = self._ms
        self._next = (referee.due, 0, None)
        for seat in self._computers:
            player = seat.player
            slap_at = seat.slap_at
            if ms <= slap_at < self._next[0] and slap_at != self._slaps_made.get(player):
                self._next = (slap_at, player, "slap")
            may_place = not (referee.delayed or referee.pressed or referee.game.winner)
            if may_place and seat.place_at < self._next[0]:
                place_at = max(seat.place_at, referee.free_at, ms)
                if place_at < self._next[0]:
                    self._next = (place_at, player, "place")
