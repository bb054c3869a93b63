"""Turns timestamped presses into rulings.

Theory of operation
-------------------
The referee reads no clock. It is told the game time, and `due` says when it next needs to be told.
Deadlines fire at their own time, so calling it more often, or late, changes nothing.

A press does one of three things. It is ignored, or it is accepted at once, or it waits:

    a card pressed before `free_at`  ->  `early`    ->  placed at `free_at`
    a card for a guest to see first  ->  `lifted`   ->  placed by `land`
    a slap with a handicap           ->  `delayed`  ->  lands later, unless the other slaps first

Whatever is accepted becomes a `Ruling`, and goes through `follow`. So the state can be rebuilt from
the rulings, and a recording is enough to resume a game.
"""

from collections.abc import Collection
from dataclasses import dataclass, field

from ratscrew.engine.game import Game
from ratscrew.match import timing
from ratscrew.match.delays import Delays
from ratscrew.match.rulings import Move, Press, Ruling, leader, make_move, resting_after
from ratscrew.match.time_limit import TimeLimit
from ratscrew.match.timing import NEVER


@dataclass(slots=True)
class _GonePattern:
    """The pattern that was last taken or covered. A slap that was meant for it costs nothing."""

    seen_at: float | None = None
    won_at: float | None = None
    excused_until: float = -NEVER
    slapped_by: set[int] = field(default_factory=set)


