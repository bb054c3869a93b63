"""The lead after a take, and a key that is held."""

from itertools import pairwise

import pytest

from tests.match.stand_ins import blind_slapper_burns
from tests.support import DOUBLE, PLAIN, cpu_game, referee_for, run, setup_for

RACE = "p1@0 p2@500 s2@800"  # Player 2 takes a double at 800
CHALLENGE = "JH 7D 2C / 3S 8D 6D"  # Player 1 collects at 1700, and then has a red seven on top
RED_LEAD = "5H 2C 9C / 5S 7D 6D"


def told(referee, script):
    return " ".join(f"{r.move}{r.player}@{r.ms:g}" for r in run(referee, f"{script} tick@9000"))


@pytest.mark.parametrize(("pace", "lead"), [(500, 1300), (700, 1500), (0, 850)])
def test_the_winner_of_a_race_leads_after_the_pace(pace, lead):
    script = "p1@0 p2@500 s2@800 p2@850"
    assert told(referee_for(DOUBLE, pace), script).endswith(f"slap2@800 place2@{lead}")


@pytest.mark.parametrize("pressed_at", [600, 1750])
def test_the_winner_of_a_challenge_leads_1450_ms_after_its_last_card(pressed_at):
    moves = told(referee_for(CHALLENGE), f"p1@0 p2@500 p1@{pressed_at}")
    assert moves == "place1@0 place2@500 collect1@1700 place1@1950"


def test_an_early_lead_does_not_take_the_last_cards_slap_from_the_other():
    moves = told(referee_for("QH 2C / 3S 3D 6D"), "p1@0 p2@500 p2@1000 p1@1100 s2@2190")
    assert moves.endswith("place2@1000 slap2@2190")


def test_with_a_handicap_the_lead_counts_from_when_the_slap_lands():
    moves = told(referee_for(DOUBLE, handicap=(0, 200)), f"{RACE} p2@900")
    assert moves.endswith("slap2@1000 place2@1500")


def test_there_is_no_quick_lead_against_a_young_player():
    referee = setup_for(DOUBLE, young=(1,)).referee()
    assert told(referee, f"{RACE} p2@850").endswith("place2@1800")


@pytest.mark.parametrize(("at", "move"), [(1400, "late"), (2049, "late"), (2050, "slap")])
def test_a_slap_at_the_pile_that_has_gone_is_free_for_as_long_as_without_the_lead(at, move):
    assert told(referee_for(DOUBLE), f"{RACE} p2@850 s1@{at}").endswith(f"{move}1@{at}")


def test_it_is_no_longer_free_once_the_second_card_has_landed():
    assert told(referee_for(DOUBLE), f"{RACE} p2@850 p1@1400 s1@1850").endswith("slap1@1850")


@pytest.mark.parametrize(("at", "last"), [(2699, "place1@1950"), (2700, "slap2@2700")])
def test_a_slap_at_a_pile_that_was_collected_is_free_too(at, last):
    assert told(referee_for(CHALLENGE), f"p1@0 p2@500 p1@600 s2@{at}").endswith(last)


@pytest.mark.parametrize(
    ("slaps", "last"),
    [
        ("s1@1479", "late1@1479"),
        ("s1@1480", "slap1@1480"),
        ("s1@820 s1@1400", "slap1@1400"),
        ("s2@1400", "slap2@1400"),
    ],
)
def test_a_red_seven_that_leads_is_not_won_by_a_slap_at_the_old_pile(slaps, last):
    steps = sorted(f"p2@850 {slaps}".split(), key=lambda step: int(step.split("@")[1]))
    assert told(referee_for(RED_LEAD, red_sevens=True), f"{RACE} {' '.join(steps)}").endswith(last)


def test_nor_by_a_slap_at_a_pile_that_was_collected():
    referee = referee_for(CHALLENGE, red_sevens=True)
    assert told(referee, "p1@0 p2@500 p1@600 s2@2000").endswith("place1@1950")


def test_a_quick_cpu_leads_before_the_taken_pile_would_have_gone():
    _, rulings = cpu_game(1, levels=("pharaoh", "pharaoh"))
    gaps = [two.ms - one.ms for one, two in pairwise(rulings) if one.take and two.move == "place"]
    assert 520 <= min(gaps) <= max(gaps) <= 780


@pytest.mark.parametrize("gap", [25, 40, 90])
@pytest.mark.parametrize("delay", range(250, 661, 41))
def test_a_held_key_costs_one_penalty(delay, gap):
    for card_at in range(500, 1200, 13):
        presses = [(400, "s1"), (card_at, "p2"), (card_at + 500, "p1")]
        presses += ((at, "s1") for at in range(400 + delay, 2500, gap))
        script = " ".join(f"{what}@{at}" for at, what in sorted(presses))
        moves = told(referee_for(PLAIN), f"p1@0 {script}")
        assert moves.count("slap1") == 1, moves
        assert "place2" in moves


@pytest.mark.parametrize("penalty", ["burn", "burn-3", "sit-out"])
def test_a_penalty_stops_play_and_an_early_press_is_kept(penalty):
    moves = told(referee_for(PLAIN, penalty=penalty), "p1@0 p2@100 s1@300")
    assert moves == "place1@0 slap1@300 place2@1100"


def test_a_forfeit_stops_the_lead():
    moves = told(referee_for(PLAIN, penalty="forfeit"), "p1@0 s1@300 p2@400")
    assert moves == "place1@0 slap1@300 place2@1100"


def test_a_penalty_stops_the_collecting_of_a_waiting_pile():
    moves = told(referee_for(CHALLENGE), "p1@0 p2@500 s2@1600")
    assert moves.endswith("slap2@1600 collect1@2400")


def test_a_free_slap_stops_nothing():
    script = "p1@0 p2@100 s1@300"
    assert told(referee_for(PLAIN, penalty="none"), script).endswith("place2@500")
    assert told(setup_for(PLAIN, no_burns=(1,)).referee(), script).endswith("place2@500")


def test_a_penalty_covers_the_card_that_was_on_its_way_to_a_guest():
    referee = referee_for(PLAIN)
    referee.waits_for_guest = True
    referee.press(1, "place", 0)
    referee.land(0)
    referee.press(2, "place", 600)
    assert referee.press(1, "slap", 650)[0].burned
    assert referee.land(700)[0].move == "place"
    assert referee.press(1, "slap", 1150) == []
    assert referee.free_at == 1450


def test_extra_taps_gain_a_blind_slapper_nothing():
    alone = blind_slapper_burns(extra_taps=0, games=12)
    assert blind_slapper_burns(extra_taps=3, games=12) >= 0.95 * alone > 0
