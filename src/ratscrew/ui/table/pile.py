"""The middle of the table: the pile, the burned cards, and all that moves there."""

from ratscrew.text import colours
from ratscrew.text.cells import styled
from ratscrew.text.styles import FAINT
from ratscrew.text.wording import card_name, whose
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.draw.cards import draw_card, draw_face_down, draw_small_card
from ratscrew.ui.draw.motion import SWEEP, Moment, between
from ratscrew.ui.draw.sprites import NOBODY, Face, card_back
from ratscrew.ui.table.hands import draw_race, draw_wrong_slaps
from ratscrew.ui.table.layout import Layout
from ratscrew.ui.table.panels import deck_box
from ratscrew.ui.table.view import TableView

GATHERED = SWEEP + 130  # ms into a take, by when its cards lie in one stack
SMALL_CARD_WIDTH = 5


def draw_middle(canvas: Canvas, where: Layout, view: TableView) -> None:
    moment = view.moment if canvas.fine else None  # line drawing has no motion
    sweep = moment if view.taker else None
    if view.headline and view.headline.is_an_event:
        canvas.fill_box(where.middle, view.look.colour(view.headline.player).dark)
    if view.owner:
        _draw_claim(canvas, where, view.look.colour(view.owner).bright)
    if moment and moment.kind == "deal":
        _draw_deal(canvas, where, view, moment)
    elif sweep and sweep.age > GATHERED:
        _fly_to_deck(canvas, where, view, sweep)
    else:
        _draw_cards(canvas, where, view, sweep.share(SWEEP, GATHERED) if sweep else 0)
    _draw_burned(canvas, where, view)
    if not (sweep and sweep.age >= SWEEP):
        draw_race(canvas, where, view)
    _write_caption(canvas, where, view)
    if view.wrong_hands:
        draw_wrong_slaps(canvas, where, view)


def _draw_claim(canvas: Canvas, where: Layout, ink: int) -> None:
    """A tray under a waiting pile, in the colour of whoever is about to get it."""
    tray = where.middle.inset(max(0, where.wing_width - 1))
    tray = tray.below(where.card_row - tray.row)
    for x in (tray.x, tray.x + tray.width - 1):
        canvas.fill_box(tray._replace(x=x, width=1), ink)
    canvas.fill_box(tray.below(tray.rows - 1), ink)


def _draw_cards(canvas: Canvas, where: Layout, view: TableView, gathered: float) -> None:
    scale = where.scale
    last = len(view.pile) - 1
    y = 2 * where.card_row
    if not view.pile:
        canvas.fill_box(where.top_card, colours.FELT_MARK, corner=1)
        edge = 1 if canvas.fine else 2  # pixels; line drawing has whole rows only
        inside = scale.width - 2, scale.height - 2 * edge
        canvas.fill(where.top_x + 1, y + edge, *inside, colours.FELT)
    shown = range(max(0, len(view.pile) - where.fanned), len(view.pile))
    places = {at: where.top_x - (last - at) * scale.strip for at in shown}
    if where.first_x is not None and view.pile and 0 not in places:
        places = {0: where.first_x} | places
    for at, x in places.items():
        x = between(x, where.top_x, gathered)
        card = view.pile[at]
        if view.face_down(at):
            draw_face_down(canvas, scale, x, y)
        else:
            face = Face(
                card,
                view.look.ink(card),
                covered=at < last,
                picked=at in view.picked,
                red_matters=view.rules.red_sevens and not view.taker,
                faded=view.hinting,
            )
            draw_card(canvas, face, scale, x, y)
        if x == where.first_x:  # a gap shows that other cards lie between
            canvas.fill(x + scale.strip, y, 3 * scale.zoom, scale.height, colours.FELT)
            if not (where.is_compact or view.owner):
                canvas.write(styled("first card", FAINT), x, where.top_card.bottom)
        elif (challenge := view.challenge) and at == challenge.at and where.footer.rows:
            # A foot in the challenger's colour ties the face card to the arrow below.
            foot = Box(x + 1, where.top_card.bottom, scale.strip - 1, 1)
            foot = foot._replace(rows=1 if where.is_compact else where.felt.bottom - foot.row)
            canvas.fill_box(foot, view.look.colour(challenge.player).bright)


def _draw_burned(canvas: Canvas, where: Layout, view: TableView) -> None:
    """Draws the last burned card beside the pile, if there is one and it has room."""
    card = where.top_card
    room = where.middle.x + where.middle.width - card.x - card.width
    if not view.burned or room < len("burned") or where.is_compact or where.wing_width:
        return
    wide = max(SMALL_CARD_WIDTH, min(room - 2, card.width // 4))
    rows = (wide * 3 + 1) // 4
    box = Box(card.x + card.width + (room - wide + 1) // 2, card.bottom - rows - 2, wide, rows)
    draw_small_card(canvas, view.burned[-1], view.look, box)
    label = Box(card.x + card.width, box.bottom, room, 2)
    canvas.centre_lines([styled(str(len(view.burned))), styled("burned", FAINT)], label)
    if canvas.fine and view.moment and view.moment.kind == "burn":
        for across in range(wide):
            flicker = 1 + (across * 5 + round(view.moment.share() * 20)) % 4
            flame = round(flicker * rows / 2 * (1 - view.moment.share()))
            canvas.fill(box.x + across, 2 * box.row - flame, 1, flame + 1, colours.FIRE)
            canvas.fill(box.x + across, 2 * box.row - flame // 2, 1, flame // 2, colours.GOLD)


def _write_caption(canvas: Canvas, where: Layout, view: TableView) -> None:
    """Says in unseen words what the pile and the lit panel show, for a braille display."""
    parts = [view.caption] if view.caption else []
    if view.pile and not view.taker:
        parts += [f"{card_name(view.pile[-1])}, {len(view.pile)} in the pile"]
    if view.lit and not (view.owner or view.caption):
        parts.append(f"{whose(view.name_of(view.lit))} turn")
    box = where.middle
    if box.row == where.card_row:  # there is no blank row above the cards
        box = (where.felt if where.is_compact else box).below(box.rows - 1)
        if where.first_x is not None and not where.is_compact:
            _, box = box.split(where.first_x + where.scale.strip - box.x)
    canvas.write_unseen(", ".join(parts), box)


def _fly_to_deck(canvas: Canvas, where: Layout, view: TableView, sweep: Moment) -> None:
    start = where.top_card
    end = deck_box(where, view.on_right(sweep.player))
    share = sweep.share(GATHERED)
    x = between(start.x, end.x, share)
    y = between(2 * start.row, 2 * end.row, share)
    wide = between(start.width, end.width, share)
    tall = between(start.rows, end.rows, share)
    canvas.draw(card_back(wide, 2 * tall, view.look.colour(sweep.player), 1), x, y)


def _draw_deal(canvas: Canvas, where: Layout, view: TableView, deal: Moment) -> None:
    deck = deck_box(where, on_right=False)
    middle = (canvas.width - deck.width) // 2
    height = 2 * deck.rows
    for card in reversed(range(12)):
        share = deal.share(40 * card, 40 * card + 260)
        if share < 1:
            side = view.players[card % 2]
            x = between(middle, deck_box(where, on_right=card % 2 == 1).x, share)
            lift = round(min(height, 2 * (deck.row - where.middle.row)) * 2 * share * (1 - share))
            colour = view.look.colour(side.player) if share else NOBODY
            canvas.draw(card_back(deck.width, height, colour), x, 2 * deck.row - lift)
