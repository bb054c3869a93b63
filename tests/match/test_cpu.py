import re
from statistics import mean, median

import pytest

from ratscrew import Game, Rules
from ratscrew.engine.cards import deal, parse_cards, parse_deal
from ratscrew.engine.patterns import find
from ratscrew.engine.rules import patterns_in_play
from ratscrew.match.cpu import Cpu, seat_cpu
from ratscrew.match.levels import LEVELS, level_at
from ratscrew.match.match import Match
from ratscrew.match.referee import Referee
from ratscrew.match.rulings import make_move
from ratscrew.match.seats import AutoPlacer, PublicMove, Seat, made_public
from ratscrew.match.setup import Setup
from ratscrew.match.simulation import play_out
from ratscrew.match.timing import AUTO_PLACE, NEVER
from tests.match.stand_ins import MASHERS, masher_loses, rival_wins
from tests.support import EVERY_RULE, press, run_until

BASIC = Rules()
FAULTLESS = LEVELS["medium"]._replace(misses=0, flinches=0)


def card_placed(ms, pile, rules=BASIC):
    return PublicMove(ms, "place", 1, pile, find(patterns_in_play(rules), pile), False, False, 2, 0)


def slaps(level, pile, rules=BASIC, tries=3000):
    """The reaction of each slap that a CPU plans at this pile."""
    cpu, cards, planned = seat_cpu(level, 2, rules, 1), parse_cards(pile), []
    for _ in range(tries):
        cpu.slap_at = NEVER
        cpu.see(card_placed(0, cards, rules))
        planned.append(cpu.slap_at)
    return [at for at in planned if at != NEVER]


def against(hands, level=FAULTLESS, rules=BASIC, pace=500):
    cpu = Cpu(2, level, rules, 1)
    return Match(Referee(Game.from_deal(hands, rules=rules), pace), [Seat(1), cpu]), cpu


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
    cpu.see(card_placed(1000 - left, parse_cards("5H 5S 2C")))
    assert cpu.slap_at == (1000 if kept else NEVER)


def test_when_it_places_never_depends_on_the_pile():
    def delays(pile):
        cpu, planned = seat_cpu("medium", 2, BASIC, 1), []
        for _ in range(50):
            cpu.see(card_placed(0, parse_cards(pile)))
            planned.append(cpu.place_at)
        return planned

    plain = delays("5H 2S")
    assert plain == delays("5H 5S")
    assert len(set(plain)) == 50
    assert mean(plain) == pytest.approx(1100, rel=0.05)


def test_a_persons_presses_never_reset_its_plans():
    match, cpu = against("3H 2C 4C / 8S 9S")
    press(match, 1, "place", 0)
    planned = cpu.place_at
    for at in range(10, 800, 10):
        press(match, 1, "place" if at % 20 else "slap", at)
    assert [(r.move, r.ms) for r in match.advance(planned)] == [("place", round(planned, 3))]


def test_it_waits_out_the_pace_and_a_pause():
    match, _ = against("3H 2C / 8S 9S", pace=3000)
    press(match, 1, "place", 0)
    assert match.advance(2999) == []
    match.pause()
    assert match.advance(50_000) == []
    match.start(60_000)
    assert match.due == 63_000


def test_a_pause_gives_its_slap_the_whole_reaction_again():
    match, cpu = against("7H 2C / 8S", FAULTLESS._replace(place_ms=9000), Rules(red_sevens=True))
    press(match, 1, "place", 0)
    reaction = cpu.slap_at
    assert match.advance(reaction - 1) == []
    match.pause()
    match.start(5000)
    assert match.advance(5000 + reaction - 1) == []
    assert match.advance(5000 + reaction + 1)[0].take.player == 2


def test_it_is_told_of_no_card_in_a_hand():
    told = []
    spy = Cpu(2, FAULTLESS, BASIC, 1)
    spy.see = told.append
    press(Match(Referee(Game.from_deal("3H 2C / 8S 9S")), [Seat(1), spy]), 1, "place", 0)
    assert set(re.findall(r"<\w+ (\w+)", repr(told))) == {"3H"}


