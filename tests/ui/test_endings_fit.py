"""An ending fits who played, says why the game was won, and leads on."""

import itertools
import random
from unittest import mock

import pytest

from ratscrew.match.levels import OPPONENTS
from ratscrew.series.arranging import Arranger
from ratscrew.storage.settings import SettingsFile
from ratscrew.text import colours
from ratscrew.text.cells import width
from ratscrew.text.opponents import saying
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.ending.counting import Mark, draw_marks
from tests.driver import Driver, at_table, climb_to, play_out, win_every_race, with_a_child
from tests.support import PLAIN
from tests.ui.legibility import seen_words
from tests.ui.looking import colours_of
from tests.ui.screens import SCREENS

ONE_RACE = "a k 300 s 1000"


def shown(game):
    return game.app.screens[-1].end_view(0)


def won_step(**options):
    game = Driver("ladder", **options).press("enter")
    return play_out(game, slaps=[(1, 300)])


def shapes(canvas, colour):
    """How many separate shapes of this colour there are."""
    left = {(x, y) for y, row in enumerate(canvas.pixels) for x, c in enumerate(row) if c == colour}
    found = 0
    while left:
        found, edge = found + 1, [left.pop()]
        while edge:
            x, y = edge.pop()
            near = left & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
            left -= near
            edge += near
    return found


def test_it_says_how_many_cards_each_took_in_each_way():
    game = at_table("JH 5H 9C / 2C 5S 3D 4D", "--piles", 2, size=(40, 12))
    game.press("a k 2500 a k 300 l 2100").says("Cards by slaps 0–2 by challenges 2–0")


def test_enter_works_before_the_picture_has_finished():
    assert at_table("5H / 5S").press(f"{ONE_RACE} enter").game.rulings == []


def test_an_enter_that_is_held_from_the_pause_menu_skips_nothing():
    game = at_table(PLAIN, "--cpu", "easy").press("a escape f down enter")
    game.press("500 enter" + " 33 enter" * 60).says("stopped early")
    assert game.press("300 enter").game.rulings == []


@pytest.mark.parametrize(
    ("reach", "back_at"),
    [
        (lambda: at_table("5H / 5S").press(ONE_RACE), "Who plays"),
        (won_step, "step 2 of 10"),
        (lambda: Driver("drill", "--seconds", 1).press("s 9000"), "Who plays"),
    ],
    ids=["a game", "a step", "a drill"],
)
def test_esc_goes_back_and_never_quits(reach, back_at):
    reach().press("escape").says(back_at)


def test_a_cpu_that_won_is_pleased_and_an_easier_opponent_is_offered():
    game = SCREENS["end against a cpu"]().says("Easier").says("N play Heket")
    game.says(saying("easy", has_won=True, seed=1))
    assert shown(game).opponent.face == ("easy", "smug")
    assert game.press("n").game.setup.cpu == SettingsFile().settings.level == "frog"


def test_every_cpu_has_lines_of_its_own():
    cases = itertools.product(OPPONENTS, (True, False), (0, 1))
    lines = [saying(level, has_won=won, seed=seed) for level, won, seed in cases]
    assert len(set(lines)) == len(lines)
    assert max(map(len, lines)) <= 38  # or it takes a row from the stars


def test_a_win_on_the_ladder_reveals_the_next_opponent_and_enter_plays_them():
    game = won_step().says("Next").says("Look out for: sandwich, 5♦ 2♣ 5♠")
    assert shown(game).opponent.face == ("hippo", "sour")
    with mock.patch.object(Arranger, "_shortfall_of") as work:
        setup = game.press("enter").game.setup
    assert not work.called
    assert (setup.cpu, setup.series, setup.rules.sandwich) == ("frog", "ladder", True)


def test_the_step_that_burns_three_is_announced():
    climb_to(4)
    game = win_every_race(Driver("ladder").press("enter")).says(
        "From now on, a wrong slap burns three cards"
    )
    assert game.press("enter").game.setup.rules.penalty == "burn-3"


def test_after_a_loss_on_the_ladder_enter_plays_that_step_again():
    game = Driver("ladder").press("enter a escape f y 1000").lacks("Next").says("You stopped early")
    assert game.press("enter").game.setup.cpu == "hippo"


def test_the_stars_land_one_by_one(monkeypatch):
    def note_stars(game):
        if game.game.scene.game.winner and hasattr(game.app.screens[-1], "end_view"):
            thirds = (Box(x, 9, 14, 7) for x in (20, 34, 48))
            stars.append(sum(colours.GOLD in colours_of(game.frame, box) for box in thirds))

    stars = []
    monkeypatch.setattr("ratscrew.ui.play.end_parts.goals_met", lambda *_: (True, True, True))
    game = Driver("ladder", rich=True).press("enter")
    monkeypatch.setattr(Driver, "watcher", note_stars)
    play_out(game, slaps=[(1, 300)])
    assert [count for count, _ in itertools.groupby(stars)] == [0, 1, 2, 3]


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_a_child_is_shown_no_chart_no_time_and_no_wrong_slaps(size):
    game = with_a_child("5H 2C / 5S", size=size).press("a 200 l 1300 300 s 9000").says("Dad wins")
    game.says("Brave play, Mia").lacks(r" ms|wrong|cards held|race")


def test_a_child_has_a_star_for_each_pile_that_they_slapped():
    game = SCREENS["end with a child"]().resize((40, 12)).sees("\n *★ ★ ★ *\n")
    assert "★" not in game.resize((80, 24), rich=True).text


@pytest.mark.parametrize("fine", [True, False])
@pytest.mark.parametrize("number", [1, 5, 9, 12])
def test_every_star_can_be_counted(number, fine):
    canvas = Canvas(60, 12, fine=fine)
    draw_marks(canvas, Box(0, 0, 60, 6), [Mark("star", "★", colours.GOLD)] * number, number, 1)
    assert shapes(canvas, colours.GOLD) == number


def test_a_drill_with_no_points_has_no_giant_zero():
    game = Driver("drill", "--seconds", 5).press("s 12000")
    assert not any(map(str.isdigit, shown(game).title))


def test_the_dailys_ending_has_the_line_to_share():
    game = SCREENS["end of the daily"]().press("c")
    assert game.app.clipboard.startswith("Ratscrew daily 2026-01-01 x○")
    assert "Ratscrew daily 2026-01-01" in seen_words(game)


@pytest.mark.parametrize("name", [name for name in SCREENS if name.startswith("end")])
def test_at_any_size_an_ending_fills_the_window_and_shows_its_keys_and_its_news(name):
    game, luck = SCREENS[name](), random.Random(name)
    for _ in range(25):
        size = luck.randint(40, 200), luck.randint(12, 50)
        game.resize(size, rich=luck.random() < 0.5).says("Enter").says("Esc")
        for news in shown(game).news:
            game.says(news)
        assert list(map(width, game.frame)) == [size[0]] * size[1]


def test_a_child_who_lost_every_card_is_shown_no_giant_nought():
    game = with_a_child("5H 2C / 5S", rich=True).press("a 1500 300 s 9000").says("Dad wins")
    assert colours.BY_SEAT[1].bright not in colours_of(game.frame, Box(0, 8, 80, 14))
