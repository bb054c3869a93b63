"""Turns a frame into the text that changes the screen from the last frame to this one."""

from collections.abc import Callable, Container, Iterator
from functools import cache
from itertools import compress, count
from operator import ne
from typing import NamedTuple

from blessed import Terminal

from ratscrew.terminal.palette import Palette, Pen
from ratscrew.text.cells import GAP, POLL_INPUT, Frame, Line, Span, columns
from ratscrew.text.charset import Charset

# A terminal that knows this mode shows a frame all at once. Others ignore it.
_BEGIN_FRAME = "\x1b[?2026h"
_END_FRAME = "\x1b[?2026l"


class _Row(NamedTuple):
    line: Line
    spans: dict[int, Span]  # by the column where they start
    by_end: dict[int, Span]
    cursor: int | None = None  # the column where it is to rest


# Changes are sent in the order of these fields. A terminal paints as it reads, so what the players
# watch goes first. Pixels go a colour at a time, since a move takes fewer bytes than a new colour.
_Change = tuple[bool, int, int, int, int, int, Span]  # is unwatched, paper, ink, y, x, end, span


class _Painting(NamedTuple):
    frame: Frame | None
    rows: list[_Row]
    data: bytes  # what leads to it from the one before


_EMPTY = _Row(GAP, {}, {})


class Painter:
    """Paints whole-window frames. It calls `listen` between rows, so that no key waits."""

    def __init__(self, term: Terminal, palette: Palette, charset: Charset):
        self.charset = charset
        self._palette = palette
        self._move = _mover(term)
        self._right = cache(term.move_right)
        self._clear = str(term.normal + term.clear)
        self._wrap_on = str(term.smam)
        self._wrap_off = str(term.rmam)
        self.forget()

    def forget(self) -> None:
        """Has all of the next frame painted, since something else may have drawn on the screen."""
        self._shown = _Painting(None, [], b"")
        self._prepared: _Painting | None = None
        self._replaced: _Painting | None = None

    def paint(self, frame: Frame, listen: Callable[[], object]) -> bytes:
        def never_give_up() -> bool:
            listen()
            return False

        painting = self._prepared
        if painting is None or painting.frame != frame:
            if frame == self._shown.frame:
                return b""
            painting = self._work_out(frame, never_give_up)
            assert painting
        self._prepared = None
        self._replaced = self._shown  # freeing it now would hold up the new frame
        self._shown = painting
        return painting.data

    def prepare(self, frame: Frame, listen: Callable[[], object]) -> None:
        """Works out a frame that may come next. It gives up as soon as anything is heard."""
        self._replaced = None
        if self._prepared is None or self._prepared.frame != frame:
            self._prepared = self._work_out(frame, listen)

    def _work_out(self, frame: Frame, give_up: Callable[[], object]) -> _Painting | None:
        rows: list[_Row] = []
        changes: list[_Change] = []
        shown = self._shown.rows
        watched = getattr(frame, "watched_columns", ())
        for line in frame:
            y = len(rows)
            old = shown[y] if y < len(shown) else _EMPTY
            if line is not POLL_INPUT and old.line == line:
                rows.append(old)
                continue
            if line is not POLL_INPUT:
                edges = columns(line)
                spans = dict(zip(edges, line, strict=False))
                cursor = next((x for x, (_, style) in spans.items() if style.cursor), None)
                rows.append(_Row(line, spans, dict(zip(edges[1:], line, strict=True)), cursor))
                changes += _changes_in(y, line, edges, old, watched)
            if give_up():
                return None
        changes.sort()
        text = self._text_for(changes)
        if self._shown.frame is None:
            text = self._clear + text
        if text:
            # For braille displays and input methods. The lowest wins, since a hint is chosen last.
            rests = [
                self._move(y, row.cursor) for y, row in enumerate(rows) if row.cursor is not None
            ]
            text = _BEGIN_FRAME + text + "".join(rests[-1:]) + _END_FRAME
        return _Painting(frame, rows, text.encode(self.charset.encoding, "replace"))

    def _text_for(self, changes: list[_Change]) -> str:
        out = []
        pen = Pen()
        wrapping = False
        cursor: tuple[int, int] | None = None
        after_pixels = 0  # the cursor's column, if it is sure: the width of a letter may not be
        move = self._move
        change_pen = self._palette.change
        charset = self.charset
        for _, _, _, y, x, end, (text, style) in changes:
            if (y, x) != cursor and not (style.wraps and wrapping):
                out.append(
                    self._right(x - after_pixels)
                    if cursor and cursor[0] == y and 0 < after_pixels < x
                    else move(y, x)
                )
            if style.wraps != wrapping:
                wrapping = style.wraps
                out.append(self._wrap_on if wrapping else self._wrap_off)
            codes, pen = change_pen(pen, style)
            if pen.hidden and not self._palette.can_hide:
                text = " " * (end - x)
            out += codes, charset.writable(text) if charset.wide_ambiguous else text
            # Terminals disagree on the width of joined characters.
            after_pixels = end if style.ink is None or text[0] == "▄" else 0
            cursor = None if "\u200d" in text else (y, end)
        if pen != Pen():
            out.append(self._palette.normal)
        if wrapping:
            out.append(self._wrap_off)
        return "".join(out) if charset.wide_ambiguous else charset.writable("".join(out))


def _changes_in(
    y: int, line: Line, edges: list[int], old: _Row, watched: Container[int]
) -> Iterator[_Change]:
    starting_at = old.spans.get
    ending_at = old.by_end.get
    for at in compress(count(), map(ne, line, map(starting_at, edges))):
        text, style = span = line[at]
        x = edges[at]
        end = edges[at + 1]
        paper = ink = 0
        if style.ink is None or text[0] == "▄":
            paper = style.paper or 0
            ink = style.ink or 0
        if (before := starting_at(x)) and before[1] == style:
            x += _already_there(span, before)
        if (before := ending_at(end)) and before[1] == style:
            end -= _already_there(span, before)
        if x < end:
            if end - x < edges[at + 1] - edges[at]:
                span = text[0] * (end - x), style
            yield x not in watched, paper, ink, y, x, end, span


def _already_there(new: Span, old: Span) -> int:
    """How many cells of a run of pixels are on the screen, from a run with one end in common."""
    text, style = new
    return len(old[0]) if not style.wraps and {*text, *old[0]} in ({" "}, {"▄"}) else 0


def _mover(term: Terminal) -> Callable[[int, int], str]:
    """blessed takes as long over one cursor move as we do over a frame, so ask it only once."""
    sample = str(term.move_yx(110, 221))
    if "111;222" not in sample:
        return cache(term.move_yx)
    start, end = sample.split("111;222")
    return lambda y, x: f"{start}{y + 1};{x + 1}{end}"
