"""A player's end of the table: their name, count, deck or badge, and keys."""

from ratscrew.engine.cards import DECK
from ratscrew.text import colours
from ratscrew.text.cells import Line, cut, styled, width
from ratscrew.text.styles import ALERT, BOLD, FAINT, GOLD, UNSEEN, Style, bold
from ratscrew.text.wording import count
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.draw.cards import draw_back
from ratscrew.ui.draw.lettering import draw_large, lettering
from ratscrew.ui.draw.signs import draw_cross, draw_face, draw_sign
from ratscrew.ui.table.layout import Layout
from ratscrew.ui.table.view import Badge, PlayerView, TableView

NOTE_ROWS = 2
KEY_ROWS = 2
FACE_ROWS = 5  # at the least
SIGN_ROWS = 3  # at the least
ROOMY_BODY = 6  # rows
WIDE_PANEL = 24  # cells


def draw_panel(canvas: Canvas, where: Layout, view: TableView, side: PlayerView) -> None:
    panel = where.panel(view.on_right(side.player))
    colour = view.look.colour(side.player)
    inside = panel.inset(1)
    canvas.erase_text(panel)
    canvas.fill_box(panel, colour.bright if side.player == view.lit else colours.FELT)
    if side.player != view.lit:  # not every player's colour can be read on the felt
        canvas.fill_box(panel.inset(_edge(panel))._replace(rows=1), colours.NIGHT)
    # The same in and out of turn, so that a change of turn sends the terminal few cells.
    canvas.fill_box(panel.inset(_edge(panel), 1), colours.NIGHT)
    if panel.width >= WIDE_PANEL:  # so does leaving out the long edge that is far from the pile
        x = panel.x + panel.width - _edge(panel) if view.on_right(side.player) else 0
        canvas.fill_box(panel.inset(0, 1)._replace(x=x, width=_edge(panel)), colours.NIGHT)
    write_name(canvas, inside, view, side)
    canvas.centre_lines([styled(side.tag)], inside.below(1))
    number, body, keys = _parts(panel, canvas.fine)
    if side.face:  # a CPU has no keys, which leaves room for its face
        body = body._replace(rows=body.rows + KEY_ROWS)
    cards = "" if side.cards is None else count(side.cards, "card")
    if not cards or (side.badge and body.rows < ROOMY_BODY):  # the badge needs the count's room
        canvas.centre_lines([styled(cards, BOLD)], number)
        body = body.below(-number.rows)
    else:
        draw_large(canvas, str(side.cards), colour.bright, number)
        canvas.centre_lines([styled(cards, UNSEEN)], inside.below(number.rows + 2))
    _draw_body(canvas, body, view, side)
    draw_keys(canvas, keys, view, side)


