"""The clock, the help for a young player, and the ways to cut a game short."""

import pytest

from ratscrew import IllegalMove
from ratscrew.engine.game import counts
from ratscrew.match.rulings import make_move
from ratscrew.match.timing import NEVER
from tests.match.stand_ins import DOUBLES, child_wins, stalling_leader_wins
from tests.support import DOUBLE, PLAIN, run, setup_for


def rulings_of(deal, script, **more):
    return run(setup_for(deal, **more).referee(), script)


def told(rulings):
    return " ".join(f"{ruling.move}@{ruling.ms:g}" for ruling in rulings)


def test_the_clock_starts_with_the_first_card_and_counts_at_most_1500_ms_of_a_wait():
    referee = setup_for(PLAIN, minutes=0.05).referee()
    rulings = run(referee, "tick@5000 p1@9000 p2@69000 p1@70000")
    assert referee.due == 61_500  # 1500 and 1000 are used, so 500 are left
    assert told(rulings + referee.advance(61_500)).endswith("place@61000 time@61500")


def test_a_clock_that_waits_has_no_deadline():
    referee = setup_for(PLAIN, minutes=1).referee()
    run(referee, "p1@0")
    assert referee.due == NEVER


def test_a_slap_that_changes_nothing_does_not_run_the_clock_down():
    assert "time" not in told(
        rulings_of(PLAIN, "p1@0 s1@1500 tick@9000", minutes=0.05, no_burns=(1,))
    )


def test_more_than_half_the_cards_wins_when_time_is_up():
    *_, last = rulings_of("2C 3C 4C 5C 6C / 8D 9D", "p1@0 p2@1500 tick@9000", minutes=0.05)
    assert last.move == "time"
    assert last.ms == 3000
    assert last.after.winner == 1


def test_with_exactly_half_the_next_pile_decides():
    script = "p1@0 p2@1500 tick@3000 s2@3100"
    *_, time, slap = rulings_of("5H 3C 4C 6C / 5S 9D", script, minutes=0.05)
    assert time.move == "time"
    assert time.after.winner is None
    assert counts(slap.after) == (3, 3)
    assert slap.after.winner is None
    *_, slap = rulings_of(DOUBLE, script, minutes=0.05)
    assert slap.after.winner == 2


def test_a_pause_does_not_undo_time_being_up():
    script = "p1@0 p2@1500 tick@3000 pause@3050 resume@9000 tick@20000 s1@20100"
    rulings = rulings_of(DOUBLE, script, minutes=0.05)
    assert [r.move for r in rulings].count("time") == 1
    assert rulings[-1].after.winner == 1


def test_a_stalling_leader_gains_little():
    assert 0.4 < stalling_leader_wins(20_000, 200) < 0.6


@pytest.mark.parametrize(
    ("script", "move", "winner"),
    [("p1@0", "finish", 2), ("p1@0 p2@500", "finish", None), ("p1@0 s2@9 p2@500", "resign", 2)],
)
def test_cutting_a_game_short(script, move, winner):
    game = rulings_of(PLAIN, script)[-1].after
    assert make_move(game, 0, move, 1).after.winner == winner


def test_a_game_cannot_be_cut_short_before_its_first_card_or_after_its_end():
    for game in (setup_for(PLAIN).game(), rulings_of("5H / 5S", "p1@0 p2@500 s1@900")[-1].after):
        with pytest.raises(IllegalMove):
            make_move(game, 0, "finish", 1)


def test_no_burns_is_for_one_player():
    rulings = rulings_of(PLAIN, "p1@0 s1@300 s2@400", no_burns=(1,))
    assert [(r.move, len(r.burned)) for r in rulings[1:]] == [("let-off", 0), ("slap", 1)]


def test_a_head_start_grows_after_a_lost_race_and_shrinks_after_a_won_one():
    referee = setup_for(DOUBLES, head_start=1).referee()
    assert told(run(referee, "p1@0 p2@500 s2@900 tick@3000")).endswith("delay@900 slap@1900")
    assert referee.delays.of(2) == 1000
    assert referee.delays.next == (0, 1300)
    *_, slap, late = run(referee, "p2@3000 p1@3500 s2@3900 s1@5000")
    assert slap.player == 1
    assert late.margin_ms == 200
    assert referee.delays.next == (0, 1090)


def test_a_young_player_wins_about_half_the_races():
    assert 0.35 < child_wins(20) < 0.65


def test_a_match_that_is_advanced_late_gives_every_ruling_that_was_due():
    match = setup_for("JH 2C 3C / 4D 5D 6D", minutes=0.05).match(0)
    for player, now in ((1, 0), (2, 1000)):
        match.press(player, "place", now)
        match.start(now)
    assert [ruling.move for ruling in match.advance(9000)] == ["collect", "time"]
