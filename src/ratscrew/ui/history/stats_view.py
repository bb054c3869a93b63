"""One player's statistics, with charts."""

from collections.abc import Sequence
from itertools import zip_longest

from ratscrew.profile.figures import Figures
from ratscrew.text.cells import GAP, Line, cells, clipped, cut, pad, spread
from ratscrew.text.charts import sparkline
from ratscrew.text.records import record_words
from ratscrew.text.wording import count, milliseconds
from ratscrew.ui.kit.page import paragraph

COLUMN = 37


def player_lines(name: str, player: Figures, room: int) -> list[Line]:
    record = f"  {player['wins']:,} won, {player['losses']:,} lost"
    head: Line = ((cut(name, room - len(record)), "bold gold"), (record, "bold"))
    counts = (
        f"{count(player['games'], 'game')} · {count(player['races_won'], 'race')} won · "
        f"{count(player['wrong_slaps'], 'wrong slap')} · median {milliseconds(player['median_ms'])}"
    )
    left, right = [*_patterns(player), *_opponents(player)], [*_times(player), *_trend(player)]
    if room >= 2 * COLUMN + 2:
        pairs = zip_longest(left, right, fillvalue=GAP)
        charts = [(*spread(one, GAP, room - COLUMN), *two) for one, two in pairs]
    else:
        charts = left + right
    records = " · ".join(record_words(player["records"]))
    return [
        head,
        *paragraph(counts, room),
        *paragraph(records and f"Records: {records}", room, "gold"),
        *charts,
    ]


def _chart(title: str, rows: Sequence[tuple[str, float, str]], style: str) -> list[Line]:
    """Each row is a name, a length and a figure."""
    if not rows:
        return []
    names = min(12, max(cells(name) for name, _, _ in rows))
    longest = max(length for _, length, _ in rows) or 1
    room = COLUMN - names - max(len(figure) for _, _, figure in rows) - 2
    bars = (
        (
            (pad(name, names) + " ", ""),
            ("━" * round(room * length / longest), style),
            (f" {figure}", "faint"),
        )
        for name, length, figure in rows
    )
    return [GAP, ((title, "bold"),), *(clipped(bar, COLUMN) for bar in bars)]


def _patterns(player: Figures) -> list[Line]:
    rows = [
        (name, row["median_ms"] or 0, f"{milliseconds(row['median_ms'])}, {row['missed']:,}")
        for name, row in player["patterns"].items()
    ]
    return _chart("By pattern: median, missed", rows, "bold bar1")


def _opponents(player: Figures) -> list[Line]:
    rows = [
        (
            row["name"] + " CPU" * (row["kind"] == "cpu"),
            row["wins"] / (row["wins"] + row["losses"]),
            f"{row['wins']:,}–{row['losses']:,}",
        )
        for row in player["opponents"]
    ]
    return _chart("Against", rows, "bold green")


def _times(player: Figures) -> list[Line]:
    last = player["histogram"][-1:]
    rows = [
        (f"{row['from_ms']:>4}{'+' if [row] == last else ' '}", row["count"], f"{row['count']:,}")
        for row in player["histogram"]
    ]
    return _chart("Reactions, in ms", rows, "bold bar2")


def _trend(player: Figures) -> list[Line]:
    if not (trend := player["trend_ms"]):
        return []
    line = (f"{trend[0]} ms ", "faint"), (sparkline(trend), "gold"), (f" {trend[-1]} ms", "faint")
    return [GAP, ((f"Median, last {count(len(trend), 'game')}", "bold"),), line]
