"""A ruling is a move that the referee accepted, with its time and the game before and after."""

from typing import Literal, NamedTuple, get_args

from ratscrew.engine.cards import Cards
from ratscrew.engine.game import Event, Game, IllegalMove

Action = Literal["place", "slap"]
# "late" is a slap that changed nothing, and "delay" one that a handicap is holding back.
Move = Literal["place", "slap", "collect", "late", "delay"]
MOVES: tuple[Move, ...] = get_args(Move)


class Ruling(NamedTuple):
    ms: float  # game time: 0 at the first card, and stopped during a pause
    move: Move
    player: int
    reaction_ms: float | None  # of a slap; None if a pause came between card and slap
    margin_ms: float | None  # late, if it lost a race; 0 is too close to time
    before: Game
    after: Game
    events: tuple[Event, ...]
    from_memory: bool = False  # a CPU's slap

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


def make_move(
    game: Game,
    ms: float,
    move: Move,
    player: int,
    reaction_ms: float | None = None,
    margin_ms: float | None = None,
    from_memory: bool = False,
) -> Ruling:
    """A move that no referee would accept raises IllegalMove."""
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
    elif move == "delay":
        if not game.matches or player in game.barred:
            raise IllegalMove(f"Player {player} has no pattern to slap")
        after, events = game, ()
    else:
        if not (game.pile or game.piles_taken):
            raise IllegalMove("no slap can be late before the first card")
        after, events = game, ()
    return Ruling(ms, move, player, reaction_ms, margin_ms, game, after, events, from_memory)
