"""The words around the table: the rules, the clock, the keys, a banner and a message."""

from collections.abc import Iterable
from functools import lru_cache

from ratscrew.engine.cards import RANKS, parse_cards
from ratscrew.engine.patterns import Pattern
from ratscrew.engine.rules import PATTERN_RULES, Rules, patterns_in_play
from ratscrew.text import colours
from ratscrew.text.cells import Line, cells, packed, styled, text_of, width
from ratscrew.text.styles import ALERT, BAD, BANNER, BOLD, FAINT, UNSEEN
from ratscrew.text.wording import changed_rules, count
from ratscrew.ui.draw.canvas import Box, Canvas, inked
from ratscrew.ui.draw.lettering import lettering
from ratscrew.ui.kit.hints import hint_line, hint_lines
from ratscrew.ui.kit.page import band_lines
from ratscrew.ui.table.layout import Layout
from ratscrew.ui.table.view import Clock, Remark, TableView

TEXT_CLOCK_WIDTH = 14  # cells
BRIEFEST_RULES = len("Slap 14 patterns: see ?")
_CLOCK_COLOURS = {"running": colours.TEXT, "waiting": colours.DIM, "up": colours.RED}


def draw_words(canvas: Canvas, where: Layout, view: TableView) -> None:
    """A notice, a banner and a message that is too long take their rows from the header."""
    box = where.header
    message = view.message
    bands = [Remark(view.notice, ALERT), Remark(view.banner, BANNER)]
    if box.rows == 1:  # it has none to give
        message = bands[0] if view.notice else message or bands[1]
        bands = []
    if message and cells(message.text) > box.width:
        message = Remark(message.briefly or message.text, message.style)
    if message and bands and (cells(message.text) > box.width or (view.cover and where.is_compact)):
        bands.insert(0, Remark(message.text, BANNER))
    elif message and message.text:
        _write_message(canvas, where, message)
    bands = [band for band in bands if band.text]
    lines: list[Line] = []
    for at, (text, style, _) in enumerate(bands, 1):
        rows_left = box.rows - 1 - len(lines) - (len(bands) - at)
        lines += band_lines(text, style, box.width, max(1, rows_left))
    lines = lines[: box.rows - 1]
    rest = box._replace(rows=box.rows - len(lines))
    if where.is_compact:  # its clock is above the pile
        canvas.write_lines(lines, box)
        _draw_tight_header(canvas, box.below(len(lines)), view, [])
    else:
        canvas.write_lines(lines, box.below(rest.rows))
        _draw_header(canvas, rest, view)
    if view.progress is not None and canvas.fine and box.rows > 1:
        canvas.fill(0, 2 * box.bottom - 1, round(view.progress * box.width), 1, colours.GOLD)


def _write_message(canvas: Canvas, where: Layout, message: Remark) -> None:
    row = where.felt.below(where.felt.rows - 1)
    text = f" {message.text} " if cells(message.text) + 2 <= row.width else message.text
    style = message.style._replace(paper=message.style.paper or colours.NIGHT)
    canvas.erase_text(row.inset((row.width - cells(text)) // 2))
    canvas.centre_lines([((text, style),)], row)


def _draw_header(canvas: Canvas, box: Box, view: TableView) -> None:
    """The rules on the left, the clock in the middle, and the keys on the right."""
    words = box.inset(1, max(0, box.rows - 3) // 2)
    middle_width = 0
    if view.clock or view.piles_left is not None:
        middle_width = 2 * (box.rows * 3 + 1) if box.rows >= 3 and canvas.fine else TEXT_CLOCK_WIDTH
    side_width = (words.width - middle_width) // 2
    middle = box._replace(x=words.x + side_width, width=middle_width)
    right = [*hint_lines(view.hints, side_width - 1), styled(view.corner, FAINT)]
    if len(right) > words.rows or side_width <= max(BRIEFEST_RULES, *map(width, right)):
        _draw_tight_header(canvas, words, view, [length_line(view), right[-1]])
        return
    if view.clock and view.clock.urgent:
        canvas.fill_box(middle, colours.ALERT, corner=1)
    clock = view.clock
    digits = clock and lettering(clock.left, middle.width, 2 * middle.rows - 1, canvas.fine)
    if clock and clock.large and digits:
        x = middle.x + (middle.width - len(digits[0])) // 2
        canvas.draw(inked(digits, _clock_colour(clock)), x, (2 * middle.rows - len(digits)) // 2)
        right.append(styled(text_of(length_line(view)), UNSEEN))
    else:
        canvas.centre_lines([length_line(view)], middle.below((box.rows - 1) // 2))
    _write_on_the_right(canvas, right, words)
    if not middle_width:
        side_width = words.width - max(map(width, right)) - 2
    canvas.write_lines(rule_lines(view.rules, side_width - 1, words.rows), words)


def _draw_tight_header(canvas: Canvas, box: Box, view: TableView, status: list[Line]) -> None:
    """The keys have the last row, and the rules what is left. `status` is the clock and score."""
    keys = hint_line(view.hints, "  ")
    if box.rows > 1:
        right = [_joined(status), keys if width(keys) <= box.width else _keys_alone(view)]
        _write_on_the_right(canvas, right[1:], box.below(box.rows - 1))
        box = box._replace(rows=box.rows - 1)
    else:
        room = box.width - BRIEFEST_RULES - 2
        ways = map(
            _joined, ([*status, keys], [*status[:1], keys], [*status[:1], _keys_alone(view)])
        )
        right = [next((way for way in ways if width(way) <= room), _keys_alone(view))]
    _write_on_the_right(canvas, right[:1], box)
    room = box.width - (width(right[0]) + 2 if right[0] else 0)
    if room >= BRIEFEST_RULES:
        canvas.write_lines(rule_lines(view.rules, room, box.rows), box)


def _joined(parts: Iterable[Line]) -> Line:
    return next(iter(packed(filter(None, parts), "  ", room=1000)), ())


def _write_on_the_right(canvas: Canvas, lines: list[Line], box: Box) -> None:
    for row, line in zip(range(box.row, box.bottom), lines, strict=False):
        canvas.write(line, box.x + box.width - width(line), row)


def _keys_alone(view: TableView) -> Line:
    return hint_line(tuple((key, "") for key, _ in view.hints), " ")


def _clock_colour(clock: Clock) -> int:
    if clock.urgent and clock.state == "running":
        return colours.GOLD
    return _CLOCK_COLOURS[clock.state]


def length_line(view: TableView) -> Line:
    """The time or the piles that are left."""
    if view.piles_left is not None and view.piles_left <= 1:
        return styled("last pile", BAD)
    if view.piles_left:
        return styled(f"{count(view.piles_left, 'pile')} left", BOLD)
    if view.clock and view.clock.state == "up":
        return styled("time is up", BAD)
    if view.clock and view.clock.urgent:
        return styled(f"{view.clock.left} left!", ALERT)
    if view.clock:
        return styled(f"{view.clock.left} left", FAINT if view.clock.state == "waiting" else BOLD)
    return ()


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
    if pattern.made_of in ("one suit", "one card"):
        return ""
    return "".join(f" {RANKS[card.rank]}" for card in parse_cards(pattern.example))
