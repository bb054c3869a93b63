"""The frame of every screen that is not the table: a heading, a body and the keys."""

from collections.abc import Iterator

from ratscrew.text import colours
from ratscrew.text.cells import POLL_INPUT, SMALLEST, Frame, Line, Size, cut, pad, paragraph, wrap
from ratscrew.text.styles import ALERT, BOLD, GOLD
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.draw.lettering import draw_large
from ratscrew.ui.draw.scenery import draw_desert
from ratscrew.ui.kit.hints import Hints, hint_lines

TALL = 32  # rows from which a page has a picture for its heading
WIDEST_BODY = 132
MOST_NOTICE_ROWS = 3


def body_of(size: Size, hints: Hints) -> Box:
    """The part of the window between the heading and the keys."""
    margin = max(2, (size.width - WIDEST_BODY) // 2) if size.roomy else 0
    top = _heading_rows(size) + 1 if size.roomy else 1
    room = size.width - 2 * margin
    return Box(margin, top, room, size.height - top - len(hint_lines(hints, room)))


def draw_page(canvas: Canvas, title: str, hints: Hints) -> Box:
    """Draws the heading and the keys, and gives the box between them."""
    body = body_of(canvas.size, hints)
    heading = canvas.box._replace(rows=_heading_rows(canvas.size))
    if heading.rows > 1:
        draw_desert(canvas, heading.rows)
    else:
        canvas.fill_box(heading, colours.HEADING)
    title_box = Box(body.x, 1, body.width, 5)
    if not (heading.rows > 1 and draw_large(canvas, title, colours.GOLD, title_box)):
        canvas.write(((cut(title, body.width), GOLD),), body.x, heading.rows // 3)
    draw_hints(canvas, hints)
    return body


def draw_hints(canvas: Canvas, hints: Hints) -> None:
    body = body_of(canvas.size, hints)
    lines = hint_lines(hints, body.width)
    canvas.write_lines(lines, body._replace(row=body.bottom, rows=len(lines)))


def _heading_rows(size: Size) -> int:
    return 9 if size.roomy and size.height >= TALL else 1


def reading_words(done: int, total: int) -> str:
    return f"Reading the saved games: {done:,} of {total:,}" if done else ""


def too_small(size: Size) -> Frame:
    canvas = Canvas.of(size, fine=False)
    text = f"Paused: the window is too small. It needs {SMALLEST.width}x{SMALLEST.height}."
    lines = paragraph(text, size.width, BOLD)
    canvas.centre_lines(lines, canvas.box.below(max(0, size.height - len(lines)) // 2))
    return canvas


class WithNotice:
    """A frame whose top rows are given to a notice. At the table they hold no card."""

    def __init__(self, frame: Frame, notice: str, width: int):
        self.frame = frame
        self.notice = notice
        self._width = width

    def __eq__(self, other: object) -> bool:
        return isinstance(other, WithNotice) and vars(self) == vars(other)

    def __iter__(self) -> Iterator[Line]:
        rows = wrap(self.notice, self._width - 2)
        if len(rows) > MOST_NOTICE_ROWS:
            rows[MOST_NOTICE_ROWS - 1 :] = [" ".join(rows[MOST_NOTICE_ROWS - 1 :])]
        for line in self.frame:
            if rows and line is not POLL_INPUT:
                text = f" {cut(rows.pop(0), self._width - 2)}"
                line = ((pad(text, self._width), ALERT),)
            yield line
