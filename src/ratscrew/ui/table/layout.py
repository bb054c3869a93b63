"""Where things lie on the table. It follows from the window and the game, never from the cards.

From the top down there are a header, the felt and a footer. The felt has a panel at each end.
Between the panels lie the strip, the cards and a row for a message. A short and wide window has no
footer: what the footer would show goes into a wing on each side of the cards.
"""

import math
from functools import lru_cache
from typing import Literal, NamedTuple

from ratscrew.engine.rules import Rules, patterns_in_play
from ratscrew.text.cells import Size
from ratscrew.ui.draw.canvas import Box
from ratscrew.ui.draw.look import Viewer
from ratscrew.ui.draw.scales import (
    LINE_SCALES,
    PIXEL_SCALES,
    SHORT_LINE_SCALES,
    SHORT_PIXEL_SCALES,
    TINY,
    Scale,
)
from ratscrew.ui.table.view import TableView

LEAST_FOR_LARGE_RANKS = Size(60, 14)
FEWEST_SHOWN = 3  # cards
FEW_PATTERNS = 4  # that two rows of the header can name
RANK_ROWS = 6  # at the top of even the shortest card

# Widths, in cells.
NOTE_WIDTH = 9
NARROWEST_PANEL = NOTE_WIDTH + 2
USUAL_PANEL = 13
PANEL_IN_CELLS = 15  # a count in whole cells needs more room
ROOMY_PANEL = 16
PAUSE_MENU_WIDTH = 38
NARROWEST_WING = 20
FOOTER_PROPORTION = 12  # for each of its rows, or the arrow's point would leave no room for words
COMPACT_FELT_ROWS = 6
COMPACT_FOOTER_ROWS = 2
COMPACT_HEADER_ROWS = 3

Part = Literal["header", "strip", "gap", "footer"]  # the gap lies between the strip and the cards


