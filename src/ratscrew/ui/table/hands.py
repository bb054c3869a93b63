"""The hands that slap. They stay below every rank."""

from ratscrew.text import colours
from ratscrew.text.cells import styled
from ratscrew.text.styles import bold
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.draw.motion import IMPACT
from ratscrew.ui.draw.signs import SMALL_CROSS, draw_cross
from ratscrew.ui.draw.sprites import hand
from ratscrew.ui.table.layout import Layout
from ratscrew.ui.table.panels import wrong_colour
from ratscrew.ui.table.view import TableView

ROWS_FOR_A_HAND = 4


def draw_race(canvas: Canvas, where: Layout, view: TableView) -> None:
    """The winner's hand lies on the top card. The slower one has only just left its panel."""
    card = where.top_card
    for place, player in reversed(list(enumerate(view.hands))):
        colour = view.look.colour(player)
        from_right = view.on_right(player)
        fingertips = card.x + card.width * (1 if from_right else 4) // 5
        if from_right:  # a narrow top card would leave the hand under its panel
            fingertips = min(
                fingertips, where.middle.x + where.middle.width - 2 * where.scale.strip
            )
        if place > 0:
            reach = where.panel_width + max(where.wing_width // 2, where.scale.strip * 2 // 3)
            fingertips = canvas.width - reach if from_right else reach
        inks = colour.bright, colour.pale if canvas.fine else colour.dark
        palm = _draw_hand(canvas, where, inks, from_right, fingertips)
    moment = view.moment
    if view.hands and palm.rows > 1 and canvas.fine and moment and moment.age < IMPACT:
        reach = 2 + round(moment.share(0, IMPACT) * palm.rows / 2)
        for spark in (1, 2, 3):
            canvas.fill(palm.x + spark * palm.width // 4, 2 * palm.row - reach, 1, 2, colours.FIRE)


def draw_wrong_slaps(canvas: Canvas, where: Layout, view: TableView) -> None:
    """A dark hand, stopped by a large cross."""
    room = where.under_the_ranks
    is_large = room.rows >= ROWS_FOR_A_HAND
    if is_large:
        room = room.below(0 if canvas.fine else 1)
        rows = min(room.rows - 1, max(ROWS_FOR_A_HAND, where.top_card.bottom - room.row))
        cross = Box((canvas.width - 2 * rows) // 2, room.row, 2 * rows, rows)
    else:
        cross = Box(canvas.width // 2 - 3, room.row, 7, 1 if view.message else 2)
    for player in view.wrong_hands:
        colour = view.look.colour(player)
        from_right = view.on_right(player)
        fingertips = cross.x + cross.width if from_right else cross.x
        _draw_hand(canvas, where, (colour.dark, colour.bright), from_right, fingertips)
    canvas.erase_text(cross.inset(-1))
    if is_large:
        draw_cross(canvas, cross, wrong_colour(view), outlined=True)
    else:
        canvas.fill_box(cross, wrong_colour(view))
        small = SMALL_CROSS if cross.rows == 2 else ("X",)
        canvas.centre_lines([styled(row, bold(colours.BLACK)) for row in small], cross)


def _draw_hand(
    canvas: Canvas, where: Layout, inks: tuple[int, int], from_right: bool, fingertips: int
) -> Box:
    """Draws a hand and its arm, from one side up to `fingertips`. It gives the hand's box."""
    card = where.top_card
    room = where.under_the_ranks
    if room.rows < ROWS_FOR_A_HAND:  # there is room for the arm alone
        x = fingertips if from_right else 0
        arm = Box(x, room.bottom - 2, canvas.width - x if from_right else fingertips, 1)
        canvas.erase_text(arm)
        canvas.fill_box(arm, inks[0])
        return arm
    picture = hand(*inks, where.scale, from_right)
    length = picture.width
    rows = picture.height // 2
    row = min(card.bottom - rows * 2 // 3, where.felt.bottom - rows - 1)
    row = max(row, room.row, card.row + card.rows * 3 // 5 if canvas.fine else 0)
    palm = Box(fingertips if from_right else fingertips - length, row, length, rows)
    # An upright hand, in whole cells, has its arm at the wrist.
    wrist = 0 if canvas.fine else length // 3
    arm_x = palm.x + length - wrist if from_right else 0
    arm_width = canvas.width - arm_x if from_right else palm.x + wrist
    arm_height = rows if canvas.fine else 2 * (rows // 3)
    arm_y = 2 * row + rows * 3 // 8 if canvas.fine else 2 * palm.bottom - arm_height
    canvas.erase_text(palm._replace(x=min(arm_x, palm.x), width=arm_width + length))
    if canvas.fine:
        canvas.fill(arm_x, arm_y - 1, arm_width, arm_height + 2, colours.BLACK)
    canvas.draw(picture, palm.x, 2 * row)
    canvas.fill(arm_x, arm_y, arm_width, arm_height, inks[0])
    return palm
