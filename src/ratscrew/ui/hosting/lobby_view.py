"""The lobby. It is as wide as the window, so that the invitation can be copied in one piece."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ratscrew.text.cells import GAP, WRAPS, Line, Size
from ratscrew.ui.kit.frames import LazyFrame
from ratscrew.ui.kit.page import page, paragraph
from ratscrew.ui.table.visible import Hints


class LobbyView(NamedTuple):
    invitation: str
    lines: Sequence[Line]
    hints: Hints


class LobbyFrame(LazyFrame[LobbyView]):
    def __iter__(self) -> Iterator[Line]:
        size = self.viewer.size
        return self.in_pixels(size) if self.viewer.pixels else iter(self.in_lines(size))

    def in_lines(self, size: Size) -> list[Line]:
        line, room = self.view.invitation, size.width
        rows = [((line[at : at + room], f"bold gold {WRAPS}"),) for at in range(0, len(line), room)]
        asked = [*paragraph("Send your friend this line:", room, "bold"), GAP, *rows, GAP] * bool(
            line
        )
        return page(size, "with a friend", [*asked, *self.view.lines], self.view.hints)

    def in_pixels(self, size: Size) -> Iterator[Line]:
        from ratscrew.ui.home.home_pixels import TEXT_ROWS, banner

        canvas = banner(size).copy()
        lines = self.in_lines(Size(size.width, TEXT_ROWS + 1))[1:]
        for row, line in enumerate(lines, size.height - TEXT_ROWS):
            canvas.write(line, 0, row)
        return iter(canvas)
