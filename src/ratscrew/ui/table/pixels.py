"""The table in pixels: the felt, the pile and all that moves on it."""

from collections.abc import Iterator
from functools import lru_cache

from ratscrew.text.cells import POLL_INPUT, Line, Size
from ratscrew.ui.draw import colours
from ratscrew.ui.draw.art import enlarged, lettering
from ratscrew.ui.draw.canvas import Canvas, inked
from ratscrew.ui.draw.motion import IMPACT, SWEEP, Moment, between
from ratscrew.ui.draw.sprites import card_back, card_face, hand
from ratscrew.ui.table.layout import STRIPS, Layout, layout
from ratscrew.ui.table.panels import deck_box, draw_side
from ratscrew.ui.table.visible import TableView
from ratscrew.ui.table.words import write_words

_GATHERED = SWEEP + 130  # ms into a take
_DYING = (colours.GOLD, colours.AMBER, colours.EMBER, colours.ASH)


def pixel_table(view: TableView, size: Size) -> Iterator[Line]:
    place, canvas = layout(size), _felt(size).copy()
    yield POLL_INPUT
    for on_right, player in enumerate(view.players):
        draw_side(canvas, place, view, player, bool(on_right))
        yield POLL_INPUT
    if view.cover:
        _draw_cover(canvas, place, view.cover)
    elif view.moment and view.moment.kind == "deal":
        _draw_deal(canvas, place, view, view.moment)
    else:
        yield from _draw_pile(canvas, place, view)
    _draw_chances(canvas, place, view)
    yield POLL_INPUT
    write_words(canvas, place, view)
    yield from canvas


