"""Where things lie on the table. It follows from the window and the rules, never from the cards."""

from functools import lru_cache
from typing import NamedTuple

from ratscrew.engine.rules import Rules, patterns_in_play
from ratscrew.text.cells import Size
from ratscrew.ui.draw.canvas import Box
from ratscrew.ui.draw.scales import LINE_SCALES, PIXEL_SCALES, TINY, Scale

FEWEST_SHOWN = 3  # cards
HEADER_ROWS = 3  # for a clock in pixels. Line drawing has one in text, and takes a row less.
FOOTER_ROWS = 4  # unless the window is too short
TALL_FOOTER_ROWS = 7
NOTE_WIDTH = 9  # cells
NARROWEST_PANEL = NOTE_WIDTH + 2
USUAL_PANEL = 13
PANEL_IN_CELLS = 15  # a count in whole cells needs more room
ROOMY_PANEL = 16
COMPACT_FELT_ROWS = 6
COMPACT_FOOTER_ROWS = 2


class Layout(NamedTuple):
    scale: Scale
    header: Box  # the rules and the keys. In a small window it lies at the bottom.
    felt: Box
    footer: Box  # the challenge
    panel_width: int
    top_x: int  # of the top card
    card_row: int
    fanned: int  # how many of the top cards are shown
    first_x: int | None  # of the pile's first card, if a rule needs it to be shown

    def panel(self, on_right: bool) -> Box:
        x = self.felt.width - self.panel_width if on_right else 0
        return self.felt._replace(x=x, width=self.panel_width)

    @property
    def is_compact(self) -> bool:
        return self.scale == TINY

    @property
    def middle(self) -> Box:
        """The felt between the two panels."""
        return self.felt.inset(self.panel_width)

    @property
    def top_card(self) -> Box:
        return Box(self.top_x, self.card_row, self.scale.width, self.scale.height // 2)


@lru_cache(maxsize=8)
def layout(size: Size, fine: bool, rules: Rules) -> Layout:
    """The layout with the largest cards that fit."""
    reaches = (-min(pattern.span) for pattern in patterns_in_play(rules))
    fanned = max(FEWEST_SHOWN, *reaches)
    strips = fanned if rules.top_bottom else fanned - 1
    if not size.roomy:
        return _compact(size, fanned, strips)
    scales = PIXEL_SCALES if fine else LINE_SCALES
    scale = scales[0]
    usual_panel = USUAL_PANEL if fine else PANEL_IN_CELLS
    header_rows = HEADER_ROWS if fine else HEADER_ROWS - 1
    for larger in scales[1:]:
        tall_enough = larger.height // 2 + 2 + header_rows + FOOTER_ROWS <= size.height
        is_no_wider = larger.width == scale.width
        if tall_enough and (
            is_no_wider or _fan_width(larger, strips) + 2 * ROOMY_PANEL <= size.width
        ):
            scale = larger
    if _fan_width(scale, strips) + 2 * (NARROWEST_PANEL if fine else usual_panel) > size.width:
        scale = scale._replace(width=scale.strip + 1)  # the top card has no room for its picture
    spare = size.height - scale.height // 2 - 2
    if fine and spare >= 2 * HEADER_ROWS + TALL_FOOTER_ROWS:
        header_rows = 2 * HEADER_ROWS
    elif spare >= HEADER_ROWS + TALL_FOOTER_ROWS:
        header_rows = HEADER_ROWS
    footer_rows = min(spare - header_rows, max(TALL_FOOTER_ROWS, scale.height // 10))
    header = Box(0, 0, size.width, header_rows)
    felt = Box(0, header_rows, size.width, size.height - header_rows - footer_rows)
    footer = Box(0, felt.bottom, size.width, footer_rows)
    most = (size.width - _fan_width(scale, strips)) // 2
    wanted = max(usual_panel, min(size.width // 6, felt.rows))
    return _laid_out(scale, (header, felt, footer), min(most, wanted), fanned, strips)


def _compact(size: Size, fanned: int, strips: int) -> Layout:
    felt = Box(0, 1, size.width, COMPACT_FELT_ROWS)
    footer = Box(0, felt.bottom, size.width, COMPACT_FOOTER_ROWS)
    header = Box(0, footer.bottom, size.width, size.height - footer.bottom)
    panel_width = min(ROOMY_PANEL, (size.width - _fan_width(TINY, strips)) // 2)
    return _laid_out(TINY, (header, felt, footer), panel_width, fanned, strips)


def _fan_width(scale: Scale, strips: int) -> int:
    return strips * scale.strip + scale.width + 1


def _laid_out(
    scale: Scale, parts: tuple[Box, Box, Box], panel_width: int, fanned: int, strips: int
) -> Layout:
    header, felt, footer = parts
    rank_in_the_middle = (felt.width - scale.strip) // 2
    leftmost = panel_width + strips * scale.strip + 1
    rightmost = felt.width - panel_width - scale.width - 1
    top_x = max(leftmost, min(rank_in_the_middle, rightmost))
    return Layout(
        scale,
        header,
        felt,
        footer,
        panel_width=panel_width,
        top_x=top_x,
        card_row=felt.row if scale == TINY else felt.row + (felt.rows - scale.height // 2) // 2,
        fanned=fanned,
        first_x=top_x - strips * scale.strip - 1 if strips == fanned else None,
    )
