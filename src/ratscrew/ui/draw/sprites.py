"""Cards, decks, hands and faces. Each is put together once, and kept."""

from functools import cache, lru_cache

from ratscrew.engine.cards import ACE, JOKER, RANKS, RED_SUITS, Card
from ratscrew.ui.draw import colours
from ratscrew.ui.draw.art import enlarged, sheet
from ratscrew.ui.draw.canvas import Canvas, Sprite, inked, sprite
from ratscrew.ui.table.layout import SCALES, Scale

# Columns 0 to 2, and rows in twelfths of the card's body.
_SIDES = [
    [(column, row) for row in rows for column in (0, 2)]
    for rows in ((0, 12), (0, 6, 12), (0, 4, 8, 12))
]
_PIPS = {
    2: [(1, 1), (1, 11)],
    3: [(1, 0), (1, 6), (1, 12)],
    4: _SIDES[0],
    5: [*_SIDES[0], (1, 6)],
    6: _SIDES[1],
    7: [*_SIDES[1], (1, 3)],
    8: [*_SIDES[1], (1, 3), (1, 9)],
    9: [*_SIDES[2], (1, 6)],
    10: [*_SIDES[2], (1, 2), (1, 10)],
}


def ink_of(card: Card, four_color: bool) -> int:
    return (colours.FOUR_SUITS if four_color else colours.SUIT)[card.suit]


def art_name(card: Card) -> str:
    return RANKS.get(card.rank, "joker")


@lru_cache(maxsize=256)
def card_face(card: Card, scale: Scale, four_color: bool, paper: int, covered: bool) -> Sprite:
    """Of a covered card, only the strip that shows."""
    zoom, ink = scale.zoom, ink_of(card, four_color)
    width, height, strip = scale.width * zoom, scale.height * zoom, scale.strip * zoom
    face = Canvas(strip + 2 * zoom if covered else width, height, 0)
    face.fill(0, 0, width, height, colours.EDGE, zoom)
    face.fill(zoom, 0, width - zoom, height, paper, 0)
    for y in (0, height - zoom):
        face.fill(width - zoom, y, zoom, zoom, 0)
    y = 2 * zoom
    index = [inked(scale.grid("ranks", art_name(card)), ink)]
    if card.rank != JOKER:
        index.append(inked(scale.grid("suits", card.suit, scale.suit), ink))
    for part in index:
        face.draw(part, (strip + zoom - part.width + (scale.step == 1)) // 2, y)
        y += part.height + (1 + (scale.step > 1)) * zoom
    if card.suit in RED_SUITS:  # so that red is not told by its colour alone
        face.fill(
            (strip + zoom - index[-1].width) // 2 + zoom,
            y + zoom,
            index[-1].width - 2 * zoom,
            zoom,
            ink,
        )
    if not covered:
        _draw_body(face, card, scale, ink)
    return sprite(face.rows)


def _draw_body(face: Canvas, card: Card, scale: Scale, ink: int) -> None:
    zoom = scale.zoom
    x, room = scale.strip * zoom, scale.large_suit * zoom
    if card.rank not in _PIPS and card.rank != ACE:
        portrait = inked(scale.grid("courts", art_name(card)))
        y = face.height - portrait.height - 2 * zoom
        if scale.step > 1:
            face.fill(x, 2 * zoom, room, face.height - 4 * zoom, colours.SAND)
            _draw_sun(face, x, 3 * zoom, room, y - 4 * zoom)
        face.draw(portrait, x, y)
    elif scale.pip and card.rank != ACE:
        pip = inked(scale.grid("suits", card.suit, scale.pip), ink)
        across, down = room - pip.width - 2 * zoom, face.height - pip.height - 6 * zoom
        for column, row in _PIPS[card.rank]:
            face.draw(pip, x + 2 * zoom + column * across // 2, 3 * zoom + round(row * down / 12))
    else:
        suit = inked(scale.grid("suits", card.suit, scale.large_suit), ink)
        y = face.height - suit.height - (1 + scale.step) * zoom
        face.draw(suit, x, y)
        if card.rank == ACE:
            _draw_sun(face, x, 3 * zoom, room, room // 3)


def _draw_sun(face: Canvas, x: int, y: int, room: int, height: int) -> None:
    """The winged sun, as over a temple's server."""
    size = min(height, room // 4) | 1
    for feather in range(0, size, 1):
        inset = feather * room // (3 * size)
        colour = colours.LEGEND["t" if feather % 2 else "g"]
        face.fill(x + inset, y + feather, room - 2 * inset, 1, colour)
    face.fill(
        x + (room - size) // 2, y, size + (room + 1) % 2, size, colours.LEGEND["r"], size // 3
    )


@lru_cache(maxsize=64)
def card_back(width: int, height: int, player: int, thickness: int = 0) -> Sprite:
    """Player 0 is nobody: a card of the pile that lies face down."""
    back, line = Canvas(width, height + thickness, 0), 1 + (width > 24)
    ink = colours.PLAYER.get(player, colours.GOLD)
    for layer in range(thickness, 0, -1):
        back.fill(0, layer, width, height, colours.CARD if layer % 2 else colours.EDGE, 1)
    back.fill(0, 0, width, height, ink, 1)
    back.fill(line, line, width - 2 * line, height - 2 * line, colours.BACK.get(player, 17))
    ankhs = [enlarged(grid, n) for n in (1, 2) for grid in sheet("emblems").values()]
    fitting = [g for g in ankhs if len(g[0]) + 4 * line <= width and len(g) + 4 * line <= height]
    if fitting:
        ankh = inked(max(fitting, key=len), ink)
        back.draw(ankh, (width - ankh.width) // 2, (height - ankh.height) // 2)
    return sprite(back.rows)


@lru_cache(maxsize=64)
def small_card(card: Card, four_color: bool) -> Sprite:
    """Its rank and suit side by side, for examples."""
    face, ink = Canvas(17, 13, 0), ink_of(card, four_color)
    face.fill(0, 0, 17, 13, colours.CARD, 1)
    face.draw(inked(SCALES[0].grid("ranks", art_name(card)), ink), 1, 2)
    if card.rank != JOKER:
        face.draw(inked(SCALES[0].grid("suits", card.suit, 7), ink), 9, 3)
    return sprite(face.rows)


@cache
def hand(player: int, scale: Scale, on_right: bool) -> Sprite:
    grid = scale.grid("hands", "hand")
    grid = tuple(row[::-1] for row in grid) if on_right else grid
    return inked(grid, colours.PLAYER[player], colours.NAILS[player])


@cache
def cpu_face(level: str, mood: str, times: int) -> Sprite:
    head, look = sheet("faces")[level], sheet("faces")[mood]
    rows = (
        "".join(under if over == "." else over for under, over in zip(*both, strict=True))
        for both in zip(head, look, strict=True)
    )
    return inked(enlarged(tuple(rows), times))
