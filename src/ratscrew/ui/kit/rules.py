"""The rules in force, which scroll if the window is short."""

from collections.abc import Sequence

from ratscrew.engine.rules import Rules
from ratscrew.text.cells import Line, Size
from ratscrew.text.rulebook import rulebook
from ratscrew.ui.kit.lists import Scroller
from ratscrew.ui.kit.screen import Binding, close


class RulesPage(Scroller):
    shared = True

    def __init__(self, rules: Rules):
        self._rules = rules

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        back = Binding(("enter", "escape", "backspace", "?", "q"), close, "back")
        return (*self.scrolling(), back)

    def draw(self, size: Size) -> list[Line]:
        return self.scrolled(size, "rules", rulebook(self._rules, size.width), self.hints())
