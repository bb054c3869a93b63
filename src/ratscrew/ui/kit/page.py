"""The frame of every screen that is not the table: a heading, a body and the keys."""

from ratscrew.engine.cards import parse_cards
from ratscrew.engine.patterns import PATTERNS
from ratscrew.text import colours
from ratscrew.text.cells import SMALLEST, Frame, Line, Size, cut, pad, paragraph, wrap
from ratscrew.text.styles import ALERT, BOLD, GOLD, Style
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.draw.cards import draw_example
from ratscrew.ui.draw.lettering import draw_large
from ratscrew.ui.draw.look import Look
from ratscrew.ui.draw.scenery import draw_desert
from ratscrew.ui.kit.hints import Hints, hint_lines

TALL = 32  # rows from which a page has a picture for its heading
WIDEST_BODY = 156
MOST_NOTICE_ROWS = 3
SANDWICH = PATTERNS["sandwich"].example
PICTURE_FROM = 120  # columns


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


def beside_the_picture(body: Box) -> Box:
    """What a picture leaves of the body. A narrow one has no picture."""
    return body._replace(width=max(80, body.width * 3 // 5)) if body.width >= PICTURE_FROM else body


def draw_picture(canvas: Canvas, body: Box, cards: str, look: Look) -> Box:
    """Draws these cards or a sandwich, if there is room, and gives the box that is left."""
    rest = beside_the_picture(body)
    _, picture = body.split(rest.width, gap=2)
    draw_example(canvas, parse_cards(cards or SANDWICH), look, picture)
    return rest


def draw_lead(canvas: Canvas, body: Box, lines: list[Line]) -> Box:
    """Writes lines at the top of the body, and gives the box below them."""
    canvas.write_lines(lines, body)
    return body.below(len(lines) + (1 if canvas.size.roomy else 0))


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


def band_lines(text: str, style: Style, room: int, most: int) -> list[Line]:
    """The text on a band from edge to edge, cut off if it needs more than `most` rows."""
    rows = list(wrap(text, room - 1)) if text else []
    if len(rows) > most:
        rows[most - 1 :] = [" ".join(rows[most - 1 :])]
    return [((pad(f" {row}", room), style),) for row in rows]


def with_notice(frame: Frame, notice: str, width: int) -> Frame:
    """The frame with its top rows given to a notice. The table has a place of its own for one."""
    rows = band_lines(notice, ALERT, width, MOST_NOTICE_ROWS)
    return rows + list(frame)[len(rows) :]
