"""A window of pixels, two to a cell, with text over it. It comes out as styled lines."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

from ratscrew.text.cells import Line, Size, Span, cells, clipped, cut, width
from ratscrew.text.colours import NIGHT, TEXT
from ratscrew.text.styles import UNSEEN, Style
from ratscrew.ui.draw.art import LEGEND, Grid

CLEAR = 0  # in a sprite, the colour that is not drawn

_OPAQUE = re.compile(rb"[^\0]+")
_SAME_CELLS = re.compile(rb"(..)\1*+", re.DOTALL)


class Box(NamedTuple):
    """A part of the window, in cells."""

    x: int
    row: int
    width: int
    rows: int

    @property
    def bottom(self) -> int:
        """The first row below it."""
        return self.row + self.rows

    def inset(self, across: int, down: int = 0) -> "Box":
        return Box(self.x + across, self.row + down, self.width - 2 * across, self.rows - 2 * down)

    def below(self, rows: int) -> "Box":
        """What is left under its first rows."""
        return self._replace(row=self.row + rows, rows=self.rows - rows)

    def split(self, left_width: int, gap: int = 0) -> tuple["Box", "Box"]:
        right = self._replace(x=self.x + left_width + gap, width=self.width - left_width - gap)
        return self._replace(width=left_width), right


class Sprite(NamedTuple):
    width: int
    height: int
    runs: tuple[tuple[int, int, int, bytes], ...]  # y, start, end and colours of each solid part


def sprite(rows: Sequence[bytes | bytearray]) -> Sprite:
    runs = ((y, *run.span(), run[0]) for y, row in enumerate(rows) for run in _OPAQUE.finditer(row))
    return Sprite(len(rows[0]), len(rows), tuple(runs))


@lru_cache(maxsize=256)
def inked(grid: Grid, ink: int = TEXT, second_ink: int = TEXT) -> Sprite:
    """A grid as a sprite, with these colours for its # and its +."""
    legend = LEGEND | {".": CLEAR, "#": ink, "+": second_ink}
    table = bytes.maketrans("".join(legend).encode(), bytes(legend.values()))
    return sprite([row.encode().translate(table) for row in grid])


