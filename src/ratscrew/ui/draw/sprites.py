"""Cards, decks, hands and faces in pixels. Each is put together once, and kept."""

from functools import cache, lru_cache
from typing import NamedTuple

from ratscrew.engine.cards import ACE, JOKER, RANKS, RED_SUITS, Card
from ratscrew.text import colours
from ratscrew.text.colours import PlayerColour
from ratscrew.ui.draw.art import LEGEND, enlarged, sheet
from ratscrew.ui.draw.canvas import CLEAR, Canvas, Sprite, inked, sprite
from ratscrew.ui.draw.scales import Scale

CARD_EDGE = 238
NOBODY = PlayerColour(colours.GOLD, colours.HEADING, colours.CARD)  # for a card in the pile

# Columns 0 to 2, and rows in twelfths of the card's body.
_TWO_ROWS = [(column, row) for row in (0, 12) for column in (0, 2)]
_THREE_ROWS = [(column, row) for row in (0, 6, 12) for column in (0, 2)]
_FOUR_ROWS = [(column, row) for row in (0, 4, 8, 12) for column in (0, 2)]
_PIPS = {
    2: [(1, 1), (1, 11)],
    3: [(1, 0), (1, 6), (1, 12)],
    4: _TWO_ROWS,
    5: [*_TWO_ROWS, (1, 6)],
    6: _THREE_ROWS,
    7: [*_THREE_ROWS, (1, 3)],
    8: [*_THREE_ROWS, (1, 3), (1, 9)],
    9: [*_FOUR_ROWS, (1, 6)],
    10: [*_FOUR_ROWS, (1, 2), (1, 10)],
}


class Face(NamedTuple):
    """A card that lies face up, and how it is to be shown."""

    card: Card
    ink: int
    covered: bool = False  # if so, only its strip shows
    picked: bool = False  # as part of a pattern
    red_matters: bool = False  # if so, a red card says that it is red
    faded: bool = False  # while a hint points at other cards

    @property
    def paper(self) -> int:
        if self.picked:
            return colours.PICKED
        return colours.FADED if self.faded else colours.CARD

    @property
    def says_red(self) -> bool:
        return self.red_matters and self.card.suit in RED_SUITS


@lru_cache(maxsize=256)
def card_face(face: Face, scale: Scale) -> Sprite:
    card = face.card
    zoom = scale.zoom
    height = scale.height
    paper = Canvas(
        scale.strip + 3 * zoom if face.covered else scale.width,
        height,
        CLEAR,
        fine=bool(scale.step),
    )
    corner = zoom if scale.step < 3 else 2 * zoom
    paper.fill(0, 0, scale.width, height, CARD_EDGE, corner)
    paper.fill(zoom, 0, scale.width - zoom, height, face.paper, corner)
    index = [inked(scale.grid("ranks", _art_name(card)), face.ink)]
    if card.rank != JOKER and scale.suit is not None:
        index.append(inked(scale.grid("suits", card.suit, scale.suit), face.ink))
    y = scale.margin * zoom
    gap = 1 if scale.step == 1 else 2 * zoom
    for part in index:
        paper.draw(part, zoom + (scale.strip - zoom - part.width) // 2, y)
        y += part.height + gap
    if scale.has_picture and not face.covered:
        _draw_body(paper, face, scale)
    if face.picked:
        paper.fill(zoom, 0, scale.width - zoom, scale.margin * zoom, colours.MATCH)
    if face.says_red:
        paper.fill(zoom, height - 2 * zoom, scale.width - zoom, 2 * zoom, face.ink)
    return sprite(paper.pixels)


def _art_name(card: Card) -> str:
    return RANKS.get(card.rank, "joker")


def _draw_body(paper: Canvas, face: Face, scale: Scale) -> None:
    card = face.card
    zoom = scale.zoom
    room = scale.large_suit * scale.zoom
    x = scale.width - room - (1 if scale.step <= 1 else 2 * zoom)
    if not scale.step:  # whole cells are too coarse for a portrait
        if card.rank != JOKER:
            suit = inked(scale.grid("suits", f"large-{card.suit}"), face.ink)
            paper.draw(suit, x, paper.height - suit.height - 2 * zoom)
    elif card.rank not in _PIPS and card.rank != ACE:
        portrait = inked(scale.grid("courts", _art_name(card)))
        y = paper.height - portrait.height - 2 * zoom
        if scale.step > 1:
            paper.fill(x, 2 * zoom, room, paper.height - 4 * zoom, colours.SAND)
            _draw_sun(paper, x, 3 * zoom, room, y - 4 * zoom)
        paper.draw(portrait, x, y)
    elif scale.pip and card.rank != ACE:
        pip = inked(scale.grid("suits", card.suit, scale.pip), face.ink)
        across = room - pip.width - 2 * zoom
        down = paper.height - pip.height - 6 * zoom
        for column, row in _PIPS[card.rank]:
            paper.draw(pip, x + 2 * zoom + column * across // 2, 3 * zoom + round(row * down / 12))
    else:
        suit = inked(scale.grid("suits", card.suit, scale.large_suit), face.ink)
        paper.draw(suit, x, paper.height - suit.height - (1 + scale.step) * zoom)
        if card.rank == ACE:
            _draw_sun(paper, x, 3 * zoom, room, room // 3)


def _draw_sun(paper: Canvas, x: int, y: int, room: int, height: int) -> None:
    """Draws the winged sun, as over a temple's door."""
    size = min(height, room // 4) | 1
    for feather in range(size):
        inset = feather * room // (3 * size)
        paper.fill(x + inset, y + feather, room - 2 * inset, 1, LEGEND["t" if feather % 2 else "g"])
    paper.fill(x + (room - size) // 2, y, size + (room + 1) % 2, size, LEGEND["r"], size // 3)


@lru_cache(maxsize=64)
def card_back(width: int, height: int, colour: PlayerColour = NOBODY, thickness: int = 0) -> Sprite:
    """A card face down, on a stack that adds `thickness` to its height."""
    back = Canvas(width, height + thickness, CLEAR)
    line = 2 if width > 24 else 1
    ankhs = [enlarged(grid, n, n) for n in (1, 2) for grid in sheet("emblems").values()]
    fitting = [g for g in ankhs if len(g[0]) + 4 * line <= width and len(g) + 2 * line <= height]
    corner = 1 if fitting else 0  # a small card with a border or corners would look like a nought
    for layer in range(thickness, 0, -1):
        back.fill(0, layer, width, height, colours.CARD if layer % 2 else colours.EDGE, corner)
    back.fill(0, 0, width, height, colour.bright, corner)
    if fitting:
        back.fill(line, line, width - 2 * line, height - 2 * line, colour.dark)
        ankh = inked(max(fitting, key=len), colour.bright)
        back.draw(ankh, (width - ankh.width) // 2, (height - ankh.height) // 2)
    return sprite(back.pixels)


@cache
def hand(ink: int, nails: int, scale: Scale, from_right: bool) -> Sprite:
    """A hand that reaches across the table. In whole cells only an upright hand has fingers."""
    grid = scale.grid("hands", "hand")
    if scale.step:
        grid = tuple("".join(column) for column in zip(*grid, strict=True))
    if not from_right:
        grid = tuple(row[::-1] for row in grid)
    return inked(grid, ink, nails)
