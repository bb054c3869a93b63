"""Each rule of docs/decisions.md on fake time, on both sides of its boundary."""

import pytest

from tests.support import DOUBLE, PLAIN, referee_for, run


def told(deal, script, **options):
    """Every ruling in short, such as "place1@0 burn2@300"."""
    return " ".join(
        f"{r.events[0].kind if r.events else r.move}{r.player}@{r.ms:g}"
        for r in run(referee_for(deal, **options), script)
        if r.move != "delay"
    )


@pytest.mark.parametrize(("first", "second"), [(1, 2), (2, 1)])
@pytest.mark.parametrize("gap", [0, 0.01, 23])
def test_first_press_wins(first, second, gap):
    script = f"p1@0 p2@500 s{first}@912 s{second}@{912 + gap}"
    *_, slap, late = run(referee_for(DOUBLE), script)
    assert slap.take.player == first
    assert slap.reaction_ms == 412
    assert late.move == "late"
    assert late.player == second
    assert late.margin_ms == gap
    assert late.reaction_ms == 412 + gap


@pytest.mark.parametrize(
    ("script", "pace", "expected"),
    [
        ("p1@0 p2@499 tick@499.9", 500, "place1@0"),
        ("p1@0 p2@499 tick@9000", 500, "place1@0 place2@500"),
        ("p1@0 p2@501", 500, "place1@0 place2@501"),
        ("p1@0 p2@0", 0, "place1@0 place2@0"),
        ("p1@0 p2@10 tick@9000", 2000, "place1@0 place2@2000"),
        ("p2@0 p1@10 p1@200 tick@9000", 500, "place1@0"),  # out of turn
        ("p1@0 p2@100 s2@200 tick@9000", 500, "place1@0 burn2@200"),
        ("p1@0 p2@100 s1@200 tick@9000", 500, "place1@0 burn1@200 place2@1000"),
        ("p1@0 p2@100 pause@200 resume@300 tick@9000", 500, "place1@0"),
    ],
)
def test_every_card_is_seen(script, pace, expected):
    assert told(PLAIN, script, pace=pace) == expected


def test_only_one_early_press_is_kept():
    assert told("AH 2C / 3S 8D 6D", "p1@0 p2@100 p2@300 tick@9000") == "place1@0 place2@500"


def test_a_take_cancels_an_early_press_and_a_press_during_the_show_is_kept():
    assert told(DOUBLE, "p1@0 p2@500 p1@600 s2@700 tick@9000").endswith("take2@700")
    assert told(DOUBLE, "p1@0 p2@500 s2@700 p2@900 tick@9000").endswith("take2@700 place2@1200")


@pytest.mark.parametrize(("pace", "closes"), [(0, 1700), (500, 1700), (2000, 4000)])
def test_a_waiting_pile_stays_open(pace, closes):
    deal, cards = "JH 2C / JS 6D", "p1@0 p2@500"
    referee = referee_for("JH 2C / 4S 6D", pace=pace)
    run(referee, f"{cards} tick@{closes - 1}")
    assert referee.game.owner == 1
    assert referee.due == closes
    assert run(referee, "tick@99000")[0].ms == closes
    assert told(deal.replace(" 2C", ""), f"{cards} s1@{closes - 1}", pace=pace).endswith(
        f"take1@{closes - 1}"
    )


def test_the_last_card_of_the_game_can_be_slapped_until_it_is_collected():
    assert told("5H / 5S", "p1@0 p2@500 s1@1699").endswith("take1@1699")
    assert told("5H / 5S", "p1@0 p2@500 s1@1700").endswith("take2@1700 late1@1700")


def test_a_burn_that_empties_the_payers_hand_opens_the_wait():
    assert told("KH 2C / 4S", "p1@0 s2@3000 tick@9000").endswith("burn2@3000 take1@4200")


def test_the_slower_slapper_pays_nothing_and_gives_the_margin_once():
    referee = referee_for(DOUBLE)
    rulings = run(referee, "p1@0 p2@500 s1@900 s1@1000 s2@1899 s2@1900")
    assert [(r.move, r.margin_ms) for r in rulings[2:]] == [("slap", None), ("late", 999)]
    assert referee.cleared_at == 1900
    assert len(referee.game.hand(2)) == 4


def test_a_slap_at_a_collected_pile_with_no_pattern_is_nothing():
    assert told("JH 2C / 4S 6D", "p1@0 p2@500 s2@1800").endswith("place2@500 take1@1700")


@pytest.mark.parametrize(
    ("script", "last"),
    [
        ("p1@1000 s2@1999", "late2@1999"),  # the double appeared at 500
        ("p1@1000 s2@2000", "burn2@2000"),
        ("p1@5000 s2@5249", "late2@5249"),
        ("p1@5000 s2@5250", "burn2@5250"),
        ("s1@5000 p1@5500 s2@6249", "late2@6249"),  # cleared from the table at 6000
        ("s1@5000 p1@5500 s2@6250", "burn2@6250"),
    ],
)
def test_a_slap_at_a_pattern_that_has_just_gone_is_excused(script, last):
    assert told(DOUBLE, f"p1@0 p2@500 {script}").split()[-1] == last


