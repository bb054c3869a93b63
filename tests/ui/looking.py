"""What can be seen of the table with every word covered."""

import itertools

from ratscrew.engine.game import other
from ratscrew.text.cells import cells
from ratscrew.ui.table.layout import layout


def where(game):
    return layout(game.viewer.size, game.viewer.pixels, game.table.rules)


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


def slots_of(frame, strip, colour):
    """How many separate cards of this colour stand across the strip."""
    own = {colour.bright, colour.dark}
    across = cells_of(frame[strip.row + strip.rows // 2])
    return sum(is_own for is_own, _ in itertools.groupby(bool(cell & own) for cell in across))


def chances_shown(game):
    view = game.table
    return slots_of(game.frame, where(game).footer, view.look.colour(other(view.challenge.player)))