def _draw_body(canvas: Canvas, body: Box, view: TableView, side: PlayerView) -> None:
    """Draws a picture, with up to two lines of words under it."""
    badge = side.badge
    lines = note_lines(side)
    if badge and side.face and body.rows >= FACE_ROWS + SIGN_ROWS + NOTE_ROWS:
        face_rows = max(FACE_ROWS, (body.rows - NOTE_ROWS) // 2)
        draw_face(canvas, side.face, body._replace(rows=face_rows))
        body = body.below(face_rows)
    picture = body._replace(rows=body.rows - (len(lines) if badge else NOTE_ROWS))
    if side.large_key:
        _draw_large_key(canvas, picture, side.large_key)
    elif badge is None:
        _draw_deck(canvas, picture, view, side)
    elif badge.is_a_take:
        draw_sign(
            canvas, badge.sign, colours.GOLD if badge.sign == "crown" else colours.CARD, picture
        )
    else:
        _draw_cost(canvas, picture, badge, wrong_colour(view))
    words = body.below(body.rows - len(lines))
    canvas.fill_box(words, colours.NIGHT)
    canvas.centre_lines(lines, words)


def note_lines(side: PlayerView) -> list[Line]:
    """The words that matter most just now."""
    badge = side.badge
    if badge and not badge.is_a_take:
        return [((line, bold(colours.RED)),) for line in badge.note]
    if side.warning:
        return [styled(line, ALERT) for line in side.warning]
    if badge:
        return [styled(line, BOLD) for line in side.note or badge.note]
    return [styled(line, GOLD) for line in side.note]


def wrong_colour(view: TableView) -> int:
    return colours.GOLD if view.gentle else colours.WRONG


def write_name(canvas: Canvas, box: Box, view: TableView, side: PlayerView) -> None:
    name = cut(side.name, box.width)
    ink = colours.BLACK if side.player == view.lit else view.look.colour(side.player).bright
    canvas.centre_lines([((name, bold(ink)),)], box)


def draw_keys(canvas: Canvas, box: Box, view: TableView, side: PlayerView) -> None:
    """A line for each key, with what it does if there is room. A held card lights up the first."""
    lines = [styled(key, BOLD) + styled(f" {use:<5}", FAINT) for key, use in side.keys]
    lines = [line if width(line) <= box.width else line[:1] for line in lines]
    if side.ready:
        canvas.erase_text(box._replace(rows=1))
        canvas.fill_box(box._replace(rows=1), colours.CARD)
        words = "◀ ready" if view.on_right(side.player) else "ready ▶"
        canvas.centre_lines([styled(words, Style(colours.BLACK, bold=True))], box)
        lines = lines[-1:]
    canvas.centre_lines(lines, box.below(box.rows - len(lines)))


def deck_box(where: Layout, on_right: bool) -> Box:
    """Where a deck lies, for the cards that fly to it."""
    _, body, _ = _parts(where.panel(on_right), fine=True)
    return _card_in(body._replace(rows=body.rows - NOTE_ROWS))


def _draw_cost(canvas: Canvas, box: Box, badge: Badge, ink: int) -> None:
    if badge.cards_lost and draw_large(canvas, f"-{badge.cards_lost}", ink, box):
        return
    rows = min(box.rows - 1, (box.width - 2) // 2)
    draw_cross(canvas, box.inset((box.width - 2 * rows) // 2)._replace(rows=rows), ink)


def _draw_large_key(canvas: Canvas, box: Box, key: str) -> None:
    box = box._replace(rows=min(box.rows, box.width * 2 // 3))
    canvas.fill_box(box, colours.GOLD, corner=1)
    if not draw_large(canvas, key, colours.BLACK, box.inset(1)):
        canvas.centre_lines([styled(key, bold(colours.BLACK))], box.below(box.rows // 2))


def _card_in(box: Box) -> Box:
    width = min(box.width - 3, max(4, box.rows * 5 // 4)) | 1
    rows = min(box.rows, (width * 3 + 1) // 4)
    return Box(box.x + (box.width - width + 1) // 2, box.row, width, rows)


def _edge(panel: Box) -> int:
    """The width of the border that lights up."""
    return 2 if panel.width >= WIDE_PANEL else 1


def _parts(panel: Box, fine: bool) -> tuple[Box, Box, Box]:
    """The boxes for the count, for the deck with its note, and for the keys."""
    inside = panel.inset(_edge(panel))
    margin = 1 if fine or inside.width > len("00000 00000") + 1 else 0
    number = inside.inset(margin).below(2)
    digits = lettering("00", number.width, 2 * max(3 if fine else 5, panel.rows // 4), fine) or ()
    number = number._replace(rows=(len(digits) + 1) // 2)
    keys = inside._replace(row=panel.bottom - 1 - KEY_ROWS, rows=KEY_ROWS)
    body = inside._replace(row=number.bottom + 1, rows=keys.row - number.bottom - 1)
    return number, body, keys


def _draw_deck(canvas: Canvas, box: Box, view: TableView, side: PlayerView) -> None:
    if side.face:
        draw_face(canvas, side.face, box._replace(rows=max(FACE_ROWS, box.rows)))
    elif side.cards:
        card = _card_in(box)
        colour = view.look.colour(side.player)
        if side.ready:  # its top card is on the way out
            canvas.fill_box(card._replace(rows=card.rows - card.rows // 5), colour.dark, corner=1)
            x = box.x - 1 if view.on_right(side.player) else box.x + box.width + 1 - card.width
            card = card._replace(x=x)
        draw_back(canvas, card, colour, side.cards / len(DECK))
