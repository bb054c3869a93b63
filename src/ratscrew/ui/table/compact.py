"""The table in a small window, down to 40x12."""

from ratscrew.text.cells import GAP, Line, Size, beside, cells, cut, pad, spread, width
from ratscrew.ui.draw.cards import blank
from ratscrew.ui.kit.footer import hint_line, progress_line, remark_lines, rule_lines, status_line
from ratscrew.ui.table.pile import cover, fan, felt_of, piles_left
from ratscrew.ui.table.visible import PlayerView, TableView

FELT, SIDE, CARD_HEIGHT, TALLEST = 22, 17, 4, 14


def compact_table(view: TableView, size: Size) -> list[Line]:
    (left, right), room = view.players, size.width
    felt, half, height = felt_of(view), room // 2, min(size.height, TALLEST)
    if view.cover:
        pile = cover(view.cover, FELT, CARD_HEIGHT, felt)
    else:
        pile = beside(*fan(view, 3, 1, 6, CARD_HEIGHT, felt))
    margin = blank((room - FELT - 1 - SIDE) // 2, CARD_HEIGHT)
    rules = rule_lines(view.rules, room, 3)
    if view.progress is not None:
        keys = tuple((key, "") for key, _ in view.hints)
        rules, view = (
            (progress_line(view.progress, room), hint_line(keys, "  ")),
            view._replace(hints=()),
        )
    lines = [
        spread(_name(left, "▶", half), _name(right, "◀", half)[::-1], room),
        spread(_keys(left, half), _keys(right, half), room),
        *beside(margin, pile, blank(1, CARD_HEIGHT), _side(view)),
        status_line(view.status, room),
        *remark_lines(view.remarks, room, height - 3 - CARD_HEIGHT - len(rules)),
        *rules,
    ]
    return [*[GAP] * ((size.height - height) // 2), *lines]


def _name(side: PlayerView, mark: str, room: int) -> Line:
    style, cards = f"bold p{side.player}", ((" · ", "faint"), (str(side.cards), "bold"))
    tag = ((" ", ""), (side.tag.replace(" ", ""), "faint")) if side.tag and side.keys else ()
    spare = room - 7 - width(tag)
    name = side.name if cells(side.name) <= spare else cut(side.short_name, spare)
    return (mark if side.turn else " ", style), (name, style), *cards, *tag


def _keys(side: PlayerView, room: int) -> Line:
    if side.warning:
        warning = (side.warning, "loud red")
        line = (*hint_line(tuple(zip(side.keys, ["place"], strict=False))), (" ", ""), warning)
        return line if width(line) < room else (warning,)
    if side.lifted:
        return (("placing", "faint"),)
    if not side.keys:
        return ((side.tag, "faint"),)
    place, slap = side.keys
    if cells(place + slap) + 13 < room:
        return hint_line(((place, "place"), (slap, "slap")), "  ")
    return ((f"{place}, {slap}", "bold"),)


def _side(view: TableView) -> list[Line]:
    stacks = (("pile", view.pile), ("burned", view.burned))
    counts = " ".join(f"{stack} {len(cards)}" for stack, cards in stacks if cards)
    news = (pad(piles_left(view), SIDE), "bold")
    if view.shout:
        news = (view.shout.center(SIDE), f"loud chalk {view.shout_paper}")
    hints = hint_line(view.hints, " ")
    if width(hints) > SIDE:
        hints = hint_line(tuple((key, "") for key, _ in view.hints), " ")
    return [((counts, ""),), (news,), ((cut(view.corner, SIDE), "faint"),), hints]
