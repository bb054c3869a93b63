from ratscrew.match.delays import Delays
from tests.support import DOUBLE, referee_for, run


def head_starts(first, winners):
    """Player 1's head start after each race."""
    delays, sizes = Delays(helped=1, head_start_ms=first), []
    for winner in winners:
        for ruling in run(referee_for(DOUBLE), f"p1@0 p2@500 s{winner}@900"):
            delays.follow(ruling)
        sizes.append(delays.next_head_start)
    return sizes


def test_a_head_start_moves_by_less_and_less():
    assert head_starts(1000, [2, 2, 1]) == [1300, 1510, 1340]
    *_, before, last = head_starts(1000, [1, 2] * 20)
    assert last - before == 60


def test_a_head_start_stays_within_its_limits():
    assert head_starts(110, [1, 1]) == [0, 0]
    assert head_starts(2900, [2, 2]) == [3000, 3000]