@pytest.mark.parametrize(("slap_ms", "moves"), [(750, ["late"]), (9000, [])])
def test_a_beaten_slap_gives_the_margin_but_never_outlives_the_pile(slap_ms, moves):
    match, _ = against("7H 2C / 8S", FAULTLESS._replace(slap_ms=slap_ms), Rules(red_sevens=True))
    press(match, 1, "place", 0)
    press(match, 1, "slap", 170)
    assert [r.move for r in run_until(match, 10**6)] == moves
    assert match.due == NEVER


def test_a_key_read_late_goes_ahead_of_an_unfired_cpu_slap():
    match, cpu = against("7H 2C / 8S", FAULTLESS._replace(place_ms=9000), Rules(red_sevens=True))
    press(match, 1, "place", 0)
    assert press(match, 1, "slap", cpu.slap_at + 50)[0].take.player == 1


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
    Match(Referee(game), [again]).catch_up(rulings)
    assert again.level == rival.level != level_at(600)


def test_a_slap_that_came_to_nothing_is_made_again_after_a_pause_as_it_would_be_on_resuming():
    match, cpu = against("7H 2C / 8S", FAULTLESS._replace(place_ms=9000), Rules(red_sevens=True))
    press(match, 1, "place", 0)
    for _ in range(3):
        cpu.press_slap_key(cpu.slap_at - 1)
    assert run_until(match, 5000) == []
    match.pause()
    match.start(6000)
    assert run_until(match, 10_000)[0].take.player == 2


def test_it_holds_back_a_flinch_once_it_has_seen_the_person_burned_for_that_card():
    def cpu_slaps(person_slaps):
        hands = parse_deal("2H 9D 3C 4C / 6S 7C 8C 10C")
        match = Setup(hands, 9, BASIC, cpu="easy").match(0)
        press(match, 1, "place", 0)
        run_until(match, 2500)
        press(match, 1, "place", 2500)
        if person_slaps:
            press(match, 1, "slap", 2800)
        return any(r.wrong_slap and r.player == 2 for r in run_until(match, 9000))

    assert cpu_slaps(False)
    assert not cpu_slaps(True)


@pytest.mark.parametrize(
    ("level", "usual", "weak"),
    [
        ("frog", {"matches": ("double", "sandwich")}, {"matches": ("sandwich",)}),
        ("crocodile", {}, {"in_challenge": True}),
        ("ibis", {}, {"player": 2}),
        ("lion", {"pile": parse_cards("2C 3D 5H 5S")}, {}),
    ],
)
def test_each_new_level_has_a_weak_spot(level, usual, weak):
    def reaction(changes):
        cpu, card = seat_cpu(level, 2, BASIC, 1), card_placed(0, parse_cards("5H 5S"))
        times = [cpu.slap_after(card._replace(**changes)) for _ in range(999)]
        return median(ms for ms in times if ms != NEVER)

    assert reaction(weak) > 1.4 * reaction(usual)


def test_the_rival_takes_its_habits_from_the_four_levels_that_it_always_has():
    assert level_at(635)[1:4] == pytest.approx((0.105, 975, 0.0325))
    assert level_at(2400)[1:4] == (0.3, 1600, 0.06)


def test_automatic_cards_are_planned_only_in_turn_and_anew_for_each_chance():
    seat = AutoPlacer(2, hints=False)
    seat.begin()
    planned = [seat.place_at]
    game = Game.from_deal("KH 2C / 3S 5D 7C")
    for ms, player in ((0, 1), (900, 2)):
        ruling = make_move(game, ms, "place", player)
        game = ruling.after
        seat.see(made_public(ruling, cleared_at=0))
        planned.append(seat.place_at)
    assert planned == [NEVER, AUTO_PLACE, 900 + AUTO_PLACE]
