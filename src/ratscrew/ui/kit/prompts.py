"""Small questions: a name to type, or one of a few answers to choose."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from ratscrew.text.cells import paragraph
from ratscrew.text.styles import BOLD
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.kit.effects import Close
from ratscrew.ui.kit.form import Form
from ratscrew.ui.kit.page import draw_lead
from ratscrew.ui.kit.rows import Action, Complaint, Row, Text
from ratscrew.ui.kit.screen import Effect, Effects


class Question(Form):
    def __init__(self, title: str, question: str):
        self.title = title
        self._question = question

    def draw_above(self, canvas: Canvas, body: Box) -> Box:
        return draw_lead(canvas, body, paragraph(self._question, body.width, BOLD))


class NamePrompt(Question):
    """Asks for a name and gives it to `then`, which may refuse it with a Complaint."""

    typed: str | None = ""

    def __init__(self, title: str, question: str, then: Callable[[str], Effects]):
        super().__init__(title, question)
        self._then = then

    def make_rows(self) -> list[Row]:
        return [Text("Name", value="", change=self._finish)]

    def _finish(self, name: str) -> Effects:
        if not name:
            raise Complaint("Type a name first.")
        return [Close(), *(self._then(name) or ())]

    def stop_editing(self) -> Effects:
        return [Close()]


class Answer(NamedTuple):
    words: str
    key: str
    effects: Sequence[Effect] = ()


class Ask(Question):
    """The cursor starts on the first answer. Esc gives none."""

    def __init__(self, title: str, question: str, *answers: Answer, in_play: Collection[str] = ()):
        super().__init__(title, question)
        self._answers = answers
        self._in_play = in_play

    def keys_in_play(self, source: int) -> Collection[str]:
        return self._in_play

    def make_rows(self) -> list[Row]:
        def give(answer: Answer) -> Effects:
            return [Close(), *answer.effects]

        return [
            Action(one.words, shortcut=one.key, act=partial(give, one)) for one in self._answers
        ]


class AreYouSure(Ask):
    def __init__(
        self, title: str, question: str, if_so: Sequence[Effect], in_play: Collection[str] = ()
    ):
        super().__init__(
            title, question, Answer("No", "n"), Answer("Yes", "y", if_so), in_play=in_play
        )
