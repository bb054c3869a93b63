"""Each player's statistics, a page at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from ratscrew.engine.patterns import PATTERNS, PatternName
from ratscrew.profile.figures import Figures, stats_figures
from ratscrew.profile.history import History
from ratscrew.profile.players import Player
from ratscrew.text.cells import Line, paragraph
from ratscrew.text.statistics import player_lines
from ratscrew.text.styles import GOLD
from ratscrew.ui.kit.effects import LoadHistory, StartDrill
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.page import reading_words
from ratscrew.ui.kit.screen import Binding, Effects
from ratscrew.ui.kit.scroller import Scroller
from ratscrew.ui.kit.session import Session


class _Page(NamedTuple):
    player: Player
    figures: Figures

    @property
    def slowest(self) -> PatternName | None:
        timed = {name: row["median_ms"] for name, row in self.figures["patterns"].items()}
        return max(filter(timed.get, timed), key=timed.__getitem__, default=None)


class Stats(Scroller):
    title = "Statistics"

    def __init__(self, session: Session):
        self._session = session
        self._pages: list[_Page] | None = None
        self._at = 0

    def on_top(self) -> Effects:
        return [LoadHistory()]

    def on_history(self, history: History) -> Effects:
        figures = stats_figures(history)["players"]
        seated = self._session.next_setup().ids
        pages = [_Page(player, figures[player.name]) for player in history.players()]
        self._pages = sorted(pages, key=lambda p: (p.player.id not in seated, -p.figures["games"]))
        return None

    def other_bindings(self) -> Sequence[Binding]:
        pages = self._pages or []
        bindings = []
        if len(pages) > 1:
            bindings.append(Binding(("left", "right", "tab"), self._turn, "player", named=2))
        if pages and (slowest := pages[self._at].slowest):
            player = pages[self._at].player
            drill = StartDrill(pattern=slowest, player=player)
            bindings.append(Binding(("d",), lambda _: [drill], "drill the slowest"))
        return [*bindings, *super().other_bindings()]

    def _turn(self, key: Key) -> Effects:
        self._at = (self._at + (-1 if key.name == "left" else 1)) % len(self._pages or [])
        return None

    def lines(self, room: int) -> list[Line]:
        if self._pages is None:
            return paragraph(reading_words(*self._session.reading), room)
        if not self._pages:
            return paragraph("No games yet.", room)
        page = self._pages[self._at]
        heading, *rest = player_lines(page.player.name, page.figures, room)
        if page.slowest:
            advice = f"Slowest pattern: {PATTERNS[page.slowest].title}. Press D to practise it."
            return [heading, *paragraph(advice, room, GOLD), *rest]
        return [heading, *rest]
