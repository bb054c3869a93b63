"""Turns timestamped presses into rulings.

Theory of operation
-------------------
The referee reads no clock. It is told the game time, and `due` says when it next needs to be told.
Deadlines fire at their own time, so calling it more often, or late, changes nothing.

A press does one of three things. It is ignored, or it is accepted at once, or it waits:

    a card pressed before `free_at`   ->  HELD       ->  placed at `free_at`
    a card for a guest to see first   ->  LIFTED     ->  placed by `land`
    a lead pressed before the take    ->  `leading`  ->  HELD, if that player does take the pile
    a slap with a handicap            ->  `delayed`  ->  lands later, unless the other slaps first

While a slap waits, no card is placed or collected, so it is judged by the pile at its press.

A penalty stops play for a moment. The first repeats of a held key then fall on the same top card,
which costs one penalty only. The later repeats are a burst, which `Seat` does not count.

Whatever is accepted becomes a `Ruling`, and goes through `follow`. So the state can be rebuilt from
the rulings, and a recording is enough to resume a game.
"""

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal, NamedTuple

from ratscrew.engine.game import Game
from ratscrew.match import timing
from ratscrew.match.conditions import Conditions
from ratscrew.match.reactions import excused_until
from ratscrew.match.rulings import Move, Press, Ruling, leader, make_move
from ratscrew.match.timing import NEVER


@dataclass(slots=True)
class _Gone:
    """The pattern or pile that was last taken or covered. A slap meant for it costs nothing."""

    seen_at: float | None = None
    won_at: float | None = None
    excused_until: float = -NEVER
    slapped_by: set[int] = field(default_factory=set)
    was_a_pattern: bool = True
    taker: int | None = None


Reason = Literal["too soon", "too late", "already paid", "no pile"]


class Refusal(NamedTuple):
    """A slap that did not count."""

    ms: float
    reason: Reason


class Stage(Enum):
    HELD = auto()  # it waits for `free_at`
    LIFTED = auto()  # it is on its way to the guest. Until it lands, the pile is as it was.


class PressedCard(NamedTuple):
    """A card that its player has pressed for, and that has not landed."""

    player: int
    stage: Stage


