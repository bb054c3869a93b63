"""The saved games, newest first."""

from collections.abc import Sequence

from ratscrew.profile.history import Summary
from ratscrew.text.cells import Line, Size, pad, shorten_names
from ratscrew.text.wording import count, opponent_name
from ratscrew.ui.kit.effects import Effects, Open, UseSaved
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.lists import Menu
from ratscrew.ui.kit.loading import Loading
from ratscrew.ui.kit.page import menu_page, paragraph
from ratscrew.ui.kit.prompts import AreYouSure
from ratscrew.ui.kit.screen import Binding, close
from ratscrew.ui.kit.session import Session


class SavedGames(Menu):
    def __init__(self, session: Session):
        self._session, self._loading = session, Loading()

    @property
    def _games(self) -> list[Summary]:
        return self._loading.history.games[::-1] if self._loading.history else []

    def on_top(self) -> Effects:
        return [self._loading.start()]

    def on_key(self, key: Key) -> Effects:
        if key.kind == "press":
            self._session.notice = ""
        return super().on_key(key)

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        back = Binding(("escape", "backspace", "q"), close, "back")
        if not (games := self._games):
            return [back]
        self.at = min(self.at, len(games) - 1)
        game = games[self.at]
        sure = f"Delete {_who(game, 16)} of {game.when}? It will leave the statistics too."
        going_on = Binding(("c",), lambda _: [UseSaved("continue", game.path)], "continue")
        return [
            self.moving(len(games)),
            Binding(("enter", "w"), lambda _: [UseSaved("watch", game.path)], "watch"),
            *([] if game.winner else [going_on]),
            Binding(("d",), lambda _: [UseSaved("deal again", game.path)], "deal again"),
            Binding(
                ("x", "delete"),
                lambda _: [Open(AreYouSure(sure, UseSaved("delete", game.path)))],
                "delete",
            ),
            back,
        ]

    def draw(self, size: Size) -> list[Line]:
        hints, history, games = self.hints(), self._loading.history, self._games
        near = range(self.at - size.height, self.at + size.height)
        rows = [
            _row(game, size, at == self.at) if at in near else () for at, game in enumerate(games)
        ]
        notes = paragraph(self._session.notice, size.width, "bold red")[:3]
        if not history:
            notes = self._loading.lines(size.width)
        elif not notes and history.refusals:
            told = f"{count(len(history.refusals), 'file')} can't be read: see ratscrew stats"
            notes = paragraph(told, size.width, "faint")
        elif not notes and not games:
            notes = paragraph("No games yet. Each is saved as you play.", size.width)
        return menu_page(size, "saved games", rows, self.at, notes, hints)


def _who(game: Summary, room: int) -> str:
    names = shorten_names((game.names[0], game.names[1]), room)
    return f"{names[0]} v {opponent_name(names, game.cpu)}"


def _row(game: Summary, size: Size, chosen: bool) -> Line:
    room = 16 if size.roomy else 5
    result = f"{'unfinished' if size.roomy else 'at'} {game.cards[0]}–{game.cards[1]}", "faint"
    if game.winner:
        winner = shorten_names((game.names[0], game.names[1]), room)[game.winner - 1]
        result = f"{winner} won", f"p{game.winner}"
    who = pad(_who(game, room), 36 if size.roomy else 16), "bold" * chosen
    return (f"{game.when if size.roomy else game.when[5:]} ", "faint"), who, (" ", ""), result
