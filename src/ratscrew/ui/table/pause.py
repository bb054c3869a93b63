"""The pause menu. A game, a drill and the daily all have this one, with the same keys."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ratscrew.profile.keys import label
from ratscrew.text.cells import Frame
from ratscrew.text.styles import BAD
from ratscrew.ui.draw.look import Viewer
from ratscrew.ui.kit import choices
from ratscrew.ui.kit.effects import PlaySound
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.form import Form
from ratscrew.ui.kit.rows import Action, Row
from ratscrew.ui.kit.rules import RulesPage
from ratscrew.ui.kit.screen import USE_THE_ARROWS, Binding, Effects, Open
from ratscrew.ui.kit.session import Session
from ratscrew.ui.table.table import TableFrame
from ratscrew.ui.table.view import Cover, Remark, TableView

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

    def resume(self) -> Effects:
        raise NotImplementedError

    def finish_rows(self) -> list[Row]:
        raise NotImplementedError

    def last_rows(self) -> list[Row]:
        raise NotImplementedError

    def table(self, source: int, cover: Cover) -> TableView:
        raise NotImplementedError

    def make_rows(self) -> list[Row]:
        rows: list[Row] = [Action("Resume", shortcut="escape", act=self.resume)]
        if question := self._question:
            # No takes the place of Finish, so that a double click loses nothing.
            rows.append(Action(question.no, shortcut="n", act=partial(self.ask, None)))
            rows.append(Action(question.yes, shortcut="y", act=question.act))
        else:
            rows += self.finish_rows()
            rows.append(Action("Rules", shortcut="?", act=lambda: [Open(self._rules)]))
        return rows + self.last_rows()

    def ask(self, question: Confirmation | None) -> None:
        self._question = question

    def sound_row(self) -> Action:
        sound = self._session.option("sound")
        switch: Effects = [choices.setting(sound=not sound), PlaySound("card")]
        return Action("Mute" if sound else "Unmute", shortcut="v", act=lambda: switch)

    def other_bindings(self) -> Sequence[Binding]:
        return ()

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
        view = self.table(viewer.source, Cover("Paused", lines=lines, cursor=self.cursor))
        stray = self._stray_key and f"{self._stray_key} {USE_THE_ARROWS}"
        if words := self._question.text if self._question else self._why or stray:
            view = view._replace(message=Remark(words, BAD))
        return TableFrame(view, viewer)
