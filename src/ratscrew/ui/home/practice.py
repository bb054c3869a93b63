"""The Practice menu, with what to practise and the daily's streak."""

from ratscrew.engine.patterns import PATTERNS
from ratscrew.profile.advice import Advice, advise, skills_in
from ratscrew.profile.history import History
from ratscrew.text.advice import advice_words, no_advice_words
from ratscrew.text.cells import Line, paragraph, styled
from ratscrew.text.styles import FAINT, GOLD, GOOD
from ratscrew.text.wording import count
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.kit.effects import Go, LoadHistory, StartDrill
from ratscrew.ui.kit.form import SessionForm
from ratscrew.ui.kit.page import draw_lead
from ratscrew.ui.kit.rows import Row, menu_entry
from ratscrew.ui.kit.screen import Effects

WEEK = 7  # days


class Practice(SessionForm):
    title = "Practice"
    _advice: Advice | None = None
    _advice_words = ""
    _week: Line = ()
    _daily_note: Line = ()

    def on_top(self) -> Effects:
        return [LoadHistory()]

    def on_history(self, history: History) -> None:
        player_id = self._session.seated[0].id
        career = history.career(player_id)
        attempts = career.attempts()
        self._advice = advise(attempts)
        self._advice_words = (
            advice_words(self._advice) if self._advice else no_advice_words(skills_in(attempts))
        )
        today = history.today.number
        days = range(today - WEEK + 1, today + 1)
        streak = history.records(player_id).daily_streak
        self._week = styled(f"Daily streak: {count(streak, 'day')} ", GOOD if streak else FAINT)
        for day in days:
            self._week += styled(" ●", GOOD) if day in career.dailies else styled(" ○", FAINT)
        self._daily_note = (
            styled("✓ played", FAINT) if today in career.dailies else styled("to play", GOOD)
        )

    def make_rows(self) -> list[Row]:
        about = "A one-minute drill, the same for everybody."
        daily = menu_entry("t", "Today's daily", about, StartDrill(daily=True))
        daily.note = self._daily_note
        return [
            menu_entry("d", "Drill", "A minute's practice on your weakest patterns.", StartDrill()),
            daily,
            menu_entry("s", "Statistics", "What to practise, and your progress.", Go("stats")),
        ]

    def picture(self) -> str:
        return PATTERNS[self._advice.skill.pattern if self._advice else "sandwich"].example

    def draw_above(self, canvas: Canvas, body: Box) -> Box:
        advice = paragraph(self._advice_words, body.width, GOLD) or [()]
        return draw_lead(canvas, body, [*advice, self._week])
