"""Turns timestamped presses into rulings.

The referee reads no clock. It is told the time, and `due` says when it next needs to be told.
Deadlines fire at their own time, so calling it more often, or late, changes nothing.
"""

from dataclasses import dataclass

from ratscrew.engine.game import PLAYERS, Game
from ratscrew.match import timing
from ratscrew.match.rulings import Ruling, rule
from ratscrew.match.timing import NEVER

PLACE, SLAP = "place", "slap"


@dataclass(slots=True)
class _Seat:
    handicap: float
    placed_at: float = -NEVER  # the last place press that counted
    slapped_at: float = -NEVER  # the last slap to arrive, counted or not
    burst: int = 0
    penalised: bool = False  # on this top card
    answered: bool = False  # has slapped at the pattern that went last


class Referee:
    def __init__(self, game: Game, pace: float = timing.PACE, handicap: tuple[int, int] = (0, 0)):
        self.game = game
        self.early: int | None = None  # who has pressed for a card that is yet to land
        self.paused_at: float | None = None
        self.cleared_at = -NEVER  # when the last taken pile leaves the table
        self.due = NEVER
        self._pace = pace
        self._seats = {player: _Seat(handicap[player - 1]) for player in PLAYERS}
        self._zero: float | None = None  # the time at which game time was 0
        self._free_at = -NEVER  # when the next card may land
        self._collect_at = NEVER
        self._card_at = -NEVER  # when the top card landed
        # What reactions are timed from; None for a card that has lain through a pause.
        self._card_seen_at: float | None = None
        self._pattern_seen_at: float | None = None  # of the pattern that went last
        self._excused_until = -NEVER
        self._won_at: float | None = None  # when a slap took the pattern that went last
        self._falling: tuple[int, float] | None = None  # a handicapped slap: whose, and landing

    def clock(self, now: float) -> float:
        """Game time."""
        if self._zero is None:
            return 0.0
        return (now if self.paused_at is None else self.paused_at) - self._zero

    def leaning_until(self, player: int) -> float:
        """Until when this player's slaps do not count, unless they go on pressing."""
        seat = self._seats[player]
        return seat.slapped_at + timing.BURST if seat.burst > timing.SLAPS_IN_A_BURST else -NEVER

    def advance(self, now: float) -> list[Ruling]:
        """Fire every deadline up to now."""
        rulings = []
        while self.due <= now:
            if self._falling:
                rulings.append(self._win_race(self._falling[0], self.due))
            elif self.early:
                rulings.append(self._place(self.early, self.due))
            else:
                assert self.game.owner
                rulings.append(self._rule(self.due, "collect", self.game.owner))
            self._schedule()
        return rulings

    def press(self, player: int, action: str, now: float) -> list[Ruling]:
        rulings = self.advance(now) if self.due <= now else []
        rulings += (self._press_place if action == PLACE else self._press_slap)(player, now)
        self._schedule()
        return rulings

    def pause(self, now: float) -> None:
        """Stop the game's clock. Deadlines up to now must have been fired."""
        if self.paused_at is None:
            self.paused_at, self.early, self.due = now, None, NEVER

    def resume(self, now: float) -> float:
        """Start the clock again, and say how long it stood."""
        gap = 0.0 if self.paused_at is None else now - self.paused_at
        if self._zero is not None:
            self._zero += gap
        if self._won_at is not None:
            self._won_at += gap
        if self._falling:
            self._falling = self._falling[0], self._falling[1] + gap
        self.cleared_at += gap
        self._free_at += gap
        self._collect_at += gap
        self._excused_until += gap
        self._card_at += gap
        self.paused_at = self._card_seen_at = self._pattern_seen_at = None
        self._schedule()
        return gap

    def take_over(self, last: Ruling, now: float) -> None:
        """Go on from a recorded game: paused, and as if its last move had just been made."""
        self.game, self._zero = last.after, now - last.ms
        self._card_at = now
        if self.game.pile:
            self._free_at = now + self._pace
        self._open_waiting_pile(now)
        self.pause(now)

    def _schedule(self) -> None:
        if self.paused_at is not None:
            self.due = NEVER
        elif self._falling:
            self.due = self._falling[1]
        else:
            self.due = self._free_at if self.early else self._collect_at

    def _press_place(self, player: int, now: float) -> list[Ruling]:
        seat = self._seats[player]
        if self.paused_at is not None or self.early or player != self.game.placer:
            return []
        if now - seat.placed_at < timing.BOUNCE:
            return []
        seat.placed_at = now
        if now < self._free_at or self._falling:
            self.early = player
            return []
        return [self._place(player, now)]

    def _press_slap(self, player: int, now: float) -> list[Ruling]:
        seat, game = self._seats[player], self.game
        # Bursts are followed through a pause too, or a key held in the countdown would win.
        seat.burst = seat.burst + 1 if now - seat.slapped_at < timing.BURST else 1
        seat.slapped_at = now
        if seat.burst > timing.SLAPS_IN_A_BURST or self.paused_at is not None:
            return []
        if self.early == player:
            self.early = None
        if player in game.barred:
            return []
        if game.matches:
            return self._race(player, now)
        if now < self._excused_until:
            return [] if seat.answered else [self._late(player, now, now + seat.handicap)]
        if not game.pile or seat.penalised:
            return []
        seat.penalised = True
        return [self._rule(now, "slap", player, _reaction(self._card_seen_at, now))]

    def _race(self, player: int, now: float) -> list[Ruling]:
        falling, handicap = self._falling, self._seats[player].handicap
        if falling and falling[0] == player:
            return []
        if handicap:
            self._falling = player, now + handicap
            return []
        rulings = [self._win_race(player, now)]
        if falling:
            rulings.append(self._late(falling[0], now, falling[1]))
        return rulings

    def _win_race(self, player: int, now: float) -> Ruling:
        seat = self._seats[player]
        ruling = self._rule(now, "slap", player, _reaction(self._card_seen_at, now - seat.handicap))
        seat.answered, self._won_at, self._falling = True, now, None
        return ruling

    def _late(self, player: int, now: float, lands_at: float) -> Ruling:
        seat = self._seats[player]
        seat.answered = True
        reaction = _reaction(self._pattern_seen_at, lands_at - seat.handicap)
        margin = None if self._won_at is None else round(lands_at - self._won_at, 3)
        return rule(self.game, self.clock(now), "late", player, reaction, margin)

    def _place(self, player: int, now: float) -> Ruling:
        if self._zero is None:
            self._zero = now
        if self.game.matches:
            self._pattern_goes(now)
        self.early, self._free_at = None, now + self._pace
        self._card_at = self._card_seen_at = now
        self._seats[1].penalised = self._seats[2].penalised = False
        return self._rule(now, "place", player)

    def _rule(self, now: float, move: str, player: int, reaction: float | None = None) -> Ruling:
        ruling = rule(self.game, self.clock(now), move, player, reaction)
        if not ruling.after.pile:
            self.cleared_at = self._free_at = now + timing.SHOW
            self.early, self._collect_at = None, NEVER
            if self.game.matches:
                self._pattern_goes(self.cleared_at)
        self.game = ruling.after
        self._open_waiting_pile(now)
        return ruling

    def _open_waiting_pile(self, now: float) -> None:
        if self._collect_at == NEVER and self.game.owner:
            self._collect_at = now + max(timing.WAIT, self._pace)

    def _pattern_goes(self, gone_at: float) -> None:
        self._excused_until = max(
            self._card_at + timing.EXCUSED_AFTER_APPEARING, gone_at + timing.EXCUSED_AFTER_GOING
        )
        self._pattern_seen_at, self._won_at = self._card_seen_at, None
        self._seats[1].answered = self._seats[2].answered = False


def _reaction(seen_at: float | None, pressed_at: float) -> float | None:
    return None if seen_at is None else max(0.0, round(pressed_at - seen_at, 3))
