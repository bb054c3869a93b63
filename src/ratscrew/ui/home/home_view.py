"""The first screen."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ratscrew.match.setup import Setup
from ratscrew.profile.settings import Settings
from ratscrew.text.cells import GAP, Line, Size
from ratscrew.ui.home.match_view import match_lines
from ratscrew.ui.home.questions_view import INDENT, LOGO, explanation, question_line
from ratscrew.ui.kit.footer import hint_lines
from ratscrew.ui.kit.frames import LazyFrame
from ratscrew.ui.kit.page import body_room, page, paragraph
from ratscrew.ui.table.visible import Hints

TIP = "New to the game? L teaches it in two minutes."


class HomeView(NamedTuple):
    setup: Setup
    wins: Mapping[int, int]
    menu: Hints
    question: str
    answers: Settings
    complaint: str
    newcomer: bool
    hints: Hints


class HomeFrame(LazyFrame[HomeView]):
    def in_pixels(self, size: Size) -> Iterator[Line]:
        from ratscrew.ui.home.home_pixels import pixel_home

        return pixel_home(self.view, size)

    def in_lines(self, size: Size) -> list[Line]:
        return _plain(self.view, size)


def _plain(view: HomeView, size: Size) -> list[Line]:
    indent = INDENT if size.roomy else 0
    room = size.width - indent
    match = [*match_lines(view.setup, view.wins, room, 2), *hint_lines(view.menu, room)]
    told = paragraph(view.complaint, room, "bold red")
    told = told or paragraph(TIP * (view.newcomer and size.roomy), room, "green")
    above = [*LOGO * size.roomy, GAP, *match, GAP, question_line(view.question, view.answers)]
    spare = body_room(size, view.hints) - sum(map(bool, above + told))
    about = explanation(view.question, view.answers, room, size.roomy)
    body = [
        *above,
        *(about if sum(map(bool, about)) <= spare else about[: max(0, min(2, spare))]),
        GAP,
        *told,
    ]
    return page(size, "home", [line and ((" " * indent, ""), *line) for line in body], view.hints)
