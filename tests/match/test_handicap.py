import pytest

from ratscrew.match.handicap import offer
from ratscrew.match.tally import Tally
from tests.match.stand_ins import DOUBLES, quicker_wins
from tests.support import run, setup_for


def offered(slaps, **more):
    """After three races like this one, which the first player named wins."""
    setup, script, leader = setup_for(DOUBLES, **more), "", 1
    for start in (0, 5000, 10_000):
        script += f" p{leader}@{start} p{3 - leader}@{start + 500}"
        script += "".join(f" s{player}@{start + 500 + ms}" for player, ms in slaps)
        leader = slaps[0][0]
    return offer(setup, [Tally(run(setup.referee(), script))])


@pytest.mark.parametrize(
    ("slaps", "setup", "expected"),
    [
        ([(1, 300), (2, 550)], {}, (250, 0)),
        ([(2, 300), (1, 550)], {}, (0, 250)),
        ([(1, 300), (2, 600)], {"handicap": (100, 0)}, (200, 0)),
        ([(1, 300)], {}, (150, 0)),
        ([(1, 300)], {"handicap": (570, 0)}, None),
        ([(1, 300), (2, 310)], {}, None),
        ([(1, 300), (2, 550)], {"cpu": "rival"}, None),
        ([(2, 300), (1, 550)], {"cpu": "hard"}, None),
    ],
)
def test_the_offer(slaps, setup, expected):
    assert offered(slaps, **setup) == expected


@pytest.mark.parametrize(
    ("speeds", "misses"), [((480, 950), (0.05, 0.3)), ((800, 450), (0.1, 0.1))]
)
def test_taking_each_offer_settles_at_an_even_share_of_the_races(speeds, misses):
    first, _, _, *settled = quicker_wins(speeds, misses, 10, rematches=4)
    assert first > 0.85
    assert all(0.45 <= share <= 0.6 for share in settled)
