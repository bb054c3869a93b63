"""What a child who presses every key can and can't do."""

import random
import string
from dataclasses import replace

import pytest

from ratscrew.storage.settings import SettingsFile
from ratscrew.ui.play.table import Table
from tests.driver import Driver, with_a_child
from tests.support import PLAIN

ANY_KEY = [*string.ascii_lowercase, *string.digits, *"?,./;'[]-="]
ANY_KEY += ["enter", "escape", "space", "tab", "backspace", "up", "down", "left", "right"] * 3


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("flags", [(), ("--cpu", "hippo")])
def test_five_minutes_of_random_keys_change_nothing_but_games(seed, flags):
    Driver().choose("With a child", "Player 1")
    before = SettingsFile().settings
    game = Driver("-y", "--piles", 2, "--seed", seed, *flags)
    game.app.view = lambda viewer: []  # drawing is most of the time, and is not the question
    luck = random.Random(seed)
    while game.now < 300_000:
        game.press(f"#{luck.choice(ANY_KEY)}").wait(luck.choice([30, 60, 60, 100, 100, 700]))
        assert isinstance(game.app.screens[0], Table)
    assert replace(SettingsFile().settings, pairs=(), counted_games=()) == before


@pytest.mark.parametrize("choice", ["Quit", "Menu", "Unmute", "Finish"])
def test_a_grown_up_gets_past_by_reading(choice):
    game = with_a_child(PLAIN).press("a escape").choose(choice).says("two, nine, five, eight")
    game.type("2957").sees("Resume").choose(choice).type("2958")
    assert game.ended or "Mute" in game.text or "Resume" not in game.text


def test_a_child_can_resume_and_have_a_rematch():
    game = with_a_child("5D / 5S").press("a escape enter 3300 l 2100").says("Mia wins")
    game.press("escape").says("grown-up").press("x").choose("play again").says("Dad starts")


@pytest.mark.parametrize("keys", ["escape", "m", "q", "t", "tab q"])
def test_every_way_out_of_a_childs_ending_and_every_change_asks_a_grown_up(keys, monkeypatch):
    monkeypatch.setattr("ratscrew.series.rematch.LONG_GAME", 0)
    game = with_a_child("5H / 5S", "--no-minutes").press("a 1500 300 l 3000").says("quick game")
    game.press(keys).says("Ask a grown-up")
