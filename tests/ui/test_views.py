"""What the screens show. `make pictures` rewrites the snapshots; look before you commit them."""

import os
from dataclasses import replace
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ratscrew import Rules
from ratscrew.engine.cards import DECK, RANKS
from ratscrew.engine.patterns import PATTERNS
from ratscrew.engine.rules import amend
from ratscrew.match.referee import Referee
from ratscrew.match.setup import Setup, clean_name
from ratscrew.match.tally import Tally
from ratscrew.storage.settings import Answers
from ratscrew.ui.questions import HOUSE_RULES, QUESTIONS
from ratscrew.ui.scene import Scene
from ratscrew.ui.screens.lesson import STEPS
from ratscrew.ui.screens.series import rematches_after
from ratscrew.ui.sides import left_to_right
from ratscrew.ui.text import LARGEST, SMALLEST, Size, width, wrap, writable
from ratscrew.ui.views.cards import face
from ratscrew.ui.views.checklist import checklist_page
from ratscrew.ui.views.ending import Result, ending_page
from ratscrew.ui.views.setup import question_page
from ratscrew.ui.views.table import table
from ratscrew.ui.wording import SUIT_SYMBOLS
from tests.match.test_fairness import rich_hands, streams
from tests.paths import DATA
from tests.support import DOUBLE, EVERY_RULE, EXAMPLE, PLAIN, any_rules, cpu_game, run, setup_for

HINTS = (("?", "rules"), ("Esc", "pause"))
SIZES = [LARGEST, Size(78, 21), Size(77, 23), Size(78, 12), Size(41, 13), SMALLEST]
SANDWICH = "p1@0 p2@500 p1@1000 p2@1500 s2@1912 s1@1935"


def text_of(lines):
    return "".join("".join(text for text, _ in line).rstrip() + "\n" for line in lines)


def table_after(deal, script, rules=None, cover=(), **more):
    setup = setup_for(deal, rules, **{"names": ("Ana", "Ben")} | more)
    rulings = run(Referee(setup.game(), setup.pace, setup.handicap), script)
    return partial(table, Scene(setup, rulings).sight(rulings[-1].ms, HINTS, cover=cover))


def ending(names=("Ana", "CPU")):
    setup, rulings = cpu_game(2, levels=("gambler", "easy"), names=names, cpu="rival")
    tally, winner = Tally(rulings), rulings[-1].after.winner
    result = Result(names, (1, 2), winner, tally.scores, {1: 2, 2: 1}, "seed 1", 512)
    offers, _ = rematches_after(setup, tally, winner)
    return partial(ending_page, result=result, offers=offers, listening=True)


def question(number, answers=None, complaint=""):
    asked, answers = QUESTIONS[:number], answers or Answers()
    return partial(question_page, asked=asked, answers=answers, complaint=complaint, tip="")


SCREENS = {
    "first question": question(1),
    "level question": question(9),
    "checklist": partial(checklist_page, rules=Rules(flush=True, piles=10), at=5),
    "slap": table_after(EXAMPLE, SANDWICH),
    "challenge and burn": table_after(EXAMPLE, SANDWICH + " p2@4000 p1@4500 p2@5000 s1@5300"),
    "every rule": table_after(
        "3H 2C 8S KS 9C / 10D 6S 4C 2H",
        "p1@0 p2@500 p1@1000 p2@1500 p1@2000 p2@2500 p1@3000 s2@3300",
        EVERY_RULE,
        handicap=(150, 0),
    ),
    "paused": table_after(EXAMPLE, "p1@0", cover=("PAUSED",), cpu="hard"),
    "end": ending(),
}


@pytest.mark.parametrize("name", SCREENS)
def test_snapshot(name):
    shown = "".join(
        text_of(SCREENS[name](size)) + "=" * size.width + "\n" for size in (LARGEST, SMALLEST)
    )
    path = DATA / "screens" / f"{name.replace(' ', '-')}.txt"
    if os.environ.get("WRITE_SNAPSHOTS"):
        path.write_text(shown, encoding="utf-8")
    assert shown == path.read_text(encoding="utf-8")
    assert writable(shown, "utf-8", ascii_only=True).isascii()


def fits(lines, size):
    return len(lines) <= size.height and max(map(width, lines)) <= size.width


names = st.text("Wé山😀 \u0301", min_size=1, max_size=60).map(lambda name: "X" + clean_name(name))


@settings(max_examples=25)
@given(st.integers(0, 10**40), any_rules | st.just(EVERY_RULE), st.tuples(names, names))
def test_every_table_fits_and_tells_the_whole_ruling(seed, rules, names):
    setup, rulings = cpu_game(
        seed, rules, ("gambler", "hard"), names=names, handicap=(60_000, 0) if seed % 2 else (0, 0),
        keys=("space", "right", "山", "left"),
    )  # fmt: skip
    scene = Scene(setup)
    for ruling in rulings[:60]:
        scene.follow(ruling)
        for size in SIZES:
            lines = table(scene.sight(ruling.ms, HINTS, leaning=(1,)), size)
            assert fits(lines, size), text_of(lines)
            if ruling.won_race:
                told = f"takes {ruling.take.cards} card"
                assert told in " ".join(text_of(lines).split())


