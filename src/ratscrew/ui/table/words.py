"""The header over the table, with the rules and the clock, and the footer under it."""

from functools import lru_cache

from ratscrew.engine.rules import PATTERN_RULES, Rules, patterns_in_play
from ratscrew.text import colours
from ratscrew.text.cells import Line, cells, paragraph, styled, width, wrap
from ratscrew.text.styles import BAD, BOLD, FAINT, GOLD, PLAIN, Style, bold
from ratscrew.text.wording import changed_rules, count, patterns_listed
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.draw.lettering import draw_large, draw_title, lettering
from ratscrew.ui.kit.hints import hint_lines
from ratscrew.ui.table.view import TableView

_CLOCK_COLOURS = {"running": colours.TEXT, "waiting": colours.DIM, "up": colours.RED}


def draw_header(canvas: Canvas, box: Box, view: TableView) -> None:
    words = box.inset(1, max(0, box.rows - 3) // 2)
    middle_width = 2 * (max(3, box.rows) * 3 + 1) if view.clock or view.piles_left else 0
    side_width = (words.width - middle_width) // 2
    right = [*hint_lines(view.hints, side_width - 1), styled(view.corner, FAINT)]
    middle = box._replace(x=words.x + side_width, width=middle_width)
    if view.clock and draw_large(canvas, view.clock.left, _CLOCK_COLOURS[view.clock.state], middle):
        right.append(length_line(view))
    else:
        canvas.centre_lines([length_line(view)], middle.below((box.rows - 1) // 2))
    if len(right) > words.rows:
        right = [
            *hint_lines(view.hints, side_width - 1)[: words.rows - 1],
            styled(view.corner, FAINT),
        ]
    for row, line in zip(range(words.row, words.bottom), right, strict=False):
        canvas.write(line, words.x + words.width - width(line), row)
    if not middle_width:
        side_width = words.width - max(map(width, right)) - 2
    canvas.write_lines(rule_lines(view.rules, side_width, words.rows), words)
    if view.progress is not None and canvas.fine:
        canvas.fill(0, 2 * box.bottom, round(view.progress * box.width), 1, colours.GOLD)


def length_line(view: TableView) -> Line:
    """The time or the piles that are left."""
    if view.piles_left is not None and view.piles_left <= 1:
        return styled("last pile", BAD)
    if view.piles_left:
        return styled(f"{count(view.piles_left, 'pile')} left", BOLD)
    if view.clock and view.clock.state == "waiting":
        return styled(f"{view.clock.left} clock waits", FAINT)
    return styled(f"{view.clock.left} left", BOLD) if view.clock else ()


@lru_cache(maxsize=16)
def rule_lines(rules: Rules, room: int, most: int) -> tuple[Line, ...]:
    """The patterns in play, and the other house rules as far as there is room."""
    patterns = patterns_listed(rules)
    others = changed_rules(rules, but=["piles", *PATTERN_RULES])
    briefly = f"{count(len(patterns_in_play(rules)), 'pattern')}, which ? shows"
    for text in (" · ".join([patterns, *others]), patterns.replace(" ·", ","), briefly):
        first, *rest = wrap(f"Slap {text}", room)
        if len(rest) < most:
            break
    return (("Slap", FAINT), (first.removeprefix("Slap"), PLAIN)), *map(styled, rest)


def draw_footer(canvas: Canvas, box: Box, view: TableView) -> None:
    result = view.result
    words = box.inset(1)
    canvas.fill_box(box, colours.NIGHT)  # over a hand that reaches past the felt
    if result and result.fresh and result.banner and not view.note:
        grid = lettering(result.banner, box.width * 3 // 8, 2 * box.rows, canvas.fine)
        banner_width = len(grid[0]) + 2 if grid else box.width // 4
        if view.on_right(result.player):
            words, banner = words.split(words.width - banner_width - 1, gap=1)
        else:
            banner, words = words.split(banner_width, gap=1)
        draw_title(canvas, result.banner, view.look.colour(result.player).bright, banner.inset(1))
    lines = footer_lines(view, words.width)
    canvas.centre_lines(lines, words.below(max(0, box.rows - 3) // 2))


def footer_lines(view: TableView, room: int) -> list[Line]:
    """What matters most comes first, since the last lines may not fit."""
    status = [*paragraph(view.status.text, room, view.status.style), *paragraph(view.note, room)]
    result = view.result
    if result is None:
        return status
    if not result.fresh:
        return status + paragraph(result.text, room, Style(colours.DIM))[:1]
    if not result.banner:
        return status + paragraph(result.text, room, BAD)
    told = paragraph(result.text, room, GOLD)
    if len(told) == 2:  # it reads best if it breaks between the cause and the effect
        cause, _, effect = result.text.partition(": ")
        if max(cells(cause) + 1, cells(effect)) <= room:
            told = [styled(f"{cause}:", GOLD), styled(effect, GOLD)]
    if view.note:
        return status + told
    times: list[Line] = [
        ((text, bold(view.look.colour(player).bright)),) for player, text in result.times
    ]
    if len(times) == 2 and width(times[0]) + 3 + width(times[1]) <= room:
        times = [(*times[0], ("   ", PLAIN), *times[1])]
    return told + times + status