def test_such_a_slap_wins_a_new_pattern():
    assert told("5H 5C 2C / 5S 8D", "p1@0 p2@500 p1@1000 s2@1010").endswith("take2@1010")


def test_one_penalty_per_player_per_top_card():
    assert told(PLAIN, "p1@0 s1@500 s1@1500 s2@1600 p2@2000 s1@2500") == (
        "place1@0 burn1@500 burn2@1600 place2@2400 burn1@2500"
    )


@pytest.mark.parametrize(("gap", "wins"), [(40, False), (399, False), (400, True)])
def test_only_two_slaps_of_a_burst_count(gap, wins):
    referee = referee_for(DOUBLE, pace=0, penalty="none")
    rulings = run(referee, f"p1@0 s1@100 s1@{100 + gap} p2@{101 + gap} s1@{100 + 2 * gap}")
    assert rulings[-1].won_race == wins


def test_a_flinch_does_not_spoil_the_real_slap():
    assert told(DOUBLE, "p1@0 s1@450 p2@500 s1@800", penalty="none").endswith("take1@800")


def test_a_key_held_through_a_pause_wins_nothing():
    script = "p1@0 p2@500 pause@600 s1@4880 s1@4920 s1@4960 resume@4990 s1@5000 s2@5300"
    assert told(DOUBLE, script).endswith("place2@500 take2@810")


@pytest.mark.parametrize(("presses", "cards"), [("619", 2), ("620", 3), ("560 620", 3)])
def test_a_bouncing_place_key_places_once(presses, cards):
    referee = referee_for("AH 2C / 3S 8D 6D", pace=0)
    run(referee, "p1@0 p2@500 " + " ".join(f"p2@{at}" for at in presses.split()))
    assert len(referee.game.pile) == cards


def test_a_pause_takes_the_clock_back_to_the_last_move_and_that_card_is_not_timed():
    script = "p1@0 p2@500 pause@600 s2@700 p1@800 resume@10600 s1@10700 s2@10750"
    *_, slap, late = run(referee_for(DOUBLE), script)
    assert slap.ms == 600
    assert slap.player == 1
    assert slap.reaction_ms is None
    assert late.reaction_ms is None
    assert late.margin_ms == 50
    script = "p1@0 p2@500 pause@600 tick@50000 resume@60000 tick@99000"
    assert told("JH 2C / 4S 6D", script).endswith("take1@1700")


def test_the_card_after_a_pause_is_timed_again():
    script = "p1@0 pause@100 resume@5000 p2@6000 s1@6300"
    assert run(referee_for(DOUBLE), script)[-1].reaction_ms == 300


def test_the_first_card_starts_the_clock():
    assert told(PLAIN, "s1@100 p1@7000 p2@7600") == "place1@0 place2@600"


@pytest.mark.parametrize(
    ("rival_at", "winner", "margin"), [(949, 2, 1), (950, 1, 0), (951, 1, 1), (700, 2, 250)]
)
def test_a_handicap_lets_the_other_win_the_race(rival_at, winner, margin):
    slaps = sorted([(800, "s1@800"), (rival_at, f"s2@{rival_at}")])
    script = "p1@0 p2@500 " + " ".join(step for _, step in slaps)
    *_, slap, late = run(referee_for(DOUBLE, handicap=(150, 0)), script)
    assert slap.player == winner
    assert late.margin_ms == margin
    assert {r.player: r.reaction_ms for r in (slap, late)} == {1: 300, 2: rival_at - 500}


def test_nothing_is_placed_or_collected_while_a_handicapped_slap_is_delayed():
    script = "p1@0 p2@500 s2@990 p1@1100 tick@9000"
    assert told(DOUBLE, script, handicap=(0, 300)).endswith("place2@500 take2@1290")
    script = "p1@0 p2@500 s1@1690 tick@9000"
    assert told("5H / 5S", script, handicap=(300, 0)).endswith("place2@500 take1@1990")


def test_a_handicapped_slap_is_judged_by_the_pile_as_pressed():
    script = "p1@0 s1@450 p2@500 tick@9000"
    assert told(DOUBLE, script, handicap=(300, 0)) == "place1@0 burn1@450 place2@1250"


def test_a_pause_extends_the_excuse_for_a_late_slap():
    script = "p1@0 p2@500 p1@1000 pause@1100 resume@9000 s2@"
    assert told(DOUBLE, script + "9999").endswith("late2@1999")
    assert told(DOUBLE, script + "10000").endswith("burn2@2000")


def test_a_handicapped_slap_lands_after_a_pause():
    script = "p1@0 p2@500 s1@800 pause@850 resume@9000 tick@20000"
    assert told(DOUBLE, script, handicap=(300, 0)).endswith("take1@1100")


def test_a_press_is_a_place_or_a_slap():
    with pytest.raises(ValueError, match="not 'release'"):
        referee_for(DOUBLE).press(2, "release", 0)
