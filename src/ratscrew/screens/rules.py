"""The rules in force, which scroll if the window is short."""

from collections.abc import Sequence

from ratscrew.engine.rules import Rules
from ratscrew.screens.effects import Effects
from ratscrew.screens.events import Key
from ratscrew.screens.screen import Binding, Screen, close, hints_of
from ratscrew.text.cells import BLANK, Line, Size
from ratscrew.text.rulebook import rulebook
from ratscrew.views.page import page


class RulesPage(Screen):
    def __init__(self, rules: Rules):
        self._rules = rules
        self._first = self._screenful = 0

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        return (
            Binding(("up", "down"), self._scroll, "scroll", named=2, repeats=True),
            Binding(("space", "pgdown", "pgup"), self._scroll, "more", repeats=True),
            Binding(("enter", "escape", "backspace", "?", "q"), close, "back"),
        )

    def _scroll(self, key: Key) -> Effects:
        steps = {"up": -1, "down": 1, "pgup": -self._screenful}
        self._first = max(0, self._first + steps.get(key.name, self._screenful))
        return None

    def draw(self, size: Size) -> list[Line]:
        lines, self._screenful = rulebook(self._rules, size.width), size.height - 2
        if len(lines) <= self._screenful:
            return page(size, "rules", lines, hints_of(self.bindings()[-1:]))
        first = self._first = min(self._first, len(lines) - self._screenful)
        shown = [line or BLANK for line in lines[first : first + self._screenful]]
        return page(size, f"rules {first + len(shown)}/{len(lines)}", shown, self.hints())
