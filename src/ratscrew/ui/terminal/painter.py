"""Turns a frame into the text that changes the screen from the last frame to this one."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from itertools import zip_longest

from blessed import Terminal

from ratscrew.ui.terminal.palette import Palette
from ratscrew.ui.text import GAP, Line, width, writable


class Painter:
    def __init__(self, term: Terminal, palette: Palette, encoding: str, ascii_only: bool):
        self._change = palette.change
        self._move = _mover(term)
        self._text = lru_cache(4096)(partial(writable, encoding=encoding, ascii_only=ascii_only))
        self._clear, self._clear_eol = str(term.normal + term.clear), str(term.clear_eol)
        self._shown: Sequence[Line] | None = None

    def forget(self) -> None:
        """Something else may have drawn on the screen, so paint all of the next frame."""
        self._shown = None

    def paint(self, lines: Sequence[Line], top: int, left: int) -> str:
        out = [self._clear] if self._shown is None else []
        change, as_text, style = self._change, self._text, ""
        for y, (old, new) in enumerate(zip_longest(self._shown or (), lines, fillvalue=GAP), top):
            if old == new:
                continue
            start, end, old_end = 0, len(new), len(old)
            most = min(end, old_end)
            while start < most and old[start] == new[start]:
                start += 1
            while end > start < old_end and old[old_end - 1] == new[end - 1]:
                end, old_end = end - 1, old_end - 1
            if shrink := width(old[start:old_end]) - width(new[start:end]):
                end = len(new)  # the rest is the same, but it has moved
            out.append(self._move(y, left + width(new[:start])))
            for text, wanted in new[start:end]:
                if wanted != style:
                    out.append(change(style, wanted))
                    style = wanted
                out.append(as_text(text))
            if shrink > 0:
                out += change(style, ""), self._clear_eol
                style = ""
        self._shown = lines
        return "".join(out) + change(style, "")


def _mover(term: Terminal) -> Callable[[int, int], str]:
    """blessed takes as long over one cursor move as we do over a frame, so ask it only once."""
    sample = str(term.move_yx(110, 221))
    if "111;222" not in sample:
        return cache(term.move_yx)
    start, end = sample.split("111;222")
    return lambda y, x: f"{start}{y + 1};{x + 1}{end}"
