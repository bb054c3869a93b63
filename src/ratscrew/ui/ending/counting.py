"""The pictures that are things to count: stars, and a drill's slaps."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ratscrew.text import colours
from ratscrew.text.cells import (
    Line,
    packed,
    paragraph,
    styled,
)
from ratscrew.text.styles import FAINT, GOLD, PLAIN, bold
from ratscrew.ui.draw.canvas import Box, Canvas, Sprite
from ratscrew.ui.draw.motion import between
from ratscrew.ui.draw.signs import draw_sign, sign
from ratscrew.ui.ending.parts import Part

NOT_EARNED = 238
TALLEST_MARK = 10  # rows
DROP = 2  # rows from which a star falls


class Mark(NamedTuple):
    sign: str  # one of art/signs.txt
    symbol: str  # in its place, where there is no room
    ink: int


def marks_as_text(marks: Sequence[Mark], room: int) -> list[Line]:
    between = " " if 2 * len(marks) <= room else ""
    return packed((styled(mark.symbol, bold(mark.ink)) for mark in marks), between, room)


def draw_marks(canvas: Canvas, box: Box, marks: Sequence[Mark], places: int, share: float) -> None:
    """Draws the marks one by one, in rows, as large as would let so many places fit."""
    for tallest in range(min(box.rows, TALLEST_MARK), 1, -1) if marks else ():
        picture = sign(marks[0].sign, colours.TEXT, box.width, tallest, canvas.fine)
        if picture and (boxes := _places_for(picture, places, box, nested=marks[0].sign == "star")):
            for mark, place in zip(marks[: math.ceil(share * len(marks))], boxes, strict=False):
                draw_sign(canvas, mark.sign, mark.ink, place)
            return
    lines = marks_as_text(marks, box.width)
    canvas.centre_lines(lines, box.below(max(0, box.rows - len(lines)) // 2))


def _places_for(picture: Sprite, places: int, box: Box, *, nested: bool) -> list[Box]:
    """Empty, if they don't all fit. Nested rows need no gap, since every second one is shifted."""
    tall = math.ceil(picture.height / 2)
    step_across = picture.width + 1 + picture.width // 8
    step_down = tall if nested else tall + 1
    shift = step_across // 2 if nested else 0
    rows = math.ceil(places / max(1, (box.width - shift) // step_across))
    across = math.ceil(places / rows)
    spare_rows = box.rows - (rows - 1) * step_down - tall
    if spare_rows < 0:
        return []
    left = box.x + (box.width - across * step_across - shift) // 2
    top = box.row + spare_rows // 2
    return [
        Box(
            left + right * step_across + down % 2 * shift,
            top + down * step_down,
            picture.width,
            tall,
        )
        for down in range(rows)
        for right in range(across)
    ]


@dataclass
class Marks(Part):
    marks: Sequence[Mark]
    growth = 1

    def lines(self, room: int) -> list[Line]:
        return marks_as_text(self.marks, room)

    def least_rows(self, room: int) -> int:
        return 3

    def draw(self, canvas: Canvas, box: Box, share: float) -> None:
        draw_marks(canvas, box, self.marks, len(self.marks), share)


class Goal(NamedTuple):
    is_met: bool
    words: str
    missed_by: str = ""

    @property
    def line(self) -> Line:
        return styled(f"★ {self.words}", GOLD) if self.is_met else styled(f"☆ {self.words}")


@dataclass
class Goals(Part):
    """The three stars of a step of the ladder. Those that were earned land one by one."""

    goals: Sequence[Goal]
    growth = 5

    def lines(self, room: int) -> list[Line]:
        goals = (
            goal.line + styled(goal.missed_by and f": {goal.missed_by}", FAINT)
            for goal in self.goals
        )
        return packed(goals, "  ", room)

    def least_rows(self, room: int) -> int:
        return 3 + self._rows_of_words(room)

    def _words(self, goal: Goal, room: int) -> list[Line]:
        room = room // len(self.goals) - 1
        words = paragraph(goal.words, room, GOLD if goal.is_met else PLAIN)
        return words + paragraph(goal.missed_by, room, FAINT)

    def _rows_of_words(self, room: int) -> int:
        return max(len(self._words(goal, room)) for goal in self.goals)

    def draw(self, canvas: Canvas, box: Box, share: float) -> None:
        wide = box.width // len(self.goals)
        rows_of_words = self._rows_of_words(box.width)
        tall = min(box.rows - rows_of_words, wide // 2)
        box = box.below((box.rows - tall - rows_of_words) // 2)
        for at, goal in enumerate(self.goals):
            column = box._replace(x=box.x + at * wide, width=wide)
            place = column._replace(rows=tall).inset(wide // 12)
            canvas.centre_lines(self._words(goal, box.width), column.below(tall))
            draw_sign(canvas, "star", NOT_EARNED, place)
            fallen = min(1.0, share * len(self.goals) - at)
            if goal.is_met and fallen > 0:
                falling = place._replace(row=between(place.row - DROP, place.row, fallen))
                draw_sign(canvas, "star", colours.GOLD, falling)
