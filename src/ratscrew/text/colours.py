"""The colours, as numbers among a terminal's 256.

All are from 22 up, since themes recolour the ones below. A test holds that colour-blind players
can tell apart those that matter. `terminal.palette` has stand-ins for terminals with fewer.
"""

from typing import NamedTuple

NIGHT, PANEL, HEADING, CURSOR, ALERT = 233, 235, 53, 24, 88  # papers
TEXT, FAINT, DIM, GOLD, GREEN, RED = 254, 249, 243, 220, 121, 210  # inks
FELT, FELT_MARK = 23, 29
CARD, PICKED, EDGE, SAND, SCORCHED = 231, 229, 248, 230, 223
BLACK, AMBER, FIRE = 232, 172, 202
SUIT = {"C": BLACK, "D": 160, "H": 160, "S": BLACK, "R": 160, "B": BLACK}
FOUR_SUITS = SUIT | {"C": 28, "D": 27}


class PlayerColour(NamedTuple):
    bright: int
    dark: int
    pale: int


PLAYERS = {
    "blue": PlayerColour(45, 25, 195),
    "orange": PlayerColour(214, 94, 224),
    "pink": PlayerColour(212, 89, 225),
    "green": PlayerColour(118, 22, 194),
    "violet": PlayerColour(141, 54, 189),
    "yellow": PlayerColour(226, 58, 187),
}
BY_SEAT = PLAYERS["blue"], PLAYERS["orange"]
