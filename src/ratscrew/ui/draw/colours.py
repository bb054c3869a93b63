"""Numbers among the 256 colours. A test holds that colour-blind players can tell them apart."""

NIGHT, PANEL, SHADOW = 233, 234, 16
FELT, FELT_MARK, RIM = 23, 29, 178
CARD, PICKED, EDGE, SAND = 231, 229, 248, 230
GOLD, AMBER, FIRE, EMBER, ASH = 220, 172, 202, 88, 238
PLAYER = {1: 45, 2: 214}
NAILS = {1: 195, 2: 223}
BACK = {1: 18, 2: 52}
SUIT = {"C": 16, "D": 160, "H": 160, "S": 16, "R": 160, "B": 16}
FOUR_SUITS = SUIT | {"C": 28, "D": 27}

# What each character of a grid stands for. A dot is clear, and # and + are given with the grid.
LEGEND = {
    "k": 16, "w": 231, "a": 248, "e": 241, "g": 220, "d": 172, "s": 179, "z": 137, "r": 160,
    "m": 211, "p": 91, "b": 26, "n": 17, "t": 37,
}  # fmt: skip

# Brighter than the plain inks, since these always lie on our own dark paper.
INKS = {
    "p1": PLAYER[1], "p2": PLAYER[2], "bar1": PLAYER[1], "bar2": PLAYER[2], "faint": 246,
    "gold": GOLD, "green": 121, "red": 210,
}  # fmt: skip
TEXT = 254