class Referee:
    """Decides which presses count, and when. It owns the game as it stands."""

    def __init__(
        self,
        game: Game,
        pace: float = timing.PACE,
        delays: Delays | None = None,
        time_limit: TimeLimit | None = None,
        no_burns: Collection[int] = (),
        *,
        rests: bool = False,
        hints: bool = False,
    ):
        self.game = game
        self.due = NEVER
        # The terms of the game.
        self.delays = delays or Delays()
        self.waits_for_guest = False  # whether a card is lifted first, and placed only by `land`
        self._pace = pace
        self._time_limit = time_limit
        self._no_burns = no_burns
        self._hints = hints
        self._rests = rests
        # What is waiting to happen.
        self.early: int | None = None  # who has pressed for a card that is yet to land
        self.delayed: Ruling | None = None  # a handicapped slap that is yet to land
        self.free_at = -NEVER  # when the next card may land
        self.cleared_at = -NEVER  # when the last taken pile leaves the table
        self._collect_at = NEVER
        self._lifted = False
        self._next_card: Ruling | None = None
        self._place_pressed_at: dict[int, float] = {}
        # The card on top.
        self.sitting_out: set[int] = set()  # who can't slap it
        self._resting = frozenset[int]()
        self._penalised: set[int] = set()
        self._card_at = -NEVER
        self._card_seen_at: float | None = None  # None once it has lain through a pause
        self._gone = _GonePattern()

    def advance(self, ms: float) -> list[Ruling]:
        """Fires every deadline up to this time."""
        rulings = []
        while self.due <= ms:
            if self.due == self._time_is_up_at:
                rulings.append(self._accept(self.due, "time", leader(self.game) or 1))
            elif slap := self.delayed:
                landed = self._accept(
                    self.due, "slap", slap.player, slap.reaction_ms, from_memory=slap.from_memory
                )
                rulings.append(landed)
            elif self.early:
                rulings += self._place(self.early, self.due)
            else:
                assert self.game.owner
                rulings.append(self._accept(self.due, "collect", self.game.owner))
        return rulings

    def press(
        self, player: int, action: Press, ms: float, from_memory: bool = False
    ) -> list[Ruling]:
        rulings = self.advance(ms) if self.due <= ms else []
        if action == "place":
            rulings += self._press_place(player, ms)
        elif action == "slap":
            rulings += self._press_slap(player, ms, from_memory)
        else:
            raise ValueError(f"a press is a place or a slap, not {action!r}")
        self._schedule()
        return rulings

    @property
    def lifted(self) -> int | None:
        """Whose card is on its way to the guest. Until it lands, the pile is as it was."""
        return self.early if self._lifted and not self.delayed else None

    def next_card(self, ms: float) -> Ruling:
        """The ruling that the next card would get. It is kept, so that the real one is quick."""
        ms = round(ms, 3)
        if self._next_card and self._next_card.before is self.game:
            return self._next_card._replace(ms=ms)
        self._next_card = make_move(self.game, ms, "place", self.game.placer or 0)
        return self._next_card

    def land(self, ms: float) -> list[Ruling]:
        """Puts the lifted card on the pile."""
        if not self.lifted:
            return []
        ruling = self.next_card(ms if self._card_at > -NEVER else 0.0)
        self.follow(ruling)
        return [ruling]

    def interrupt(self, ms: float, sitting_out: Collection[int]) -> None:
        """Pauses: an early card is called back, and the card on top will get no reaction time."""
        self.early = self._card_seen_at = self._gone.seen_at = self._gone.won_at = None
        self._place_pressed_at.clear()
        if sitting_out and self.game.pile:
            self.sitting_out.update(sitting_out)
            # Or they could study the pile in the pause, and then cover a pattern at once.
            self.free_at = max(self.free_at, ms + timing.OPEN_AFTER_PAUSE)
        self._schedule()

    def follow(self, ruling: Ruling) -> None:
        """Brings the state up to date with a ruling, new or recorded."""
        if ruling.move == "place":
            self._follow_card(ruling.ms)
        elif ruling.move == "delay":
            self.delayed = ruling
        elif ruling.move == "late":
            self._gone.slapped_by.add(ruling.player)
        elif ruling.take or ruling.after.winner:
            self._follow_take(ruling)
        elif ruling.wrong_slap:
            self._penalised.add(ruling.player)
        self.game = ruling.after
        self.delays.follow(ruling)
        if self._rests:
            self._resting = resting_after(ruling, self._resting)
        if self._time_limit:
            self._time_limit.follow(ruling)
        if self._collect_at == NEVER and self.game.owner:
            self._collect_at = ruling.ms + max(timing.WAIT, self._pace)
            if self._hints and self.game.matches:
                self._collect_at = max(
                    self._collect_at, ruling.ms + timing.HINT + timing.HINT_STAYS
                )
        self._schedule()

    def _follow_card(self, ms: float) -> None:
        if self.game.matches:
            self._pattern_goes(ms)
        self.early = None
        self.free_at = ms + self._pace
        self._card_at = self._card_seen_at = ms
        self._penalised.clear()
        self.sitting_out.clear()

    def _follow_take(self, ruling: Ruling) -> None:
        self.cleared_at = self.free_at = ruling.ms + timing.SHOW
        self.early = None
        self.delayed = None
        self._collect_at = NEVER
        self.sitting_out.clear()
        if self.game.matches:
            self._pattern_goes(self.cleared_at)
        if ruling.won_race:
            self._gone.slapped_by = {ruling.player}
            self._gone.won_at = ruling.ms

    @property
    def _time_is_up_at(self) -> float:
        if self._time_limit and not self.game.winner:
            return self._time_limit.runs_out_at
        return NEVER

    def _schedule(self) -> None:
        if not self.early:
            self._lifted = False
        if self.lifted:
            self.due = NEVER
            return
        if self.delayed:
            self.due = self.delayed.ms + self.delays.of(self.delayed.player)
        elif self.early:
            self.due = self.free_at
        else:
            self.due = self._collect_at
        if self._time_limit:
            self.due = min(self.due, self._time_is_up_at)

    def _press_place(self, player: int, ms: float) -> list[Ruling]:
        if self.early or player != self.game.placer:
            return []
        if ms - self._place_pressed_at.get(player, -NEVER) < timing.BOUNCE:
            return []
        if self._card_at == -NEVER:
            ms = 0.0  # game time starts with the first card
        self._place_pressed_at[player] = ms
        if ms < self.free_at or self.delayed:
            self.early = player
            return []
        return self._place(player, ms)

    def _place(self, player: int, ms: float) -> list[Ruling]:
        self.early = player
        self._lifted = True
        if not self.waits_for_guest:
            return self.land(ms)
        self._schedule()
        return []

    def _press_slap(self, player: int, ms: float, from_memory: bool) -> list[Ruling]:
        game = self.game
        if self.early == player and not self.lifted:
            self.early = None
        if player in game.barred or player in self.sitting_out:
            return []
        if game.matches:
            return [] if player in self._resting else self._race(player, ms, from_memory)
        if ms < self._gone.excused_until:
            return [] if player in self._gone.slapped_by else [self._late(player, ms, ms)]
        # The guest has seen a lifted card, so it can't be burned instead.
        if game.winner or not game.pile or player in self._penalised or player == self.lifted:
            return []
        move: Move = "miss" if player in self._no_burns else "slap"
        return [self._accept(ms, move, player, _between(self._card_seen_at, ms))]

    def _race(self, player: int, ms: float, from_memory: bool) -> list[Ruling]:
        delayed = self.delayed
        if delayed and delayed.player == player:
            return []
        move: Move = "delay" if self.delays.of(player) else "slap"
        reaction = _between(self._card_seen_at, ms)
        rulings = [self._accept(ms, move, player, reaction, from_memory=from_memory)]
        if delayed:
            rulings.append(self._late(delayed.player, ms, delayed.ms))
        return rulings

    def _late(self, player: int, ms: float, pressed_at: float) -> Ruling:
        margin = _between(self._gone.won_at, pressed_at + self.delays.of(player))
        return self._accept(ms, "late", player, _between(self._gone.seen_at, pressed_at), margin)

    def _accept(
        self,
        ms: float,
        move: Move,
        player: int,
        reaction: float | None = None,
        margin: float | None = None,
        from_memory: bool = False,
    ) -> Ruling:
        ruling = make_move(
            self.game,
            round(ms, 3),  # as it is recorded, so that a resumed game has the very same deadlines
            move,
            player,
            reaction_ms=reaction,
            margin_ms=margin,
            from_memory=from_memory,
        )
        self.follow(ruling)
        return ruling

    def _pattern_goes(self, gone_at: float) -> None:
        excused_until = max(
            self._card_at + timing.EXCUSED_AFTER_APPEARING, gone_at + timing.EXCUSED_AFTER_GOING
        )
        self._gone = _GonePattern(self._card_seen_at, excused_until=excused_until)


def _between(earlier: float | None, later: float) -> float | None:
    return None if earlier is None else max(0.0, round(later - earlier, 3))
