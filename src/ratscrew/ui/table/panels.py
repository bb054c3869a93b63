"""A player's end of the table: their name, count, deck, chances and keys."""

from ratscrew.engine.cards import DECK
from ratscrew.text import colours
from ratscrew.text.cells import Line, cut, paragraph, styled, width
from ratscrew.text.styles import ALERT, BOLD, FAINT, GOLD, UNSEEN, bold
from ratscrew.text.wording import count
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.draw.lettering import draw_large, lettering
from ratscrew.ui.draw.sprites import card_back, largest_cpu_face
from ratscrew.ui.table.layout import Layout
from ratscrew.ui.table.view import PlayerView, TableView

EMPTY_DECK = "Slap to get back in"
WARNING_ROWS = 3
WIDE_PANEL = 24  # cells
_COOLING = (colours.AMBER, colours.FIRE, colours.ALERT)  # a lamp that goes out


def draw_panel(canvas: Canvas, where: Layout, view: TableView, side: PlayerView) -> None:
    panel = where.panel(view.on_right(side.player))
    colour = view.look.colour(side.player)
    inside = panel.inset(1)
    if side.player == view.lit:
        canvas.fill_box(panel, colour.bright)
    # The same in and out of turn, so that a change of turn sends the terminal few cells.
    canvas.fill_box(panel.inset(_edge(panel), 1), colours.NIGHT)
    write_name(canvas, inside, view, side)
    canvas.centre_lines([styled(side.tag)], inside.below(1))
    number, deck, lamps, keys = _parts(panel, canvas.fine)
    draw_large(canvas, str(side.number), colour.bright, number.inset(1))
    if side.has_deck:
        canvas.centre_lines(
            [styled(count(side.number, "card"), UNSEEN)], inside.below(number.rows + 2)
        )
    if side.face:  # a CPU has no keys, which leaves room for its face
        deck = deck._replace(rows=deck.rows + 2)
        lamps = lamps._replace(row=lamps.row + 2)
    both = deck._replace(rows=deck.rows + lamps.rows)
    if side.large_key:
        _draw_large_key(canvas, both, side.large_key)
    elif side.warning:
        canvas.centre_lines(paragraph(side.warning, deck.width, ALERT), both)
    else:
        _draw_deck(canvas, deck, view, side)
    warning_needs_the_room = side.warning and deck.rows < WARNING_ROWS
    if side.chances[1] and not (side.large_key or warning_needs_the_room):
        _draw_lamps(canvas, lamps, view, side)
    lines = key_lines(side, keys.width)
    canvas.centre_lines(lines, keys.below(keys.rows - len(lines)))


def write_name(canvas: Canvas, box: Box, view: TableView, side: PlayerView) -> None:
    name = cut(side.name, box.width)
    ink = colours.BLACK if side.player == view.lit else view.look.colour(side.player).bright
    canvas.centre_lines([((name, bold(ink)),)], box)


def deck_box(where: Layout, on_right: bool) -> Box:
    """Where a deck lies, for the cards that fly to it."""
    _, deck, _, _ = _parts(where.panel(on_right), fine=True)
    return _card_in(deck)


def _draw_large_key(canvas: Canvas, box: Box, key: str) -> None:
    box = box.inset(1, 1)._replace(rows=min(box.rows - 2, box.width // 2))
    canvas.fill_box(box, colours.GOLD, corner=1)
    if not draw_large(canvas, key, colours.BLACK, box.inset(1, 1)):
        canvas.centre_lines([styled(key, bold(colours.BLACK))], box.below(box.rows // 2))


def _card_in(box: Box) -> Box:
    width = min(box.width - 2, box.rows * 5 // 4) | 1
    rows = min(box.rows, width * 3 // 4)
    return Box(box.x + (box.width - width + 1) // 2, box.row, width, rows)


def key_lines(side: PlayerView, room: int) -> list[Line]:
    """A line for each key: with what it does, if there is room."""
    lines = [styled(key, BOLD) + styled(f" {use:<5}", FAINT) for key, use in side.keys]
    return [line if width(line) <= room else line[:1] for line in lines]


def _edge(panel: Box) -> int:
    """The width of the border that lights up."""
    return 2 if panel.width >= WIDE_PANEL else 1


def _parts(panel: Box, fine: bool) -> tuple[Box, Box, Box, Box]:
    """The boxes for the count, the deck, the lamps with their label, and the keys."""
    inside = panel.inset(1)
    digits = (
        lettering("00", inside.width - 2, 2 * max(3 if fine else 5, panel.rows // 4), fine) or ()
    )
    number = inside.below(2)._replace(rows=(len(digits) + 1) // 2)
    keys = inside._replace(row=panel.bottom - 3, rows=2)
    lamp_rows = 2 + panel.rows // 16
    lamps = panel.inset(_edge(panel))._replace(row=keys.row - lamp_rows, rows=lamp_rows)
    deck = lamps._replace(row=number.bottom + 1, rows=lamps.row - number.bottom - 1)
    return number, deck, lamps, keys


def _draw_deck(canvas: Canvas, box: Box, view: TableView, side: PlayerView) -> None:
    if not side.has_deck or box.rows < 1:
        return
    if not side.number and view.rules.slap_in and not view.taken and not side.face:
        canvas.centre_lines(paragraph(EMPTY_DECK, box.width, GOLD), box)
        return
    if not canvas.fine:  # whole cells are too coarse for a deck or a face
        return
    if side.face and (face := largest_cpu_face(*side.face, box.width, 2 * box.rows)):
        canvas.draw_centred(face, box)
    elif side.number:
        card = _card_in(box)
        thickest = card.rows // 3
        thickness = round(thickest * side.number / len(DECK))
        colour = view.look.colour(side.player)
        back = card_back(card.width, 2 * card.rows - thickest, colour, thickness)
        canvas.draw(back, card.x, 2 * card.row)


def _draw_lamps(canvas: Canvas, box: Box, view: TableView, side: PlayerView) -> None:
    (left, given) = side.chances
    moment = view.moment
    step = min((box.width + 1) // 4, (box.width - 1) // given)  # none touches the lit border
    lamp_rows = max(1, (step - 1) // 2)  # about square
    box = box.below(max(0, box.rows - 1 - lamp_rows))
    x = box.x + (box.width - given * step + 2) // 2
    height = 2 * (box.rows - 1)
    for lamp in range(given):
        lamp_box = Box(x + lamp * step, box.row, step - 1, box.rows - 1)
        if lamp < left:
            canvas.fill_box(lamp_box, colours.GOLD)
        elif lamp == left and moment and moment.kind == "chance" and canvas.fine:
            canvas.fill_box(lamp_box, _COOLING[int(moment.share() * len(_COOLING))])
        elif canvas.fine:  # lower too, so that it is not told by its colour alone
            canvas.fill(lamp_box.x, 2 * box.row + height - 1, step - 1, 1, colours.DIM)
        else:
            canvas.centre_lines([(("○", FAINT),)], lamp_box.below(lamp_box.rows - 1))
    canvas.centre_lines([styled(count(left, "chance"), BOLD)], box.below(box.rows - 1))
