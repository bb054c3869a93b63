"""What is heard of a ruling. Until somebody slaps, it depends on the card alone."""

from typing import Literal

from ratscrew.engine.cards import CHANCES
from ratscrew.match.rulings import Ruling

Sound = Literal["deal", "card", "challenge", "slap", "tap", "take", "burn", "bell", "win", "best"]


def sound_of(ruling: Ruling) -> Sound:
    if ruling.move == "place":
        game = ruling.after
        return "challenge" if game.rules.challenges and game.pile[-1].rank in CHANCES else "card"
    if ruling.move == "slap":
        return "slap" if ruling.won_race else "burn"
    if ruling.move in ("time", "finish", "resign"):
        return "bell"
    return "take" if ruling.move == "collect" else "tap"
