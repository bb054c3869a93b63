"""The text round the pixel table, the bar between the players, and the times of a race."""

from ratscrew.text.cells import Line, clipped, cut, styled, width
from ratscrew.ui.draw import colours
from ratscrew.ui.draw.canvas import Canvas
from ratscrew.ui.draw.motion import SWEEP, between
from ratscrew.ui.kit.footer import (
    hint_line,
    hint_lines,
    progress_line,
    remark_lines,
    rule_lines,
    status_line,
)
from ratscrew.ui.kit.page import title_line
from ratscrew.ui.table.layout import Layout
from ratscrew.ui.table.pile import caption, piles_left
from ratscrew.ui.table.visible import PlayerView, TableView


def write_words(canvas: Canvas, place: Layout, view: TableView) -> None:
    room, row = canvas.width - 2, place.words_row
    canvas.write(title_line(room, view.corner), 1, 0)
    canvas.centre(((piles_left(view), "bold"),), 0)
    if view.players:
        _write_players(canvas, view, place.felt_y // 2 - 1 - (place.felt_y > 4))
    else:
        canvas.write(progress_line(view.progress or 0, room), 1, place.felt_y // 2 - 1)
    if view.shout:
        canvas.centre(((f" {view.shout} ", f"loud chalk {view.shout_paper}"),), place.felt_y // 2)
    under_pile = "" if view.cover else view.aside or caption(view)
    if under_pile:
        line = styled(f" {cut(under_pile, room - 10)} ", "bold gold" if view.aside else "")
        canvas.write(line, max(3, place.top_x - width(line)), row - 1)
    footer = _footer(view, room, canvas.height // 2 - row - 3)
    rows = canvas.height // 2 - row - len(footer)
    for down, line in enumerate(footer, row + rows):
        canvas.write(line, 1, down)
    timed = len(view.race) == 2 or rows > 3 or view.progress is None
    if view.race and timed and view.race[0].reaction_ms is not None:
        _write_race(canvas, view, row + (rows > 3), rows - (rows > 3))
        lines = [status_line(view.status, room)] * (rows > 3)
    else:
        remarks = tuple(remark for remark in view.remarks if remark.text != view.aside)
        lines = [status_line(view.status, room), *remark_lines(remarks, room, rows - 1)]
    for down, line in enumerate(lines, row):
        canvas.write(line, 1, down)


def _footer(view: TableView, room: int, most: int) -> list[Line]:
    if view.progress is not None and view.players:
        hints = hint_lines(view.hints, room)
        if len(hints) >= most:
            hints = (hint_line(tuple((key, use.split(",")[0]) for key, use in view.hints), " "),)
        return [progress_line(view.progress, room), *hints]
    keys = hint_line(view.hints)
    beside = room - width(keys) - 2
    *above, last = rule_lines(view.rules, beside, 1)
    if width(rule_lines(view.rules, 1000, 1)[0]) > beside:
        *above, last = rule_lines(view.rules, beside, max(2, most))
    return [*above, (*last, (" " * (room - width(last) - width(keys)), ""), *keys)]


def _write_players(canvas: Canvas, view: TableView, row: int) -> None:
    one, two = _label(view.players[0], "▶ "), _label(view.players[1], " ◀")[::-1]
    # Room is kept for the longest label, so that the bar stands still.
    kept = max(width(_label(side._replace(warning="", cards=10), "  ")) for side in view.players)
    kept = min(max(kept, width(one), width(two)), canvas.width // 2 - 4)
    canvas.write(clipped(one, kept), 1, row)
    two = clipped(two[::-1], kept)[::-1]
    canvas.write(two, canvas.width - 1 - width(two), row)
    x, room, moment = kept + 2, canvas.width - 2 * kept - 4, view.moment
    height = 2 if canvas.height > 50 else 1
    canvas.fill(x, 2 * row, room, height, colours.ASH)
    for on_right, side in enumerate(view.players):
        length = room * side.cards // view.dealt
        if moment and view.taken and moment.player == side.player:
            before = room * (side.cards - len(view.pile) - len(view.burned)) // view.dealt
            length = between(before, length, moment.share(SWEEP))
        canvas.fill(
            x + on_right * (room - length), 2 * row, length, height, colours.PLAYER[side.player]
        )


def _label(side: PlayerView, mark: str) -> Line:
    style = f"bold p{side.player}"
    note = (side.warning, "loud red") if side.warning else (side.tag, "faint")
    return (
        (mark if side.turn else "  ", style), (side.name, style), (" ", ""),
        (str(side.cards), "bold"), (" " * bool(note[0]), ""), note,
    )  # fmt: skip


def _write_race(canvas: Canvas, view: TableView, row: int, rows: int) -> None:
    canvas.write(remark_lines(view.remarks[-1:], canvas.width - 2, 1)[0], 1, row)
    sides, room = {side.player: side for side in view.players}, canvas.width // 2
    x, slowest = canvas.width // 4 - 3, max(1000, *(slap.reaction_ms or 0 for slap in view.race))
    for down, slap in enumerate(view.race[: rows - 1], row + 1):
        ms, style = slap.reaction_ms or 0, f"bold p{slap.player}"
        name: Line = ((sides[slap.player].short_name, style),)
        length = max(1, round(room * ms / slowest))
        behind = "" if slap.behind_ms is None else f"  +{slap.behind_ms:.{slap.behind_ms < 10:d}f}"
        canvas.write(name, x - 1 - width(name), down)
        canvas.fill(x, 2 * down, length, 2, colours.PLAYER[slap.player])
        canvas.write(((f"{ms:.0f} ms", style), (behind, "")), x + length + 1, down)
