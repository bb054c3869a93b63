"""The handicap to offer after a one-sided game. docs/decisions.md gives the method."""

from collections.abc import Sequence

from ratscrew.engine.game import PLAYERS
from ratscrew.match.setup import Setup
from ratscrew.match.tally import Tally
from ratscrew.match.timing import LONGEST_DELAY

GAMES_POOLED = 5
FIRST_GUESS = 150  # ms, when the slower player entered no race at all
LEAST_CHANGE = 30
# A delay can't win the races that a player never saw, so it stops short of trying to.
LEAST_SHARE = 0.15


def offer(setup: Setup, games: Sequence[Tally]) -> tuple[int, int] | None:
    """The handicap that would even this pair's latest games, of which `setup` is the last."""
    leader = games[-1].race_leader
    if leader is None or setup.cpu == "rival" or setup.head_start:
        return None
    way = 1 if leader == 1 else -1
    now = setup.handicap[0] - setup.handicap[1]
    even = _even_delay([race for game in games[-GAMES_POOLED:] for race in game.races])
    if even is None:
        even = now or way * FIRST_GUESS
    elif now and len(games) == 1:
        even = (now + even) / 2  # one game is weak evidence against a handicap already chosen
    net = int(round(max(even, 0) if setup.cpu and leader == 2 else even, -1))
    if way * (net - now) < LEAST_CHANGE:
        return None
    ms = min(abs(net), LONGEST_DELAY)
    return (ms, 0) if net > 0 else (0, ms)


def _even_delay(races: Sequence[dict[int, float | None]]) -> float | None:
    """Player 1's delay at which each would have won half; negative if it is Player 2's."""
    ones, twos = ([ms for race in races if (ms := race.get(p))][-100:] for p in PLAYERS)
    if not (ones and twos):
        return None
    contested = sum(len(race) == 2 for race in races)
    alone = sum(set(race) == {1} for race in races)
    share = (len(races) / 2 - alone) / contested if contested else 0.5
    share = min(1 - LEAST_SHARE, max(LEAST_SHARE, share))
    leads = sorted(two - one for one in ones for two in twos)
    return leads[int((1 - share) * len(leads))]