class Canvas:
    """x and y count pixels, and a row of text is two pixels high. What falls outside is cut off.

    Without `fine`, for line drawing, each cell shows only its upper pixel.
    """

    def __init__(self, width: int, height: int, colour: int = NIGHT, *, fine: bool = True):
        self.width = width
        self.height = height
        self.fine = fine
        self.pixels = [bytearray([colour]) * width for _ in range(height)]
        self._texts: dict[int, dict[int, tuple[int, Span]]] = {}  # by row and x: its end, and it

    @classmethod
    def of(cls, size: Size, fine: bool) -> "Canvas":
        return cls(size.width, 2 * size.height, fine=fine)

    @property
    def size(self) -> Size:
        return Size(self.width, self.height // 2)

    @property
    def box(self) -> Box:
        return Box(0, 0, *self.size)

    def fill(self, x: int, y: int, width: int, height: int, colour: int, corner: int = 0) -> None:
        if corner and self.fine:
            for cut_in in range(corner + 1):
                down = corner - cut_in
                self.fill(x + cut_in, y + down, width - 2 * cut_in, height - 2 * down, colour)
            return
        left = max(0, x)
        right = min(self.width, x + width)
        if paint := bytes([colour]) * (right - left):
            for row in self.pixels[max(0, y) : max(0, y + height)]:
                row[left:right] = paint

    def fill_box(self, box: Box, colour: int, corner: int = 0) -> None:
        self.fill(box.x, 2 * box.row, box.width, 2 * box.rows, colour, corner)

    def draw(self, picture: Sprite, x: int, y: int) -> None:
        rows = self.pixels
        if 0 <= x <= self.width - picture.width and 0 <= y <= self.height - picture.height:
            for down, start, end, colours in picture.runs:
                rows[y + down][x + start : x + end] = colours
            return
        for down, start, end, colours in picture.runs:
            left = max(0, x + start)
            right = min(self.width, x + end)
            if left < right and 0 <= y + down < self.height:
                rows[y + down][left:right] = colours[left - x - start : right - x - start]

    def draw_centred(self, picture: Sprite, box: Box) -> None:
        y = 2 * box.row + (2 * box.rows - picture.height + 1) // 2
        if picture.height % 2 == 0 or not self.fine:
            y -= y % 2  # whole cells are sharper, and cost the terminal less
        self.draw(picture, box.x + (box.width - picture.width + 1) // 2, y)

    def write(self, line: Line, x: int, row: int) -> None:
        """Text with no paper of its own takes the colour of the pixels beneath it."""
        texts = self._texts.setdefault(row, {})
        for text, style in line:
            room = cells(text)
            if x + room > self.width:
                text = cut(text, self.width - x)
                room = cells(text)
            if room and x >= 0:
                texts[x] = x + room, (text, style)
            x += room

    def write_lines(self, lines: Iterable[Line], box: Box) -> None:
        for row, line in zip(range(box.row, box.bottom), lines, strict=False):
            self.write(clipped(line, box.width), box.x, row)

    def centre_lines(self, lines: Iterable[Line], box: Box) -> None:
        for row, line in zip(range(box.row, box.bottom), lines, strict=False):
            line = clipped(line, box.width)
            self.write(line, box.x + (box.width - width(line) + 1) // 2, row)

    def write_unseen(self, text: str, box: Box) -> None:
        """Words for a braille display, with the cursor on them. The picture stays as it is."""
        text = cut(text, box.width)
        x = box.x + (box.width - cells(text) + 1) // 2
        self.erase_text(Box(x, box.row, cells(text), 1))
        pixels = self.pixels[2 * box.row]
        starts = accumulate(map(cells, text), initial=x)
        on_papers = groupby(zip(starts, text, strict=False), lambda placed: pixels[placed[0]])
        parts = ("".join(letter for _, letter in same) for _, same in on_papers)
        line = tuple((part, UNSEEN._replace(cursor=not at)) for at, part in enumerate(parts))
        self.write(line, x, box.row)

    def erase_text(self, box: Box) -> None:
        for row in range(box.row, box.bottom):
            texts = self._texts.get(row, {})
            for x, (end, _) in list(texts.items()):
                if x < box.x + box.width and end > box.x:
                    del texts[x]

    def __iter__(self) -> Iterator[Line]:
        for row in range(self.height // 2):
            top = bytes(self.pixels[2 * row])
            bottom = bytes(self.pixels[2 * row + 1]) if self.fine else top
            line: Line = ()
            done = 0
            for x, (end, (text, style)) in sorted(self._texts.get(row, {}).items()):
                if x >= done:
                    line += (*_cells(top[done:x], bottom[done:x]), (text, _on(top[x], style)))
                    done = end
            yield line + _cells(top[done:], bottom[done:])


@cache
def _on(paper: int, style: Style) -> Style:
    if style.ink == UNSEEN.ink:
        return Style(paper, paper, cursor=style.cursor)
    return style if style.paper else style._replace(paper=paper)


@lru_cache(maxsize=1024)
def _cells(top: bytes, bottom: bytes) -> Line:
    pairs = bytearray(2 * len(top))
    pairs[::2] = top
    pairs[1::2] = bottom
    return tuple([_span(run[0]) for run in _SAME_CELLS.finditer(bytes(pairs))])


@lru_cache(maxsize=4096)
def _span(run: bytes) -> Span:
    upper = run[0]
    lower = run[1]
    length = len(run) // 2
    if upper == lower:
        return " " * length, Style(None, upper)
    return "▄" * length, Style(lower, upper)  # ▀ and █ leave hairlines in xterm
