"""What the screens show."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ratscrew.engine.cards import DECK, RANKS
from ratscrew.engine.patterns import PATTERNS
from ratscrew.engine.rules import amend
from ratscrew.match.referee import Referee
from ratscrew.match.setup import Setup
from ratscrew.profile.names import clean_name
from ratscrew.profile.questions import HOUSE_RULES
from ratscrew.text.cells import LARGEST, SMALLEST, Size, width, wrap
from ratscrew.text.charset import Charset
from ratscrew.text.wording import SUIT_SYMBOLS
from ratscrew.ui.draw.cards import face
from ratscrew.ui.learn.lesson import STEPS
from ratscrew.ui.table.lines import table
from ratscrew.ui.table.scene import Scene
from ratscrew.ui.table.sides import left_to_right
from ratscrew.ui.table.visible import Look
from tests.driver import Driver, at_table, text_of
from tests.match.stand_ins import DOUBLES
from tests.match.test_fairness import rich_hands, streams
from tests.snapshot import assert_snapshot, screen_of
from tests.support import EVERY_RULE, EXAMPLE, PLAIN, any_rules, cpu_game

HINTS = (("?", "rules"), ("Esc", "pause"))
SIZES = [LARGEST, Size(78, 21), Size(77, 23), Size(78, 12), Size(41, 13), SMALLEST]
SANDWICH = "a 500 k 500 a 500 k 412 l 23 s"
EVERY_FLAG = [f"--{name}" for name in PATTERNS if name not in ("double", "jokers")]

# Each is reached by playing.
SCREENS = {
    "first question": lambda: Driver(),
    "key question": lambda: Driver().press("y n n"),
    "level question": lambda: Driver().press("y n n a s n"),
    "checklist": lambda: Driver().press("enter " * 8 + "y down down space"),
    "options": lambda: Driver().press("o end"),
    "players": lambda: Driver().press("p a").type("Ana").press("enter"),
    "slap": lambda: at_table(EXAMPLE).press(SANDWICH),
    "challenge and burn": lambda: at_table(EXAMPLE).press(SANDWICH + " 1000 k a 500 k 300 s 200"),
    "every rule": lambda: at_table(
        "3H 2C 8S KS 9C / 10D 6S 4C 2H", *EVERY_FLAG, "--piles", 10, "--handicap", "1:150"
    ).press("a k 500 a k 500 a k 500 a 300 l 200"),
    "dealing": lambda: at_table(EXAMPLE).press("330"),
    "pile flying to the winner": lambda: at_table(EXAMPLE).press(SANDWICH + " 900"),
    "card burning": lambda: at_table(EXAMPLE).press("a 300 l 330"),
    "top card only": lambda: at_table(EXAMPLE, "--top-card-only").press("a k 200 a"),
    "winning": lambda: at_table("5H / 5S").press("a k 300 s 1400"),
    "paused": lambda: at_table(EXAMPLE, "--cpu", "hard").press("a escape"),
    "end": lambda: at_table(DOUBLES, "--piles", 3).press("a k 50 s 200 l 1000 " * 3 + "3000"),
}


@pytest.mark.parametrize("name", SCREENS)
def test_snapshot(name):
    game, screens = SCREENS[name](), []
    for size, rich in (((80, 24), True), ((120, 35), True), ((80, 24), False), ((40, 12), False)):
        game.viewer = game.viewer._replace(size=Size(*size), rich=rich)
        screens.append(screen_of(game))
    assert_snapshot(name, screens)
    assert Charset(ascii_symbols=True).writable(game.text).isascii()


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
    scene = Scene(setup, Look())
    for ruling in rulings[:60]:
        scene.follow(ruling)
        for size in SIZES:
            lines = table(scene.view(ruling.ms, HINTS, blocked=(1,)), size)
            assert fits(lines, size), text_of(lines)
            if ruling.won_race:
                told = f"takes {ruling.take.cards} card"
                assert told in " ".join(text_of(lines).split())


@pytest.mark.parametrize("size", SIZES)
def test_every_other_screen_fits_and_loses_nothing(size):
    game = Driver(size=size)
    for _ in range(9):
        assert fits(game.press("tab").sees("the default|reserved").frame, size)
        game.press("y" if "House rules?" in game.text else "enter")
    for _ in HOUSE_RULES:
        assert fits(game.press("down").sees("▶").frame, size)
    game = at_table("5H / 5S", "--names", f"{'山' * 50},{'W' * 50}", size=size)
    assert fits(game.press("a k s 3000").sees("burn-3").frame, size)


def test_each_step_of_the_lesson_leaves_a_line_for_its_prompt_in_the_smallest_window():
    assert max(len(wrap(step.text, SMALLEST.width)) for step in STEPS) <= 3


@given(rich_hands(), any_rules, streams(actions=("place",)))
def test_with_no_slaps_the_patterns_in_play_change_nothing_drawn_but_their_list(
    hands, rules, stream
):
    def seen(on):
        patterns = {name.replace("-", "_"): on for name in PATTERNS if name != "double"}
        setup = Setup(hands, 0, amend(rules, **patterns))
        referee, scene = Referee(setup.game()), Scene(setup, Look())
        for press in stream:
            for ruling in referee.press(*press):
                scene.follow(ruling)
            ms = press[2]
            view = scene.view(ms, HINTS)
            # What both missed is told only once that pile has been taken.
            told = [remark for remark in view.remarks if "missed" not in remark.text][-1:]
            yield (
                view._replace(rules=None, remarks=told, aside=""),
                scene.changes_at(ms),
                referee.due,
            )

    assert list(seen(True)) == list(seen(False))


@pytest.mark.parametrize(("size", "rows"), [(LARGEST, 19), (SMALLEST, 7)])
def test_the_rules_are_drawn_only_under_the_table(size, rows):
    basic, every = (
        at_table("4H 2C 6H / 9S 5H 4D", *flags, size=size).press("a k 500 " * 3).frame
        for flags in ((), EVERY_FLAG)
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
    at_table(PLAIN, "--penalty", penalty).press("a 300 s").sees(told)


@pytest.mark.parametrize(
    ("keys", "sides"),
    [
        ({1: "as", 2: "kl"}, (1, 2)),
        ({1: "kl", 2: "as"}, (2, 1)),
        ({1: ("left", "up"), 2: "kl"}, (2, 1)),
        ({1: "дж", 2: "фы"}, (2, 1)),
        ({1: ("a", "space")}, (1, 2)),
        ({1: "ao", 2: "ns"}, (1, 2)),
        ({1: "qs", 2: ";:"}, (1, 2)),
        ({1: "&é", 2: "n,"}, (1, 2)),
        ({1: "jk"}, (2, 1)),
    ],
)
def test_each_player_is_on_the_side_where_their_hands_are(keys, sides):
    assert left_to_right(keys) == sides
