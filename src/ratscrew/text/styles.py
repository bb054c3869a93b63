"""How a piece of text looks."""

from typing import NamedTuple

from ratscrew.text import colours


class Style(NamedTuple):
    ink: int | None = colours.TEXT  # None for blanks, which have no ink
    paper: int | None = None  # None takes the colour that lies beneath
    bold: bool = False
    wraps: bool = False  # whether it runs on from row to row, so that it is copied in one piece
    link: str = ""  # what a click on it does: a key's label, or a row's number after ROW
    cursor: bool = False  # whether the terminal's cursor rests on it


ROW = "row "

PLAIN = Style()
BOLD = Style(bold=True)
# Words for a braille display, where a picture shows the same. They get the colour of their paper.
UNSEEN = Style(ink=-1)
FAINT = Style(colours.FAINT)
GOLD = Style(colours.GOLD, bold=True)
GOOD = Style(colours.GREEN, bold=True)
BAD = Style(colours.RED, bold=True)
BANNER = Style(colours.CARD, colours.HEADING, bold=True)
HINTING = Style(colours.BLACK, colours.GOLD, bold=True)
ALERT = Style(colours.CARD, colours.ALERT, bold=True)


def bold(ink: int) -> Style:
    return Style(ink, bold=True)
