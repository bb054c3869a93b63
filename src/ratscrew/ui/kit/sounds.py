"""What is heard of a ruling. Until somebody slaps, it depends on the card alone."""

from collections.abc import Iterable
from typing import Literal

from ratscrew.engine.cards import CHANCES
from ratscrew.match.rulings import Ruling

Sound = Literal[
    "deal", "card", "challenge", "slap", "tap", "take", "burn", "bell", "win", "best", "haul"
]

LARGE_HAUL = 12  # cards. A take of so many looks and sounds like an event.


def sounds_of(rulings: Iterable[Ruling]) -> list[Sound]:
    """A slap that is delayed makes no sound until it lands."""
    sounds: list[Sound] = []
    for ruling in rulings:
        if ruling.move != "delay":
            sounds.append(_sound_of(ruling))
        if ruling.take and ruling.take.cards >= LARGE_HAUL:
            sounds.append("haul")
    return sounds


def _sound_of(ruling: Ruling) -> Sound:
    if ruling.move == "place":
        game = ruling.after
        return "challenge" if game.rules.challenges and game.pile[-1].rank in CHANCES else "card"
    if ruling.move == "slap":
        return "slap" if ruling.won_race else "burn"
    if ruling.move in ("time", "finish", "resign"):
        return "bell"
    return "take" if ruling.move == "collect" else "tap"