@pytest.mark.parametrize("size", SIZES)
def test_every_other_screen_fits_and_loses_nothing(size):
    everything = Answers(EVERY_RULE, ("space", "right", "ж", "left"))
    for number in range(1, len(QUESTIONS) + 1):
        lines = question(number, everything, "Press Y or N, or Enter for the default")(size)
        assert fits(lines, size)
        assert "the default" in text_of(lines)
    for at in range(len(HOUSE_RULES)):
        lines = checklist_page(size, EVERY_RULE, at)
        assert fits(lines, size)
        assert "▶" in text_of(lines)
    lines = ending(("山" * 50, "W" * 50))(size)
    assert fits(lines, size)
    assert "burn-3" in text_of(lines)


def test_each_step_of_the_lesson_leaves_a_line_for_its_prompt_in_the_smallest_window():
    assert max(len(wrap(step.text, SMALLEST.width)) for step in STEPS) <= 3


@given(rich_hands(), any_rules, streams(actions=("place",)))
def test_with_no_slaps_the_patterns_in_play_change_nothing_drawn_but_their_list(
    hands, rules, stream
):
    def seen(on):
        patterns = {name.replace("-", "_"): on for name in PATTERNS if name != "double"}
        setup = Setup(hands, 0, amend(rules, **patterns))
        referee, scene = Referee(setup.game()), Scene(setup)
        for press in stream:
            for ruling in referee.press(*press):
                scene.follow(ruling)
            ms = referee.clock(press[2])
            yield scene.sight(ms, HINTS)._replace(rules=None), scene.changes_at(ms), referee.due

    assert list(seen(True)) == list(seen(False))


@pytest.mark.parametrize(("size", "rows"), [(LARGEST, 19), (SMALLEST, 7)])
def test_the_rules_are_drawn_only_under_the_table(size, rows):
    script = "p1@0 p2@500 p1@1000 p2@1500 p1@2000 p2@2500"
    deal = "4H 2C 6H / 9S 5H 4D"
    basic, every = (
        table_after(deal, script, r)(size) for r in (None, amend(EVERY_RULE, piles=None))
    )
    assert [line for line in basic if line][: rows - 3] == [line for line in every if line][
        : rows - 3
    ]


def test_a_card_has_as_many_pips_as_its_rank_and_red_suits_are_red():
    for card in DECK:
        picture = face(card, 13, 9)
        assert RANKS[card.rank] in text_of(picture)
        assert text_of(picture).count(SUIT_SYMBOLS[card.suit]) == (
            card.rank if 1 < card.rank < 11 else 2
        )
        assert ("crimson" in str(picture)) == (card.suit in "DH")


@pytest.mark.parametrize(
    ("penalty", "told"),
    [
        ("burn-2", "Ana slapped nothing and burned 2♣ 9♣"),
        ("sit-out", "Ana slapped nothing and is barred until the pile is taken"),
        ("forfeit", "Ana slapped nothing: Ben takes 1 card"),
        ("none", "Ana slapped nothing: no penalty"),
    ],
)
def test_each_penalty_is_told(penalty, told):
    assert told in text_of(table_after(PLAIN, "p1@0 s1@300", Rules(penalty=penalty))(LARGEST))


def test_a_hit_flashes_then_stays_on_show_then_goes():
    setup = setup_for(DOUBLE)
    scene = Scene(setup, run(Referee(setup.game()), "p1@0 p2@500 s1@900"))
    looks = [scene.sight(ms, ()) for ms in (900, 1050, 1900)]
    assert [(sight.flash, sight.picked) for sight in looks] == [
        (True, (0, 1)),
        (False, (0, 1)),
        (False, ()),
    ]
    assert (scene.changes_at(900), scene.changes_at(1050)) == (1050, 1900)


@pytest.mark.parametrize(
    ("keys", "sides"),
    [
        ({1: "as", 2: "kl"}, (1, 2)),
        ({1: "kl", 2: "as"}, (2, 1)),
        ({1: ("left", "up"), 2: "kl"}, (2, 1)),
        ({1: "дж", 2: "фы"}, (2, 1)),
        ({1: ("a", "space")}, (1, 2)),
        ({1: "jk"}, (2, 1)),
    ],
)
def test_each_player_is_on_the_side_where_their_hands_are(keys, sides):
    assert left_to_right(keys) == sides


def test_the_rematches_on_offer():
    def offered(levels, **more):
        setup, rulings = cpu_game(2, levels=levels, **more)
        return setup, rematches_after(setup, Tally(rulings), rulings[-1].after.winner)[1]

    setup, rematches = offered(("medium", "expert"))
    assert set(rematches) == {"enter", "d", "h"}
    assert rematches["d"] == replace(setup, hands=setup.hands[::-1])
    assert rematches["enter"].hands != setup.hands
    assert rematches["enter"].shuffled
    assert rematches["h"].handicap[0] == 0 < rematches["h"].handicap[1]
    assert "h" not in offered(("medium", "expert"), cpu="expert")[1]
    assert offered(("gambler", "easy"))[1]["b"].rules == Rules(penalty="burn-3")
