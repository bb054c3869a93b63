"""The page before a drill or a daily: what to slap, with example cards."""

from collections.abc import Sequence

from ratscrew.drill.cards import Plan, daily_plan
from ratscrew.drill.result import Day
from ratscrew.engine.rules import patterns_in_play, rules_with
from ratscrew.profile.advice import Advice, advise
from ratscrew.profile.history import History
from ratscrew.profile.keys import label
from ratscrew.profile.terms import next_setup
from ratscrew.text.advice import advice_words
from ratscrew.text.cells import cut, paragraph
from ratscrew.text.records import share_line
from ratscrew.text.rulebook import small_cards
from ratscrew.text.styles import BOLD, GOLD
from ratscrew.text.wording import capital
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.kit.effects import Close, LoadHistory, ShareDaily, StartDrill
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.form import SessionForm
from ratscrew.ui.kit.page import draw_lead, reading_words
from ratscrew.ui.kit.rows import Row
from ratscrew.ui.kit.rules import RulesPage
from ratscrew.ui.kit.screen import BACK, Binding, Effects, Open
from ratscrew.ui.kit.session import Session
from ratscrew.ui.practice.drill import DrillTable
from ratscrew.ui.practice.plan import drill_plan


class DrillIntro(SessionForm):
    """Shows a drill's patterns. Started before the history is read, it weights them equally."""

    def __init__(self, session: Session, asked: StartDrill):
        super().__init__(session)
        self._asked = asked
        self._player = asked.player or session.seated[0]
        self._seed = session.world.new_seed() if asked.seed is None else asked.seed
        self._history: History | None = None
        self._advice: Advice | None = None
        self._keys = (next_setup(session.settings_for([self._player])).keys[1], "space")
        self._day = self._day_now()

    def _day_now(self) -> Day | None:
        return (self._asked.day or self._session.world.today()) if self._asked.daily else None

    @property
    def title(self) -> str:  # type: ignore[override]
        return f"Daily {self._day.text}" if self._day else "Drill"

    @property
    def _plan(self) -> Plan:
        if self._day:
            return daily_plan(self._day.number)
        return drill_plan(self._session.settings.rules, self._asked, self._advice, self._seed)

    def on_top(self) -> Effects:
        return [LoadHistory()]

    def on_history(self, history: History) -> Effects:
        self._history = history
        if self._asked.seed is None and not self._asked.pattern:
            self._advice = advise(history.career(self._player.id).attempts())
        counted = history.career(self._player.id).counted_daily(history.today)
        return [ShareDaily(counted)] if counted and self._day == history.today else None

    def make_rows(self) -> list[Row]:
        weights = self._plan.weights
        patterns = sorted(patterns_in_play(rules_with(weights)), key=lambda p: -weights[p.name])
        inks = self.look().inks
        return [
            Row(capital(p.title), f"Slap {p.meaning}", p.example, note=small_cards(p.example, inks))
            for p in patterns
        ]

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        # One Enter too many must not use up the day's try.
        keys = self._keys[:1] if self._day else (*self._keys, "enter")
        start = Binding(keys, lambda _: self._start(), "start")
        return start, *super().bindings()

    def row_bindings(self) -> list[Binding]:
        return []

    def other_bindings(self) -> Sequence[Binding]:
        return Binding(("?",), self._show_scoring, "scoring"), BACK

    def _show_scoring(self, _: Key) -> Effects:
        return [Open(RulesPage(rules_with(self._plan.weights), of_drill=True))]

    def _start(self) -> Effects:
        self._day = self._day_now()  # midnight may have passed
        day = self._day
        history = self._history
        has_been_tried = day and history and history.career(self._player.id).counted_daily(day)
        table = DrillTable(
            self._session,
            self._asked,
            self._player,
            self._keys,
            self._plan,
            day,
            is_the_one_try=day == self._session.world.today() and not has_been_tried,
        )
        return [Close(), Open(table)]

    def draw_above(self, canvas: Canvas, body: Box) -> Box:
        name = cut(self._player.name, 14)
        key = label(self._keys[0])
        lines = paragraph(f"{name}: slap these with {key}, and nothing else.", body.width, BOLD)
        lines += paragraph(self._whether_it_counts(), body.width, GOLD)
        return draw_lead(canvas, body, lines)

    def _whether_it_counts(self) -> str:
        history = self._history
        day = self._day
        if not history:
            return reading_words(*self._session.reading)
        if not day:
            return f"{advice_words(self._advice)} They come up most." if self._advice else ""
        if day != history.today:
            return "Practice only: it is not that day."
        career = history.career(self._player.id)
        if counted := career.counted_daily(day):
            return f"Practice only. Your try that counted: {share_line(counted, history)}"
        if career.was_rehearsed(day.number):
            return "You have rehearsed these cards, so they set no record."
        return "The first try counts."
