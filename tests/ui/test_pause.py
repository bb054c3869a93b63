"""One pause for a game, a drill and the daily."""

import pytest

from ratscrew.cli.exit_summary import exit_summary
from tests.driver import Driver, at_table
from tests.support import PLAIN, printed

FIRST_CARD = "s 1500"


def paused_daily():
    return Driver("daily").press(f"{FIRST_CARD} escape").wait_for("Resume", most=3000)


def test_each_has_the_same_keys_and_esc_resumes():
    games = [
        at_table(PLAIN, "--cpu", "easy").press("a escape"),
        Driver("drill").press(f"{FIRST_CARD} escape"),
        paused_daily(),
    ]
    for game in games:
        keys = [line.split()[0] for line in game.table.cover.lines]
        assert keys == ["Esc", "F", "?", "R", "V", "M", "Q"]
        assert game.press("escape 1800").table.cover is None


@pytest.mark.parametrize("key", ["f", "r", "m", "q"])
def test_whatever_would_end_the_dailys_one_try_asks_first(key):
    game = paused_daily().press(f"{key} {key}").says("End today's one try now?")
    assert game.app.session.daily is None
    game.press("n").lacks("one try").press(f"{key} y")
    assert "(unfinished)" in exit_summary(game.app)


def test_a_later_try_is_left_without_a_question():
    game = paused_daily().press("r y 1500 escape").wait_for("Resume", most=3000)
    assert game.press("q").ended
    assert paused_daily().press("q").ended


@pytest.mark.parametrize("keys", ["escape 3000 escape", "? 3000 escape", "escape escape"])
def test_a_pause_at_a_pattern_changes_nothing_in_the_dailys_line(keys):
    def line_after(keys):
        game = Driver("daily", "--date", "2026-01-01").press("s")
        drill = game.app.screens[-1]._drill
        for _ in range(50):
            if not (drill.card and drill.card.matches):
                game.wait(game.app.due - game.now)
        return exit_summary(game.press(f"{keys} 90000").app)

    assert line_after(keys) == line_after("")


def test_a_drill_that_is_left_from_its_pause_is_kept(capsys):
    Driver("drill").press(f"{FIRST_CARD} s escape m").sees("Who plays")
    assert printed(capsys, "stats")["players"]["Player 1"]["drills"] == 1


def test_a_game_that_is_dropped_with_r_counts_nowhere(capsys):
    game = at_table(PLAIN, "--cpu", "easy").press("a escape r")
    game.home().lacks("Continue")
    assert printed(capsys, "stats")["players"] == {}
