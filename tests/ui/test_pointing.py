"""The mouse, the cursor, and keyboards on which no letter is ours."""

import pytest

from ratscrew.storage.settings import SettingsFile
from ratscrew.terminal.terminfo import is_macos_terminal
from tests.driver import Driver, at_table, seat_players
from tests.screen import rows_of
from tests.snapshot import screen_of
from tests.support import DOUBLE, PLAIN

WON = "a k 300 s 9 l 2100"


@pytest.mark.parametrize("rich", [False, True])
def test_a_click_chooses_a_row_a_button_or_a_hint(rich):
    game = Driver(rich=rich).click("Red sevens").sees(r"▶ Red sevens\? +\[yes\]")
    game.click("options").click("Motion").click("back")
    game.click("Deal").sees("starts")
    assert game.game.setup.rules.red_sevens
    assert not SettingsFile().settings.motion
    game.press("a escape").click("Rules").sees("Or win a challenge").click("Esc").click("Quit")
    assert game.ended


def test_a_click_on_a_hint_for_two_keys_presses_the_one_under_it():
    game = Driver().go_to("Sums").click("N answer").sees(r"(?s)Sums of ten\? +yes +\[no\].*▶ Red")
    game.click("answer").sees("▶ Red").click("Y N").sees(r"Red sevens\? +\[yes\]")


def test_a_click_reaches_a_command_whose_key_is_in_play():
    game = at_table("5H / 5S", "--keys", "a,d,k,l").press("a k 300 d 2100 tab").click("swap hands")
    assert game.game.rulings == []


def test_the_wheel_scrolls_lists_and_stops_at_their_ends():
    game = Driver().wheel("up").sees("▶ Who").wheel("down").wheel("down").sees("▶ Player 2")
    game.choose("change keys").wheel("down").sees("press a key to place")
    rules = Driver(size=(40, 12)).press("?").sees("Win every").wheel("down").lacks("Win every")
    rules.wheel("up").sees("Win every")


def test_at_the_table_the_mouse_does_nothing():
    game = at_table(DOUBLE, "--keys", "a,s,up,down").press("a")
    game.wheel("up").wheel("down").click("slap").click("place").click("pause")
    assert game.lacks("Resume|does nothing").moves == "place1"


def test_the_cursor_rests_on_the_chosen_row_and_at_the_caret():
    def under_the_cursor():
        screen = screen_of(game)
        return rows_of(screen)[screen.cursor.y][screen.cursor.x :]

    game = Driver(rich=True).go_to("Red sevens")
    assert under_the_cursor().startswith("▶ Red sevens")
    game.go_to("Player 1").type("Li")
    assert under_the_cursor().startswith("_")
    game = at_table(PLAIN).press("a escape down")
    assert under_the_cursor().startswith("▶ F")


def reachable(start):
    """The hints that the arrows alone can bring into focus."""
    found = set()
    for arrow in ("right", "down"):
        game = start()
        for _ in range(12):
            game.press(arrow)
            found |= {key[2:] for key, _ in game.app.screens[-1].hints() if key.startswith("▶")}
    return found


@pytest.mark.parametrize(
    ("start", "keys"),
    [
        (lambda: at_table("5H / 5S").press(WON), "Enter W Tab Esc"),
        (lambda: Driver("tournament", "--names", "A,B,C"), "Enter T P J G N Esc"),
        (lambda: Driver("ladder"), "Enter P Esc"),
        (lambda: at_table("5H / 5S").press(WON).visit("Saved games"), "Enter D X Esc"),
        (lambda: at_table("5H / 5S").press(WON).visit("Statistics"), "Enter Tab Esc"),
        (lambda: seat_players("Ana", "Ben") or Driver().visit("Players"), "Enter R X S Esc"),
        (lambda: Driver("drill", "--seconds", 1).press("s 6000"), "Enter Esc Q"),
    ],
    ids=["end", "board", "ladder", "games", "statistics", "players", "drill"],
)
def test_the_arrows_reach_every_hint(start, keys):
    assert reachable(start) >= set(keys.split())


def test_on_another_layout_a_key_says_that_it_does_nothing_and_the_arrows_work():
    game = at_table("5H / 5S").press(f"{WON} ь").says("ь does nothing: use the arrows and Enter")
    game.press("left").lacks("does nothing").sees("▶ Esc menu").press("escape").lacks("▶")
    game.press("left enter").sees("Who plays")


def test_a_terminal_that_spaces_its_lines_gets_line_drawing_unless_told_otherwise():
    def in_macos_terminal(*flags):
        game = Driver(*flags, rich=True)
        game.viewer = game.viewer._replace(spaced=True)
        game.app.note_viewer(game.viewer)
        return game

    assert "▄" not in str(in_macos_terminal().frame)
    assert "▄" in str(in_macos_terminal("--no-lines").frame)
    in_macos_terminal().visit("Players, options").sees("Line drawing +✓ on").choose("Line drawing")
    assert "▄" in str(in_macos_terminal().frame)


@pytest.mark.parametrize(
    ("program", "bundle", "is_it"),
    [
        ("Apple_Terminal", "", True),
        ("tmux", "com.apple.Terminal", True),
        (None, "com.apple.Terminal", True),
        ("vscode", "com.apple.Terminal", False),
        ("tmux", "com.googlecode.iterm2", False),
    ],
)
def test_macos_terminal_is_known_under_tmux_too(program, bundle, is_it):
    environment = {"__CFBundleIdentifier": bundle} | ({"TERM_PROGRAM": program} if program else {})
    assert is_macos_terminal(environment) == is_it
