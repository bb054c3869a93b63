"""What stands between a small child and the way out of their game."""

from collections.abc import Callable, Sequence

from ratscrew.match.setup import Setup
from ratscrew.text.cells import GAP, paragraph, styled
from ratscrew.text.styles import BOLD, GOLD
from ratscrew.ui.draw.canvas import Canvas
from ratscrew.ui.kit.effects import Close
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.page import draw_page
from ratscrew.ui.kit.screen import BACK, Binding, Effects, Open, Screen

# In words, so that it takes somebody who can read. Digits can be typed on every layout.
CODE = "2958"
CODE_IN_WORDS = "two, nine, five, eight"


def for_grown_ups(setup: Setup, act: Callable[[], Effects]) -> Effects:
    """Does it at once, unless a young player is at the table."""
    return [Open(GrownUps(act))] if setup.young else act()


class GrownUps(Screen):
    """Any key but the next of the code goes back."""

    shared = True

    def __init__(self, act: Callable[[], Effects]):
        self._act = act
        self._typed = ""

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        return (BACK,)

    def on_other_key(self, key: Key) -> Effects:
        if CODE[len(self._typed)] not in (key.name, *key.alternatives):
            return [Close()]
        self._typed = CODE[: len(self._typed) + 1]
        return [Close(), *(self._act() or ())] if self._typed == CODE else None

    def draw(self, canvas: Canvas) -> None:
        body = draw_page(canvas, "Ask a grown-up", self.hints())
        lines = paragraph(f"To go on, type these digits: {CODE_IN_WORDS}.", body.width, BOLD)
        typed = styled(" ".join(self._typed.ljust(len(CODE), "_")), GOLD)
        canvas.centre_lines([*lines, GAP, typed], body.below(body.rows // 3))
