"""Where things lie on the table. It follows from the window and the rules, never from the cards."""

from functools import lru_cache
from typing import NamedTuple

from ratscrew.engine.rules import Rules, patterns_in_play
from ratscrew.text.cells import Size
from ratscrew.ui.draw.canvas import Box
from ratscrew.ui.draw.scales import LINE_SCALES, PIXEL_SCALES, TINY, Scale

FEWEST_SHOWN = 3  # cards
HEADER_ROWS = 3  # at the least
FOOTER_ROWS = 3  # at the least
NARROWEST_PANEL = 11
USUAL_PANEL = 13
ROOMY_PANEL = 16
COMPACT_FELT_ROWS = 7


class Layout(NamedTuple):
    scale: Scale
    header: Box
    felt: Box
    footer: Box
    panel_width: int
    top_x: int  # of the top card
    card_row: int
    fanned: int  # how many of the top cards are shown
    first_x: int | None  # of the pile's first card, if a rule needs it to be shown

    def panel(self, on_right: bool) -> Box:
        x = self.felt.width - self.panel_width if on_right else 0
        return self.felt._replace(x=x, width=self.panel_width)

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
    if _fan_width(scale, strips) + 2 * NARROWEST_PANEL > size.width:
        scale = scale._replace(width=scale.strip + 1)  # the top card has no room for its picture
    for larger in scales[1:]:
        tall_enough = larger.height // 2 + 2 + HEADER_ROWS + FOOTER_ROWS <= size.height
        if tall_enough and _fan_width(larger, strips) + 2 * ROOMY_PANEL <= size.width:
            scale = larger
    header_rows, footer_rows = _bar_rows(size.height - scale.height // 2 - 2, fine)
    felt = Box(0, header_rows, size.width, size.height - header_rows - footer_rows)
    most = (size.width - _fan_width(scale, strips)) // 2
    wanted = max(USUAL_PANEL, min(size.width // 6, felt.rows))
    panel_width = min(most, wanted)
    return _laid_out(size, scale, felt, panel_width, fanned, strips)


def _bar_rows(spare: int, fine: bool) -> tuple[int, int]:
    """The rows of the header and the footer. Spare ones make their lettering larger."""
    if spare >= 2 * HEADER_ROWS + 2 * FOOTER_ROWS + 2 and fine:
        return 2 * HEADER_ROWS, 2 * FOOTER_ROWS
    if spare >= HEADER_ROWS + 2 * FOOTER_ROWS and fine:
        return HEADER_ROWS, 2 * FOOTER_ROWS
    if spare >= HEADER_ROWS + 7 and not fine:  # line drawing has no large clock
        return HEADER_ROWS - 1, 2 * FOOTER_ROWS
    return HEADER_ROWS, FOOTER_ROWS


def _compact(size: Size, fanned: int, strips: int) -> Layout:
    felt = Box(0, 1, size.width, COMPACT_FELT_ROWS - 1)
    panel_width = min(ROOMY_PANEL, (size.width - _fan_width(TINY, strips)) // 2)
    return _laid_out(size, TINY, felt, panel_width, fanned, strips)


def _fan_width(scale: Scale, strips: int) -> int:
    return strips * scale.strip + scale.width + 1


def _laid_out(
    size: Size, scale: Scale, felt: Box, panel_width: int, fanned: int, strips: int
) -> Layout:
    rank_in_the_middle = (size.width - scale.strip) // 2
    leftmost = panel_width + strips * scale.strip + 1
    rightmost = size.width - panel_width - scale.width - 1
    top_x = max(leftmost, min(rank_in_the_middle, rightmost))
    return Layout(
        scale,
        header=Box(0, 0, size.width, felt.row),
        felt=felt,
        footer=Box(0, felt.bottom, size.width, size.height - felt.bottom),
        panel_width=panel_width,
        top_x=top_x,
        card_row=felt.row + (felt.rows - scale.height // 2 - 1) // 2,
        fanned=fanned,
        first_x=top_x - strips * scale.strip - 1 if strips == fanned else None,
    )
