"""The table, where there is room for it."""

from functools import lru_cache

from ratscrew.engine.cards import DECK
from ratscrew.ui.text import (
    BLANK,
    GAP,
    Line,
    Size,
    beside,
    cells,
    centre,
    cut,
    pad,
    spread,
    squeeze,
)
from ratscrew.ui.views.cards import Block, back, blank, face, outline
from ratscrew.ui.views.compact import compact_table
from ratscrew.ui.views.footer import hint_line, remark_lines, rule_lines, status_line
from ratscrew.ui.views.page import title_line
from ratscrew.ui.views.pile import cover, fan, felt_of, piles_left
from ratscrew.ui.views.sight import Seat, Sight
from ratscrew.ui.wording import card_name

SIDE, FELT, BAR = 12, 54, 26
CARD_WIDTH, CARD_HEIGHT, CARD_EDGE = 13, 9, 4


def draw_deck() -> None:
    """Make every card's picture now, so that none is made between a key and its frame."""
    for card in DECK:
        face(card, CARD_WIDTH, CARD_HEIGHT, "card", False)
        face(card, CARD_EDGE, CARD_HEIGHT, "card", True)


def table(sight: Sight, size: Size) -> list[Line]:
    if not size.roomy:
        return compact_table(sight, size)
    (left, right), room = sight.seats, size.width
    felt = felt_of(sight)
    rows = beside(
        _hand(left.player, left.keys, not left.cards, False),
        _felt(sight, felt),
        _hand(right.player, right.keys, not right.cards, True),
    )
    lines = [
        title_line(room, sight.corner),
        GAP,
        spread(_name(left, "▶ "), _name(right, " ◀")[::-1], room),
        (
            *_bar(left.player, left.cards, sight.dealt, False),
            (piles_left(sight)[: room - 2 * BAR - 8].center(room - 2 * BAR - 8), "bold"),
            *_bar(right.player, right.cards, sight.dealt, True)[::-1],
        ),
        *rows,
        GAP,
        status_line(sight.status, room),
        *(line or BLANK for line in remark_lines(sight.remarks, room, 3)),
        GAP,
        *rule_lines(sight.rules, room, 2),
        hint_line(sight.hints),
    ]
    return squeeze(lines, size.height)


def _name(seat: Seat, mark: str) -> Line:
    style = f"bold p{seat.player}"
    note = (seat.warning, "loud red") if seat.warning else (seat.tag, "faint")
    return (mark if seat.turn else "  ", style), (seat.name, style), (" ", ""), note


@lru_cache(maxsize=256)
def _bar(player: int, cards: int, dealt: int, on_right: bool) -> Line:
    full = -(-BAR * cards // dealt)
    number = (f" {cards:>2} " if on_right else f" {cards:<2} ", f"bold p{player}")
    return ("━" * full, f"bold bar{player}"), ("─" * (BAR - full), "faint"), number


@lru_cache(maxsize=16)
def _hand(player: int, keys: tuple[str, ...], empty: bool, on_right: bool) -> Block:
    """A player's stack of cards, with their keys under it."""
    stack = outline(9, 7, "faint", "empty") if empty else back(9, 7, f"bar{player}")
    uses: list[Line] = [
        ((f"{pad(key, max(map(cells, keys)))} ", "bold"), (use, "faint"))
        for key, use in zip(keys, ("place", "slap "), strict=False)
    ]
    lines = (GAP, *stack, *(uses or [GAP, GAP]), GAP)
    return tuple(spread(GAP, line, SIDE) if on_right else spread(line, GAP, SIDE) for line in lines)


def _felt(sight: Sight, felt: str) -> list[Line]:
    if sight.cover:
        return cover(sight.cover, FELT, CARD_HEIGHT + 2, felt)
    caption = f"pile {len(sight.pile)}" if sight.pile else ""
    if sight.burned:
        caption += f" · burned {len(sight.burned)} ({card_name(sight.burned[-1])})"
        burned = _burned(face(sight.burned[-1], 7, 5, "ash"), felt)
    else:
        burned = blank(17, CARD_HEIGHT, felt)
    pile = fan(sight, CARD_EDGE, 3, CARD_WIDTH, CARD_HEIGHT, felt)
    rows = beside(blank(1, CARD_HEIGHT, felt), *pile, burned)
    shout = f"loud chalk {sight.shout_paper}" if sight.shout else felt
    return [_banner(sight.shout, shout), *rows, _banner(caption, f"{felt} chalk")]


@lru_cache(maxsize=256)
def _banner(text: str, style: str) -> Line:
    return centre(((cut(text, FELT), style),), FELT, style)


@lru_cache(maxsize=64)
def _burned(card: Block, felt: str) -> Block:
    empty = ((" " * 7, felt),)
    label = (("burned ", f"{felt} chalk"),)
    return tuple(centre(line, 17, felt) for line in (empty, empty, *card, label, empty))
