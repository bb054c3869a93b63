"""Games, rules and shorthand that tests of several layers share."""

import json
from pathlib import Path

from hypothesis import strategies as st

from ratscrew import Game, Rules
from ratscrew.engine.cards import DECK
from ratscrew.engine.rules import PENALTIES, SWITCHES

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
CASES = json.loads((DATA / "cases.json").read_text())
EXAMPLE = CASES["games"][0]["deal"]
EVERY_RULE = Rules(
    **dict.fromkeys(SWITCHES, True) | {"slap_in": False}, penalty="sit-out", piles=10
)

any_rules = st.builds(
    Rules,
    penalty=st.sampled_from(list(PENALTIES)),
    piles=st.none() | st.integers(1, 8),
    **{name: st.booleans() for name in SWITCHES},
)


@st.composite
def any_hands(draw, most=52):
    cards = tuple(draw(st.permutations(DECK))[: draw(st.integers(2, most))])
    cut = draw(st.integers(1, len(cards) - 1))
    return cards[:cut], cards[cut:]


def play(deal, moves, **rules):
    """The game after moves such as "p1 p2 s1 c", and every event on the way."""
    game, seen = Game.from_deal(deal, rules=Rules(**rules)), []
    for move in moves.split():
        if move == "c":
            game, events = game.collect()
        else:
            game, events = (game.place if move[0] == "p" else game.slap)(int(move[1]))
        seen += events
    return game, seen
