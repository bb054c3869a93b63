"""The saved games and drills, the newest first."""

from collections.abc import Sequence
from operator import attrgetter
from typing import TypeVar

from ratscrew.drill.result import DrillResult
from ratscrew.match.levels import CPU_NAMES
from ratscrew.profile.history import History
from ratscrew.profile.summary import Summary
from ratscrew.text.cells import cut, shorten_names, styled
from ratscrew.text.styles import BOLD, FAINT
from ratscrew.ui.kit.effects import DeleteDrill, LoadHistory, UseSaved
from ratscrew.ui.kit.form import Form
from ratscrew.ui.kit.page import reading_words
from ratscrew.ui.kit.prompts import AreYouSure
from ratscrew.ui.kit.rows import Action, Group, Row
from ratscrew.ui.kit.screen import BACK, Binding, Effect, Effects, Open
from ratscrew.ui.kit.session import Session

T = TypeVar("T")

PAGE = 50
GAMES = Group("Games")
DRILLS = Group("Drills")


class SavedGames(Form):
    title = "Saved games"

    def __init__(self, session: Session):
        self._session = session
        self._skipped = {GAMES: 0, DRILLS: 0}  # how many of the newest
        self._history: History | None = None
        self._listed: list[tuple[Row, Summary | DrillResult | None]] = []

    def on_top(self) -> Effects:
        return [LoadHistory()]

    def on_history(self, history: History) -> Effects:
        self._history = history
        self._list()
        return None

    def make_rows(self) -> list[Row]:
        return [row for row, _ in self._listed]

    def about(self) -> str:
        if not self._history or any(self._session.reading):
            return reading_words(*self._session.reading)
        return super().about() if self._listed else "No games yet. Each is saved as you play."

    def _list(self) -> None:
        assert self._history
        history = self._history
        games = self._page(GAMES, history.games)
        drills = self._page(DRILLS, history.drills)
        self._listed = [
            *((self._game_row(game), game) for game in games),
            *((row, None) for row in self._turning_rows(GAMES, len(history.games))),
            *((self._drill_row(drill), drill) for drill in drills),
            *((row, None) for row in self._turning_rows(DRILLS, len(history.drills))),
        ]

    def _page(self, group: Group, listed: list[T]) -> list[T]:
        return sorted(listed, key=attrgetter("started"), reverse=True)[self._skipped[group] :][
            :PAGE
        ]

    def _turning_rows(self, group: Group, total: int) -> list[Row]:
        def turn(by: int) -> Effects:
            self._skipped[group] += by
            self.cursor = [row.group for row in self.rows].index(group)
            self._list()
            return None

        rows: list[Row] = []
        if older := max(0, total - self._skipped[group] - PAGE):
            rows.append(Action(f"{older:,} older…", group=group, act=lambda: turn(PAGE)))
        if newer := self._skipped[group]:
            rows.append(Action(f"{newer:,} newer…", group=group, act=lambda: turn(-PAGE)))
        return rows

    def _game_row(self, game: Summary) -> Row:
        known = [
            player.name
            for player in self._session.settings.people(game.ids, game.names, game.started)
        ]
        one, two = shorten_names((known[0], CPU_NAMES[game.cpu] if game.cpu else known[1]), 12)
        note = styled("unfinished {}–{}".format(*game.cards), FAINT)
        if game.winner:
            note = styled(f"{one if game.winner == 1 else two} won", BOLD)
        when = self._session.world.local_time(game.started)
        return Action(
            f"{when[5:]}  {one} v {two}",
            f"{one} v {two}, {when}",
            group=GAMES,
            act=lambda: [UseSaved("watch", game.path)],
            note=note,
        )

    def _drill_row(self, drill: DrillResult) -> Row:
        name = self._session.settings.player_in_file(
            drill.player_id, drill.name, drill.started
        ).name
        what = f"{cut(name, 12)}'s {'daily' if drill.daily else 'drill'}"
        when = self._session.world.local_time(drill.started)
        note = styled(f"score {drill.score}", BOLD)
        return Action(f"{when[5:]}  {what}", f"{what}, {when}", group=DRILLS, act=tuple, note=note)

    def row_bindings(self) -> list[Binding]:
        item = self._listed[min(self.cursor, len(self._listed) - 1)][1] if self._listed else None
        if isinstance(item, DrillResult):
            return [self._deleting(DeleteDrill(item.id))]
        if item is None:
            return super().row_bindings() if self._listed else []
        bindings = [Binding(("enter", "w"), self.choose, "watch")]
        if not item.winner:
            bindings.append(
                Binding(("c",), lambda _: [UseSaved("continue", item.path)], "continue")
            )
        again = Binding(("d",), lambda _: [UseSaved("deal again", item.path)], "deal again")
        return [*bindings, again, self._deleting(UseSaved("delete", item.path))]

    def _deleting(self, delete: Effect) -> Binding:
        question = f"Delete {self.row.about}? It will leave the statistics too."
        sure = Open(AreYouSure(self.title, question, [delete]))
        return Binding(("x", "delete"), lambda _: [sure], "delete")

    def other_bindings(self) -> Sequence[Binding]:
        return (BACK,)
