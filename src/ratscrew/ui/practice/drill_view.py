"""The drill's table, which has no players, and its results."""

from collections.abc import Sequence

from ratscrew.drill.result import DrillResult, pooled
from ratscrew.match.tally import median
from ratscrew.profile.history import TREND
from ratscrew.text.cells import BLANK, GAP, Line, Size, beside, centre, cut, squeeze, wrap
from ratscrew.text.charts import sparkline
from ratscrew.text.records import MARKS
from ratscrew.text.wording import count, milliseconds
from ratscrew.ui.draw.cards import large_text
from ratscrew.ui.kit.footer import hint_line, progress_line, remark_lines, rule_lines, status_line
from ratscrew.ui.kit.frames import TableFrame
from ratscrew.ui.kit.page import paragraph, title_line
from ratscrew.ui.table.pile import cover, fan
from ratscrew.ui.table.visible import TableView

_FELT = "bold edge on_felt"


class DrillFrame(TableFrame):
    def in_lines(self, size: Size) -> list[Line]:
        view: TableView = self.view
        room, (edge, gap, top, height) = size.width, (4, 3, 13, 9) if size.roomy else (3, 1, 6, 4)
        pile = beside(*fan(view, edge, gap, top, height, _FELT))
        pile = cover(view.cover, 22, height, _FELT) if view.cover else pile
        shout = ((f" {view.shout} ", f"loud chalk {view.shout_paper}"),) if view.shout else GAP
        lines = [
            title_line(room, view.corner),
            progress_line(view.progress or 0, room),
            GAP,
            *[centre(shout, room)] * size.roomy,
            *(centre(centre(line, min(room, 54), _FELT), room) for line in pile),
            GAP,
            status_line(view.status, room),
            *(line or BLANK for line in remark_lines(view.remarks, room, 1)),
            GAP,
            *rule_lines(view.rules, room, 3),
            hint_line(view.hints),
        ]
        return squeeze(lines, size.height)


def result_lines(
    practice: DrillResult, earlier: Sequence[DrillResult], news: Sequence[str], size: Size
) -> list[Line]:
    room, score = size.width, pooled([practice])
    counts = (
        f"{count(practice.count('hit'), 'hit')} · {practice.count('miss')} missed · "
        f"{count(practice.count('wrong'), 'wrong slap')}"
    )
    lines = [*large_text(str(practice.score), "gold"), GAP] if size.roomy else []
    figures = f"score {practice.score} · median {milliseconds(practice.median_ms)}"
    lines.append(
        ((cut(practice.name, room - len(figures) - 2), "bold p1"), (f"  {figures}", "bold"))
    )
    lines += (
        *paragraph(counts, room),
        *(line for told in news for line in paragraph(told, room, "bold gold")),
    )
    marks = (" " * size.roomy).join(MARKS[mark.kind] for mark in practice.marks)
    lines += GAP, *(((row, "p1"),) for row in wrap(marks, room)), GAP
    for name in score.weakest_first()[::-1]:
        typical, missed = milliseconds(median(score.by_pattern[name])), score.missed[name]
        lines.append(
            (
                (f"{name:<12}", "gold"),
                (f"{typical:>7}", ""),
                (f"  {missed} missed" * bool(missed), "faint"),
            )
        )
    trend = [ms for drill in (*earlier, practice) if (ms := drill.median_ms)][-TREND:]
    if len(trend) > 1:
        lines += (
            GAP,
            (
                ("trend ", "faint"),
                (f"{trend[0]} ", ""),
                (sparkline(trend), "gold"),
                (f" {trend[-1]} ms", ""),
            ),
        )
    return lines
