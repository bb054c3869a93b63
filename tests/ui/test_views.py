"""What the screens show, in every way of drawing."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ratscrew.engine.patterns import PATTERNS
from ratscrew.engine.rules import amend
from ratscrew.match.setup import Setup
from ratscrew.profile.names import clean_name
from ratscrew.text.cells import POLL_INPUT, SMALLEST, Size, width, wrap
from ratscrew.text.charset import Charset
from ratscrew.ui.draw.look import Look, Viewer
from ratscrew.ui.learn.lesson import STEPS
from ratscrew.ui.table.scene import Scene
from ratscrew.ui.table.sides import left_to_right
from ratscrew.ui.table.table import TableFrame
from tests.driver import at_table, text_of
from tests.snapshot import assert_snapshot, screen_of
from tests.support import EVERY_RULE, PLAIN, any_rules, cpu_game, rich_hands, streams
from tests.ui.screens import SCREENS

HINTS = (("?", "rules"), ("Esc", "pause"))
SIZES = [Size(78, 23), Size(78, 21), Size(77, 23), Size(78, 12), Size(41, 13), SMALLEST]


@pytest.mark.parametrize("name", SCREENS)
def test_snapshot(name, monkeypatch):
    monkeypatch.setattr("ratscrew.app.world._local_time", lambda _: "2026-12-25 09:30")
    monkeypatch.setattr("ratscrew.app.world.new_seed", lambda: 1)
    game, screens = SCREENS[name](), []
    for size, rich in (((80, 24), True), ((160, 44), True), ((80, 24), False), ((40, 12), False)):
        game.viewer = game.viewer._replace(size=Size(*size), rich=rich)
        screens.append(screen_of(game))
    assert_snapshot(name, screens)
    assert Charset(ascii_symbols=True).writable(game.text).isascii()


names = st.text("Wé山😀 \u0301", min_size=1, max_size=60).map(lambda name: "X" + clean_name(name))


@settings(max_examples=8)
@given(st.integers(0, 10**40), any_rules | st.just(EVERY_RULE), st.tuples(names, names))
def test_every_table_fits_and_tells_the_whole_ruling(seed, rules, names):
    handicap, keys = (60_000, 0) if seed % 2 else (0, 0), ("space", "right", "山", "left")
    setup, rulings = cpu_game(
        seed, rules, ("gambler", "hard"), names=names, handicap=handicap, keys=keys
    )
    scene = Scene(setup, Look())
    for ruling in rulings[:40]:
        scene.follow(ruling)
        for size in SIZES:
            frame = TableFrame(scene.view(ruling.ms, HINTS), Viewer(size))
            lines = [line for line in frame if line is not POLL_INPUT]
            assert list(map(width, lines)) == [size.width] * size.height
            if ruling.won_race:
                assert f"takes {ruling.take.cards} card" in " ".join(text_of(lines).split())


def test_each_step_of_the_lesson_leaves_a_line_for_its_prompt_in_the_smallest_window():
    assert max(len(wrap(step.text, SMALLEST.width)) for step in STEPS) <= 3


@given(rich_hands(), any_rules, streams(actions=("place",)))
def test_with_no_slaps_the_patterns_in_play_change_nothing_shown_but_their_list(
    hands, rules, stream
):
    def seen(on):
        patterns = {name.replace("-", "_"): on for name in PATTERNS if name != "double"}
        setup = Setup(hands, 0, amend(rules, **patterns), minutes=0.5)
        referee, scene = setup.referee(), Scene(setup, Look())
        for press in stream:
            for ruling in referee.press(*press):
                scene.follow(ruling)
            ms = press[2]
            view = scene.view(ms, HINTS)
            # What both missed is told only once that pile has been taken.
            aside = view.aside if scene.game.pile else ""
            yield view._replace(rules=None, aside=aside), scene.changes_at(ms), referee.due

    assert list(seen(True)) == list(seen(False))


@pytest.mark.parametrize(
    ("penalty", "told"),
    [
        ("burn-2", "A wrong slap burns Ana's 2♣ 9♣"),
        ("sit-out", "Wrong slap: Ana can't slap until the pile is taken"),
        ("forfeit", "Wrong slap by Ana: Ben takes 1 card"),
        ("none", "Wrong slap by Ana: no penalty"),
    ],
)
def test_each_penalty_is_told(penalty, told):
    at_table(PLAIN, "--penalty", penalty).press("a 300 s").sees(told)


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_an_empty_deck_says_how_to_get_back_in(size):
    game = at_table("2C / 3D 4D", size=size).press("a").sees("(?s)Slap to.*get.*back.*in")
    game = at_table("2C / 3D 4D", "--no-slap-in", size=size).press("a")
    game.lacks("Slap to")


@pytest.mark.parametrize(
    ("flags", "shown"),
    [((), "4♣ 6♠ 9♥"), (("--flush",), "8♠ 4♣ 6♠ 9♥"), (("--top-bottom",), "2♥ 4♣ 6♠ 9♥")],
)
def test_the_table_shows_as_many_cards_as_the_rules_need(flags, shown):
    game = at_table("2H 3H 4C 9H 5C / 7D 8S 6S 2S", *flags).press("a k 200 " * 3 + "a")
    [row] = [row for row in game.text.splitlines() if "6♠" in row]
    assert " ".join(word for word in row.replace("│", " ").split() if word[-1] in "♣♦♥♠") == shown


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
