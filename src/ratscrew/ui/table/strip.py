"""The strip above the pile. It holds every card in the game: each hand, and the pile between."""

from ratscrew.text import colours
from ratscrew.text.cells import Line
from ratscrew.text.styles import Style, bold
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.table.view import TableView

WIDEST_CARD = 4  # cells


def draw_strip(canvas: Canvas, box: Box, view: TableView) -> None:
    if len(view.players) < 2 or not box.rows:  # a drill has no hands
        return
    left, right = (view.hand_beside_the_pile(side) for side in view.players)
    dealt = left + view.at_stake + right
    box = box.inset(max(0, box.width - WIDEST_CARD * dealt) // 2)
    left_width, pile_width, _ = shares(box.width, (left, view.at_stake, right))
    left_hand, rest = box.split(left_width)
    pile, right_hand = rest.split(pile_width)
    for side, hand in zip(view.players, (left_hand, right_hand), strict=True):
        canvas.fill_box(hand, view.look.colour(side.player).bright)
    # With no colours this paper is blank, so the pile is told from the hands by its marks.
    canvas.fill_box(pile, view.look.colour(view.taker).pale if view.taker else colours.PILE)
    lines = [_pile_line(view, pile.width, with_words=not row) for row in range(pile.rows)]
    canvas.write_lines(lines, pile)


def shares(width: int, amounts: tuple[int, ...]) -> list[int]:
    """The cells for each amount. Even one card gets a cell."""
    cells = [max(1, round(width * amount / sum(amounts))) if amount else 0 for amount in amounts]
    cells[cells.index(max(cells))] += width - sum(cells)
    return cells


def _pile_line(view: TableView, width: int, *, with_words: bool) -> Line:
    """The edges of its cards, or once it is taken, arrows to its taker."""
    if view.taker:
        return ((("▶" if view.on_right(view.taker) else "◀") * width, bold(colours.BLACK)),)
    burned = round(width * len(view.burned) / max(1, view.at_stake))
    edges = ("x" * burned).ljust(width, "|")
    words = f" {view.at_stake} at stake "
    if not with_words or len(words) + 2 > width:
        return ((edges, Style(colours.DIM)),)
    start = (width - len(words)) // 2
    return (
        (edges[:start], Style(colours.DIM)),
        (words, bold(colours.BLACK)),
        (edges[start + len(words) :], Style(colours.DIM)),
    )