class Referee:
    """Decides which presses count, and when. It owns the game as it stands."""

    def __init__(
        self,
        game: Game,
        pace: float = timing.PACE,
        conditions: Conditions | None = None,
        no_burns: Collection[int] = (),
        *,
        hints: bool = False,
        quick_lead: bool = True,
    ):
        self.game = game
        self.due = NEVER
        # The terms of the game.
        self._conditions = conditions or Conditions()
        self.delays = self._conditions.delays
        self.waits_for_guest = False  # whether a card is lifted first, and placed only by `land`
        self._pace = pace
        self._time_limit = self._conditions.time_limit
        self._no_burns = no_burns
        self._hints = hints
        self._quick_lead = quick_lead
        # What is waiting to happen.
        self.pressed: PressedCard | None = None
        self.leading: set[int] = set()  # who has pressed to lead, before taking the pile
        self.delayed: Ruling | None = None  # a handicapped slap that is yet to land
        self.free_at = -NEVER  # when the next card may land
        self.cleared_at = -NEVER  # when the last taken pile leaves the table
        self.lead_from = -NEVER  # when a CPU that took it starts to reach for its card
        self._ruled_at = -NEVER  # of the last ruling. Nothing is due before that.
        self._collect_at = NEVER
        self._next_card: Ruling | None = None
        self._place_pressed_at: dict[int, float] = {}
        self._stopped_until: dict[int, float] = {}  # by the player who paid a penalty
        # The card on top.
        self.sitting_out: set[int] = set()  # who can't slap it
        self.refusals: dict[int, Refusal] = {}  # each player's latest
        self._penalised: set[int] = set()
        self._card_at = -NEVER
        self._card_seen_at: float | None = None  # None once it has lain through a pause
        self._gone = _Gone()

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
            elif owner := self.game.owner:
                rulings.append(self._accept(self.due, "collect", owner))
            else:
                assert self.pressed
                rulings += self._place(self.pressed.player, self.due)
        return rulings

    def press(
        self, player: int, action: Press, ms: float, from_memory: bool = False
    ) -> list[Ruling]:
        rulings = self.advance(ms) if self.due <= ms else []
        if action == "place":
            return rulings + self._press_place(player, ms)
        if action != "slap":
            raise ValueError(f"a press is a place or a slap, not {action!r}")
        rulings += self._press_slap(player, ms, from_memory)
        self._schedule()
        return rulings

    @property
    def lifted(self) -> int | None:
        """Whose card is on its way to the guest."""
        pressed = self.pressed
        return pressed.player if pressed and pressed.stage is Stage.LIFTED else None

    def next_card(self, ms: float) -> Ruling:
        """The ruling that the next card would get. It is kept, so that the real one is quick."""
        ms = round(ms, 3)
        if self._next_card and self._next_card.before is self.game:
            return self._next_card._replace(ms=ms)
        self._next_card = make_move(self.game, ms, "place", self.game.placer or 0)
        return self._next_card

    def land(self, ms: float) -> list[Ruling]:
        """Puts the lifted card on the pile, unless a slap that was made before it is waiting."""
        if not self.lifted or self.delayed:
            return []
        ruling = self.next_card(ms if self._card_at > -NEVER else 0.0)
        self.follow(ruling)
        return [ruling]

    def interrupt(self, ms: float, sitting_out: Collection[int]) -> None:
        """Pauses: an early card is called back, and the card on top will get no reaction time."""
        self.pressed = None
        self.leading.clear()
        self._card_seen_at = self._gone.seen_at = self._gone.won_at = None
        self._place_pressed_at.clear()
        self.refusals.clear()
        self._ruled_at = ms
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
        if ruling.move == "slap" and ruling.has_a_penalty:
            self._stop_play(ruling)
        self._ruled_at = ruling.ms
        self.game = ruling.after
        self._conditions.follow(ruling)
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
        elif len(self.game.pile) == 1:  # by now nobody is slapping at the pile before
            self._gone = _Gone()
        self.cleared_at = min(self.cleared_at, ms)
        self.pressed = None
        self.free_at = ms + self._pace
        self._card_at = self._card_seen_at = ms
        self._penalised.clear()
        for player, end in self._stopped_until.items():
            if ms < end:  # only a lifted card lands during a stop. The penalty covers it too.
                self._penalised.add(player)
                self.free_at = max(self.free_at, end)
        self.sitting_out.clear()

    def _stop_play(self, penalty: Ruling) -> None:
        until = round(penalty.ms + timing.PENALTY_STOP, 3)
        self._stopped_until[penalty.player] = until
        self.free_at = max(self.free_at, until)
        self._collect_at = max(self._collect_at, until)

    def _follow_take(self, ruling: Ruling) -> None:
        self.cleared_at = self.free_at = self.lead_from = ruling.ms + timing.SHOW
        if self._quick_lead:
            wait = timing.SCOOP if ruling.move == "collect" else min(self._pace, timing.SHOW)
            self.lead_from = ruling.ms
            self.free_at = ruling.ms + wait
        # A press is kept only if its player made it to lead after this very take.
        self.pressed = None
        taker = ruling.after.placer
        if taker and taker in self.leading and not ruling.wrong_slap:
            self.pressed = PressedCard(taker, Stage.HELD)
        self.leading.clear()
        self.delayed = None
        self._stopped_until.clear()
        self._collect_at = NEVER
        self.sitting_out.clear()
        if self.game.matches:
            self._pattern_goes(self.cleared_at)
        else:
            self._gone = _Gone(excused_until=self.cleared_at, was_a_pattern=False)
        self._gone.taker = taker
        if ruling.move == "slap":
            self._gone.slapped_by = {ruling.player}
            self._gone.won_at = ruling.ms

    @property
    def _time_is_up_at(self) -> float:
        if self._time_limit and not self.game.winner:
            return self._time_limit.runs_out_at
        return NEVER

    def _schedule(self) -> None:
        if self.lifted and not self.delayed:
            self.due = NEVER
            return
        if self.delayed:
            self.due = self.delayed.ms + self.delays.of(self.delayed.player)
        elif self.pressed:
            self.due = max(self.free_at, self._ruled_at)
        else:
            self.due = max(self._collect_at, self._ruled_at)
        if self._time_limit:
            self.due = min(self.due, self._time_is_up_at)

    def _press_place(self, player: int, ms: float) -> list[Ruling]:
        is_a_lead = player in (self.game.owner, self.delayed and self.delayed.player)
        if not is_a_lead and (self.pressed or player != self.game.placer):
            return []
        if ms - self._place_pressed_at.get(player, -NEVER) < timing.BOUNCE:
            return []
        if self._card_at == -NEVER:
            ms = 0.0  # game time starts with the first card
        self._place_pressed_at[player] = ms
        if is_a_lead:
            self.leading.add(player)
        elif ms < self.free_at or self.delayed:
            self.pressed = PressedCard(player, Stage.HELD)
            self._schedule()
        else:
            return self._place(player, ms)
        return []

    def _place(self, player: int, ms: float) -> list[Ruling]:
        self.pressed = PressedCard(player, Stage.LIFTED)
        if not self.waits_for_guest:
            return self.land(ms)
        self._schedule()
        return []

    def _press_slap(self, player: int, ms: float, from_memory: bool) -> list[Ruling]:
        game = self.game
        if player in game.barred or player in self.sitting_out:
            return []
        is_excused = ms < self._gone.excused_until
        is_too_soon = is_excused and not from_memory and self._is_too_soon(player, ms)
        is_right = bool(game.matches) and not is_too_soon
        if is_right and player in self._conditions.resting:
            return []
        # A card that was called back would give away a slap that is delayed.
        if not (is_right and self.delays.of(player)):
            self._call_back(player)
        if is_right:
            return self._race(player, ms, from_memory)
        if is_excused:
            return self._excuse(player, ms, "too soon" if is_too_soon else "too late")
        # The guest has seen a lifted card, so it can't be burned instead.
        if game.winner or player == self.lifted:
            return []
        if not game.pile:
            self.refusals[player] = Refusal(ms, "no pile")
            return []
        if player in self._penalised:
            self.refusals[player] = Refusal(ms, "already paid")
            return []
        move: Move = "let-off" if player in self._no_burns else "slap"
        return [self._accept(ms, move, player, _between(self._card_seen_at, ms))]

    def _call_back(self, player: int) -> None:
        """Forgets this player's early press, since they have slapped instead."""
        if self.pressed == (player, Stage.HELD):
            self.pressed = None
        self.leading.discard(player)

    def _excuse(self, player: int, ms: float, reason: Reason) -> list[Ruling]:
        """A slap at what has just gone costs nothing. The first at a pattern is recorded."""
        if player in self._gone.slapped_by:
            return []
        self.refusals[player] = Refusal(ms, reason)
        return [self._late(player, ms, ms)] if self._gone.was_a_pattern else []

    def _is_too_soon(self, player: int, ms: float) -> bool:
        """Whether this is the slap of a pile's loser, which was on its way before the lead."""
        was_on_its_way = player != self._gone.taker and player not in self._gone.slapped_by
        return was_on_its_way and len(self.game.pile) == 1 and ms < self._card_at + timing.TOO_SOON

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
        self._gone = _Gone(self._card_seen_at, excused_until=excused_until(self._card_at, gone_at))


def _between(earlier: float | None, later: float) -> float | None:
    return None if earlier is None else max(0.0, round(later - earlier, 3))
