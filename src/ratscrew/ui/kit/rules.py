"""The rules in force."""

from collections.abc import Sequence

from ratscrew.engine.rules import Rules
from ratscrew.text.cells import Line
from ratscrew.text.rulebook import drill_rulebook, rulebook
from ratscrew.ui.kit.screen import BACK, Binding
from ratscrew.ui.kit.scroller import Scroller


class RulesPage(Scroller):
    title = "Rules"
    shared = True

    def __init__(self, rules: Rules, minutes: float | None = None, *, of_drill: bool = False):
        self._rules = rules
        self._minutes = minutes
        self._of_drill = of_drill

    def other_bindings(self) -> Sequence[Binding]:
        return (BACK._replace(keys=(*BACK.keys, "enter", "?")),)

    def lines(self, room: int) -> list[Line]:
        if self._of_drill:
            return drill_rulebook(self._rules, room)
        return rulebook(self._rules, self._minutes, room)
