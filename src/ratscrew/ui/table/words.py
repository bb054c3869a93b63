"""The header over the table, with the rules and the clock, and the footer under it."""

from functools import lru_cache

from ratscrew.engine.cards import RANKS, parse_cards
from ratscrew.engine.patterns import Pattern
from ratscrew.engine.rules import PATTERN_RULES, Rules, patterns_in_play
from ratscrew.profile.players import UNNAMED
from ratscrew.text import colours
from ratscrew.text.cells import Line, cells, packed, paragraph, styled, text_of, width
from ratscrew.text.styles import ALERT, BAD, BOLD, FAINT, GOLD, UNSEEN, Style, bold
from ratscrew.text.wording import changed_rules, count
from ratscrew.ui.draw.canvas import Box, Canvas, inked
from ratscrew.ui.draw.lettering import draw_large, lettering
from ratscrew.ui.kit.hints import hint_lines
from ratscrew.ui.kit.page import notice_lines
from ratscrew.ui.table.view import Clock, TableView

_CLOCK_COLOURS = {"running": colours.TEXT, "waiting": colours.DIM, "up": colours.RED}


def draw_header(canvas: Canvas, box: Box, view: TableView) -> None:
    words = box.inset(1, max(0, box.rows - 3) // 2)
    middle_width = 2 * (max(3, box.rows) * 3 + 1) if view.clock or view.piles_left else 0
    side_width = (words.width - middle_width) // 2
    right = [*hint_lines(view.hints, side_width - 1), styled(view.corner, FAINT)]
    middle = box._replace(x=words.x + side_width, width=middle_width)
    if view.clock and view.clock.urgent:
        canvas.fill_box(middle, colours.ALERT, corner=1)
    if view.clock and draw_large(canvas, view.clock.left, _clock_colour(view.clock), middle):
        time, _, rest = text_of(length_line(view)).partition(" ")
        style = FAINT if view.clock.state == "waiting" else UNSEEN
        right.append(((f"{time} ", UNSEEN), (rest, style)))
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
    canvas.write_lines(rule_lines(view.rules, side_width - 1, words.rows), words)
    if view.progress is not None and canvas.fine:
        canvas.fill(0, 2 * box.bottom, round(view.progress * box.width), 1, colours.GOLD)


def _clock_colour(clock: Clock) -> int:
    return (
        colours.GOLD if clock.urgent and clock.state == "running" else _CLOCK_COLOURS[clock.state]
    )


def length_line(view: TableView) -> Line:
    """The time or the piles that are left."""
    if view.piles_left is not None and view.piles_left <= 1:
        return styled("last pile", BAD)
    if view.piles_left:
        return styled(f"{count(view.piles_left, 'pile')} left", BOLD)
    if view.clock and view.clock.state == "waiting":
        return styled(f"{view.clock.left} clock waits", FAINT)
    if view.clock and view.clock.urgent:
        return styled(f"{view.clock.left} left!", ALERT)
    return styled(f"{view.clock.left} left", BOLD) if view.clock else ()


@lru_cache(maxsize=16)
def rule_lines(rules: Rules, room: int, most: int) -> tuple[Line, ...]:
    """The patterns in play, with examples and the other house rules as far as there is room."""
    patterns = patterns_in_play(rules)
    titles = [styled(pattern.title) for pattern in patterns]
    examples = [styled(pattern.title) + styled(_ranks_of(pattern), FAINT) for pattern in patterns]
    others = list(map(styled, changed_rules(rules, but=["piles", *PATTERN_RULES])))
    briefly = [styled(f"{count(len(patterns), 'pattern')}: see ?")]
    for items in (examples + others, titles + others, titles, briefly):
        first, *rest = packed([styled("Slap ", FAINT) + items[0], *items[1:]], " · ", room)
        if len(rest) < most and max(map(width, [first, *rest])) <= room:
            break
    return first, *rest


def _ranks_of(pattern: Pattern) -> str:
    """An example with no suits, so that it can't be taken for cards on the table."""
    cards = parse_cards(pattern.example)
    if pattern.name == "flush" or len(cards) == 1:
        return ""
    return "".join(f" {RANKS[card.rank]}" for card in cards)


def draw_footer(canvas: Canvas, box: Box, view: TableView) -> None:
    result = view.result
    words = box.inset(1)
    canvas.fill_box(box, colours.NIGHT)  # over a hand that reaches past the felt
    if result and result.fresh and not (view.note or view.notice):
        name = result.banner.replace("Player ", "P") if result.banner in UNNAMED else result.banner
        if grid := lettering(name, box.width * 3 // 8, 2 * box.rows, canvas.fine):
            banner_width = len(grid[0]) + 2
            if view.on_right(result.player):
                words, banner = words.split(words.width - banner_width - 1, gap=1)
            else:
                banner, words = words.split(banner_width, gap=1)
            canvas.draw_centred(inked(grid, view.look.colour(result.player).bright), banner)
        elif result.banner:  # its words stand out instead
            view = view._replace(result=result._replace(on_a_band=True))
    lines = footer_lines(view, words)
    canvas.centre_lines(lines, words.below((box.rows - max(len(lines), 3)) // 2))


def footer_lines(view: TableView, box: Box) -> list[Line]:
    """As many whole messages as fit, with the one that matters most first."""
    notice = notice_lines(view.notice, box.width, box.rows - 1)
    rows = box.rows - len(notice)
    first, *others = _messages(view, box.width)
    for message in others:
        if len(first) + len(message) <= rows:
            first += message
    return first[:rows] + notice


def _messages(view: TableView, room: int) -> list[list[Line]]:
    status = [*paragraph(view.status.text, room, view.status.style), *paragraph(view.note, room)]
    result = view.result
    if result is None:
        return [status]
    if not result.fresh:
        return [status, paragraph(result.text, room, Style(colours.DIM))]
    style = GOLD if result.banner or result.gentle else BAD
    if result.on_a_band:
        style = Style(colours.BLACK, view.look.colour(result.player).bright, bold=True)
    told = paragraph(result.text, room, style)
    if len(told) == 2 and result.banner:  # it reads best if it breaks between cause and effect
        cause, _, effect = result.text.partition(": ")
        if max(cells(cause) + 1, cells(effect)) <= room:
            told = [styled(f"{cause}:", style), styled(effect, style)]
    if view.note:
        return [status, told]
    times = [styled(text, bold(view.look.colour(player).bright)) for player, text in result.times]
    return [told, packed(times, "   ", room), status]
