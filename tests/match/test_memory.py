import random

import pytest

from ratscrew import Game, Rules
from ratscrew.engine.cards import deal
from ratscrew.match.cpu import Cpu, seat_cpu
from ratscrew.match.levels import LEVELS
from ratscrew.match.match import Match
from ratscrew.match.memory import Memory
from ratscrew.match.referee import Referee
from ratscrew.match.seats import made_public
from ratscrew.match.simulation import play_out
from ratscrew.storage.recording import read
from tests.driver import Driver
from tests.support import cpu_game, record, referee_for, run


def match_of(hands, levels, seed):
    seats = [seat_cpu(level, seat, Rules(), seed) for seat, level in enumerate(levels, 1)]
    return Match(Referee(Game(hands, Rules())), seats)


def told(rulings):
    return [(*ruling[:3], ruling.from_memory, ruling.after.pile) for ruling in rulings]


@pytest.mark.parametrize("seed", range(8))
def test_shuffling_the_unseen_cards_changes_nothing_until_one_is_shown(seed):
    hands = deal(seed)
    unseen = [*hands[0][20:], *hands[1][20:]]
    random.Random(seed).shuffle(unseen)
    shuffled = hands[0][:20] + tuple(unseen[:6]), hands[1][:20] + tuple(unseen[6:])

    def until_shown(hands):
        match, plans = match_of(hands, ("gambler", "pharaoh"), seed), []
        for ruling in play_out(match):
            if set(ruling.after.pile + ruling.after.burned) & set(unseen):
                return plans
            plans.append((told([ruling]), match.seats[2].slap_at, match.seats[2].place_at))
        raise AssertionError("the game ended first")

    assert until_shown(hands) == until_shown(shuffled)


@pytest.mark.parametrize("seed", range(5))
def test_it_recalls_only_cards_that_have_been_on_the_table_and_slaps_them_as_a_person_could(seed):
    shown, times = set(), {1: [], 2: []}
    for ruling in cpu_game(seed, levels=("expert", "pharaoh"))[1]:
        if ruling.move == "place":
            second_time, placer = ruling.after.pile[-1] in shown, ruling.player
        shown |= {*ruling.after.pile, *ruling.after.burned}
        if ruling.from_memory and ruling.player == 2:
            assert second_time
            times[placer].append(ruling.reaction_ms)
    assert times[1] or times[2]
    assert all(150 <= ms <= 210 for ms in times[1])
    assert all(30 <= ms <= 90 for ms in times[2])


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_honest_play_meets_the_same_level_as_one_with_no_memory(level):
    for seed in range(20):
        with_memory = match_of(deal(seed), ("hard", level), seed)
        seats = (
            seat_cpu("hard", 1, Rules(), seed),
            Cpu(2, LEVELS[level]._replace(recalls=0), Rules(), seed),
        )
        without = Match(Referee(Game.from_seed(seed)), seats)
        assert told(play_out(with_memory)) == told(play_out(without))


@pytest.mark.parametrize(("level", "counts"), [("medium", False), ("hard", True), ("expert", True)])
def test_blind_slaps_wake_the_memory_of_hard_and_expert(level, counts):
    games = (cpu_game(seed, levels=("gambler", level))[1] for seed in range(5))
    assert any(ruling.from_memory for rulings in games for ruling in rulings) == counts


@pytest.mark.parametrize("seed", range(5))
def test_a_resumed_game_has_the_same_memory(seed):
    levels = "gambler", "expert"
    setup, rulings = cpu_game(seed, levels=levels)
    stop = next(at for at, ruling in enumerate(rulings) if at > 90 and ruling.move == "collect") + 1
    match = match_of(setup.hands, levels, seed)
    match.catch_up(read(record(setup, rulings[:stop])).rulings)
    # The times may differ, since a resumed game starts with the taken pile gone.
    assert [move[1:] for move in told(play_out(match))] == [
        move[1:] for move in told(rulings[stop:])
    ]


def test_the_table_says_from_memory():
    setup, rulings = cpu_game(1, levels=("expert", "pharaoh"))
    at = next(at for at, ruling in enumerate(rulings) if ruling.from_memory)
    record(setup, rulings[: at + 1])
    Driver("replay").press("end").sees("by memory")


@pytest.mark.parametrize(("beneath", "provoked"), [("5H 5S", False), ("5H 6S", True)])
def test_a_slap_meant_for_the_pattern_beneath_is_not_blind(beneath, provoked):
    first, second = beneath.split()
    referee = referee_for(f"{first} 2C 9C 4C / {second} 8D 6D")
    memory = Memory(2, 1.0, after_blind_slaps=1, seed=1)
    for ruling in run(referee, "p1@0 p2@500 p1@3000 s1@3270"):
        memory.see(made_public(ruling, 0))
    assert ruling.wrong_slap
    assert (memory._patience == 0) == provoked
