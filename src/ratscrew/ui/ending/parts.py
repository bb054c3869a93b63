"""The parts of an end screen that are made of words. Each picture is a `Part` too."""

from collections.abc import Sequence
from dataclasses import dataclass

from ratscrew.text.cells import Line, cells, pad, paragraph, shorten_names, styled
from ratscrew.text.styles import FAINT, PLAIN, Style, bold
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.draw.look import Look

COLUMN_GAP = 2
Column = tuple[str, str, str]  # a heading, Player 1's figure and Player 2's


class Part:
    """A picture, and the same in words for a window that has no room for the picture."""

    growth = 0  # its share of any rows that are spare
    most_rows = 40

    def lines(self, room: int) -> list[Line]:
        raise NotImplementedError

    def least_rows(self, room: int) -> int:
        return len(self.lines(room))

    def draw(self, canvas: Canvas, box: Box, share: float) -> None:
        canvas.centre_lines(self.lines(box.width), box)


@dataclass
class Words(Part):
    text: str
    style: Style = PLAIN

    def lines(self, room: int) -> list[Line]:
        return paragraph(self.text, room, self.style)


@dataclass
class Figures(Part):
    """A row for each player, with as many of the columns as fit."""

    names: Sequence[str]
    look: Look
    columns: Sequence[Column]

    def lines(self, room: int) -> list[Line]:
        names = shorten_names(self.names, room // 5)
        name_width = max(map(cells, names))
        rows = [pad(name, name_width) for name in ("", *names)]
        for column in self.columns:
            wide = max(map(len, column)) + COLUMN_GAP
            if cells(rows[0]) + wide <= room:
                rows = [row + cell.rjust(wide) for row, cell in zip(rows, column, strict=True)]
        styles = FAINT, *(bold(colour.bright) for colour in self.look.players)
        return list(map(styled, rows, styles))
