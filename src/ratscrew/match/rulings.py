"""A ruling is a move that the referee accepted. It is all that the layers above ever hear of."""

from typing import NamedTuple

from ratscrew.engine.cards import Cards
from ratscrew.engine.game import Event, Game, IllegalMove

MOVES = ("place", "slap", "collect", "late")


class Ruling(NamedTuple):
    ms: float  # game time: 0 at the first card, and stopped during a pause
    move: str
    player: int
    reaction_ms: float | None  # slap, late; None if a pause came between card and slap
    margin_ms: float | None  # late, if it lost a race; 0 is too close to time
    before: Game
    after: Game
    events: tuple[Event, ...]

    @property
    def take(self) -> Event | None:
        return self.events[0] if self.events and self.events[0].kind == "take" else None

    @property
    def burned(self) -> Cards:
        """The cards that this move burned."""
        return self.after.burned[len(self.before.burned) :]

    @property
    def won_race(self) -> bool:
        return self.move == "slap" and bool(self.before.matches)

    @property
    def wrong_slap(self) -> bool:
        return self.move == "slap" and not self.before.matches


def rule(
    game: Game,
    ms: float,
    move: str,
    player: int,
    reaction_ms: float | None = None,
    margin_ms: float | None = None,
) -> Ruling:
    """Make a move. One that no referee would accept raises IllegalMove."""
    if move == "place":
        after, events = game.place(player)
    elif move == "slap":
        after, events = game.slap(player)
        if not game.pile or player in game.barred:
            raise IllegalMove(f"Player {player} has no pile to slap")
    elif move == "collect":
        after, events = game.collect()
        if player != game.owner:
            raise IllegalMove(f"the pile is not Player {player}'s to collect")
    else:
        if not (game.pile or game.piles_taken):
            raise IllegalMove("no slap can be late before the first card")
        after, events = game, ()
    return Ruling(ms, move, player, reaction_ms, margin_ms, game, after, events)
