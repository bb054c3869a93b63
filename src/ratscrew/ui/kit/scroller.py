"""A page of text, which scrolls if the window is short."""

from collections.abc import Sequence

from ratscrew.text.cells import Line, Size
from ratscrew.ui.draw.canvas import Canvas
from ratscrew.ui.draw.look import Look
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.hints import Hints
from ratscrew.ui.kit.page import beside_the_picture, body_of, draw_page, draw_picture
from ratscrew.ui.kit.screen import BACK, Binding, Effects, Screen


class Scroller(Screen):
    """A page of text. A subclass gives a title and `lines`, and may give `other_bindings`."""

    title = ""
    _first = 0  # line shown

    def lines(self, room: int) -> list[Line]:
        raise NotImplementedError

    def other_bindings(self) -> Sequence[Binding]:
        return (BACK._replace(keys=(*BACK.keys, "enter")),)

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        keys = ("up", "down", "k", "j", "space", "pgup", "pgdown", "wheel-up", "wheel-down")
        return Binding(keys, self._scroll, "scroll", named=2, repeats=True), *self.other_bindings()

    def _scroll(self, key: Key) -> Effects:
        screenful, last_first = self._limits(self.size)
        steps = {"up": -1, "k": -1, "down": 1, "j": 1, "pgup": -screenful}
        steps |= {"wheel-up": -1, "wheel-down": 1}
        if key.name == "down" and self._first >= last_first:
            return self.on_other_key(key)  # on to the hints
        first = min(self._first, last_first) + steps.get(key.name, screenful)
        self._first = max(0, min(first, last_first))
        return None

    def _limits(self, size: Size) -> tuple[int, int]:
        """How many lines fit, and the furthest that it can scroll."""
        body = beside_the_picture(body_of(size, self.hints()))
        return body.rows, max(0, len(self.lines(body.width)) - body.rows)

    def hints_without_scrolling(self) -> Hints:
        return self.hints()[1:]

    def draw(self, canvas: Canvas) -> None:
        last_first = self._limits(canvas.size)[1]
        first = min(self._first, last_first)
        hints = self.hints() if last_first else self.hints_without_scrolling()
        title = f"{self.title} · more ↓" if first < last_first else self.title
        body = draw_picture(canvas, draw_page(canvas, title, hints), "", Look())
        canvas.write_lines(self.lines(body.width)[first:], body)
