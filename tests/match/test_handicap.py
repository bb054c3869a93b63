import pytest

from ratscrew.match.handicap import offer
from ratscrew.match.tally import Tally
from tests.match.stand_ins import DOUBLES, offered_a_handicap, quicker_wins_after_the_offer
from tests.support import run, setup_for

FIRST_WINS = [(1, 300), (2, 550)]
SECOND_WINS = [(2, 300), (1, 550)]


def game_of(races):
    """Each race is its slaps, as a player and their reaction. The first slap wins."""
    script, leader = "", 1
    for number, slaps in enumerate(races):
        start = 5000 * number
        script += f" p{leader}@{start} p{3 - leader}@{start + 500}"
        script += "".join(f" s{player}@{start + 500 + ms}" for player, ms in slaps)
        leader = slaps[0][0]
    return Tally(run(setup_for(DOUBLES).referee(), script))


@pytest.mark.parametrize(
    ("races", "expected"),
    [
        ([FIRST_WINS] * 6, (250, 0)),
        ([SECOND_WINS] * 6, (0, 250)),
        ([[(2, 300)]] * 6, (0, 300)),
        ([FIRST_WINS] * 5, None),
        ([FIRST_WINS] * 7 + [SECOND_WINS], None),
        ([FIRST_WINS] * 8 + [SECOND_WINS], (250, 0)),
    ],
)
def test_it_is_offered_when_luck_would_seldom_split_the_races_so(races, expected):
    assert offer([game_of(races)]) == expected


def test_the_last_five_games_count_together():
    short = game_of([FIRST_WINS] * 3)
    assert offer([short, short]) == (250, 0)
    assert offer([short, short, *[game_of([])] * 4]) is None


def test_equal_players_are_seldom_offered_it():
    assert offered_a_handicap(0, 60, minutes=2) <= 0.05


def test_uneven_players_then_split_the_games():
    assert 0.35 <= quicker_wins_after_the_offer(300, 25) <= 0.65
