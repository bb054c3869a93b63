"""Card art. Each picture is a block of lines of one width, made once and kept."""

from functools import cache

from ratscrew.engine.cards import ACE, JACK, JOKER, KING, QUEEN, RANKS, RED_SUITS, Card
from ratscrew.text.cells import Line, cells, pad
from ratscrew.text.wording import SUIT_SYMBOLS
from ratscrew.ui.draw.art import lettering

Block = tuple[Line, ...]

# Seven rows of pips: | is a pair, and * is one in the middle.
_PIPS = {
    2: " *   * ",
    3: " * * * ",
    4: " |   | ",
    5: " | * | ",
    6: " | | | ",
    7: " |*| | ",
    8: " |*|*| ",
    9: "| |*| |",
    10: "|*| |*|",
}
_LETTERS = {
    JOKER: ("○  ○  ○", "█▄▄█▄▄█", "█▀███▀█", " ▀███▀ ", " JOKER "),
    ACE: (" █████ ", "██   ██", "███████", "██   ██", "██   ██"),
    JACK: ("     ██", "     ██", "     ██", "██   ██", " █████ "),
    QUEEN: (" █████ ", "██   ██", "██   ██", "██  ██ ", " ███ ██"),
    KING: ("██   ██", "██  ██ ", "█████  ", "██  ██ ", "██   ██"),
}
_FOUR_COLOURS = {"C": "clover", "D": "lapis"}
# A picked card has a double edge as well as a colour.
_EDGES = {"card": "╭╮╰╯─│", "ash": "╭╮╰╯─│", "pick": "╔╗╚╝═║"}


@cache
def face(
    card: Card,
    width: int,
    height: int,
    paper: str = "card",
    covered: bool = False,
    four_color: bool = False,
) -> Block:
    """A card face up. A covered one shows only its left edge, under the next card."""
    rank, suit = RANKS.get(card.rank, "Jo"), SUIT_SYMBOLS.get(card.suit, "*")
    room = width - (1 if covered else 2)
    rows = [rank, suit, *[""] * (height - 4)]
    if room == 11:
        art = [row.center(7) for row in _art(card)]
        # Beside pips, a suit in the corner would be counted as one more.
        index = [rank, suit if card.rank in _LETTERS else "", *[""] * 5]
        corners = zip(index, art, index[::-1], strict=True)
        rows = [f"{left:<2}{middle}{right:>2}" for left, middle, right in corners]
    colour = "crimson" if card.suit in RED_SUITS else "black"
    ink = f"bold {_FOUR_COLOURS.get(card.suit, colour) if four_color else colour} on_{paper}"
    edge = f"bold {'rim' if paper == 'pick' else 'edge'} on_{paper}"
    inside = [(row.ljust(room), ink if row.strip() else edge) for row in rows]
    return _framed(inside, _EDGES[paper], edge, covered)


def _art(card: Card) -> list[str]:
    if card.rank in _LETTERS:
        return ["", *_LETTERS[card.rank], ""]
    suit = SUIT_SYMBOLS[card.suit]
    return [{"|": f"{suit}   {suit}", "*": suit, " ": ""}[mark] for mark in _PIPS[card.rank]]


@cache
def back(width: int, height: int, style: str, covered: bool = False) -> Block:
    inside = [("▒" * (width - 2 + covered), style)] * (height - 2)
    return _framed(inside, _EDGES["card"], style, covered)


@cache
def outline(width: int, height: int, style: str, word: str = "") -> Block:
    """The place where a card would lie."""
    words = (word if row == height // 2 else "" for row in range(1, height - 1))
    return _framed([(text.center(width - 2), style) for text in words], _EDGES["card"], style)


@cache
def blank(width: int, height: int, style: str = "", word: str = "") -> Block:
    words = (word if row == height // 2 else "" for row in range(height))
    return tuple(((text.center(width), style),) for text in words)


def _framed(inside: list[tuple[str, str]], edges: str, style: str, covered: bool = False) -> Block:
    top_left, top_right, bottom_left, bottom_right, across, side = tuple(edges)
    bar, right = across * len(inside[0][0]), side
    if covered:
        top_right = bottom_right = right = ""
    rows = (
        ((side + text + right, style),)
        if ink == style
        else ((side, style), (text, ink), *([(right, style)] if right else []))
        for text, ink in inside
    )
    return (
        ((top_left + bar + top_right, style),),
        *rows,
        ((bottom_left + bar + bottom_right, style),),
    )


@cache
def key_cap(label: str, style: str) -> Block:
    """A key, with its letter three rows high where there is such a letter."""
    rows = (len(label) == 1 and _large(label)) or ["", label, ""]
    inside = [(pad(" " * ((9 - cells(row)) // 2) + row, 9), style) for row in rows]
    return _framed(inside, _EDGES["pick" if label == "?" else "card"], style)


def large_text(text: str, style: str) -> list[Line]:
    return [((row, style),) for row in _large(text)]


def _large(text: str) -> list[str]:
    """Three rows high, or nothing if there are no letters for it."""
    if not (grid := lettering(text)):
        return []
    pairs = zip(grid[::2], (*grid[1::2], "." * len(grid[0])), strict=True)
    halves = {"##": "█", "#.": "▀", ".#": "▄", "..": " "}
    return ["".join(halves[a + b] for a, b in zip(*pair, strict=True)) for pair in pairs]