class Layout(NamedTuple):
    scale: Scale
    fine: bool  # whether it is drawn in pixels
    header: Box  # the rules and the keys. In a compact window it lies at the bottom.
    strip: Box  # who holds how many cards. The very smallest window has no row for it.
    felt: Box
    footer: Box  # the challenge, or what a take won. It has no rows if there are wings.
    panel_width: int
    top_x: int  # of the top card
    card_row: int
    fanned: int  # how many of the top cards are shown
    first_x: int | None  # of the pile's first card, if a rule needs it to be shown
    wing_width: int = 0

    def panel(self, on_right: bool) -> Box:
        x = self.felt.width - self.panel_width if on_right else 0
        return self.felt._replace(x=x, width=self.panel_width)

    def wing(self, on_right: bool) -> Box:
        middle = self.middle
        x = middle.x + middle.width - self.wing_width if on_right else middle.x
        return Box(x, self.card_row, self.wing_width, self.scale.rows).inset(1)

    @property
    def is_compact(self) -> bool:
        return self.scale.is_text

    @property
    def middle(self) -> Box:
        """The felt between the two panels, and under the strip."""
        return self.felt.inset(self.panel_width).below(0 if self.is_compact else self.strip.rows)

    @property
    def top_card(self) -> Box:
        return Box(self.top_x, self.card_row, self.scale.width, self.scale.rows)

    @property
    def under_the_ranks(self) -> Box:
        """The part of the middle in which a hand or a cross hides no rank."""
        rows = self.scale.rows
        ranks = rows if self.is_compact else max(RANK_ROWS, rows // 2)
        return self.middle.below(self.card_row + ranks - self.middle.row)


def layout_of(view: TableView, viewer: Viewer) -> Layout:
    has_a_busy_header = bool(view.clock) or view.progress is not None
    return layout(viewer.size, viewer.rich, view.rules, has_a_busy_header, view.extra_words)


@lru_cache(maxsize=8)
def layout(
    size: Size, fine: bool, rules: Rules, has_a_busy_header: bool = False, extra_words: int = 0
) -> Layout:
    """The layout with the largest cards that fit."""
    patterns = patterns_in_play(rules)
    fanned = max(FEWEST_SHOWN, *(-min(pattern.span) for pattern in patterns))
    shows_the_first = any(0 in pattern.span for pattern in patterns)
    fan = _Fan(fanned, covered=fanned if shows_the_first else fanned - 1)
    if size.width < LEAST_FOR_LARGE_RANKS.width or size.height < LEAST_FOR_LARGE_RANKS.height:
        return _compact(size, fan)
    extra_rows = math.ceil(extra_words / (size.width - 1))
    wishes = _wishes(fine, has_a_busy_header or len(patterns) > FEW_PATTERNS)
    scales = (*SHORT_PIXEL_SCALES, *PIXEL_SCALES) if fine else (*SHORT_LINE_SCALES, *LINE_SCALES)
    for scale in reversed(scales):
        for has_wings in (False, True):
            if found := _fitted(size, fine, scale, fan, extra_rows, wishes, has_wings):
                return found
    return _compact(size, fan)


class _Fan(NamedTuple):
    shown: int  # of the top cards
    covered: int  # cards that show only a strip, the pile's first among them

    def width(self, scale: Scale) -> int:
        return self.covered * scale.strip + scale.width + 1

    def first_x(self, scale: Scale, top_x: int) -> int | None:
        return top_x - self.covered * scale.strip - 1 if self.covered == self.shown else None

    def top_x(self, scale: Scale, between: Box) -> int:
        """The top rank is as near to the middle as the fan allows."""
        leftmost = between.x + self.covered * scale.strip + 1
        rightmost = between.x + between.width - scale.width - 1
        return max(leftmost, min(between.x + (between.width - scale.strip) // 2, rightmost))


def _wishes(fine: bool, has_a_busy_header: bool) -> list[tuple[Part, int]]:
    """The rows that each part can use, in the order in which spare rows are given out."""
    wishes: list[tuple[Part, int]] = [("footer", 2), ("header", 2), ("footer", 3)]
    if not fine:
        wishes.append(("footer", 5))  # for letters in whole cells
    if has_a_busy_header:
        wishes.append(("header", 3))  # for a clock in pixels, or many patterns
    wishes += ("gap", 1), ("footer", 4), ("footer", 6), ("strip", 2), ("header", 3), ("footer", 7)
    if fine and has_a_busy_header:
        wishes.append(("header", 6))
    return [*wishes, ("footer", 9)]


def _least_rows(scale: Scale, has_wings: bool) -> dict[Part, int]:
    """A card is made larger only if that leaves the other parts enough."""
    if scale.zoom > 1 or scale.step > 1:
        return {"header": 2, "strip": 1, "gap": 1, "footer": 4}
    if scale == LINE_SCALES[1]:
        return {"header": 2, "strip": 1, "gap": 1, "footer": 5}
    footer = 3 if scale.step and scale.suit else 1
    return {"header": 1, "strip": 1, "gap": 0, "footer": 0 if has_wings else footer}


def _fitted(
    size: Size,
    fine: bool,
    scale: Scale,
    fan: _Fan,
    extra_rows: int,
    wishes: list[tuple[Part, int]],
    has_wings: bool,
) -> Layout | None:
    rows = _least_rows(scale, has_wings)
    rows["header"] = max(rows["header"], 1 + extra_rows)
    spare = size.height - scale.rows - 1 - sum(rows.values())  # one row is for a message
    if spare < 0 or (has_wings and rows["footer"]):
        return None
    tallest_footer = 0 if has_wings else size.width // FOOTER_PROPORTION
    for part, wanted in wishes:
        if rows[part] < wanted <= rows[part] + spare and (
            part != "footer" or wanted <= tallest_footer
        ):
            spare -= wanted - rows[part]
            rows[part] = wanted

    wings = 2 * NARROWEST_WING if has_wings else 0
    is_enlarged = scale.zoom > 1 or scale.step > 1
    beside_the_fan = wings + 2 * (ROOMY_PANEL if is_enlarged else NARROWEST_PANEL)
    if fan.width(scale) + beside_the_fan > size.width and not is_enlarged:
        scale = scale.without_picture()
    if fan.width(scale) + beside_the_fan > size.width:
        return None

    header = Box(0, 0, size.width, rows["header"])
    felt = Box(0, header.rows, size.width, size.height - header.rows - rows["footer"])
    widest_panel = (size.width - max(PAUSE_MENU_WIDTH, fan.width(scale) + wings)) // 2
    usual_panel = USUAL_PANEL if fine else PANEL_IN_CELLS
    panel_width = min(widest_panel, max(usual_panel, min(size.width // 6, felt.rows)))
    between = felt.inset(panel_width)
    wing_width = (between.width - fan.width(scale)) // 2 if has_wings else 0
    top_x = fan.top_x(scale, between.inset(wing_width))
    return Layout(
        scale,
        fine,
        header,
        between.inset(1)._replace(rows=rows["strip"]),
        felt,
        Box(0, felt.bottom, size.width, rows["footer"]),
        panel_width=panel_width,
        top_x=top_x,
        card_row=felt.row + rows["strip"] + rows["gap"] + spare // 2,
        fanned=fan.shown,
        first_x=fan.first_x(scale, top_x),
        wing_width=wing_width,
    )


def _compact(size: Size, fan: _Fan) -> Layout:
    felt = Box(0, 1, size.width, COMPACT_FELT_ROWS)
    footer = Box(0, felt.bottom, size.width, COMPACT_FOOTER_ROWS)
    rest = Box(0, footer.bottom, size.width, size.height - footer.bottom)
    strip = rest._replace(rows=1 if rest.rows > COMPACT_HEADER_ROWS else 0)
    too_wide_by = max(0, fan.width(TINY) + 2 * NARROWEST_PANEL - size.width)
    scale = TINY._replace(width=TINY.width - too_wide_by)
    panel_width = min(ROOMY_PANEL, (size.width - fan.width(scale)) // 2)
    top_x = fan.top_x(scale, felt.inset(panel_width))
    return Layout(
        scale,
        False,
        rest.below(strip.rows),
        strip,
        felt,
        footer,
        panel_width=panel_width,
        top_x=top_x,
        card_row=felt.row,
        fanned=fan.shown,
        first_x=fan.first_x(scale, top_x),
    )
