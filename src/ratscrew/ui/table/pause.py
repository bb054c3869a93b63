"""The pause menu. A game, a drill and the daily all have this one, with the same keys."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ratscrew.profile.keys import label
from ratscrew.text.cells import Frame
from ratscrew.text.styles import BAD
from ratscrew.ui.draw.look import Viewer
from ratscrew.ui.kit.effects import PlaySound, Save
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.form import Form
from ratscrew.ui.kit.rows import Action, Row
from ratscrew.ui.kit.rules import RulesPage
from ratscrew.ui.kit.screen import USE_THE_ARROWS, Binding, Effects, Open
from ratscrew.ui.kit.session import Session
from ratscrew.ui.table.table import TableFrame
from ratscrew.ui.table.view import Cover, Remark, TableView

RESUME = "Resume"
DOUBLE_CLICK = 500  # ms in which a second click does not answer a question

Act = Callable[[], Effects]


class Confirmation(NamedTuple):
    """What is asked before a choice that can't be undone."""

    text: str
    no: str
    yes: str
    act: Act


class PauseMenu(Form):
    """A subclass says what resuming does, which other rows there are, and what the table shows."""

    def __init__(self, session: Session, rules: RulesPage, why: str = ""):
        self._session = session
        self._rules = rules
        self._why = why
        self._stray_key = ""
        self._question: Confirmation | None = None
        self._asked_at = 0.0
        self._asked_from = ""  # the row that led to the question

    def resume(self) -> Effects:
        raise NotImplementedError

    def first_row(self) -> Row:
        return Action(RESUME, shortcut="escape", act=self.resume)

    def finish_rows(self) -> list[Row]:
        raise NotImplementedError

    def last_rows(self) -> list[Row]:
        raise NotImplementedError

    def table(self, source: int, cover: Cover) -> TableView:
        raise NotImplementedError

    def make_rows(self) -> list[Row]:
        if question := self._question:
            return [
                Action(question.no, shortcut="n", act=self._drop_the_question),
                Action(question.yes, shortcut="y", act=question.act),
            ]
        return [
            self.first_row(),
            *self.finish_rows(),
            Action("Rules", shortcut="?", act=lambda: [Open(self._rules)]),
            *self.last_rows(),
        ]

    def ask(self, question: Confirmation) -> None:
        self._question = question
        self._asked_at = self.now
        self._asked_from = self.row.identity
        self.go_to(question.no)

    def _drop_the_question(self) -> None:
        self._question = None
        self.go_to(self._asked_from)

    def on_link(self, link: Key) -> Effects:
        is_a_double_click = self._question and self.now < self._asked_at + DOUBLE_CLICK
        return None if is_a_double_click else super().on_link(link)

    def sound_row(self) -> Action:
        sound = self._session.has_sound
        switch: Effects = [Save(lambda saved: replace(saved, sound=not sound)), PlaySound("card")]
        return Action("Mute" if sound else "Unmute", shortcut="v", act=lambda: switch)

    def other_bindings(self) -> Sequence[Binding]:
        back = Binding(("escape",), lambda _: self._drop_the_question(), "back")
        return [back] if self._question else []

    def on_key(self, key: Key) -> Effects:
        if key.kind == "press":
            self._stray_key = ""
        return super().on_key(key)

    def on_other_key(self, key: Key) -> Effects:
        if not key.text:
            return super().on_other_key(key)
        self._stray_key = key.text.strip()  # said in the footer, since the header has no room
        return None

    def frame(self, viewer: Viewer) -> Frame:
        stand_ins = self.stand_ins(viewer.source)
        keys = (label(stand_ins.get(row.shortcut, row.shortcut)) for row in self.rows)
        lines = tuple(f"{key:<4} {row.label}" for key, row in zip(keys, self.rows, strict=True))
        title = self._question.text if self._question else "Paused"
        view = self.table(viewer.source, Cover(title, lines=lines, cursor=self.cursor))
        stray = self._stray_key and f"{self._stray_key} {USE_THE_ARROWS}"
        if words := stray if self._question else self._why or stray:
            view = view._replace(message=Remark(words, BAD))
        return TableFrame(view, viewer)
