"""The colours, as numbers among a terminal's 256.

All are from 22 up, since themes recolour the ones below. A test holds that colour-blind players
can tell apart those that matter. `terminal.palette` has stand-ins for terminals with fewer.
"""

from typing import NamedTuple

# Backgrounds.
NIGHT = 233
PANEL = 235
HEADING = 53
CURSOR = 24
ALERT = 88

# Text.
TEXT = 254
FAINT = 249
DIM = 243
GOLD = 220
GREEN = 121
RED = 210

# The table and the cards.
FELT = 23
FELT_MARK = 29
CARD = 231
PICKED = 229
MATCH = 91  # the band on a picked card
FADED = 251
EDGE = 248
SAND = 230
PILE = 255  # its part of the strip
NEARLY_OUT = 52  # behind a player's last cards
SCORCHED = 223
BLACK = 232
AMBER = 172
FIRE = 202
WRONG = 196  # a wrong slap
SUIT = {"C": BLACK, "D": 160, "H": 160, "S": BLACK, "R": 160, "B": BLACK}
FOUR_SUITS = SUIT | {"C": 30, "D": 21}


class PlayerColour(NamedTuple):
    bright: int
    dark: int
    pale: int


PLAYERS = {
    "blue": PlayerColour(45, 25, 195),
    "orange": PlayerColour(214, 94, 224),
    "pink": PlayerColour(199, 89, 225),
    "green": PlayerColour(107, 22, 194),
    "violet": PlayerColour(135, 54, 189),
    "yellow": PlayerColour(228, 58, 187),
}
BY_SEAT = PLAYERS["blue"], PLAYERS["orange"]
