"""A player's end of the table: their name, count, deck or badge, and keys."""

from ratscrew.engine.cards import DECK
from ratscrew.text import colours
from ratscrew.text.cells import Line, cut, styled
from ratscrew.text.styles import ALERT, BOLD, FAINT, GOLD, UNSEEN, Style, bold
from ratscrew.text.wording import count
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.draw.cards import draw_back
from ratscrew.ui.draw.lettering import draw_large, lettering
from ratscrew.ui.draw.signs import draw_cross, draw_face, draw_sign
from ratscrew.ui.table.layout import NARROWEST_PANEL, Layout
from ratscrew.ui.table.view import Badge, PlayerView, TableView

NOTE_ROWS = 2
KEY_ROWS = 2
FACE_ROWS = 5  # at the least
SIGN_ROWS = 3  # at the least
ROOMY_BODY = 5  # rows
WIDE_PANEL = 24  # cells
LAST_CARDS = 3  # from so few, each card is drawn
LAST_CARDS_ROWS = 2  # under a CPU's face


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
    if cards and number.rows > 1:
        draw_large(canvas, str(side.cards), colour.bright, number)
        canvas.centre_lines([styled(cards, UNSEEN)], inside.below(number.bottom - inside.row))
    else:
        canvas.centre_lines([styled(cards, BOLD)], inside.below(2))
        body = body.below(number.row + 1 - body.row)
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
    keeps_rows_for_a_note = not badge and body.rows >= ROOMY_BODY  # so the deck stays still
    picture = body._replace(rows=body.rows - (NOTE_ROWS if keeps_rows_for_a_note else len(lines)))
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
    """A line for each key, with what it does. A held card lights up the first."""
    lines = [
        styled(key, BOLD._replace(paper=colours.NIGHT))
        + styled(f" {use:<5}", FAINT._replace(paper=colours.NIGHT))
        for key, use in side.keys
    ]
    if side.ready:
        canvas.erase_text(box._replace(rows=1))
        canvas.fill_box(box._replace(rows=1), colours.CARD)
        words = "◀ ready" if view.on_right(side.player) else "ready ▶"
        canvas.centre_lines([styled(words, Style(colours.BLACK, bold=True))], box)
        lines = lines[-1:]
    with_the_edges = box.inset(-1) if box.width < NARROWEST_PANEL else box
    canvas.centre_lines(lines, with_the_edges.below(box.rows - len(lines)))


def deck_box(where: Layout, on_right: bool) -> Box:
    """Where a deck lies, for the cards that fly to it."""
    _, body, _ = _parts(where.panel(on_right), fine=True)
    return _card_in(body._replace(rows=max(2, body.rows - NOTE_ROWS)))


def _draw_cost(canvas: Canvas, box: Box, badge: Badge, ink: int) -> None:
    if badge.cards_lost and draw_large(canvas, f"-{badge.cards_lost}", ink, box):
        return
    rows = min(box.rows - 1, (box.width - 2) // 2)
    if rows > 2:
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
    keys = inside._replace(row=panel.bottom - 1 - KEY_ROWS, rows=KEY_ROWS)
    most_rows = min(max(3 if fine else 5, panel.rows // 4), keys.row - number.row - NOTE_ROWS - 1)
    digits = lettering("00", number.width, 2 * most_rows, fine) or ("",)
    number = number._replace(rows=(len(digits) + 1) // 2)
    body = inside._replace(row=number.bottom, rows=keys.row - number.bottom)
    return number, body.below(1 if body.rows > NOTE_ROWS else 0), keys


def _draw_deck(canvas: Canvas, box: Box, view: TableView, side: PlayerView) -> None:
    colour = view.look.colour(side.player)
    if side.cards is None or box.rows < 1:
        return
    if side.cards <= LAST_CARDS:
        if side.face and box.rows >= FACE_ROWS + LAST_CARDS_ROWS:
            face = box._replace(rows=max(FACE_ROWS, box.rows // 2))
            draw_face(canvas, side.face, face)
            box = box.below(face.rows)
        _draw_last_cards(canvas, box, side.cards, colour.bright)
    elif not (side.face and draw_face(canvas, side.face, box)):
        card = _card_in(box)
        if side.ready:  # its top card is on the way out
            canvas.fill_box(card._replace(rows=card.rows - card.rows // 5), colour.dark, corner=1)
            x = box.x - 1 if view.on_right(side.player) else box.x + box.width + 1 - card.width
            card = card._replace(x=x)
        draw_back(canvas, card, colour, side.cards / len(DECK))


def _draw_last_cards(canvas: Canvas, box: Box, cards: int, ink: int) -> None:
    """Each card apart, on red. An empty hand is a broken line where they lay."""
    box = box.inset(1 if box.width > NARROWEST_PANEL else 0)._replace(
        rows=min(box.rows, box.width // 3 + 1)
    )
    canvas.fill_box(box, colours.NEARLY_OUT)
    wide = (box.width - 1) // LAST_CARDS - 1
    margin = (2 * box.rows + 2) // 5 if canvas.fine else 2 * (box.rows // 4)  # pixels
    x = box.x + (box.width - cards * (wide + 1) + 1) // 2
    for at in range(cards):
        canvas.fill(x + at * (wide + 1), 2 * box.row + margin, wide, 2 * (box.rows - margin), ink)
    if not cards:
        dash = 1 if canvas.fine else 2  # pixels down
        for x in range(box.x, box.x + box.width, 2):
            for y in (2 * box.row, 2 * box.bottom - dash):
                canvas.fill(x, y, 1, dash, colours.RED)
