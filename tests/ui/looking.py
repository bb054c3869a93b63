"""What can be seen of the table with every word covered."""

import itertools

from ratscrew.engine.game import other
from ratscrew.text import colours
from ratscrew.text.cells import cells
from ratscrew.ui.table.layout import layout_of


def where(game):
    return layout_of(game.table, game.viewer)


def cells_of(line):
    """The colours of each cell: its paper, and the ink of its lower pixel."""
    return [
        {style.paper, style.ink} if "▄" in text else {style.paper}
        for text, style in line
        for _ in range(cells(text))
    ]


def colours_of(frame, box):
    rows = (cells_of(line)[box.x : box.x + box.width] for line in frame[box.row : box.bottom])
    return set().union(*itertools.chain.from_iterable(rows))


def colours_in(game, box):
    return colours_of(game.frame, box)


def slots_of(frame, where, view):
    """How many separate cards of the challenged player stand in a row."""
    challenge = view.challenge
    colour = view.look.colour(other(challenge.player))
    on_right = view.on_right(other(challenge.player))
    box = where.wing(on_right) if where.wing_width else where.footer
    across = cells_of(frame[box.row + box.rows // 2])[box.x : box.x + box.width]
    own = {colour.bright, colour.dark}
    return sum(is_own for is_own, _ in itertools.groupby(bool(cell & own) for cell in across))


def chances_shown(game):
    return slots_of(game.frame, where(game), game.table)


def strip_of(frame, where):
    """The colour and the width of each part of the strip, from left to right."""
    strip = where.strip
    across = cells_of(frame[strip.row])[strip.x : strip.x + strip.width]
    parts = ((min(cell), len(list(same))) for cell, same in itertools.groupby(across))
    return [part for part in parts if part[0] not in (colours.FELT, colours.NIGHT)]