@lru_cache(maxsize=2)
def _felt(size: Size) -> Canvas:
    place, canvas = layout(size), Canvas.of(size)
    scale, y, height = place.scale, place.felt_y, place.felt_height
    corner = 1 + scale.step * scale.zoom // 2
    canvas.fill(0, y, size.width, height, colours.RIM, corner * (place.side > 10))
    rim = int(place.side > 10)  # a narrow window has no room for one at the sides
    canvas.fill(rim, y + 1, size.width - 2 * rim, height - 2, colours.FELT, corner * rim)
    # Where the top card will lie.
    x, y, width, height = (
        place.top_x,
        place.card_y,
        scale.width * scale.zoom,
        scale.height * scale.zoom,
    )
    canvas.fill(x, y, width, height, colours.FELT_MARK, 1)
    canvas.fill(x + 1, y + 1, width - 2, height - 2, colours.FELT, 1)
    ankh = inked(scale.grid("emblems", "ankh", min(4, scale.step + 2)), colours.FELT_MARK)
    canvas.draw(ankh, x + (width - ankh.width) // 2, y + (height - ankh.height) // 2)
    return canvas


def _draw_pile(canvas: Canvas, place: Layout, view: TableView) -> Iterator[Line]:
    scale, moment, last = place.scale, view.moment, len(view.pile) - 1
    sweep = moment if moment and view.taken else None
    if sweep and sweep.age > _GATHERED:
        _fly_to_deck(canvas, place, view, sweep.player, sweep.share(_GATHERED))
        return
    strip = scale.strip * scale.zoom
    for at in sorted({0, *range(max(0, last - STRIPS + 1), last + 1)}) if view.pile else ():
        x = place.first_x if last - at > STRIPS else place.top_x - (last - at) * strip
        x = between(x, place.top_x, sweep.share(SWEEP, _GATHERED)) if sweep else x
        paper = colours.PICKED if at in view.picked else colours.CARD
        if view.face_down(at):
            picture = card_back(strip + 1, scale.height * scale.zoom, 0)
        else:
            picture = card_face(view.pile[at], scale, view.four_color, paper, at < last)
        canvas.draw(picture, x, place.card_y)
        if x == place.first_x:  # set apart, since other cards lie between
            canvas.fill(x + strip, place.card_y, 2 * scale.zoom, picture.height, colours.FELT)
        if at in view.picked:  # marked by a line too, and not by its colour alone
            bottom = place.card_y + picture.height - 2 * scale.zoom
            canvas.fill(
                x + scale.zoom, bottom, strip - scale.zoom, 2 * scale.zoom, colours.LEGEND["p"]
            )
        yield POLL_INPUT
    if not (sweep and sweep.age >= SWEEP):
        _draw_hands(canvas, place, view)


def _draw_hands(canvas: Canvas, place: Layout, view: TableView) -> None:
    """On the body of the top card, clear of every rank."""
    scale, moment = place.scale, view.moment
    for layer, player in enumerate(view.hands):
        on_right = bool(view.players) and view.players[1].player == player
        picture, shift = hand(player, scale, on_right), (1 + scale.step) * scale.zoom
        x = place.top_x + (scale.strip - 1) * scale.zoom + layer * shift // 2
        y = place.card_y + scale.height * scale.zoom - picture.height - (1 - layer) * 2 * shift
        canvas.draw(picture, x, y + shift // 2)
        if moment and moment.kind == "slap" and moment.age < IMPACT and not layer:
            reach = shift // 2 + round(moment.share(0, IMPACT) * shift)
            for across, rise in ((0.15, 0), (0.5, 1), (0.85, 0), (1.1, -2)):
                spark_x, spark_y = x + round(across * picture.width), y - reach - rise * scale.zoom
                canvas.fill(spark_x, spark_y, scale.zoom + (scale.step > 2), shift, colours.FIRE)


def _fly_to_deck(canvas: Canvas, place: Layout, view: TableView, player: int, share: float) -> None:
    scale = place.scale
    start = place.top_x, place.card_y, scale.width * scale.zoom, scale.height * scale.zoom
    end = deck_box(canvas, place, view.players[1].player == player)
    x, y, width, height = (between(a, b, share) for a, b in zip(start, end, strict=True))
    canvas.draw(card_back(width, height, player, 1), x, y)


def _draw_deal(canvas: Canvas, place: Layout, view: TableView, deal: Moment) -> None:
    _, y, width, height = deck_box(canvas, place, False)
    middle, cards = (canvas.width - width) // 2, 12
    for card in reversed(range(cards)):
        share = deal.share(40 * card, 40 * card + 260)
        if share < 1:
            x = between(middle, deck_box(canvas, place, bool(card % 2))[0], share)
            lift = round(height * 2 * share * (1 - share))
            owner = view.players[card % 2].player if share else 0
            canvas.draw(card_back(width, height, owner), x, y - lift)


def _draw_cover(canvas: Canvas, place: Layout, cover: tuple[str, ...]) -> None:
    room, height = canvas.width - 2 * place.side, place.scale.height * place.scale.zoom
    canvas.fill(place.side, place.card_y, room, height, colours.RIM, 1)
    canvas.fill(place.side + 1, place.card_y + 1, room - 2, height - 2, colours.LEGEND["n"], 1)
    row = (place.card_y + height // 2) // 2 - len(cover) // 2
    digits = "".join(filter(str.isdigit, cover[-1]))
    if large := lettering(digits if len(digits) == 1 else cover[0]):
        times = min((room - 4) // len(large[0]), (height - 2 * len(cover) - 6) // 6)
        title = inked(enlarged(large, max(1, times)), colours.GOLD)
        y = place.card_y + (height - title.height - 2 * len(cover) - 2) // 2
        canvas.draw(title, (canvas.width - title.width) // 2, y)
        row = (y + title.height + 3) // 2
    for down, words in enumerate(cover):
        canvas.centre(((words, "bold" if down else "gold"),), row + down)


def _draw_chances(canvas: Canvas, place: Layout, view: TableView) -> None:
    (left, given), moment, scale = view.chances, view.moment, place.scale
    size = min(scale.margin, 2 + (scale.step > 3)) * scale.zoom
    step, y = scale.width * scale.zoom // 4, place.card_y + scale.height * scale.zoom
    for lamp in range(given):
        colour = colours.FIRE if lamp < left else colours.ASH
        if lamp == left and moment and moment.kind == "chance":
            colour = _DYING[int(moment.share() * len(_DYING))]
        canvas.fill(
            place.top_x + 2 + lamp * step, y + (size > 2), step - 2, size - (size > 2), colour
        )
