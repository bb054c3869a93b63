from ratscrew.match.setup import Setup
from tests.match.stand_ins import milker_wins
from tests.support import DOUBLE, referee_for, run


def after_each(setup, winners):
    """The terms after each of these players has won a race."""
    rulings, terms = [], []
    for winner in winners:
        rulings += run(referee_for(DOUBLE), f"p1@0 p2@500 s{winner}@900")
        terms.append(setup.after(rulings))
    return terms


def head_starts(first, winners):
    return [s.head_start_ms for s in after_each(Setup(head_start=1, head_start_ms=first), winners)]


def handicaps(first, winners, moves=True):
    return [s.handicap for s in after_each(Setup(handicap=first, handicap_moves=moves), winners)]


def test_a_head_start_moves_by_less_and_less():
    assert head_starts(1000, [2, 2, 1]) == [1300, 1510, 1340]
    *_, before, last = head_starts(1000, [1, 2] * 20)
    assert last - before == 60


def test_a_head_start_stays_within_its_limits():
    assert head_starts(110, [1, 1]) == [0, 0]
    assert head_starts(2900, [2, 2]) == [3000, 3000]


def test_a_moving_handicap_passes_through_zero_to_the_other_player():
    assert handicaps((45, 0), [1, 2, 2, 2, 2]) == [(75, 0), (45, 0), (15, 0), (0, 15), (0, 45)]
    assert handicaps((0, 2980), [2, 2]) == [(0, 3000), (0, 3000)]


def test_a_moving_handicap_counts_the_cards_that_a_slap_took_burned_ones_too():
    rulings = run(
        referee_for("2C 3C 5H 9C / 8D 5S 4D"), "p1@0 s1@300 p2@1200 p1@1800 p2@2400 s2@2900"
    )
    assert rulings[-1].take.cards == 5
    assert Setup(handicap_moves=True).after(rulings).handicap == (0, 75)
    by_races = Setup(handicap_moves=True, handicap_counts_cards=False)
    assert by_races.after(rulings).handicap == (0, 100)


def test_letting_small_piles_go_does_not_pay():
    assert milker_wins(4, 150) < 0.53


def test_any_other_handicap_stays():
    assert handicaps((150, 0), [1, 2], moves=False) == [(150, 0), (150, 0)]
