"""What the screens show, in every way of drawing."""

from dataclasses import replace

import pytest
from hypothesis import given

from ratscrew.engine.patterns import PATTERNS
from ratscrew.match.setup import Setup
from ratscrew.text.cells import SMALLEST, Size, wrap
from ratscrew.text.charset import Charset
from ratscrew.ui.draw.look import Look
from ratscrew.ui.learn.steps import STEPS
from ratscrew.ui.table.scene import Scene
from ratscrew.ui.table.sides import left_to_right
from tests.driver import at_table
from tests.snapshot import assert_snapshot, screen_of
from tests.support import any_rules, rich_hands, streams
from tests.ui.screens import SCREENS

HINTS = (("?", "rules"), ("Esc", "pause"))


@pytest.mark.parametrize("name", SCREENS)
def test_snapshot(name, monkeypatch):
    monkeypatch.setattr("ratscrew.app.world._local_time", lambda _: "2026-12-25 09:30")
    monkeypatch.setattr("ratscrew.app.world.new_seed", lambda: 1)
    game, screens = SCREENS[name](), []
    for size, rich in (
        ((80, 24), True),
        ((160, 44), True),
        ((80, 24), False),
        ((120, 14), True),
        ((40, 12), False),
    ):
        game.viewer = game.viewer._replace(size=Size(*size), rich=rich)
        screens.append(screen_of(game))
    assert_snapshot(name, screens)
    assert Charset(ascii_symbols=True).writable(game.text).isascii()


def test_each_step_of_the_lesson_leaves_a_line_for_its_prompt_in_the_smallest_window():
    assert max(len(wrap(step.text, SMALLEST.width)) for step in STEPS) <= 3


@given(rich_hands(), any_rules, streams(actions=("place",)))
def test_with_no_slaps_the_patterns_in_play_change_nothing_shown_but_their_list(
    hands, rules, stream
):
    def seen(on):
        patterns = {name.replace("-", "_"): on for name in PATTERNS if name != "double"}
        setup = Setup(hands, 0, replace(rules, **patterns), minutes=0.5)
        referee, scene = setup.referee(), Scene(setup, Look())
        for press in stream:
            for ruling in referee.press(*press):
                scene.follow(ruling)
            ms = press[2]
            view = scene.view(ms, HINTS)
            # What both missed is told only once that pile has been taken.
            if view.message and "missed" in view.message.text:
                view = view._replace(message=None)
            yield view._replace(rules=None), referee.due

    assert list(seen(True)) == list(seen(False))


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_an_empty_deck_says_how_to_get_back_in(size):
    game = at_table("2C / 3D 4D", size=size).press("a").sees("(?s)slap to.*come back")
    game = at_table("2C / 3D 4D", "--no-slap-in", size=size).press("a")
    game.lacks("slap to")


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
