"""Turns timestamped presses into rulings.

The referee reads no clock. It is told the game time, and `due` says when it next needs to be told.
Deadlines fire at their own time, so calling it more often, or late, changes nothing. All that it
keeps through a pause comes from `follow`, so a recording is enough to bring it back.
"""

from ratscrew.engine.game import Game
from ratscrew.match import timing
from ratscrew.match.rulings import Action, Move, Ruling, make_move
from ratscrew.match.timing import NEVER


class Referee:
    def __init__(self, game: Game, pace: float = timing.PACE, handicap: tuple[int, int] = (0, 0)):
        self.game = game
        self.early: int | None = None  # who has pressed for a card that is yet to land
        self.waits_for_guest = False  # whether a card is lifted first, and placed only by `land`
        self._lifted = False
        self._foreseen: Ruling | None = None
        self.delayed: Ruling | None = None  # a handicapped slap that is yet to land
        self.free_at = -NEVER  # when the next card may land
        self.cleared_at = -NEVER  # when the last taken pile leaves the table
        self.due = NEVER
        self._pace, self._handicap = pace, handicap
        self._collect_at = NEVER
        self._card_at = -NEVER
        self._place_pressed_at: dict[int, float] = {}
        self._penalised: set[int] = set()  # on this top card
        # What reactions are timed from; None for a card that has lain through a pause.
        self._card_seen_at: float | None = None
        # The rest is about the pattern that went last.
        self._pattern_seen_at: float | None = None
        self._won_at: float | None = None
        self._excused_until = -NEVER
        self._answered: set[int] = set()

    def advance(self, ms: float) -> list[Ruling]:
        """Fire every deadline up to this time."""
        rulings = []
        while self.due <= ms:
            if slap := self.delayed:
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
        self, player: int, action: Action, ms: float, from_memory: bool = False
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
        """The ruling that placing it would get. It is kept, so that the real one is quick."""
        if not (self._foreseen and self._foreseen.before is self.game):
            self._foreseen = make_move(self.game, ms, "place", self.game.placer or 0)
        return self._foreseen._replace(ms=round(ms, 3))

    def land(self, ms: float) -> list[Ruling]:
        if not self.lifted:
            return []
        ruling = self.next_card(ms if self._card_at > -NEVER else 0.0)
        self.follow(ruling)
        return [ruling]

    def interrupt(self) -> None:
        """The table is out of sight: call back an early card, and time nothing that lies on it."""
        self.early = self._card_seen_at = self._pattern_seen_at = self._won_at = None
        self._place_pressed_at.clear()
        self._schedule()

    def follow(self, ruling: Ruling) -> None:
        ms, move, player = ruling.ms, ruling.move, ruling.player
        if move == "place":
            if self.game.matches:
                self._pattern_goes(ms)
            self.early, self.free_at = None, ms + self._pace
            self._card_at = self._card_seen_at = ms
            self._penalised.clear()
        elif move == "delay":
            self.delayed = ruling
        elif move == "late":
            self._answered.add(player)
        elif ruling.after.pile:
            self._penalised.add(player)
        else:
            self.cleared_at = self.free_at = ms + timing.SHOW
            self.early, self.delayed, self._collect_at = None, None, NEVER
            if self.game.matches:
                self._pattern_goes(self.cleared_at)
            if ruling.won_race:
                self._answered, self._won_at = {player}, ms
        self.game = ruling.after
        if self._collect_at == NEVER and self.game.owner:
            self._collect_at = ms + max(timing.WAIT, self._pace)
        self._schedule()

    def _schedule(self) -> None:
        self._lifted &= bool(self.early)
        if self.lifted:
            self.due = NEVER
        elif self.delayed:
            self.due = self._landing(self.delayed.player, self.delayed.ms)
        else:
            self.due = self.free_at if self.early else self._collect_at

    def _landing(self, player: int, pressed_at: float) -> float:
        return pressed_at + self._handicap[player - 1]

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
        self.early, self._lifted = player, True
        if not self.waits_for_guest:
            return self.land(ms)
        self._schedule()
        return []

    def _press_slap(self, player: int, ms: float, from_memory: bool) -> list[Ruling]:
        game = self.game
        if self.early == player and not self.lifted:
            self.early = None
        if player in game.barred:
            return []
        if game.matches:
            return self._race(player, ms, from_memory)
        if ms < self._excused_until:
            return [] if player in self._answered else [self._late(player, ms, ms)]
        # The guest has seen a lifted card, so it can't be burned instead.
        if not game.pile or player in self._penalised or player == self.lifted:
            return []
        return [self._accept(ms, "slap", player, _between(self._card_seen_at, ms))]

    def _race(self, player: int, ms: float, from_memory: bool) -> list[Ruling]:
        delayed = self.delayed
        if delayed and delayed.player == player:
            return []
        move: Move = "delay" if self._handicap[player - 1] else "slap"
        rulings = [
            self._accept(ms, move, player, _between(self._card_seen_at, ms), None, from_memory)
        ]
        if delayed:
            rulings.append(self._late(delayed.player, ms, delayed.ms))
        return rulings

    def _late(self, player: int, ms: float, pressed_at: float) -> Ruling:
        margin = _between(self._won_at, self._landing(player, pressed_at))
        return self._accept(ms, "late", player, _between(self._pattern_seen_at, pressed_at), margin)

    def _accept(
        self,
        ms: float,
        move: Move,
        player: int,
        reaction: float | None = None,
        margin: float | None = None,
        from_memory: bool = False,
    ) -> Ruling:
        # Rounded as it is recorded, so that a resumed game has the very same deadlines.
        ruling = make_move(self.game, round(ms, 3), move, player, reaction, margin, from_memory)
        self.follow(ruling)
        return ruling

    def _pattern_goes(self, gone_at: float) -> None:
        self._excused_until = max(
            self._card_at + timing.EXCUSED_AFTER_APPEARING, gone_at + timing.EXCUSED_AFTER_GOING
        )
        self._pattern_seen_at, self._won_at = self._card_seen_at, None
        self._answered = set()


def _between(earlier: float | None, later: float) -> float | None:
    return None if earlier is None else max(0.0, round(later - earlier, 3))
