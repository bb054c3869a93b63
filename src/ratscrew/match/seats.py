"""Who sits at the table. A person's presses come from outside, and a computer plans its own."""

from typing import NamedTuple

from ratscrew.engine.cards import Cards
from ratscrew.engine.game import counts
from ratscrew.engine.patterns import Matches
from ratscrew.match.rulings import Move, Ruling
from ratscrew.match.timing import AUTO_PLACE, BURST, HINT, HINT_STAYS, NEVER, SLAPS_IN_A_BURST


class PublicMove(NamedTuple):
    """A ruling as an onlooker sees it, with no card that is still in a hand."""

    ms: float
    move: Move
    player: int
    pile: Cards  # after the move
    matches: Matches  # after the move
    in_challenge: bool  # before the move
    won_race: bool
    placer: int | None
    cleared_at: float
    reaction_ms: float | None = None
    held: tuple[int, int] = (0, 0)
    taker: int | None = None
    taken: Cards = ()  # in the order that they went under the taker's hand
    lead_from: float = 0  # when the taker of the last pile could start to reach for a card


def made_public(ruling: Ruling, cleared_at: float, lead_from: float = 0) -> PublicMove:
    before = ruling.before
    game = ruling.after
    take = None if game.pile else ruling.take
    return PublicMove(
        ruling.ms,
        ruling.move,
        ruling.player,
        pile=game.pile,
        matches=game.matches,
        in_challenge=before.chances is not None,
        won_race=ruling.won_race,
        placer=game.placer,
        cleared_at=cleared_at,
        reaction_ms=ruling.reaction_ms,
        held=counts(game),
        taker=take.player if take else None,
        taken=before.burned + before.pile if take else (),
        lead_from=lead_from,
    )


class Seat:
    """A person. A computer also sets the game times at which it will place and slap."""

    is_computer = False
    from_memory = False  # of the slap that it plans

    def __init__(self, player: int):
        self.player = player
        self.place_at = self.slap_at = NEVER
        self._slapped_at = self._repeated_at = -NEVER
        self._burst = 0

    def begin(self) -> None:
        """Plans its first move, once the cards are dealt."""

    def see(self, move: PublicMove) -> None:
        """Plans its next moves, from public moves alone, so that a resumed game plans the same."""

    @property
    def blocked_until(self) -> float:
        """Until when slaps do not count, because the key is held or hammered."""
        hammered_at = self._slapped_at if self._burst > SLAPS_IN_A_BURST else -NEVER
        return max(hammered_at, self._repeated_at) + BURST

    def press_slap_key(self, now: float) -> bool:
        """Notes a press, and says whether it counts as a slap."""
        self._burst = self._burst + 1 if now - self._slapped_at < BURST else 1
        self._slapped_at = now
        if now < self._repeated_at + BURST:
            self._repeated_at = now
        return now >= self.blocked_until

    def hold_slap_key(self, now: float) -> None:
        self._repeated_at = now

    def release_slap_key(self) -> None:
        self._repeated_at = -NEVER

    def rest(self) -> None:
        self._slapped_at = -NEVER


class AutoPlacer(Seat):
    """A person who only slaps. Their card waits for a hint, and otherwise never for the pile."""

    is_computer = True

    def __init__(self, player: int, hints: bool):
        super().__init__(player)
        self._hints = hints

    def begin(self) -> None:
        self.place_at = 2 * AUTO_PLACE if self.player == 1 else NEVER

    def see(self, move: PublicMove) -> None:
        if move.placer != self.player:
            self.place_at = NEVER
        elif self.place_at == NEVER or move.move == "place" or not move.pile:
            wait = HINT + HINT_STAYS if self._hints and move.matches else AUTO_PLACE
            self.place_at = max(move.ms, move.cleared_at) + wait
