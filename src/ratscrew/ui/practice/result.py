"""The end screen of a drill or the daily."""

from collections.abc import Collection, Sequence

from ratscrew.drill.cards import Plan
from ratscrew.drill.opponents import nearest_opponent
from ratscrew.drill.result import DrillResult
from ratscrew.match.levels import CPU_NAMES
from ratscrew.profile.history import History
from ratscrew.text import colours
from ratscrew.text.advice import trend_words
from ratscrew.text.cells import cut
from ratscrew.text.records import SIGNS, record_news, share_line
from ratscrew.text.styles import FAINT, GOOD
from ratscrew.text.wording import count, milliseconds
from ratscrew.ui.ending.counting import Mark, Marks
from ratscrew.ui.ending.parts import Part, Words
from ratscrew.ui.ending.screen import EndScreen
from ratscrew.ui.ending.view import EndView, Portrait
from ratscrew.ui.kit.effects import (
    Close,
    Copy,
    GoBack,
    GoHome,
    LoadHistory,
    PlaySound,
    Quit,
    StartDrill,
)
from ratscrew.ui.kit.screen import Binding, Effects
from ratscrew.ui.kit.session import Session

_MARKS = {
    "hit": Mark("disc", SIGNS["hit"], colours.GREEN),
    "miss": Mark("ring", SIGNS["miss"], colours.FAINT),
    "wrong": Mark("cross", SIGNS["wrong"], colours.WRONG),
}


class ResultScreen(EndScreen):
    def __init__(
        self,
        session: Session,
        drill: DrillResult,
        asked: StartDrill,
        slap_keys: Sequence[str],
        plan: Plan,
    ):
        super().__init__(motion=session.settings.motion, from_a_menu=not drill.finished)
        self._drill = drill
        self._asked = asked
        self._slap_keys = slap_keys
        self._like = nearest_opponent(plan, drill.score) if drill.finished else None
        self._news: list[str] = []
        self._line = ""  # to share. It is that of the day's first try.

    def on_top(self) -> Effects:
        super().on_top()
        return [LoadHistory(newest=self._drill.id)]

    def keys_in_play(self, source: int) -> Collection[str]:
        return self._slap_keys

    def on_history(self, history: History) -> Effects:
        player_id = history.player_of(self._drill)
        daily = self._drill.daily
        career = history.career(player_id)
        bests = record_news(cut(self._drill.name, 14), history, player_id)
        trend = trend_words([ms for one in career.latest_drills if (ms := one.median_ms)], "drill")
        self._news = [bests or trend]
        if daily:
            self._line = share_line(self._drill, history)
            counted = career.counted_daily(daily)
            if not (counted and counted.id == self._drill.id):
                self._news.append("Practice: it does not count")
            elif career.was_rehearsed(daily.number):
                self._news.append("Rehearsed: it sets no record")
            else:
                self._news.append(f"Daily streak: {history.records(player_id).daily_streak}")
        return [PlaySound("best" if bests else "win")]

    def commands(self, source: int) -> Sequence[Binding]:
        back = "ladder" if self._asked.for_the_ladder else "back"
        copy = Binding(("c",), lambda _: [Copy(self._line)], "copy the line")
        return (
            Binding(("enter",), lambda _: [Close(), self._asked], "again"),
            *([copy] if self._line else []),
            Binding(("escape",), lambda _: [GoBack()], back),
            Binding(("m",), lambda _: [GoHome()]),
            Binding(("q",), lambda _: [Quit()], "quit"),
        )

    def end_view(self, source: int) -> EndView:
        drill = self._drill
        counts = (
            f"{SIGNS['hit']} {count(drill.count('hit'), 'hit')}",
            f"{SIGNS['miss']} {drill.count('miss')} missed",
            f"{SIGNS['wrong']} {count(drill.count('wrong'), 'wrong slap')}",
        )
        usual = f"Usually in {milliseconds(drill.median_ms)}. " if drill.median_ms else ""
        like = f"{CPU_NAMES[self._like]} would score about that." if self._like else ""
        parts: list[Part] = [
            Marks([_MARKS[attempt.kind] for attempt in drill.attempts]),
            Words("  ".join(counts)),
            Words(usual + like, GOOD),
        ]
        opponent = self._like and Portrait((self._like, "calm"), CPU_NAMES[self._like])
        if self._line:
            parts.append(Words(self._line, FAINT))
        title = count(drill.score, "point").replace(",", "") if drill.score else "Keep at it"
        news = " · ".join(filter(None, self._news))
        return EndView(title, colours.GOLD, parts, opponent, news=[news])
