"""How good a CPU is. A new level is one row of LEVELS."""

import math
from itertools import pairwise
from typing import Literal, NamedTuple, get_args

Opponent = Literal["easy", "medium", "hard", "expert", "rival", "pharaoh"]
OPPONENTS: tuple[Opponent, ...] = get_args(Opponent)


class Level(NamedTuple):
    slap_ms: float  # its median on a double, in the basic game
    misses: float  # the share of patterns that it never sees
    place_ms: float
    flinches: float  # the share of near misses that it slaps
    blurb: str = ""
    recalls: float = 0  # the share of the cards that it sees go under a hand
    provoked_by: int = 0  # blind slaps, before it uses that memory


LEVELS: dict[Opponent, Level] = {
    "easy": Level(1100, 0.30, 1600, 0.06, "a beginner"),
    "medium": Level(750, 0.15, 1100, 0.04, "a casual player"),
    "hard": Level(520, 0.06, 850, 0.025, "a regular", 0.4, 3),
    "expert": Level(380, 0.02, 700, 0.015, "a card shark", 0.6, 3),
    "pharaoh": Level(320, 0.01, 650, 0.01, "counts cards", 0.95),
}
RIVAL_FASTEST, RIVAL_SLOWEST = 200, 4000


def level_at(slap_ms: float) -> Level:
    """A level of any speed, with the other habits of the fixed levels on either side of it."""
    # Not pharaoh, which would change the habits of a fast rival in games already saved.
    rungs = sorted(level for name, level in LEVELS.items() if name != "pharaoh")
    fast, slow = next((pair for pair in pairwise(rungs) if slap_ms <= pair[1].slap_ms), rungs[-2:])
    share = min(1.0, max(0.0, (slap_ms - fast.slap_ms) / (slow.slap_ms - fast.slap_ms)))
    misses, place_ms, flinches = (
        one + share * (two - one) for one, two in zip(fast[1:4], slow[1:4], strict=True)
    )
    return Level(slap_ms, misses, place_ms, flinches)


def rival_after(slap_ms: float, races: int, won: bool) -> float:
    """The rival's speed after one more race.

    Equal steps down and up come to rest where it wins half. They start large, to find the
    player soon, and never vanish, to follow a player who warms up or tires.
    """
    step = max(0.04, 0.2 / math.sqrt(1 + races))
    return within_rival_limits(slap_ms * math.exp(step if won else -step))


def within_rival_limits(slap_ms: float) -> float:
    return min(RIVAL_SLOWEST, max(RIVAL_FASTEST, slap_ms))
