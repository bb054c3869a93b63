"""A player's end of the table: their name, count, deck, chances and keys."""

from ratscrew.text import colours
from ratscrew.text.cells import Line, cells, cut, paragraph, styled
from ratscrew.text.styles import ALERT, BOLD, FAINT, GOLD, Style, bold
from ratscrew.text.wording import count
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.draw.lettering import draw_large, lettering
from ratscrew.ui.draw.sprites import card_back, largest_cpu_face
from ratscrew.ui.kit.hints import hint_line
from ratscrew.ui.table.layout import Layout
from ratscrew.ui.table.view import PlayerView, TableView

EMPTY_DECK = "Slap to get back in"
LEAST_DECK_ROWS = 5
WIDE_PANEL = 24  # cells
_COOLING = (colours.GOLD, colours.AMBER, colours.FIRE, colours.ALERT)  # a lamp that goes out


def draw_panel(canvas: Canvas, where: Layout, view: TableView, side: PlayerView) -> None:
    panel = where.panel(view.on_right(side.player))
    colour = view.look.colour(side.player)
    inside = panel.inset(1)
    if side.lit:
        canvas.fill_box(panel, colour.bright)
    # The same in and out of turn, so that a change of turn sends the terminal few cells.
    canvas.fill_box(panel.inset(_edge(panel), 1), colours.NIGHT)
    write_name(canvas, inside, side, colour.bright)
    canvas.centre_lines([styled(side.tag)], inside.below(1))
    number, deck, lamps, keys = _parts(panel)
    draw_large(canvas, str(side.number), colour.bright, number.inset(1))
    if side.has_deck:
        canvas.centre_lines(
            [styled(count(side.number, "card"), FAINT)], inside.below(number.rows + 2)
        )
    if side.face:  # a CPU has no keys, which leaves room for its face
        deck = deck._replace(rows=deck.rows + 2)
        lamps = lamps._replace(row=lamps.row + 2)
    if deck.rows < LEAST_DECK_ROWS:  # the deck and the lamps take turns in one place
        deck = lamps = deck._replace(rows=deck.rows + lamps.rows)
    if side.warning:
        canvas.centre_lines(paragraph(side.warning, inside.width, ALERT), lamps._replace(rows=4))
    elif side.chances[1]:
        _draw_lamps(canvas, lamps, view, side)
    if deck != lamps or not (side.warning or side.chances[1]):
        _draw_deck(canvas, deck, view, side)
    lines = key_lines(side, keys.width)
    canvas.centre_lines(lines, keys.below(keys.rows - len(lines)))


def write_name(canvas: Canvas, box: Box, side: PlayerView, colour: int) -> None:
    name = cut(side.name, box.width)
    canvas.centre_lines([((name, bold(colours.BLACK if side.lit else colour)),)], box)


def deck_box(where: Layout, on_right: bool) -> Box:
    """Where a deck lies, for the cards that fly to it."""
    _, deck, lamps, _ = _parts(where.panel(on_right))
    return _card_in(
        deck._replace(rows=deck.rows + lamps.rows) if deck.rows < LEAST_DECK_ROWS else deck
    )


def _card_in(box: Box) -> Box:
    width = min(box.width - 2, box.rows * 3 // 2) | 1
    rows = min(box.rows, width * 3 // 4)
    return Box(box.x + (box.width - width + 1) // 2, box.row, width, rows)


def key_lines(side: PlayerView, room: int) -> list[Line]:
    """A line for each key: with what it does, if there is room."""
    if any(cells(f"{key} {use}") > room for key, use in side.keys):
        return [styled(key, BOLD) for key, _ in side.keys]
    return [hint_line(((key, use.ljust(5)),)) for key, use in side.keys]


def _edge(panel: Box) -> int:
    """The width of the border that lights up."""
    return 2 if panel.width >= WIDE_PANEL else 1


def _parts(panel: Box) -> tuple[Box, Box, Box, Box]:
    """The boxes for the count, the deck, the lamps with their label, and the keys."""
    inside = panel.inset(1)
    digits = lettering("00", inside.width - 2, 2 * (panel.rows * 3 // 10), True) or ()
    number = inside.below(2)._replace(rows=max(5, (len(digits) + 1) // 2))
    keys = inside._replace(row=panel.bottom - 3, rows=2)
    lamp_rows = 1 + max(1, panel.rows // 9)
    lamps = panel.inset(_edge(panel))._replace(row=keys.row - lamp_rows, rows=lamp_rows)
    deck = lamps._replace(row=number.bottom + 1, rows=lamps.row - number.bottom - 1)
    return number, deck, lamps, keys


def _draw_deck(canvas: Canvas, box: Box, view: TableView, side: PlayerView) -> None:
    if not side.has_deck or box.rows < 1:
        return
    if not side.number and view.rules.slap_in and not view.taken and not side.face:
        canvas.centre_lines(paragraph(EMPTY_DECK, box.width, GOLD), box)
        return
    if (
        canvas.fine
        and side.face
        and (face := largest_cpu_face(*side.face, box.width, 2 * box.rows))
    ):
        canvas.draw_centred(face, box)
        return
    if not side.number:
        return
    colour = view.look.colour(side.player)
    card = _card_in(box)
    if canvas.fine:
        thickness = side.number * card.rows // 100
        back = card_back(card.width, 2 * card.rows - 1 - card.rows // 6, colour, thickness)
        canvas.draw(back, card.x, 2 * card.row)
    else:
        canvas.write_lines([(("▒" * card.width, Style(colour.bright)),)] * (card.rows - 1), card)


def _draw_lamps(canvas: Canvas, box: Box, view: TableView, side: PlayerView) -> None:
    (left, given) = side.chances
    moment = view.moment
    step = (box.width + 1) // 4
    if box.rows > step + 1:
        box = box._replace(row=box.row + 1, rows=step + 1)
    x = box.x + (box.width - given * step + 2) // 2
    height = 2 * (box.rows - 1)
    for lamp in range(given):
        lamp_box = Box(x + lamp * step, box.row, step - 1, box.rows - 1)
        if lamp < left:
            canvas.fill_box(lamp_box, colours.TEXT)
        elif lamp == left and moment and moment.kind == "chance" and canvas.fine:
            canvas.fill_box(lamp_box, _COOLING[int(moment.share() * len(_COOLING))])
        elif canvas.fine:  # lower too, so that it is not told by its colour alone
            canvas.fill(lamp_box.x, 2 * box.row + height - 1, step - 1, 1, colours.DIM)
        else:
            canvas.centre_lines([(("○", FAINT),)], lamp_box.below(lamp_box.rows - 1))
    canvas.centre_lines([styled(count(left, "chance"), BOLD)], box.below(box.rows - 1))
