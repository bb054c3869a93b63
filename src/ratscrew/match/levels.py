"""How good a CPU is. A new level is a name in `Opponent` and a row of `LEVELS`."""

import math
from itertools import pairwise
from typing import Literal, NamedTuple, get_args

Opponent = Literal[
    "hippo",
    "frog",
    "easy",
    "medium",
    "crocodile",
    "hard",
    "ibis",
    "expert",
    "lion",
    "pharaoh",
    "rival",
]
OPPONENTS: tuple[Opponent, ...] = get_args(Opponent)
# What a player calls each. Flags, files and JSON have the level.
CPU_NAMES: dict[Opponent, str] = {
    "hippo": "Taweret",
    "frog": "Heket",
    "easy": "Nibbles",
    "medium": "Bastet",
    "crocodile": "Sobek",
    "hard": "Anubis",
    "ibis": "Thoth",
    "expert": "Horus",
    "lion": "Sekhmet",
    "pharaoh": "Pharaoh",
    "rival": "Rival",
}

WeakSpot = Literal["sandwiches", "challenges", "its own cards", "small piles"]


class Level(NamedTuple):
    slap_ms: float  # its median on a double, in the basic game
    misses: float  # the share of patterns that it never sees
    place_ms: float
    flinches: float  # the share of near misses that it slaps
    description: str = ""
    recalls: float = 0  # the share of the cards that it remembers seeing go under a hand
    provoked_by: int = 0  # how many blind slaps it takes before it uses that memory
    slow_on: WeakSpot | None = None


# From the weakest to the strongest.
LEVELS: dict[Opponent, Level] = {
    "hippo": Level(2400, 0.80, 1500, 1.0, "half asleep"),
    "frog": Level(1320, 0.45, 1450, 0.08, "still learning", slow_on="sandwiches"),
    "easy": Level(1100, 0.30, 1300, 0.06, "a beginner"),
    "medium": Level(750, 0.15, 1100, 0.04, "a casual player"),
    "crocodile": Level(455, 0.10, 960, 0.03, "snappy", slow_on="challenges"),
    "hard": Level(520, 0.06, 850, 0.025, "a regular", recalls=0.4, provoked_by=3),
    "ibis": Level(
        370, 0.04, 770, 0.02, "sharp-eyed", recalls=0.5, provoked_by=3, slow_on="its own cards"
    ),
    "expert": Level(380, 0.02, 700, 0.015, "a card shark", recalls=0.6, provoked_by=3),
    "lion": Level(335, 0.015, 675, 0.012, "fierce", recalls=0.5, slow_on="small piles"),
    "pharaoh": Level(320, 0.01, 650, 0.01, "a card counter", recalls=0.95),
}
RIVAL_FASTEST = 200
RIVAL_SLOWEST = 4000
# A change to this would change how the rival plays in games that are already saved.
_RIVAL_PLAYS_LIKE = (
    LEVELS["expert"],
    LEVELS["hard"],
    LEVELS["medium"],
    LEVELS["easy"]._replace(place_ms=1600),
)


def level_at(slap_ms: float) -> Level:
    """A level of any speed, with the other habits of the fixed levels on either side of it."""
    neighbours = list(pairwise(_RIVAL_PLAYS_LIKE))
    fast, slow = next((pair for pair in neighbours if slap_ms <= pair[1].slap_ms), neighbours[-1])
    share = min(1.0, max(0.0, (slap_ms - fast.slap_ms) / (slow.slap_ms - fast.slap_ms)))
    return Level(
        slap_ms,
        misses=fast.misses + share * (slow.misses - fast.misses),
        place_ms=fast.place_ms + share * (slow.place_ms - fast.place_ms),
        flinches=fast.flinches + share * (slow.flinches - fast.flinches),
    )


def rival_after(slap_ms: float, races: int, won: bool) -> float:
    """The rival's speed after one more race.

    Equal steps down and up come to rest where it wins half. They start large, to find the
    player soon, and never vanish, to follow a player who warms up or tires.
    """
    step = max(0.04, 0.2 / math.sqrt(1 + races))
    return within_rival_limits(slap_ms * math.exp(step if won else -step))


def within_rival_limits(slap_ms: float) -> float:
    return min(RIVAL_SLOWEST, max(RIVAL_FASTEST, slap_ms))
