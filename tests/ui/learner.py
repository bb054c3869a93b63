"""Somebody who does what the lesson asks."""

import re

from ratscrew.ui.learn.steps import STEPS


def up_to_playing_alone(game, before_each_press=""):
    """Presses what the lesson asks for, and gives all that it showed."""
    seen = ""
    for _ in range(sum(len(step.presses) for step in STEPS)):
        key = re.search(r"Press (\w) to", game.wait_for(r"Press \w to").text)[1].lower()
        seen += game.press(f"{before_each_press} 500 {key}").text
    return seen


def spot_three(game):
    for _ in range(100):
        state = game.wait(500).app.screens[-1]._scene.game
        if "all three" in game.words:
            return game
        game.press("s" if state.matches else "a")
    raise AssertionError("the lesson never ends")
