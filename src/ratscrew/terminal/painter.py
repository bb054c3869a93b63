"""Turns a frame into the text that changes the screen from the last frame to this one."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import compress, count, zip_longest
from operator import ne
from typing import NamedTuple

from blessed import Terminal

from ratscrew.terminal.palette import Palette
from ratscrew.text.cells import GAP, POLL_INPUT, WRAPS, Frame, Line, Span, columns
from ratscrew.text.charset import Charset


class _Row(NamedTuple):
    line: Line
    spans: dict[int, Span]  # by the column where they start
    end: int


class _Painting(NamedTuple):
    frame: Frame | None
    rows: list[_Row]
    data: bytes  # what leads to it from the one before


_EMPTY = _Row(GAP, {}, 0)


class Painter:
    """It calls `listen` after each row that it works on, so that keys are stamped meanwhile."""

    def __init__(self, term: Terminal, palette: Palette, charset: Charset):
        self.charset = charset
        self._change, self._move = palette.change, _mover(term)
        self._clear, self._clear_eol = str(term.normal + term.clear), str(term.clear_eol)
        self._wrap_modes = str(term.rmam), str(term.smam)
        self.forget()

    def forget(self) -> None:
        """Something else may have drawn on the screen, so paint all of the next frame."""
        self._shown = _Painting(None, [], b"")
        self._prepared: _Painting | None = None

    def paint(self, frame: Frame, listen: Callable[[], object]) -> bytes:
        if frame == self._shown.frame:
            return b""
        painting, self._prepared = self._prepared, None
        if painting is None or painting.frame != frame:
            painting = self._changes(frame, lambda: listen() and False)
            assert painting
        self._shown = painting
        return painting.data

    def prepare(self, frame: Frame, listen: Callable[[], object]) -> None:
        """Work out a frame that may come next. It gives up as soon as anything is heard."""
        if self._prepared is None or self._prepared.frame != frame:
            self._prepared = self._changes(frame, listen)

    def _changes(self, frame: Frame, give_up: Callable[[], object]) -> _Painting | None:
        out, rows = [self._clear] if self._shown.frame is None else [], []
        move, change, style = self._move, self._change, ""
        wrapping = False
        narrowed = self.charset.writable if self.charset.wide_ambiguous else None
        for y, (old, new) in enumerate(zip_longest(self._shown.rows, _lines(frame, give_up))):
            old, new = old or _EMPTY, new or GAP
            if old.line == new:
                rows.append(old)
                continue
            edges, cursor = columns(new, 0), None
            rows.append(_Row(new, dict(zip(edges, new, strict=False)), edges[-1]))
            for at in compress(count(), map(ne, new, map(old.spans.get, edges))):
                text, wanted = new[at]
                if text:
                    wraps = wanted.endswith(WRAPS)
                    if edges[at] != cursor and not (wraps and wrapping):
                        out.append(move(y, edges[at]))
                    if wraps != wrapping:
                        out.append(self._wrap_modes[wrapping := wraps])
                    if wanted != style:
                        codes, style = change(style, wanted)
                        out.append(codes)
                    out.append(narrowed(text) if narrowed else text)
                    # Terminals disagree on the width of joined characters.
                    cursor = None if "\u200d" in text else edges[at + 1]
            if old.end > edges[-1]:
                out += move(y, edges[-1]), change(style, "")[0], self._clear_eol
                style = ""
            if give_up():
                return None
        text = "".join(out) + change(style, "")[0] + self._wrap_modes[False] * wrapping
        text = text if narrowed else self.charset.writable(text)
        return _Painting(frame, rows, text.encode(self.charset.encoding, "replace"))


def _lines(frame: Frame, listen: Callable[[], object]) -> Iterator[Line]:
    for line in frame:
        if line is POLL_INPUT:
            listen()
        else:
            yield line


def _mover(term: Terminal) -> Callable[[int, int], str]:
    """blessed takes as long over one cursor move as we do over a frame, so ask it only once."""
    sample = str(term.move_yx(110, 221))
    if "111;222" not in sample:
        return cache(term.move_yx)
    start, end = sample.split("111;222")
    return lambda y, x: f"{start}{y + 1};{x + 1}{end}"
