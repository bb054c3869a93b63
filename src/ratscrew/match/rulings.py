"""A ruling is a move that the referee accepted, with its time and the game before and after."""

from dataclasses import replace
from typing import Literal, NamedTuple, get_args

from ratscrew.engine.cards import Cards
from ratscrew.engine.game import Event, Game, IllegalMove, counts, other

Press = Literal["place", "slap"]
Move = Literal[
    "place",
    "slap",
    "collect",  # a waiting pile goes to its owner
    "late",  # a slap at a pattern that had gone
    "delay",  # a slap that a handicap or a head start is holding back
    "let-off",  # a wrong slap by a player who is let off the penalty
    "time",  # the clock has run out
    "finish",  # the players stop, and whoever holds more cards wins
    "resign",  # this player stops, and loses
]
# The word for each in a recording and in JSON. In the code, a miss is a pattern that nobody slaps.
WORDS: dict[Move, str] = {move: "miss" if move == "let-off" else move for move in get_args(Move)}


class Ruling(NamedTuple):
    """One accepted move. Recordings, the table and the statistics are all made from these."""

    ms: float  # game time: 0 at the first card, and stopped during a pause
    move: Move
    player: int
    reaction_ms: float | None  # of a slap; None if a pause came between card and slap
    margin_ms: float | None  # by which a late slap lost its race
    before: Game
    after: Game
    events: tuple[Event, ...]
    from_memory: bool = False  # whether a CPU knew the card that it slapped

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
    def won_challenge(self) -> bool:
        return self.move == "collect" and self.before.chances is not None

    @property
    def wrong_slap(self) -> bool:
        return self.move in ("slap", "let-off") and not self.before.matches

    @property
    def has_a_penalty(self) -> bool:
        """Whether it is a wrong slap that burned a card, barred its player or lost the pile."""
        return self.wrong_slap and bool(self.events)


def make_move(
    game: Game,
    ms: float,
    move: Move,
    player: int,
    *,
    reaction_ms: float | None = None,
    margin_ms: float | None = None,
    from_memory: bool = False,
) -> Ruling:
    """Makes the ruling for a move. One that no referee would accept raises IllegalMove."""
    events: tuple[Event, ...] = ()
    after = game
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
    elif move == "let-off":
        if game.matches or not game.pile:
            raise IllegalMove(f"Player {player} has no pile to slap wrongly")
    elif not (game.pile or game.piles_taken):
        raise IllegalMove(f'there can be no "{move}" before the first card')
    elif move != "late":
        after = _cut_short(game, move, player)
    return Ruling(ms, move, player, reaction_ms, margin_ms, game, after, events, from_memory)


def leader(game: Game) -> int | None:
    """Who holds more cards."""
    one, two = counts(game)
    if one == two:
        return None
    return 1 if one > two else 2


def leader_if_finished(game: Game) -> int | None:
    """Who would win if the players stopped now."""
    return leader(game.collect()[0] if game.owner else game)


def _cut_short(game: Game, move: Move, player: int) -> Game:
    """The game with a winner, or else with the next pile to decide it."""
    if game.winner:
        raise IllegalMove(f"the game is over: Player {game.winner} has won")
    winner = other(player) if move == "resign" else leader(game)
    dealt = sum(counts(game)) + len(game.pile) + len(game.burned)
    if move == "time" and 2 * max(counts(game)) <= dealt:
        winner = None
    if winner:
        return replace(game, winner=winner, matches=())
    return replace(game, rules=replace(game.rules, piles=game.piles_taken + 1))
