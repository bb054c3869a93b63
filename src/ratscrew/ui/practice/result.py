"""How a drill went."""

from collections.abc import Sequence

from ratscrew.drill.result import DrillResult
from ratscrew.profile.history import History
from ratscrew.profile.records import new_bests, records_of
from ratscrew.text.cells import Line, Size
from ratscrew.text.records import record_words
from ratscrew.ui.kit.effects import Close, Effects, Go, GoHome, LoadHistory, Play, Quit
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.lists import Scroller
from ratscrew.ui.kit.screen import Binding
from ratscrew.ui.kit.session import Session
from ratscrew.ui.practice.drill_view import result_lines


class ResultScreen(Scroller):
    def __init__(self, session: Session, practice: DrillResult):
        self._session, self._practice = session, practice
        self._earlier: Sequence[DrillResult] = ()
        self._news: list[str] = []
        self._opened_at = 0.0
        self._in_play = session.new_setup().keys[1]

    def on_top(self) -> Effects:
        self._news = list(filter(None, [self._session.take_notice()]))
        self._opened_at = self.now
        return [LoadHistory(self._compare)]

    def on_key(self, key: Key) -> Effects:
        still_slapping = key.name == self._in_play and self.now - self._opened_at < 1000
        return None if still_slapping else super().on_key(key)

    def _compare(self, history: History) -> Effects:
        name, started = self._practice.name, self._practice.started
        self._earlier = [p for p in history.practices_of(name) if p.started != started]
        records = records_of(history, name)._asdict()
        bests = record_words({best: records[best] for best in new_bests(history, name, started)})
        self._news += [f"New best: {', '.join(bests)}!"] * bool(bests)
        if self._practice.daily and self._session.daily:
            shared, counts = self._session.daily
            first = counts and shared.started == started
            self._news.append(
                f"Daily streak: {records['daily_streak']}"
                if first
                else "Practice: it does not count"
            )
        return [Play("best" if bests else "win")]

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        again: Effects = [Close(), Go("daily" if self._practice.daily else "drill")]
        return (
            *self.scrolling(),
            Binding(("enter",), lambda _: again, "again"),
            Binding(("m",), lambda _: [GoHome()], "home"),
            Binding(("q", "escape"), lambda _: [Quit()], "quit"),
        )

    def draw(self, size: Size) -> list[Line]:
        lines = result_lines(self._practice, self._earlier, self._news, size)
        daily = self._practice.daily
        return self.scrolled(size, f"daily {daily.text}" if daily else "drill", lines, self.hints())
