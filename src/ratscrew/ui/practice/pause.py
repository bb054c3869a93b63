"""The pause menu of a drill or the daily."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from ratscrew.ui.kit.effects import Close, GoHome, Quit
from ratscrew.ui.kit.rows import Action, Row
from ratscrew.ui.kit.rules import RulesPage
from ratscrew.ui.kit.screen import Effect, Effects
from ratscrew.ui.kit.session import Session
from ratscrew.ui.table.pause import Act, Confirmation, PauseMenu
from ratscrew.ui.table.view import Cover, TableView


class PausedDrill(NamedTuple):
    table: TableView
    slap_keys: Collection[str]
    has_begun: bool
    is_the_one_try: bool  # at today's daily
    save: Callable[[], list[Effect]]
    finish: Callable[[], list[Effect]]
    start_again: Callable[[], list[Effect]]


class DrillPause(PauseMenu):
    def __init__(self, session: Session, rules: RulesPage, drill: PausedDrill):
        super().__init__(session, rules)
        self._drill = drill

    def resume(self) -> Effects:
        return [Close()]

    def finish_rows(self) -> list[Row]:
        drill = self._drill
        finish = self._way_out("Finish now", "f", lambda: [Close(), *drill.finish()])
        return [finish] if drill.has_begun else []

    def last_rows(self) -> list[Row]:
        drill = self._drill
        return [
            self._way_out("Start again", "r", lambda: [Close(), *drill.start_again()]),
            self.sound_row(),
            self._way_out("Menu", "m", lambda: [*drill.save(), GoHome()]),
            self._way_out("Quit", "q", lambda: [*drill.save(), Quit()]),
        ]

    def _way_out(self, title: str, key: str, act: Act) -> Row:
        if self._drill.is_the_one_try and self._drill.has_begun:
            question = Confirmation(
                "End today's one try now?",
                no="No, keep my try",
                yes=f"Yes: {title.lower()}",
                act=act,
            )
            act = partial(self.ask, question)
        return Action(title, shortcut=key, act=act)

    def keys_in_play(self, source: int) -> Collection[str]:
        return self._drill.slap_keys

    def table(self, source: int, cover: Cover) -> TableView:
        return self._drill.table._replace(hints=self.hints(), cover=cover)
