"""How a drill went."""

from collections.abc import Collection, Sequence

from ratscrew.drill.cards import Plan
from ratscrew.drill.opponents import nearest_opponent
from ratscrew.drill.result import DrillResult
from ratscrew.match.levels import CPU_NAMES
from ratscrew.profile.advice import skills_in
from ratscrew.profile.history import History
from ratscrew.text import colours
from ratscrew.text.cells import GAP, Line, cut, paragraph
from ratscrew.text.records import SIGNS, record_news
from ratscrew.text.statistics import skill_lines, trend_lines
from ratscrew.text.styles import BOLD, GOLD, GOOD
from ratscrew.text.wording import count, milliseconds
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.draw.lettering import draw_large
from ratscrew.ui.kit.effects import Close, GoHome, LoadHistory, Play, Quit, StartDrill
from ratscrew.ui.kit.page import beside_the_picture
from ratscrew.ui.kit.screen import Binding, Effects, close
from ratscrew.ui.kit.scroller import Scroller
from ratscrew.ui.kit.session import Session

WORDS_WIDTH = 44


class ResultScreen(Scroller):
    def __init__(
        self,
        session: Session,
        drill: DrillResult,
        asked: StartDrill,
        slap_keys: Sequence[str],
        plan: Plan,
    ):
        self._session = session
        self._drill = drill
        self._asked = asked
        self._slap_keys = slap_keys
        self.title = f"Daily {drill.daily.text}" if drill.daily else "Drill"
        self._like = CPU_NAMES[nearest_opponent(plan, drill.score)] if drill.finished else ""
        self._news: list[str] = []
        self._trend: list[int] = []

    def on_top(self) -> Effects:
        return [LoadHistory(newest=self._drill.id)]

    def keys_in_play(self, source: int) -> Collection[str]:
        return self._slap_keys

    def on_history(self, history: History) -> Effects:
        player_id = history.player_of(self._drill)
        daily = self._drill.daily
        career = history.career(player_id)
        bests = record_news(cut(self._drill.name, 14), history.new_bests(player_id))
        self._trend = [ms for drill in career.latest_drills if (ms := drill.median_ms)]
        self._news = [bests] if bests else []
        if daily:
            counted = career.counted_daily(daily)
            if not (counted and counted.id == self._drill.id):
                self._news.append("Practice: it does not count")
            elif career.was_rehearsed(daily.number):
                self._news.append("Rehearsed: it sets no record")
            else:
                self._news.append(f"Daily streak: {history.records(player_id).daily_streak}")
        return [Play("best" if bests else "win")]

    def other_bindings(self) -> Sequence[Binding]:
        again = Binding(("enter",), lambda _: [Close(), self._asked], "again")
        if self._asked.for_the_ladder:
            return Binding(("enter", "escape"), close, "back to the ladder"), again._replace(
                keys=("d",)
            )
        return (
            again,
            Binding(("m",), lambda _: [GoHome()], "menu"),
            Binding(("escape",), close, "back"),
            Binding(("q",), lambda _: [Quit()], "quit"),
        )

    def lines(self, room: int) -> list[Line]:
        drill = self._drill
        room = min(room, max(WORDS_WIDTH, room // 2))
        counts = (
            f"{count(drill.count('hit'), 'hit')} · {drill.count('miss')} missed · "
            f"{count(drill.count('wrong'), 'wrong slap')}"
        )
        figures = f"{cut(drill.name, 14)}: score {drill.score}"
        if drill.median_ms:
            figures += f" · usually {milliseconds(drill.median_ms)}"
        lines = [*paragraph(figures, room, BOLD), *paragraph(counts, room)]
        if self._like:
            lines += paragraph(f"{self._like} would score about that.", room, GOOD)
        lines += (line for news in self._news for line in paragraph(news, room, GOLD))
        lines += GAP, *paragraph(" ".join(SIGNS[a.kind] for a in drill.attempts), room, GOOD)
        lines += GAP, *skill_lines(skills_in(drill.attempts), room)
        return lines + trend_lines(self._trend, "drill", room)

    def draw_beside(self, canvas: Canvas, body: Box) -> Box:
        if canvas.size.roomy:
            _, beside = body.split(max(WORDS_WIDTH, body.width // 2), gap=1)
            draw_large(
                canvas, str(self._drill.score), colours.GOLD, beside._replace(rows=body.rows // 2)
            )
        return beside_the_picture(body)
