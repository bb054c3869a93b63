"""Each player's statistics: what to practise first, and then opponents and records."""

from collections.abc import Sequence
from typing import NamedTuple

from ratscrew.engine.patterns import PATTERNS
from ratscrew.profile.advice import Advice, Skill, advise, skills_in
from ratscrew.profile.career import Career
from ratscrew.profile.figures import Figures, stats_figures
from ratscrew.profile.history import History
from ratscrew.profile.players import Player
from ratscrew.series.ladder import STARS, STEPS
from ratscrew.text import colours
from ratscrew.text.advice import advice_words, no_advice_words, trend_words
from ratscrew.text.cells import GAP, Line, cut, paragraph, styled
from ratscrew.text.charts import sparkline
from ratscrew.text.records import records_to_show, usual_slaps_shown
from ratscrew.text.statistics import overview_lines, record_lines, results_words, skill_lines
from ratscrew.text.styles import BOLD, FAINT, GOLD
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.kit.effects import LoadHistory, StartDrill
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.hints import hint_line
from ratscrew.ui.kit.page import body_of, draw_page, draw_picture, reading_words
from ratscrew.ui.kit.screen import BACK, Binding, Effects
from ratscrew.ui.kit.scroller import Scroller
from ratscrew.ui.kit.session import Session

ADVICE_ROWS = 4
LEAST_CHART_ROWS = 4
SUMMARY_ROWS = 3
SUMMARY_WIDTH = 26


class _Page(NamedTuple):
    player: Player
    career: Career
    figures: Figures
    skills: list[Skill]
    advice: Advice | None
    usual_slaps: list[int]


class Stats(Scroller):
    def __init__(self, session: Session):
        self._session = session
        self._pages: list[_Page] | None = None
        self._at = 0
        self._on_records = False

    @property
    def _page(self) -> _Page | None:
        return self._pages[self._at % len(self._pages)] if self._pages else None

    @property
    def title(self) -> str:  # type: ignore[override]
        return f"Statistics · {cut(self._page.player.name, 14)}" if self._page else "Statistics"

    def on_top(self) -> Effects:
        return [LoadHistory()]

    def on_history(self, history: History) -> None:
        figures = stats_figures(history)["players"]
        seated = self._session.next_setup().ids
        pages = []
        for player in history.players():
            career = history.career(player.id)
            attempts = career.attempts()
            pages.append(
                _Page(
                    player,
                    career,
                    figures[player.name],
                    skills_in(attempts),
                    advise(attempts),
                    usual_slaps_shown(career),
                )
            )
        self._pages = sorted(
            pages, key=lambda page: (page.player.id not in seated, -page.career.games)
        )

    def other_bindings(self) -> Sequence[Binding]:
        if not (self._pages and (page := self._page)):
            return (BACK,)
        drill = StartDrill(pattern=page.advice and page.advice.skill.pattern, player=page.player)
        turn = Binding(("left", "right"), self._turn, "player", named=2)
        return [
            *([turn] if len(self._pages) > 1 else []),
            Binding(("enter", "d"), lambda _: [drill], "practise"),
            Binding(
                ("tab",), self._flip, "patterns" if self._on_records else "opponents and records"
            ),
            BACK,
        ]

    def _turn(self, key: Key) -> None:
        self._at += -1 if key.name == "left" else 1

    def _flip(self, _: Key) -> None:
        self._on_records = not self._on_records

    def lines(self, room: int) -> list[Line]:
        if self._pages is None:
            return paragraph(reading_words(*self._session.reading), room)
        if not (page := self._page):
            return paragraph("No games yet.", room)
        if self._on_records:
            return [styled(results_words(page.figures), BOLD), *record_lines(page.figures, room)]
        return overview_lines(page.career, room)

    def draw(self, canvas: Canvas) -> None:
        page = self._page
        hints = self.hints_without_scrolling()
        rows = body_of(canvas.size, hints).rows
        if (
            not (page and canvas.size.roomy)
            or self._on_records
            or len(page.skills) + ADVICE_ROWS + 2 > rows
        ):
            super().draw(canvas)
            return
        body = draw_page(canvas, self.title, hints)
        look = self._session.look()
        cards = PATTERNS[page.advice.skill.pattern].example if page.advice else ""
        top = draw_picture(canvas, body._replace(rows=body.rows * 2 // 3), cards, look)
        self._draw_advice(canvas, top._replace(rows=ADVICE_ROWS), page)
        table = skill_lines(page.skills, top.width - 2, look.inks)
        if ADVICE_ROWS + 2 * len(table) + SUMMARY_ROWS <= body.rows:
            table[1:] = [line for row in table[1:] for line in (row, GAP)][:-1]
        canvas.write_lines(table, body.inset(1).below(ADVICE_ROWS + 1))
        used = ADVICE_ROWS + len(table) + 2
        self._draw_progress(
            canvas,
            body.inset(1).below(used if top.width == body.width else max(used, top.rows)),
            page,
        )

    def _draw_advice(self, canvas: Canvas, box: Box, page: _Page) -> None:
        canvas.fill_box(box, colours.PANEL, corner=1)
        lines = [
            styled(no_advice_words(page.skills), BOLD),
            hint_line((("Enter", "starts a minute's drill."),)),
        ]
        if page.advice:
            lines = [
                styled(advice_words(page.advice), GOLD),
                hint_line((("Enter", "practises them for a minute."),)),
            ]
        canvas.write_lines(lines, box.inset(2, 1))

    def _draw_progress(self, canvas: Canvas, box: Box, page: _Page) -> None:
        chart, beside = box.split(box.width - SUMMARY_WIDTH - 2, gap=2)
        stars = sum(self._session.settings.players.stars_of(page.player).values())
        summary = [
            styled(f"{page.figures['wins']:,} won, {page.figures['losses']:,} lost", BOLD),
            styled(f"Ladder ★ {stars} of {STARS * len(STEPS)}"),
        ]
        records = records_to_show(page.figures["records"], page.usual_slaps)
        if fastest := records["fastest_slap_ms"]:
            summary.append(styled(f"Fastest slap {fastest} ms"))
        canvas.write_lines(summary, beside)
        trend = page.career.trend
        words = trend_words(trend, "game")
        canvas.write_lines(
            [styled(words or "Your progress shows after a few more games.", FAINT)], chart
        )
        if words and chart.rows >= LEAST_CHART_ROWS:
            _draw_chart(canvas, chart.below(1)._replace(rows=chart.rows - 2), trend)
        elif words:
            canvas.write_lines([styled(sparkline(trend), GOLD)], chart.below(1))


def _draw_chart(canvas: Canvas, box: Box, trend: Sequence[int]) -> None:
    """A column for each game, as tall as its usual slap was slow."""
    step = box.width // len(trend)
    for at, ms in enumerate(trend):
        height = max(1, round(2 * box.rows * ms / max(trend)))
        canvas.fill(
            box.x + at * step, 2 * box.bottom - height, step - 1, height, colours.BY_SEAT[0].bright
        )
