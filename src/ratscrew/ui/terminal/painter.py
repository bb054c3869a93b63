"""Turns a frame into the text that changes the screen from the last frame to this one."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import compress, count, zip_longest
from operator import ne

from blessed import Terminal

from ratscrew.ui.terminal.palette import Palette
from ratscrew.ui.text import GAP, Line, Span, columns, writable


class Painter:
    def __init__(self, term: Terminal, palette: Palette, encoding: str, ascii_only: bool):
        self._change = palette.change
        self._move = _mover(term)
        self._writable = partial(writable, encoding=encoding, ascii_only=ascii_only)
        self._clear, self._clear_eol = str(term.normal + term.clear), str(term.clear_eol)
        self._shown: Sequence[Line] | None = None
        # For each row: its spans by the column where they start, and the column where it ends.
        self._placed: dict[int, tuple[dict[int, Span], int]] = {}

    def forget(self) -> None:
        """Something else may have drawn on the screen, so paint all of the next frame."""
        self._shown, self._placed = None, {}

    def paint(self, lines: Sequence[Line], top: int, left: int) -> str:
        out = [self._clear] if self._shown is None else []
        move, change, style = self._move, self._change, ""
        for y, (old, new) in enumerate(zip_longest(self._shown or (), lines, fillvalue=GAP), top):
            if old == new:
                continue
            standing, old_end = self._placed.get(y) or ({}, 0)
            edges, cursor = columns(new, left), None
            self._placed[y] = dict(zip(edges, new, strict=False)), edges[-1]
            for at in compress(count(), map(ne, new, map(standing.get, edges))):
                text, wanted = new[at]
                if text:
                    if edges[at] != cursor:
                        out.append(move(y, edges[at]))
                    if wanted != style:
                        out.append(change(style, wanted))
                    out.append(text)
                    cursor, style = edges[at + 1], wanted
            if old_end > edges[-1]:
                out += move(y, edges[-1]), change(style, ""), self._clear_eol
                style = ""
        self._shown = lines
        return self._writable("".join(out) + change(style, ""))


def _mover(term: Terminal) -> Callable[[int, int], str]:
    """blessed takes as long over one cursor move as we do over a frame, so ask it only once."""
    sample = str(term.move_yx(110, 221))
    if "111;222" not in sample:
        return cache(term.move_yx)
    start, end = sample.split("111;222")
    return lambda y, x: f"{start}{y + 1};{x + 1}{end}"
