"""A player's end of the felt: their keys or face, their deck, and the card that they burned."""

from ratscrew.engine.cards import Card
from ratscrew.text.cells import Line, cells
from ratscrew.text.wording import card_name
from ratscrew.ui.draw import colours
from ratscrew.ui.draw.canvas import Canvas, inked
from ratscrew.ui.draw.motion import between
from ratscrew.ui.draw.sprites import art_name, card_back, cpu_face, ink_of
from ratscrew.ui.table.layout import SCALES, Layout
from ratscrew.ui.table.visible import PlayerView, TableView

Box = tuple[int, int, int, int]
_SINGED = (colours.ASH, 94, colours.LEGEND["z"], 180)  # from the bottom edge up
_SCORCHED_PAPER = 223


def deck_box(canvas: Canvas, place: Layout, on_right: bool) -> Box:
    width = min(place.side - 1 - 3 * (place.side > 10), (place.felt_height // 3 + 2) * 5 // 7)
    width = width - width % 2 if place.side > 10 else 7
    height = min(max(10, width * 7 // 5), place.felt_height // 3)
    x = (place.side + 1 - width) // 2
    y = place.felt_y + (place.felt_height - height) // 2
    return canvas.width - x - width if on_right else x, y, width, height


def draw_side(
    canvas: Canvas, place: Layout, view: TableView, side: PlayerView, on_right: bool
) -> None:
    box = x, y, width, height = deck_box(canvas, place, on_right)
    if side.cards:
        thickness = side.cards * max(2, height // 4) // view.dealt
        canvas.draw(card_back(width, height, side.player, thickness), x, y - thickness // 2)
    else:
        canvas.fill(*box, colours.FELT_MARK, 1)
        canvas.fill(x + 1, y + 1, width - 2, height - 2, colours.FELT)
        canvas.centre((("empty", ""),), (y + height // 2) // 2, x, width)
    if side.lifted:
        canvas.draw(
            card_back(width, height, side.player), x + (-1 if on_right else 1), y + height // 3
        )
    above = y - place.felt_y - 1
    if side.face:
        face = cpu_face(*side.face, max(1, min((place.side - 1) // 8, above // 10)))
        canvas.draw(
            face, x + (width - face.width) // 2, place.felt_y + 1 + (above - face.height) // 2
        )
    elif side.keys:
        _write_keys(canvas, place, side, box, (y - height // 8 - 1) // 2)
    if side.burned:
        moment = view.moment
        burning = moment and moment.kind == "burn" and moment.player == side.player
        _draw_burned(
            canvas, place, box, side.burned, moment.share() if burning and moment else 1, view
        )


def _write_keys(canvas: Canvas, place: Layout, side: PlayerView, box: Box, below: int) -> None:
    lines: list[Line] = []
    for key, use in zip(side.keys[::-1], ("slap ", "place"), strict=False):
        named = key, f"bold p{side.player}"
        one_line = cells(key) + 6 < place.side
        lines[:0] = [(named, (f" {use}", ""))] if one_line else [(named,), ((use.strip(), ""),)]
    for row, line in enumerate(lines, below - len(lines)):
        canvas.centre(line, row, box[0], box[2])


def _draw_burned(
    canvas: Canvas, place: Layout, deck: Box, card: Card, share: float, view: TableView
) -> None:
    x, deck_y, width, deck_height = deck
    rest = (deck_y + deck_height + deck_height // 8 + 2) // 2 * 2
    height = min(deck_height, place.felt_y + place.felt_height - rest - 2)
    y = between(deck_y, rest, min(1, 3 * share))
    canvas.fill(x, y, width, height, _SCORCHED_PAPER, 1)
    depth = round(share * height * 0.3)
    for across in range(width):
        ragged = depth + (across * 7 % 3 - 1) * (depth > 1)
        for up in range(ragged):
            canvas.fill(x + across, y + height - 1 - up, 1, 1, _SINGED[up * len(_SINGED) // ragged])
        if 0 < share < 1:
            flame = 1 + (across * 5 + round(share * 20)) % 4 * height // 10
            canvas.fill(x + across, y + height - ragged - flame, 1, flame, colours.FIRE)
            canvas.fill(x + across, y + height - ragged - flame // 2, 1, flame // 2, colours.GOLD)
    ink = ink_of(card, view.four_color)
    if height >= 14:
        rank = inked(SCALES[height > 20].grid("ranks", art_name(card)), ink)
        canvas.draw(rank, x + (width - rank.width) // 2, y + 1 + (height > 15))
    elif share == 1:
        canvas.centre(((card_name(card), f"bold f{ink}"),), y // 2 + 1, x, width)
