"""The table in a small window, down to 40x12."""

from ratscrew.ui.text import GAP, Line, Size, beside, cells, cut, pad, spread, width
from ratscrew.ui.views.cards import blank
from ratscrew.ui.views.footer import hint_line, remark_lines, rule_lines, status_line
from ratscrew.ui.views.pile import cover, fan, felt_of, piles_left
from ratscrew.ui.views.sight import Seat, Sight

FELT, SIDE, CARD_HEIGHT, TALLEST = 22, 17, 4, 14


def compact_table(sight: Sight, size: Size) -> list[Line]:
    (left, right), room = sight.seats, size.width
    felt, half, height = felt_of(sight), room // 2, min(size.height, TALLEST)
    if sight.cover:
        pile = cover(sight.cover, FELT, CARD_HEIGHT, felt)
    else:
        pile = beside(*fan(sight, 3, 1, 6, CARD_HEIGHT, felt))
    margin = blank((room - FELT - 1 - SIDE) // 2, CARD_HEIGHT)
    rules = rule_lines(sight.rules, room, 3)
    lines = [
        spread(_name(left, "▶", half), _name(right, "◀", half)[::-1], room),
        spread(_keys(left, half), _keys(right, half), room),
        *beside(margin, pile, blank(1, CARD_HEIGHT), _side(sight)),
        status_line(sight.status, room),
        *remark_lines(sight.remarks, room, height - 3 - CARD_HEIGHT - len(rules)),
        *rules,
    ]
    return [*[GAP] * ((size.height - height) // 2), *lines]


def _name(seat: Seat, mark: str, room: int) -> Line:
    style, cards = f"bold p{seat.player}", ((" · ", "faint"), (str(seat.cards), "bold"))
    tag = ((" ", ""), (seat.tag.replace(" ", ""), "faint")) if seat.tag and seat.keys else ()
    name = cut(seat.name, room - 7 - width(tag))
    return (mark if seat.turn else " ", style), (name, style), *cards, *tag


def _keys(seat: Seat, room: int) -> Line:
    if seat.warning:
        warning = (seat.warning, "loud red")
        line = (*hint_line(tuple(zip(seat.keys, ["place"], strict=False))), (" ", ""), warning)
        return line if width(line) < room else (warning,)
    if not seat.keys:
        return ((seat.tag, "faint"),)
    place, slap = seat.keys
    if cells(place + slap) + 13 < room:
        return hint_line(((place, "place"), (slap, "slap")), "  ")
    return ((f"{place}, {slap}", "bold"),)


def _side(sight: Sight) -> list[Line]:
    stacks = (("pile", sight.pile), ("burned", sight.burned))
    counts = " ".join(f"{stack} {len(cards)}" for stack, cards in stacks if cards)
    news = (pad(piles_left(sight), SIDE), "bold")
    if sight.shout:
        news = (sight.shout.center(SIDE), f"loud chalk {sight.shout_paper}")
    hints = hint_line(sight.hints, " ")
    if width(hints) > SIDE:
        hints = hint_line(tuple((key, "") for key, _ in sight.hints), " ")
    return [((counts, ""),), (news,), ((cut(sight.corner, SIDE), "faint"),), hints]
