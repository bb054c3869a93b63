"""Each player's statistics, a page at a time."""

from collections.abc import Sequence

from ratscrew.household.figures import Figures, stats_figures
from ratscrew.screens.effects import Effects
from ratscrew.screens.events import Key
from ratscrew.screens.history import Loading
from ratscrew.screens.lists import Scroller
from ratscrew.screens.screen import Binding, close
from ratscrew.screens.visit import Visit
from ratscrew.text.cells import Line, Size
from ratscrew.views.page import paragraph
from ratscrew.views.stats import player_lines


class Stats(Scroller):
    def __init__(self, visit: Visit):
        self._seated, self._loading = visit.new_setup().people_names, Loading()
        self._players: list[tuple[str, Figures]] = []
        self._at = 0

    def on_top(self) -> Effects:
        return [self._loading.start()]

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        turn = Binding(("left", "right", "tab"), self._turn, "player", named=2)
        back = Binding(("escape", "enter", "backspace", "q"), close, "back")
        return (*self.scrolling(), *[turn] * (len(self._players) > 1), back)

    def _turn(self, key: Key) -> Effects:
        self._at = (self._at + (-1 if key.name == "left" else 1)) % len(self._players)
        return None

    def draw(self, size: Size) -> list[Line]:
        history, lines = self._loading.history, self._loading.lines(size.width)
        if history and not self._players:
            players = stats_figures(history)["players"].items()
            self._players = sorted(players, key=lambda named: named[0] not in self._seated)
            lines = paragraph("No games yet.", size.width)
        if self._players:
            lines = player_lines(*self._players[self._at], size.width)
        return self.scrolled(size, "statistics", lines, self.hints())
