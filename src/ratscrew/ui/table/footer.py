"""The strip under the pile: the challenge, or else a headline.

A challenge is an arrow in the challenger's colour, which comes from their side. It points at one
of the other player's cards for each chance. Once all are crossed off, the arrow swallows them.
"""

from ratscrew.engine.game import other
from ratscrew.text import colours
from ratscrew.text.cells import cells, cut, styled
from ratscrew.text.styles import UNSEEN, bold
from ratscrew.text.wording import count, subject, whose
from ratscrew.ui.draw.canvas import Box, Canvas, inked
from ratscrew.ui.draw.cards import draw_back
from ratscrew.ui.draw.lettering import lettering
from ratscrew.ui.draw.signs import SMALL_CROSS, draw_cross, draw_sign
from ratscrew.ui.table.layout import Layout
from ratscrew.ui.table.view import Challenge, Headline, TableView

WORDS_WIDTH = 13  # cells
WIDE_LETTER = 9  # cells
USED_SLOT = 237


def draw_footer(canvas: Canvas, where: Layout, view: TableView) -> None:
    box = where.footer
    canvas.erase_text(box)
    canvas.fill_box(box, colours.NIGHT)  # over a hand that reaches past the felt
    if view.challenge:
        _draw_challenge(canvas, box, view, view.challenge)
    elif view.headline:
        _draw_headline(canvas, box, view, view.headline)


def slots_in(box: Box, chances: int) -> list[Box]:
    """A box for each chance, from left to right."""
    wide = 3 if box.rows < 3 else min(2 * box.rows - 1, box.width // 11 | 1)
    gap = 1 + box.rows // 6
    x = (box.width - chances * (wide + gap) + gap) // 2
    return [Box(x + at * (wide + gap), box.row, wide, box.rows) for at in range(chances)]


def _draw_challenge(canvas: Canvas, box: Box, view: TableView, challenge: Challenge) -> None:
    from_right = view.on_right(challenge.player)
    own = view.look.colour(challenge.player).bright
    others = view.look.colour(other(challenge.player))
    slots = slots_in(box, challenge.given)
    side_width = slots[0].x - 1
    left = box._replace(width=side_width)
    right = box._replace(x=box.width - side_width, width=side_width)
    arrow, opposite = (right, left) if from_right else (left, right)
    if challenge.left:
        words = _draw_arrow(canvas, arrow, own, from_right)
    else:
        reach = box.width - side_width
        canvas.fill_box(box._replace(x=side_width if from_right else 0, width=reach), own)
        words = arrow
    _label_arrow(canvas, words, view, challenge)
    for at, slot in enumerate(reversed(slots) if from_right else slots):
        if at < challenge.given - challenge.left:
            _draw_used_slot(canvas, slot)
        else:
            draw_back(canvas, slot, others)
    needs = [f"{count(challenge.left, 'chance')} for", "A, K, Q or J"]
    if opposite.width < WORDS_WIDTH:
        needs = [count(challenge.left, "chance"), "A K Q J"]
    if challenge.left:
        near = opposite.inset(max(0, opposite.width - 2 * WORDS_WIDTH) // 2)
        canvas.centre_lines(
            [styled(line, bold(others.bright)) for line in needs], near.below((box.rows - 1) // 2)
        )


def _draw_arrow(canvas: Canvas, box: Box, ink: int, from_right: bool) -> Box:
    """Draws it, and gives the part that is as tall as the strip."""
    if box.rows < 3:  # too low for a point of its own
        canvas.fill_box(box, ink)
        point = box.x if from_right else box.x + box.width - 1
        for row in range(box.row, box.bottom):
            canvas.write(styled("◀" if from_right else "▶", bold(colours.BLACK)), point, row)
        return box._replace(x=box.x + from_right, width=box.width - 1)
    step = 1 if canvas.fine else 2  # pixels down
    height = 2 * box.rows
    for down in range(0, height, step):
        length = box.width - abs(2 * down + step - height) // 2
        x = box.x + box.width - length if from_right else box.x
        canvas.fill(x, 2 * box.row + down, length, step, ink)
    point = box.rows - 1
    return box._replace(x=box.x + (point if from_right else 0), width=box.width - point)


def _label_arrow(canvas: Canvas, box: Box, view: TableView, challenge: Challenge) -> None:
    name = view.name_of(challenge.player)
    stake = count(challenge.cards, "card")
    crown_width = min(3 * box.rows - 1, box.width - WORDS_WIDTH)
    crown, words = box.split(max(0, crown_width))
    if view.on_right(challenge.player):
        words, crown = box.split(box.width - crown.width)
    if not draw_sign(canvas, "crown", colours.BLACK, crown.inset(1, 1)):
        words = box
    name = cut(name, words.width - len(" gets"))
    lines = [whose(name), "challenge", f"for {stake}"][: box.rows]
    if not challenge.left:
        lines = [subject(name, "get"), stake]
    elif cells(whole := " ".join(lines[:2])) < words.width:
        lines = [whole, f"for {stake}"]
    in_black = [styled(line, bold(colours.BLACK)) for line in lines]
    canvas.centre_lines(in_black, words.below((box.rows - len(lines)) // 2))


def _draw_used_slot(canvas: Canvas, box: Box) -> None:
    canvas.fill_box(box, USED_SLOT)
    if box.rows < 3:
        canvas.centre_lines([styled(half, bold(colours.TEXT)) for half in SMALL_CROSS], box)
    else:
        draw_cross(canvas, box.inset(box.rows // 3, box.rows // 6), colours.TEXT)


def _draw_headline(canvas: Canvas, box: Box, view: TableView, headline: Headline) -> None:
    ink = view.look.colour(headline.player).bright
    text = headline.text
    room = box.inset(1 + len(headline.label))
    letters = lettering(text, room.width, 2 * box.rows - canvas.fine, canvas.fine)
    # In whole cells, letters that are squeezed can't be read.
    if letters and (canvas.fine or text.isdigit() or len(text) * WIDE_LETTER <= room.width):
        canvas.draw_centred(inked(letters, ink), box)
        after = (box.width + len(letters[0])) // 2 + 2
        canvas.write(styled(headline.label, bold(ink)), after, box.row + box.rows // 2)
        canvas.write(styled(text[: box.width - after], UNSEEN), after, box.row)
        return
    text = f"{text} {headline.label}".strip()
    band = box.inset((box.width - cells(text)) // 2 - 2)._replace(rows=3 if box.rows > 2 else 1)
    canvas.fill_box(band, ink)
    canvas.centre_lines([styled(text, bold(colours.BLACK))], band.below(band.rows // 2))
