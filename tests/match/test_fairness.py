"""What must hold over any stream of timed presses."""

from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from ratscrew import Game
from ratscrew.engine.game import other
from ratscrew.engine.rules import SWITCHES
from ratscrew.match.conditions import Conditions
from ratscrew.match.delays import Delays
from ratscrew.match.referee import Referee
from tests.support import any_hands, any_rules, rich_hands, streams

paces = st.sampled_from([0, 500, 1500])
handicaps = st.sampled_from([(0, 0), (150, 0), (0, 700)])


def outcome(referee, stream):
    rulings = [ruling for press in stream for ruling in referee.press(*press)]
    return rulings + referee.advance(10**9)


@given(rich_hands() | any_hands(), any_rules, paces, handicaps, streams())
def test_swapping_the_seats_mirrors_the_result(hands, rules, pace, handicap, stream):
    straight = outcome(Referee(Game(hands, rules), pace, Conditions(Delays(handicap))), stream)
    mirrored = outcome(
        Referee(Game(hands[::-1], rules, 2), pace, Conditions(Delays(handicap[::-1]))),
        [(other(player), action, at) for player, action, at in stream],
    )
    assert [
        (r.ms, r.move, r.player, r.reaction_ms, r.margin_ms, r.after.hand(1), r.after.pile)
        for r in straight
    ] == [
        (r.ms, r.move, other(r.player), r.reaction_ms, r.margin_ms, r.after.hand(2), r.after.pile)
        for r in mirrored
    ]


@given(rich_hands(), any_rules, paces, handicaps, streams(), st.integers(7, 900))
def test_extra_or_late_calls_change_nothing(hands, rules, pace, handicap, stream, every):
    fussy, rulings, now = Referee(Game(hands, rules), pace, Conditions(Delays(handicap))), [], 0
    for player, action, at in stream:
        for _ in range(1000):
            if (now := min(now + every, fussy.due)) >= at:
                break
            rulings += fussy.advance(now)
        rulings += fussy.press(player, action, now := at)
    rulings += fussy.advance(10**9)
    assert rulings == outcome(
        Referee(Game(hands, rules), pace, Conditions(Delays(handicap))), stream
    )


@given(rich_hands(), any_rules, paces, streams(["place"]))
def test_with_no_slaps_the_patterns_in_play_change_no_deadline(hands, rules, pace, stream):
    no_patterns = {name: False for name, switch in SWITCHES.items() if switch.is_pattern}
    fewest = replace(rules, **no_patterns)
    one, two = Referee(Game(hands, rules), pace), Referee(Game(hands, fewest), pace)
    for press in stream:
        assert [r[:5] for r in one.press(*press)] == [r[:5] for r in two.press(*press)]
        assert one.due == two.due
        assert one.cleared_at == two.cleared_at


@given(rich_hands(), any_rules, paces, handicaps, streams())
def test_time_runs_forward_and_every_card_stays_on_top_for_the_pace(
    hands, rules, pace, handicap, stream
):
    rulings = outcome(Referee(Game(hands, rules), pace, Conditions(Delays(handicap))), stream)
    assert [r.ms for r in rulings] == sorted(r.ms for r in rulings)
    placed = None
    for ruling in rulings:
        if ruling.move in ("place", "collect") and ruling.before.pile:
            assert ruling.ms - placed >= pace
        if ruling.move == "place":
            placed = ruling.ms
