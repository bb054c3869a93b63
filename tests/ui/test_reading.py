"""Nobody misreads the table, on any screen and in any window."""

import itertools
import re
from functools import partial

import pytest

from ratscrew.engine.cards import DECK, JOKERS
from ratscrew.engine.rules import Rules
from ratscrew.text import colours
from ratscrew.text.cells import Size
from ratscrew.ui.draw.canvas import Canvas
from ratscrew.ui.draw.cards import draw_card
from ratscrew.ui.draw.look import Look, Viewer
from ratscrew.ui.draw.scales import (
    LINE_SCALES,
    LINE_STRIP,
    PIXEL_SCALES,
    PIXEL_STRIP,
    SHORT_PIXEL_SCALES,
)
from ratscrew.ui.draw.sprites import CARD_EDGE, Face
from ratscrew.ui.table.scene import Scene
from ratscrew.ui.table.table import TableFrame
from tests.driver import Driver, at_table, seat_players, text_of
from tests.support import PLAIN, cpu_game
from tests.ui.legibility import faults_in, seen_words
from tests.ui.screens import SCREENS

# On both sides of where a layout changes.
SIZES = [
    (78, 21),
    (80, 23),
    (80, 24),
    (88, 27),
    (98, 31),
    (100, 32),
    (124, 40),
    (160, 44),
    (240, 67),
]
LONG_NAMES = "W" * 50, "W" * 9


@pytest.mark.parametrize("name", SCREENS)
def test_every_screen_can_be_read(name, monkeypatch):
    monkeypatch.setattr("tests.driver.NAMES", ",".join(LONG_NAMES))
    seat_players(*LONG_NAMES)
    game = SCREENS[name]()
    for size, rich in [*itertools.product(SIZES, [True]), ((80, 24), False), ((160, 44), False)]:
        assert faults_in(lambda: game.resize(size, rich).frame, size) == [], (size, rich)  # noqa: B023


@pytest.mark.parametrize("keys", ["", "#7", "#7 r", "#7 p", "#7 p enter", "#2", "#3", "#6"])
def test_the_words_about_every_row_can_be_read(keys):
    seat_players(*LONG_NAMES)
    game = Driver(rich=True).press(keys)
    for _ in range(24):
        assert faults_in(lambda: game.press("down").frame, (80, 24)) == []


@pytest.mark.parametrize("size", [(80, 23), (80, 24), (98, 31), (160, 44)])
def test_no_deck_covers_text(size):
    view = at_table(PLAIN).table
    for cards in range(53):
        shown = view.with_player(1, cards=cards).with_player(
            2, cards=52 - cards, note=("too", "late")
        )
        frame = list(TableFrame(shown, Viewer(Size(*size), rich=True)))
        papers = {
            style.paper
            for line in frame
            for text, style in line
            if re.search("card|place|late", text)
        }
        assert papers == {colours.NIGHT}, cards


@pytest.mark.parametrize("seed", range(4))
def test_every_message_of_a_first_game_is_whole(seed):
    setup, rulings = cpu_game(
        seed, Rules(penalty="burn-3"), ("gambler", "hard"), names=("W" * 50, "W" * 49 + "M")
    )
    scene, viewer = Scene(setup, Look()), Viewer(Size(80, 24), rich=True)
    for ruling in rulings[:60]:
        scene.follow(ruling)
        assert faults_in(partial(TableFrame, scene.view(ruling.ms, ()), viewer), (80, 24)) == []


@pytest.mark.parametrize(
    "scale", [*PIXEL_SCALES, PIXEL_STRIP, *SHORT_PIXEL_SCALES, *LINE_SCALES, LINE_STRIP]
)
def test_paper_lies_all_round_every_rank_and_suit(scale):
    ink = 100  # which nothing else on a card has
    for card, covered in itertools.product((*DECK[::2], JOKERS[0]), (True, False)):
        canvas = Canvas(scale.strip + scale.width, scale.height, colours.FELT)
        draw_card(canvas, Face(card, ink, covered), scale, 0, 0)
        if covered:
            draw_card(canvas, Face(card, colours.BLACK), scale, scale.strip, 0)
        rows = canvas.pixels
        assert ink not in rows[0] + rows[-1]
        for above, row, below in zip(rows, rows[1:], rows[2:], strict=False):
            for run in re.finditer(bytes([ink]) + b"+", row):
                around = slice(max(0, run.start() - 1), run.end() + 1)
                touched = {*above[around], *row[around], *below[around]}
                assert touched.isdisjoint({colours.FELT, CARD_EDGE}), card


def test_the_header_has_examples_without_suits_and_splits_no_name():
    at_table(PLAIN).sees("double 5 5 · sandwich 5 2 5").lacks("[♣♦♥♠]")
    for width in range(80, 100):
        at_table(PLAIN, "--big-mac", "--tens", "--minutes", 2, size=(width, 24)).sees("Big Mac")


def test_the_score_is_on_the_table():
    Driver("-y").lacks("in games")
    at_table("5H / 5S").press("a k 300 l 2100 enter").sees("0–1 in games")


def test_a_count_the_time_and_the_pause_are_shown_once_and_are_words_for_braille():
    game = at_table(PLAIN, "--minutes", 1, rich=True).press("a").says("4 cards").says("1:00 left")
    assert not re.search("cards|1:00", seen_words(game))
    assert "Paused" not in seen_words(game.press("escape").says("Paused"))


def test_the_first_card_has_a_label_when_it_is_pinned():
    game = at_table("2H 3H 4C / 7D 8S", "--top-bottom").press("a k 200 a").lacks("first card")
    game.press("k").says("first card")


def test_the_pause_says_that_a_letter_of_another_alphabet_does_nothing():
    at_table(PLAIN).press("a escape ь").says("ь does nothing").press("down").lacks("nothing")


def test_the_last_ten_seconds_look_different():
    game = at_table(PLAIN, "--minutes", 0.2, rich=True).press("a 1400 k 500").lacks("left!")
    assert str(colours.ALERT) not in str(game.frame[1])
    assert f"paper={colours.ALERT}" in str(game.press("200").sees("0:10 left!").frame[1])


def test_a_notice_hides_neither_the_clock_nor_whose_turn_it_is():
    game = at_table(PLAIN, "--minutes", 2).press("a")
    game.app.session.notify("The disk is full. " * 20)
    game.sees("2:00 left").sees("Ben's turn").sees("The disk is full")


def test_the_deck_stays_during_a_challenge():
    game = at_table("QH 2C / 3S 4S", rich=True).press("a").sees("2 chances")
    assert f"={colours.BY_SEAT[1].dark}," in str(game.frame)


@pytest.mark.parametrize("rich", [True, False])
@pytest.mark.parametrize("size", [(80, 23), (80, 24), (100, 32), (160, 44)])
def test_the_count_is_large_in_every_way_of_drawing(size, rich):
    frame = at_table(PLAIN, size=size, rich=rich).press("900").frame
    bens = colours.BY_SEAT[1].bright
    count_at = next(at for at, line in enumerate(frame) if "5 cards" in text_of([line]))
    assert any(bens in (style.ink, style.paper) for _, style in frame[count_at - 1])
