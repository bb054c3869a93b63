"""What an end screen shows, and where each part of it goes."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ratscrew.text import colours
from ratscrew.text.cells import GAP, Line, Size, paragraph, styled
from ratscrew.text.styles import BOLD, FAINT, GOLD, GOOD, UNSEEN
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.draw.signs import Face, draw_face
from ratscrew.ui.draw.victory import draw_victory, victory_rows
from ratscrew.ui.ending.parts import Part, Words
from ratscrew.ui.kit.hints import Hints, hint_lines

LEAST_FOR_PICTURES = Size(60, 14)
LEAST_FOR_PORTRAITS = 78  # cells
WIDEST = 150
NEXT_UP_WIDTH = 16  # cells, for the longest pattern's name


class Portrait(NamedTuple):
    face: Face
    name: str
    heading: str = ""  # such as "Next"
    about: str = ""


class EndView(NamedTuple):
    title: str
    colour: int
    parts: Sequence[Part]  # from the top down. The last are the first to be made smaller.
    opponent: Portrait | None = None  # on the left
    next_up: Portrait | None = None  # on the right
    news: Sequence[str] = ()  # an empty one keeps a row for news that may yet come
    corner: str = ""  # such as the seed


def draw_ending(canvas: Canvas, view: EndView, hints: Hints, key_rows: int, share: float) -> None:
    """`share` is how much of the animation is over, from 0 to 1."""
    body = canvas.box.inset(max(1, (canvas.width - WIDEST) // 2) if canvas.size.roomy else 0)
    keys = hint_lines(hints, body.width)
    canvas.centre_lines(keys, body.below(body.rows - len(keys)))
    draw_victory(canvas, view.title, view.colour)
    body = body._replace(rows=body.rows - key_rows).below(victory_rows(canvas))
    corner = styled(f" {view.corner}", FAINT._replace(paper=colours.BLACK)) if view.corner else ()
    canvas.write(corner, canvas.width - len(view.corner) - 1, 0)
    has_pictures = (
        canvas.width >= LEAST_FOR_PICTURES.width and canvas.size.height >= LEAST_FOR_PICTURES.height
    )
    if not has_pictures or canvas.width < LEAST_FOR_PORTRAITS:
        view = _without_portraits(view)
    news = [line for words in view.news for line in paragraph(words, body.width, GOOD) or [GAP]]
    if not has_pictures:
        canvas.centre_lines(_in_words(view.parts, list(filter(None, news)), body), body)
        return
    if canvas.size.roomy:
        canvas.write(styled(view.title, UNSEEN), canvas.width // 2, 0)
    body = body._replace(rows=body.rows - len(news))
    canvas.centre_lines(news, body._replace(row=body.bottom, rows=len(news)))
    body = body.inset(0, body.rows // 20)
    headline, *parts = view.parts
    if isinstance(headline, Words):  # it has the whole width, above any portraits
        lines = headline.lines(body.width)
        canvas.centre_lines(lines, body)
        body = body.below(len(lines) + (1 if body.rows > 13 else 0))
    else:
        parts.insert(0, headline)
    if view.opponent:
        portrait, body = body.split(min(body.width // 4 - 1, 3 * body.rows), gap=2)
        _draw_portrait(canvas, portrait, view.opponent)
    if view.next_up:
        body, card = body.split(body.width - max(NEXT_UP_WIDTH, body.width // 5) - 1, gap=1)
        card = card.inset(0, card.rows // 12)
        canvas.fill_box(card, colours.PANEL, corner=1)
        _draw_portrait(canvas, card, view.next_up)
    _draw_parts(canvas, body, parts, share)


def _without_portraits(view: EndView) -> EndView:
    """Who is next becomes a line of news, if there is no other."""
    news = view.news
    if (card := view.next_up) and not any(news):
        news = [f"{card.heading}: {card.name}, {card.about}"]
    return view._replace(news=news, opponent=None, next_up=None)


def _in_words(parts: Sequence[Part], news: list[Line], box: Box) -> list[Line]:
    """For a small window. A part that has no room is left out whole, the last one first."""
    lines: list[Line] = []
    for part in parts:
        more = part.lines(box.width)
        if not lines or len(lines + more + news) <= box.rows:
            lines += more
    return lines + news


def _draw_portrait(canvas: Canvas, box: Box, portrait: Portrait) -> None:
    if portrait.heading:
        canvas.centre_lines([styled(portrait.heading, GOLD)], box.below(box.rows // 12))
        box = box.below(1 + box.rows // 12)
    words = [styled(portrait.name, BOLD), *paragraph(portrait.about, box.width, FAINT)]
    # A face is about five rows tall for each eight cells of its width.
    face_rows = min(box.rows - len(words), box.width * 5 // 8)
    box = box.below((box.rows - face_rows - len(words)) // 2)
    draw_face(canvas, portrait.face, box._replace(rows=face_rows))
    canvas.centre_lines(words, box.below(face_rows))


def _draw_parts(canvas: Canvas, box: Box, parts: Sequence[Part], share: float) -> None:
    """Each gets the rows that it needs. Spare rows go to gaps first, and then to the pictures."""
    rows = [part.least_rows(box.width) for part in parts]
    for at in reversed(range(len(parts))):
        if sum(rows) > box.rows:
            rows[at] = min(rows[at], len(parts[at].lines(box.width)))
    gaps = min(len(parts) - 1, max(0, box.rows - sum(rows)))
    spare = max(0, box.rows - sum(rows) - gaps)
    growth = sum(part.growth for part in parts)
    for at, part in enumerate(parts):
        if part.growth:
            more = min(part.most_rows - rows[at], math.ceil(spare * part.growth / growth))
            rows[at] += more
            spare -= more
            growth -= part.growth
    top = box.row + (box.rows - sum(rows) - gaps + 1) // 2
    for at, (part, tall) in enumerate(zip(parts, rows, strict=True)):
        own = box._replace(row=top, rows=tall)
        if tall >= part.least_rows(box.width):
            part.draw(canvas, own, share)
        else:
            canvas.centre_lines(part.lines(box.width), own)
        has_a_gap_below = at >= len(parts) - 1 - gaps
        top += tall + 1 if has_a_gap_below else tall
