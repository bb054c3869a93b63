"""The table, where there is room for it."""

from functools import lru_cache

from ratscrew.text.cells import (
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
from ratscrew.ui.draw.cards import Block, back, blank, face, outline
from ratscrew.ui.kit.footer import hint_lines, progress_line, remark_lines, rule_lines, status_line
from ratscrew.ui.kit.page import title_line
from ratscrew.ui.table.compact import compact_table
from ratscrew.ui.table.pile import caption, cover, fan, felt_of, piles_left
from ratscrew.ui.table.visible import PlayerView, TableView

SIDE, FELT, BAR = 12, 54, 26
CARD_WIDTH, CARD_HEIGHT, CARD_EDGE = 13, 9, 4


def table(view: TableView, size: Size) -> list[Line]:
    if not size.roomy:
        return compact_table(view, size)
    (left, right), room = view.players, size.width
    felt = felt_of(view)
    rows = beside(
        _hand(left.player, left.keys, not left.cards, False),
        _felt(view, felt),
        _hand(right.player, right.keys, not right.cards, True),
    )
    lines = [
        title_line(room, view.corner),
        GAP,
        spread(_name(left, "▶ "), _name(right, " ◀")[::-1], room),
        (
            *_bar(left.player, left.cards, view.dealt, False),
            (piles_left(view)[: room - 2 * BAR - 8].center(room - 2 * BAR - 8), "bold"),
            *_bar(right.player, right.cards, view.dealt, True)[::-1],
        ),
        *rows,
        GAP,
        status_line(view.status, room),
        *(line or BLANK for line in remark_lines(view.remarks, room, 3)),
        GAP if view.progress is None else progress_line(view.progress, room),
        *(rule_lines(view.rules, room, 2) if view.progress is None else ()),
        *hint_lines(view.hints, room),
    ]
    return squeeze(lines, size.height)


def _name(side: PlayerView, mark: str) -> Line:
    style = f"bold p{side.player}"
    note = (side.warning, "loud red") if side.warning else (side.tag, "faint")
    note = ("placing", "faint") if side.lifted else note
    return (mark if side.turn else "  ", style), (side.name, style), (" ", ""), note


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


def _felt(view: TableView, felt: str) -> list[Line]:
    if view.cover:
        return cover(view.cover, FELT, CARD_HEIGHT + 2, felt)
    if view.burned:
        burned = _burned(face(view.burned[-1], 7, 5, "ash", False, view.four_color), felt)
    else:
        burned = blank(17, CARD_HEIGHT, felt)
    pile = fan(view, CARD_EDGE, 3, CARD_WIDTH, CARD_HEIGHT, felt)
    rows = beside(blank(1, CARD_HEIGHT, felt), *pile, burned)
    shout = f"loud chalk {view.shout_paper}" if view.shout else felt
    return [_banner(view.shout, shout), *rows, _banner(caption(view), f"{felt} chalk")]


@lru_cache(maxsize=256)
def _banner(text: str, style: str) -> Line:
    return centre(((cut(text, FELT), style),), FELT, style)


@lru_cache(maxsize=64)
def _burned(card: Block, felt: str) -> Block:
    empty = ((" " * 7, felt),)
    label = (("burned ", f"{felt} chalk"),)
    return tuple(centre(line, 17, felt) for line in (empty, empty, *card, label, empty))
