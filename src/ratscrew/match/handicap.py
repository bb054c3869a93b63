"""When to offer two people a handicap, and where it starts."""

import math
from collections import Counter
from collections.abc import Sequence

from ratscrew.engine.game import PLAYERS
from ratscrew.match.delays import LONGEST_MOVING_DELAY, Handicap, slowing
from ratscrew.match.tally import Tally, median

GAMES_POOLED = 5
BY_LUCK = 0.05  # races are uneven if equal players would split them so at most this often
FIRST_GUESS = 300  # ms, when a player has no timed slap


def offer(games: Sequence[Tally]) -> Handicap | None:
    """The handicap to start from, if the races of a pair's latest games were uneven."""
    games = games[-GAMES_POOLED:]
    one, two = (sum(game.scores[player].races for game in games) for player in PLAYERS)
    if _chance_of_so_uneven_a_split(one, two) > BY_LUCK:
        return None
    usual_one, usual_two = (
        median(sum((game.scores[player].reactions for game in games), Counter[int]()))
        for player in PLAYERS
    )
    if usual_one is None or usual_two is None:
        return slowing(1 if one > two else 2, FIRST_GUESS)
    quicker = 1 if usual_one < usual_two else 2
    return slowing(quicker, min(LONGEST_MOVING_DELAY, round(abs(usual_two - usual_one), -1)))


def _chance_of_so_uneven_a_split(one: int, two: int) -> float:
    """For equal players, in favour of either. This is the two-sided binomial test."""
    races = one + two
    ways = sum(math.comb(races, fewer) for fewer in range(min(one, two) + 1))
    return 2 * ways / (1 << races)
