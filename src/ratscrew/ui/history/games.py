"""The saved games and drills, the newest first."""

from operator import attrgetter

from ratscrew.drill.result import DrillResult
from ratscrew.match.levels import CPU_NAMES
from ratscrew.profile.history import History
from ratscrew.profile.summary import Summary
from ratscrew.text.cells import cut, shorten_names, styled
from ratscrew.text.styles import BOLD, FAINT
from ratscrew.text.wording import seed_words
from ratscrew.ui.kit.effects import DeleteDrill, LoadHistory, UseSaved
from ratscrew.ui.kit.form import Form
from ratscrew.ui.kit.page import reading_words
from ratscrew.ui.kit.prompts import AreYouSure
from ratscrew.ui.kit.rows import Action, Row
from ratscrew.ui.kit.screen import Binding, Effect, Effects, Open
from ratscrew.ui.kit.session import Session

PAGE = 50


class SavedGames(Form):
    title = "Saved games"

    def __init__(self, session: Session):
        self._session = session
        self._skipped = 0  # how many of the newest
        self._played: list[Summary | DrillResult] | None = None
        self._page: list[Row] = []

    def on_top(self) -> Effects:
        return [LoadHistory()]

    def on_history(self, history: History) -> None:
        self._played = sorted(
            [*history.games, *history.drills], key=attrgetter("started"), reverse=True
        )
        self._turn(0)

    def make_rows(self) -> list[Row]:
        return self._page

    def about(self) -> str:
        if self._played is None or any(self._session.reading):
            return reading_words(*self._session.reading)
        return super().about() if self._played else "No games yet. Each is saved as you play."

    def _turn(self, by: int) -> None:
        self._skipped += by
        rest = (self._played or [])[self._skipped :]
        self._page = [
            self._game_row(one) if isinstance(one, Summary) else self._drill_row(one)
            for one in rest[:PAGE]
        ]
        if older := len(rest[PAGE:]):
            self._page.append(Action(f"{older:,} older…", act=lambda: self._turn(PAGE)))
        if self._skipped:
            self._page.append(Action(f"{self._skipped:,} newer…", act=lambda: self._turn(-PAGE)))
        if by:
            self.go_to(0)

    def _game_row(self, game: Summary) -> Row:
        known = [
            one.name for one in map(self._session.settings.players.current, game.ids, game.names)
        ]
        one, two = shorten_names((known[0], CPU_NAMES[game.cpu] if game.cpu else known[1]), 12)
        note = styled("unfinished {}–{}".format(*game.cards), FAINT)
        if game.winner:
            note = styled(f"{one if game.winner == 1 else two} won", BOLD)
        if game.id in self._session.settings.taken_back:
            note = styled("taken back", FAINT)
        when = self._session.world.local_time(game.started)
        seed = seed_words(game.seed, jokers=game.jokers)
        return Action(
            f"{when[5:]}  {one} v {two}",
            ", ".join(filter(None, (f"{one} v {two}", when, seed))),
            id=game.id,
            act=lambda: [UseSaved("watch", game.path)],
            note=note,
        )

    def _drill_row(self, drill: DrillResult) -> Row:
        name = self._session.settings.players.current(drill.player_id, drill.name).name
        what = f"{cut(name, 12)}'s {'daily' if drill.daily else 'drill'}"
        when = self._session.world.local_time(drill.started)
        note = styled(f"score {drill.score}", BOLD)
        return Action(f"{when[5:]}  {what}", f"{what}, {when}", id=drill.id, act=tuple, note=note)

    def row_bindings(self) -> list[Binding]:
        on_show = (self._played or [])[self._skipped : self._skipped + PAGE]
        item = next((one for one in on_show if one.id == self.row.id), None)
        if isinstance(item, DrillResult):
            return [self._deleting(DeleteDrill(item.id))]
        if item is None:
            return super().row_bindings() if self._page else []
        bindings = [Binding(("enter", "w"), self.choose, "watch")]
        if not (item.winner or item.id in self._session.settings.taken_back):
            bindings.append(
                Binding(("c",), lambda _: [UseSaved("continue", item.path)], "continue")
            )
        again = Binding(("d",), lambda _: [UseSaved("deal again", item.path)], "deal again")
        return [*bindings, again, self._deleting(UseSaved("delete", item.path, item.copies))]

    def _deleting(self, delete: Effect) -> Binding:
        question = f"Delete {self.row.about}? It will leave the score and the statistics too."
        sure = Open(AreYouSure(self.title, question, [delete]))
        return Binding(("x", "delete"), lambda _: [sure], "delete")
