"""The middle of the table: the pile, the burned cards, the hands, and all that moves there."""

from ratscrew.text import colours
from ratscrew.text.cells import Line, linked, styled, width
from ratscrew.text.styles import BOLD, FAINT, GOLD, ROW, UNSEEN
from ratscrew.text.wording import card_name
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.draw.cards import draw_card, draw_face_down, draw_small_card
from ratscrew.ui.draw.lettering import draw_large
from ratscrew.ui.draw.motion import IMPACT, SWEEP, Moment, between
from ratscrew.ui.draw.scales import TINY
from ratscrew.ui.draw.sprites import NOBODY, Face, card_back, hand
from ratscrew.ui.table.layout import Layout
from ratscrew.ui.table.panels import deck_box
from ratscrew.ui.table.view import Cover, TableView

GATHERED = SWEEP + 130  # ms into a take, by when its cards lie in one stack
SMALL_CARD_WIDTH = 5


def draw_middle(canvas: Canvas, where: Layout, view: TableView) -> None:
    if view.cover:
        _draw_cover(canvas, where, view.cover)
        return
    moment = view.moment if canvas.fine else None  # line drawing has no motion
    sweep = moment if view.taken else None
    if moment and moment.kind == "deal":
        _draw_deal(canvas, where, view, moment)
    elif sweep and sweep.age > GATHERED:
        _fly_to_deck(canvas, where, view, sweep)
    else:
        _draw_cards(canvas, where, view, sweep.share(SWEEP, GATHERED) if sweep else 0)
    burned_is_drawn = _draw_burned(canvas, where, view)
    if canvas.fine and not (sweep and sweep.age >= SWEEP):
        for place, player in reversed(list(enumerate(view.hands))):
            _draw_hand(canvas, where, view, player, won=place == 0)
    _write_caption(canvas, where, view, with_burned=not burned_is_drawn)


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
                red_matters=view.rules.red_sevens,
                faded=view.hinting,
            )
            draw_card(canvas, face, scale, x, y)
        if x == where.first_x:  # a gap shows that other cards lie between
            canvas.fill(x + scale.strip, y, 3 * scale.zoom, scale.height, colours.FELT)
            if scale != TINY:
                canvas.write(styled("first card", FAINT), x, where.card_row - 1)


def _draw_burned(canvas: Canvas, where: Layout, view: TableView) -> bool:
    """Draws the last burned card beside the pile, if there is one and it has room."""
    card = where.top_card
    room = where.middle.x + where.middle.width - card.x - card.width
    if not view.burned or room < SMALL_CARD_WIDTH + 1 or where.scale == TINY:
        return False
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
    return True


def _draw_hand(canvas: Canvas, where: Layout, view: TableView, player: int, won: bool) -> None:
    """Draws a hand from its player's side, below every rank. The slower one falls short."""
    card = where.top_card
    colour = view.look.colour(player)
    from_right = view.on_right(player)
    picture = hand(colour, where.scale, from_right)
    length = picture.width
    rows = picture.height // 2
    row = min(card.bottom - rows * 2 // 3, where.felt.bottom - rows - 1)
    row = max(row, card.row + card.rows * 3 // 5)
    if not won:
        fingertips = canvas.width - where.panel_width if from_right else where.panel_width
    elif from_right:
        fingertips = card.x + card.width // 5
    else:
        fingertips = card.x + card.width * 4 // 5
    palm = Box(fingertips if from_right else fingertips - length, row, length, rows)
    arm_x = palm.x + length if from_right else 0
    arm_width = canvas.width - arm_x if from_right else palm.x
    arm_y = 2 * row + rows * 3 // 8
    canvas.erase_text(palm)
    canvas.erase_text(Box(arm_x, arm_y // 2, arm_width, (rows + 3) // 2))
    canvas.fill(arm_x, arm_y - 1, arm_width, rows + 2, colours.BLACK)
    canvas.draw(picture, palm.x, 2 * row)
    canvas.fill(arm_x, arm_y, arm_width, rows, colour.bright)
    moment = view.moment
    if won and moment and moment.kind == "slap" and moment.age < IMPACT:
        reach = 2 + round(moment.share(0, IMPACT) * rows / 2)
        for spark in (1, 2, 3):
            canvas.fill(palm.x + spark * length // 4, 2 * row - reach, 1, 2, colours.FIRE)


def _write_caption(canvas: Canvas, where: Layout, view: TableView, with_burned: bool) -> None:
    """Names the top card in text too, as a screen reader needs."""
    box = where.felt._replace(row=where.felt.bottom - 1, rows=1)
    if where.scale != TINY:
        box = where.middle._replace(row=where.felt.bottom - 1, rows=1)
    line: Line = ()
    if view.aside:
        line = styled(view.aside, GOLD)
    elif view.pile and not view.taken:
        where_it_is = "starts a new pile" if len(view.pile) == 1 else "on top"
        line = styled(f"{card_name(view.pile[-1])} {where_it_is} · {len(view.pile)} in the pile")
        burned = styled(f" · {len(view.burned)} burned", FAINT)
        if view.burned and with_burned:
            line += burned
    if width(line) > box.width:
        box = box._replace(x=0, width=canvas.width)
    canvas.erase_text(box)
    canvas.centre_lines([line], box)


def _fly_to_deck(canvas: Canvas, where: Layout, view: TableView, sweep: Moment) -> None:
    start = where.top_card
    end = deck_box(where, view.on_right(sweep.player))
    share = sweep.share(GATHERED)
    x = between(start.x, end.x, share)
    y = between(2 * start.row, 2 * end.row, share)
    wide = between(start.width, end.width, share)
    tall = between(start.rows, end.rows, share)
    canvas.erase_text(Box(x, y // 2, wide, tall + 1))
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
            lift = round(height * 2 * share * (1 - share))
            colour = view.look.colour(side.player) if share else NOBODY
            canvas.erase_text(Box(x, deck.row - (lift + 1) // 2, deck.width, deck.rows + 1))
            canvas.draw(card_back(deck.width, height, colour), x, 2 * deck.row - lift)


def _draw_cover(canvas: Canvas, where: Layout, cover: Cover) -> None:
    box = where.middle.inset(2, 1) if where.scale != TINY else where.felt
    if where.scale == TINY and len(cover.lines) >= box.rows:
        box = box._replace(rows=len(cover.lines) + 1)
    canvas.erase_text(box)
    canvas.fill_box(box, colours.PANEL, corner=1)
    title = cover.title if cover.countdown is None else str(cover.countdown)
    spare = box.rows - len(cover.lines)
    title_box = box._replace(rows=min(spare, box.rows * 2 // 3))
    if draw_large(canvas, title, colours.GOLD, title_box.inset(2, 1)):
        canvas.centre_lines([styled(title, UNSEEN)], title_box)
    else:
        title_box = box._replace(row=box.row + max(0, spare - 2) // 2, rows=1)
        canvas.centre_lines([styled(title, GOLD)], title_box)
    lines = box.below(title_box.bottom - box.row)
    if cover.cursor is None:
        canvas.centre_lines(map(styled, cover.lines), lines)
        return
    lines = lines.inset(max(0, (lines.width - max(map(len, cover.lines)) - 4) // 2))
    canvas.fill_box(lines._replace(row=lines.row + cover.cursor, rows=1), colours.CURSOR)
    menu = (
        linked(
            styled(f"▶ {text}", BOLD) if at == cover.cursor else styled(f"  {text}"),
            f"{ROW}{at}",
            cursor=at == cover.cursor,
        )
        for at, text in enumerate(cover.lines)
    )
    canvas.write_lines(menu, lines)
