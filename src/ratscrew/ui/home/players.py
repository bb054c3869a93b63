"""Who plays: add, rename, remove and seat people, or choose a CPU level."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ratscrew.match.levels import NUMBERED as OPPONENTS
from ratscrew.match.levels import Opponent
from ratscrew.profile.keys import label
from ratscrew.profile.settings import Player, Settings
from ratscrew.text.cells import GAP, Line, Size, cut, pad
from ratscrew.text.wording import count, describe_level
from ratscrew.ui.home.match_view import match_lines
from ratscrew.ui.kit.effects import Effect, Effects, Open, RenamePlayer, Save
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.lists import Menu
from ratscrew.ui.kit.loading import Loading
from ratscrew.ui.kit.page import menu_page, paragraph
from ratscrew.ui.kit.prompts import AreYouSure, NamePrompt
from ratscrew.ui.kit.screen import Binding, close
from ratscrew.ui.kit.session import Session


class _Row(NamedTuple):
    name: str
    note: str
    level: Opponent | None = None


class Players(Menu):
    def __init__(self, session: Session):
        self._session, self._loading = session, Loading()

    def on_top(self) -> Effects:
        return [self._loading.start()]

    def _rows(self) -> list[_Row]:
        settings, history = self._session.settings, self._loading.history
        careers = history.careers if history else {}
        rows = [
            _Row(name, f"own keys {' '.join(map(label, keys))}" if keys else "")
            for name, keys in settings.players
        ]
        rows += (
            _Row(name, f"from {count(careers[name].games, 'saved game')}")
            for name in sorted(careers)
            if not settings.player(name)
        )
        rows += (_Row(f"{cpu} CPU", describe_level(cpu, briefly=True), cpu) for cpu in OPPONENTS)
        return rows

    @property
    def _row(self) -> _Row:
        rows = self._rows()
        return rows[min(self.at, len(rows) - 1)]

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        row, session = self._row, self._session
        rows = [self.moving(len(self._rows())), Binding(("a",), self._add, "add")]
        if row.level:
            rows.append(Binding(("2", "right", "space"), self._play_cpu, "play it"))
        else:
            rows.append(Binding(("1", "2", "left", "right"), self._seat, "seat", named=2))
            rows.append(Binding(("r",), self._rename, "rename"))
        if not row.level and session.settings.player(row.name):
            rows.append(Binding(("x", "delete"), self._remove, "remove"))
        if session.chosen.multiplayer and any(session.settings.seated):
            rows.append(Binding(("s",), self._swap, "swap sides"))
        return [*rows, Binding(("enter", "escape", "backspace", "q"), close, "done")]

    def _change(self, change: Callable[[Settings], Settings]) -> Save:
        session = self._session
        session.flags = session.flags.without("names", "keys", "multiplayer", "level", "handicap")
        session.notice = ""
        return Save(change)

    def _add(self, _: Key) -> Effects:
        settings = self._session.settings

        def add(name: str) -> Effect:
            self.at = len(settings.players)
            if all(settings.seated):
                return self._change(lambda s: s.with_player(s.player(name) or Player(name)))
            return self._seating(name, settings.seated.index("") + 1)

        taken = [player.name for player in settings.players]
        return [Open(NamePrompt("What is the new player's name?", taken, add))]

    def _seat(self, key: Key) -> Effects:
        name, seat, settings = (
            self._row.name,
            1 + (key.name in ("2", "right")),
            self._session.settings,
        )
        if not settings.player(name):
            self.at = len(settings.players)
        sitting = settings.seated[seat - 1] == name and (seat == 1 or settings.multiplayer)
        return [self._seating("" if sitting else name, seat)]

    def _seating(self, name: str, seat: int) -> Save:
        return self._change(
            lambda s: s.seating(name, seat)._replace(multiplayer=s.multiplayer or seat == 2)
        )

    def _play_cpu(self, _: Key) -> Effects:
        level = self._row.level
        return [self._change(lambda s: s._replace(multiplayer=False, level=level or s.level))]

    def _swap(self, _: Key) -> Effects:
        return [self._change(lambda s: s._replace(seated=s.seated[::-1]))]

    def _rename(self, _: Key) -> Effects:
        old, question = self._row.name, f"What is {cut(self._row.name, 20)}'s new name?"
        taken = [player.name for player in self._session.settings.players]
        return [Open(NamePrompt(question, taken, lambda new: RenamePlayer(old, new)))]

    def _remove(self, _: Key) -> Effects:
        name = self._row.name
        question = f"Remove {cut(name, 20)}? Their saved games and statistics stay."
        return [Open(AreYouSure(question, Save(lambda settings: settings.without(name))))]

    def draw(self, size: Size) -> list[Line]:
        session, lines = self._session, list[Line]()
        setup, rows = session.new_setup(), self._rows()
        self.at = min(self.at, len(rows) - 1)
        for index, row in enumerate(rows):
            people = () if row.level else setup.people_names
            seat = people.index(row.name) + 1 if row.name in people else 0
            seat = 2 if row.level and row.level == setup.cpu else seat
            name = pad(row.name, 24 if size.roomy else 13), "bold" * (index == self.at)
            mark = (f"[{seat}] ", f"bold p{seat}") if seat else ("    ", "")
            lines.append((mark, name, (f" {row.note}", "faint")))
        above = [*match_lines(setup, session.wins(setup), size.width, 1), GAP]
        notes = paragraph(session.notice, size.width, "bold red")[:2]
        notes = notes or ([] if self._loading.history else self._loading.lines(size.width))
        return menu_page(size, "players", lines, self.at, notes, self.hints(), above)
