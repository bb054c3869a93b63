"""What screens with a list, or with more lines than fit, have in common."""

from ratscrew.text.cells import BLANK, Line, Size
from ratscrew.ui.kit.effects import Effects
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.page import body_room, page
from ratscrew.ui.kit.screen import Binding, Screen
from ratscrew.ui.table.visible import Hints

_PAGE = 10  # rows


class Menu(Screen):
    at = 0

    def moving(self, rows: int) -> Binding:
        def move(key: Key) -> Effects:
            if key.name in ("up", "down", "tab"):
                self.at = (self.at + (-1 if key.name == "up" else 1)) % max(1, rows)
            else:
                steps = {"pgup": -_PAGE, "pgdown": _PAGE, "home": -rows, "end": rows}
                self.at = max(0, min(rows - 1, self.at + steps[key.name]))
            return None

        keys = ("up", "down", "tab", "pgup", "pgdown", "home", "end")
        return Binding(keys, move, "move", named=2, repeats=True)


class Scroller(Screen):
    _first = _screenful = 0

    def scrolling(self) -> tuple[Binding, Binding]:
        return (
            Binding(("up", "down"), self._scroll, "scroll", named=2, repeats=True),
            Binding(("space", "pgdown", "pgup"), self._scroll, "more", repeats=True),
        )

    def _scroll(self, key: Key) -> Effects:
        steps = {"up": -1, "down": 1, "pgup": -self._screenful}
        self._first = max(0, self._first + steps.get(key.name, self._screenful))
        return None

    def scrolled(self, size: Size, title: str, lines: list[Line], hints: Hints) -> list[Line]:
        """The first two hints are for scrolling, and are left out if all the lines fit."""
        if len(lines) <= body_room(size, hints[2:]):
            return page(size, title, lines, hints[2:])
        self._screenful = body_room(size, hints)
        first = self._first = min(self._first, len(lines) - self._screenful)
        shown = [line or BLANK for line in lines[first : first + self._screenful]]
        return page(size, f"{title} {first + len(shown)}/{len(lines)}", shown, hints)
