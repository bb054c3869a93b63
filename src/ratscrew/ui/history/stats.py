"""Each player's statistics, a page at a time."""

from collections.abc import Sequence

from ratscrew.profile.figures import Figures, stats_figures
from ratscrew.text.cells import Line, Size
from ratscrew.ui.history.stats_view import player_lines
from ratscrew.ui.kit.effects import Effects
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.lists import Scroller
from ratscrew.ui.kit.loading import Loading
from ratscrew.ui.kit.page import paragraph
from ratscrew.ui.kit.screen import Binding, close
from ratscrew.ui.kit.session import Session


class Stats(Scroller):
    def __init__(self, session: Session):
        self._seated, self._loading = session.new_setup().people_names, Loading()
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
