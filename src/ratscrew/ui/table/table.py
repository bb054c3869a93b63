"""Draws the table. The same drawing serves pixels and lines, and `compact` a small window."""

from collections.abc import Iterator

from ratscrew.text import colours
from ratscrew.text.cells import POLL_INPUT, Line
from ratscrew.ui.draw.canvas import Canvas
from ratscrew.ui.draw.look import Viewer
from ratscrew.ui.table.challenge import draw_challenge
from ratscrew.ui.table.compact import draw_small_panels
from ratscrew.ui.table.cover import draw_cover
from ratscrew.ui.table.header import draw_words
from ratscrew.ui.table.headline import draw_headline
from ratscrew.ui.table.layout import layout_of
from ratscrew.ui.table.panels import draw_panel
from ratscrew.ui.table.pile import draw_middle
from ratscrew.ui.table.strip import draw_strip
from ratscrew.ui.table.view import TableView


class TableFrame:
    """A frame that is cheap to make and to compare, and is drawn only if it has to be painted."""

    def __init__(self, view: TableView, viewer: Viewer):
        self.view = view
        self.viewer = viewer

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, TableFrame)
            and self.view == other.view
            and self.viewer == other.viewer
        )

    @property
    def watched_columns(self) -> range:
        """The columns of the pile, which the painter sends first."""
        where = layout_of(self.view, self.viewer)
        cards = where.middle.inset(where.wing_width)
        return range(cards.x, cards.x + cards.width)

    def __iter__(self) -> Iterator[Line]:
        view = self.view
        where = layout_of(view, self.viewer)
        canvas = Canvas.of(self.viewer.size, where.fine)
        canvas.fill_box(where.felt, colours.FELT)
        if not view.cover:
            draw_middle(canvas, where, view)
        yield POLL_INPUT
        if where.is_compact:
            draw_small_panels(canvas, where, view)
        else:
            for side in view.players:
                draw_panel(canvas, where, view, side)
                yield POLL_INPUT
        draw_strip(canvas, where.strip, view)
        canvas.fill_box(where.footer, colours.NIGHT)  # over a hand that reaches past the felt
        is_covered = view.cover and where.wing_width
        if view.headline and not is_covered:
            draw_headline(canvas, where, view, view.headline)
        elif view.challenge and not is_covered:
            draw_challenge(canvas, where, view, view.challenge)
        if view.cover:
            draw_cover(canvas, where, view.cover)
        draw_words(canvas, where, view)
        yield POLL_INPUT
        yield from canvas
