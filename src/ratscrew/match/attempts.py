"""What a player did about each pattern, and each wrong slap. Games and drills both come to this."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from ratscrew.engine.patterns import Matches, nearly
from ratscrew.engine.rules import patterns_in_play
from ratscrew.match.reactions import reviewed
from ratscrew.match.rulings import Ruling

AttemptKind = Literal[
    "hit",
    "miss",
    "wrong",
    # Only in games:
    "late",  # they slapped, but the pattern had gone
    "gone",  # they did not slap, and the other player took or covered it after `ms`
]


class Attempt(NamedTuple):
    kind: AttemptKind
    patterns: Matches = ()
    ms: int = 0  # 0 if it was not timed
    near: Matches = ()  # what a wrong slap was a near miss of
    cards: int = 0  # in a game: the pile that was at stake, or the cards that were burned


def attempts_in(rulings: Iterable[Ruling], player: int) -> list[Attempt]:
    attempts: list[Attempt] = []
    placed_at = 0.0
    unslapped: int | None = None  # the place of the last pattern, if they did not slap it
    for ruling, was_slapped_after_all in reviewed(rulings):
        game = ruling.before
        is_own = ruling.player == player
        reaction = round(ruling.reaction_ms or 0)
        if is_own and ruling.wrong_slap:
            near = nearly(patterns_in_play(game.rules), game.pile)
            attempts.append(Attempt("wrong", (), reaction, near, len(ruling.burned)))
        elif is_own and ruling.move == "late" and unslapped is not None:
            attempts[unslapped] = attempts[unslapped]._replace(kind="late", ms=reaction)
        elif is_own and ruling.won_race:
            unslapped = None
            attempts.append(Attempt("hit", game.matches, reaction))
        elif was_slapped_after_all:
            unslapped = None
        elif (
            game.matches
            and ruling.move in ("slap", "place", "collect")
            and player not in game.barred
        ):
            unslapped = len(attempts)
            kind: AttemptKind = "miss" if is_own and ruling.move == "place" else "gone"
            attempts.append(
                Attempt(kind, game.matches, round(ruling.ms - placed_at), cards=len(game.pile))
            )
        if ruling.move == "place":
            placed_at = ruling.ms
    return attempts
