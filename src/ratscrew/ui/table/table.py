"""Draws the table. The same drawing serves pixels and lines, and `compact` a small window."""

from collections.abc import Iterator

from ratscrew.text import colours
from ratscrew.text.cells import POLL_INPUT, Line
from ratscrew.ui.draw.canvas import Canvas
from ratscrew.ui.draw.look import Viewer
from ratscrew.ui.table.compact import draw_small_panels
from ratscrew.ui.table.cover import draw_cover
from ratscrew.ui.table.footer import draw_footer
from ratscrew.ui.table.header import draw_words
from ratscrew.ui.table.layout import layout
from ratscrew.ui.table.panels import draw_panel
from ratscrew.ui.table.pile import draw_middle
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
        middle = layout(self.viewer.size, self.viewer.pixels, self.view.rules).middle
        return range(middle.x, middle.x + middle.width)

    def __iter__(self) -> Iterator[Line]:
        view = self.view
        size = self.viewer.size
        fine = self.viewer.pixels
        canvas = Canvas.of(size, fine)
        where = layout(size, fine, view.rules)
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
        draw_footer(canvas, where, view)
        if view.cover:
            draw_cover(canvas, where, view.cover)
        draw_words(canvas, where, view)
        yield POLL_INPUT
        yield from canvas
