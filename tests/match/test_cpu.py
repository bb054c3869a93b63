from statistics import mean, median

import pytest

from ratscrew import Game, Rules
from ratscrew.engine.cards import deal, parse_cards
from ratscrew.engine.patterns import find
from ratscrew.engine.rules import patterns_in_play
from ratscrew.match.cpu import Cpu, seat_cpu
from ratscrew.match.levels import LEVELS, level_at
from ratscrew.match.referee import PLACE, SLAP, Referee
from ratscrew.match.scheduler import Match
from ratscrew.match.simulation import play_out
from ratscrew.match.timing import NEVER
from tests.match.stand_ins import MASHERS, masher_loses, rival_wins
from tests.support import EVERY_RULE

BASIC = Rules()
FAULTLESS = LEVELS["medium"]._replace(misses=0, flinches=0)


def slaps(level, pile, rules=BASIC, tries=3000):
    """The reaction of each slap that a CPU plans at this pile."""
    cpu, cards, planned = seat_cpu(level, 2, rules, 1), parse_cards(pile), []
    for _ in range(tries):
        cpu.slap_at = NEVER
        cpu.see_card(0, cards, find(patterns_in_play(rules), cards), False)
        planned.append(cpu.slap_at)
    return [at for at in planned if at != NEVER]


def against(hands, level=FAULTLESS, rules=BASIC, pace=500):
    cpu = Cpu(2, level, rules, 1)
    return Match(Referee(Game.from_deal(hands, rules=rules), pace), [cpu]), cpu


@pytest.mark.parametrize(
    ("level", "ms", "misses"),
    [("easy", 1100, 0.3), ("medium", 750, 0.15), ("hard", 520, 0.06), ("expert", 380, 0.02)],
)
def test_a_level_has_its_median_its_misses_and_a_long_right_tail(level, ms, misses):
    times = slaps(level, "5H 5S")
    assert median(times) == pytest.approx(ms, rel=0.03)
    assert 1 - len(times) / 3000 == pytest.approx(misses, rel=0.25)
    assert min(times) >= 180
    assert mean(times) > median(times)
    assert max(times) - ms > 2 * (ms - min(times))


def test_harder_patterns_and_more_of_them_take_longer():
    tens = Rules(tens=True)
    double, sandwich, ten = (median(slaps("hard", p, tens)) for p in ("4H 4S", "4H 2C 4S", "4H 6S"))
    assert median(slaps("hard", "4H 4S")) < double < sandwich < ten
    assert median(slaps("hard", "4H 4S", EVERY_RULE)) > 1.2 * double


def test_it_flinches_at_near_misses_only():
    assert 60 < len(slaps("medium", "9H 6S")) < 200
    assert 60 < len(slaps("medium", "7S", Rules(red_sevens=True))) < 200
    assert slaps("medium", "7S") == slaps("medium", "2H 10S") == []


@pytest.mark.parametrize(("left", "kept"), [(200, True), (201, False)])
def test_it_holds_back_from_a_covered_card_unless_the_slap_is_nearly_there(left, kept):
    cpu = Cpu(2, FAULTLESS, BASIC, 1)
    cpu.slap_at = 1000
    cpu.see_card(1000 - left, parse_cards("5H 5S 2C"), (), False)
    assert cpu.slap_at == (1000 if kept else NEVER)


def test_when_it_places_never_depends_on_the_pile():
    def delays(pile, matches):
        cpu, planned = seat_cpu("medium", 2, BASIC, 1), []
        for _ in range(50):
            cpu.see_card(0, parse_cards(pile), matches, False)
            cpu.plan_place(0)
            planned.append(cpu.place_at)
        return planned

    plain = delays("5H 2S", ())
    assert plain == delays("5H 5S", ("double",))
    assert len(set(plain)) == 50
    assert mean(plain) == pytest.approx(1100, rel=0.05)


def test_a_persons_presses_never_reset_its_plans():
    match, cpu = against("3H 2C 4C / 8S 9S")
    match.press(1, PLACE, 0)
    planned = cpu.place_at
    for at in range(10, 800, 10):
        match.press(1, PLACE if at % 20 else SLAP, at)
    assert [(r.move, r.ms) for r in match.advance(planned)] == [("place", planned)]


def test_it_presses_again_when_a_pause_cancels_its_early_card():
    match, _ = against("3H 2C / 8S 9S", pace=3000)
    match.press(1, PLACE, 0)
    match.advance(2000)
    assert match.referee.early == 2
    match.pause(2000)
    assert match.advance(50_000) == []
    match.resume(60_000)
    assert [(r.move, r.player) for r in match.advance(62_000)] == [("place", 2)]


@pytest.mark.parametrize(("slap_ms", "moves"), [(750, ["late"]), (9000, [])])
def test_a_beaten_slap_gives_the_margin_but_never_outlives_the_pile(slap_ms, moves):
    match, _ = against("7H 2C / 8S", FAULTLESS._replace(slap_ms=slap_ms), Rules(red_sevens=True))
    match.press(1, PLACE, 0)
    match.press(1, SLAP, 170)
    assert [r.move for r in match.advance(10**6)] == moves
    assert match.due == NEVER


def test_a_key_read_late_goes_ahead_of_an_unfired_cpu_slap():
    match, cpu = against("7H 2C / 8S", FAULTLESS._replace(place_ms=9000), Rules(red_sevens=True))
    match.press(1, PLACE, 0)
    assert match.press(1, SLAP, cpu.slap_at + 50)[0].take.player == 1


@pytest.mark.parametrize("ms", [400, 700, 1100])
def test_the_rival_settles_at_half_the_races(ms):
    assert 0.45 <= rival_wins(ms, 30) <= 0.55


@pytest.mark.parametrize("masher", MASHERS)
def test_mashing_a_key_loses_to_medium(masher):
    assert masher_loses(masher, 20) >= 0.9


def test_a_resumed_rival_has_the_speed_it_had_reached():
    game, rival = Game(deal(3), BASIC), seat_cpu("rival", 2, BASIC, 3, 600)
    rulings = list(play_out(Match(Referee(game), [seat_cpu("hard", 1, BASIC, 3), rival])))
    again = seat_cpu("rival", 2, BASIC, 3, 600)
    Match(Referee(game), [again]).take_over(rulings, 0)
    assert again.level == rival.level != level_at(600)
