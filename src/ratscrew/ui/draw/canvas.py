"""A window of pixels with text over it, which comes out as ordinary styled lines."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from ratscrew.text.cells import Line, Size, Span, cells, cut, width
from ratscrew.ui.draw.art import Grid
from ratscrew.ui.draw.colours import INKS, LEGEND, NIGHT, TEXT

_OPAQUE = re.compile(rb"[^\0]+")
_SAME_CELLS = re.compile(rb"(..)\1*+", re.DOTALL)


class Sprite(NamedTuple):
    width: int
    height: int
    runs: tuple[tuple[int, int, int, bytes], ...]  # row, start, end and colours of each solid part


def sprite(rows: Sequence[bytes | bytearray]) -> Sprite:
    """Colour 0 is clear."""
    runs = ((y, *run.span(), run[0]) for y, row in enumerate(rows) for run in _OPAQUE.finditer(row))
    return Sprite(len(rows[0]), len(rows), tuple(runs))


@lru_cache(maxsize=256)
def inked(grid: Grid, ink: int = TEXT, second_ink: int = TEXT) -> Sprite:
    legend: Mapping[str, int] = LEGEND | {".": 0, "#": ink, "+": second_ink}
    table = bytes.maketrans("".join(legend).encode(), bytes(legend.values()))
    return sprite([row.encode().translate(table) for row in grid])


class Canvas:
    """What falls outside is cut off. x and y are pixels, and a row of text is two of them high."""

    def __init__(self, width: int, height: int, colour: int = NIGHT):
        self.width, self.height = width, height
        self.rows = [bytearray([colour]) * width for _ in range(height)]
        self._texts: dict[int, dict[int, tuple[int, Span]]] = {}

    @classmethod
    def of(cls, size: Size) -> "Canvas":
        return cls(size.width, 2 * size.height)

    def copy(self) -> "Canvas":
        twin = Canvas(self.width, 0)
        twin.height, twin.rows = self.height, list(map(bytearray, self.rows))
        return twin

    def fill(self, x: int, y: int, width: int, height: int, colour: int, corner: int = 0) -> None:
        if corner:
            for cut_in in range(corner + 1):
                down = corner - cut_in
                self.fill(x + cut_in, y + down, width - 2 * cut_in, height - 2 * down, colour)
            return
        left, right = max(0, x), min(self.width, x + width)
        if paint := bytes([colour]) * (right - left):
            for row in self.rows[max(0, y) : max(0, y + height)]:
                row[left:right] = paint

    def draw(self, picture: Sprite, x: int, y: int) -> None:
        rows = self.rows
        if 0 <= x <= self.width - picture.width and 0 <= y <= self.height - picture.height:
            for down, start, end, colours in picture.runs:
                rows[y + down][x + start : x + end] = colours
            return
        for down, start, end, colours in picture.runs:
            left, right = max(0, x + start), min(self.width, x + end)
            if left < right and 0 <= y + down < self.height:
                rows[y + down][left:right] = colours[left - x - start : right - x - start]

    def write(self, line: Line, x: int, row: int) -> None:
        """Text takes the colour of the pixels beneath it for its paper."""
        texts = self._texts.setdefault(row, {})
        for text, style in line:
            room = cells(text)
            if x + room > self.width:
                text = cut(text, self.width - x)
                room = cells(text)
            if text and not text.strip("█▀▄ ") and "on_" not in style:
                self._write_blocks(text, style, x, 2 * row)
            elif room and x >= 0:
                texts[x] = x + room, (text, style)
            x += room

    def centre(self, line: Line, row: int, x: int = 0, room: int | None = None) -> None:
        self.write(line, x + ((self.width if room is None else room) - width(line)) // 2, row)

    def _write_blocks(self, text: str, style: str, x: int, y: int) -> None:
        # As pixels, since ▀ and █ leave hairlines in xterm.
        if not text.isspace():
            ink = next((INKS[word] for word in style.split() if word in INKS), TEXT)
            halves = ("".join("#" if c in marks else "." for c in text) for marks in ("█▀", "█▄"))
            self.draw(inked(tuple(halves), ink), x, y)

    def __iter__(self) -> Iterator[Line]:
        rows = self.rows
        for row in range(self.height // 2):
            top, bottom = bytes(rows[2 * row]), bytes(rows[2 * row + 1])
            line: Line = ()
            done = 0
            for x, (end, (text, style)) in sorted(self._texts.get(row, {}).items()):
                if x >= done:
                    paper = (bottom if row < self.height // 4 else top)[
                        x
                    ]  # the side nearer the middle
                    line += (*_cells(top[done:x], bottom[done:x]), (text, _on(paper, style)))
                    done = end
            yield line + _cells(top[done:], bottom[done:])


@cache
def _on(paper: int, style: str) -> str:
    own_paper = "on_" in style
    words = (f"f{INKS[word]}" if word in INKS and not own_paper else word for word in style.split())
    return " ".join((f"f{TEXT}", f"b{paper}", *words))


@lru_cache(maxsize=1024)
def _cells(top: bytes, bottom: bytes) -> Line:
    pairs = bytearray(2 * len(top))
    pairs[::2], pairs[1::2] = top, bottom
    return tuple([_span(run[0]) for run in _SAME_CELLS.finditer(bytes(pairs))])


@lru_cache(maxsize=4096)
def _span(run: bytes) -> Span:
    if run[0] == run[1]:
        return " " * (len(run) // 2), f"blank b{run[0]}"
    return "▄" * (len(run) // 2), f"b{run[0]} f{run[1]}"
