"""The words for personal bests, and the line about a daily drill that is pasted to friends."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

from ratscrew.drill.opponents import daily_match
from ratscrew.drill.result import DrillResult
from ratscrew.match.levels import CPU_NAMES
from ratscrew.profile.advice import skills_in
from ratscrew.profile.career import Career
from ratscrew.profile.history import History
from ratscrew.text.advice import trend_figures
from ratscrew.text.wording import milliseconds, whose

_RECORDS = {
    "fastest_slap_ms": "fastest slap {} ms",
    "best_game_median_ms": "best usual slap {} ms",
    "highest_level_beaten": "{} beaten",
    "best_drill_score": "drill score {}",
    "best_daily_score": "daily score {}",
    "daily_streak": "daily streak {}",
    "longest_daily_streak": "longest streak {}",
}
# The most worth telling first.
_NEWS = {
    "highest_level_beaten": "{whose} first win over {value}",
    "fastest_slap_ms": "{whose} fastest slap yet: {value} ms",
    "best_game_median_ms": "{whose} best usual slap yet: {value} ms",
    "best_drill_score": "{whose} best drill yet",
    "best_daily_score": "{whose} best daily yet",
    "longest_daily_streak": "{whose} longest streak yet",
}
SIGNS = {"hit": "●", "miss": "○", "wrong": "x"}  # not emoji, which xterm leaves blank


def usual_slaps_shown(career: Career) -> list[int]:
    """Those on the first page of the statistics: for each pattern, and for the latest games."""
    by_pattern = (skill.usual_ms for skill in skills_in(career.attempts()))
    return [*filter(None, by_pattern), *trend_figures(career.trend)]


def records_to_show(records: Mapping[str, Any], usual_slaps: Iterable[int] = ()) -> dict[str, Any]:
    """Without a fastest slap that is slower than a usual slap on the same screen.

    That can happen, since drills and games with help count only towards the usual slap.
    """
    shown = dict(records)
    usual = min(filter(None, (shown["best_game_median_ms"], *usual_slaps)), default=math.inf)
    if (shown["fastest_slap_ms"] or 0) > usual:
        shown["fastest_slap_ms"] = None
    return shown


def record_words(records: Mapping[str, Any]) -> list[str]:
    return [
        _RECORDS[name].format(CPU_NAMES.get(value, value))
        for name, value in records.items()
        if value
    ]


def record_news(name: str, history: History, player_id: str) -> str:
    """The record that the newest game or drill broke, if every page of statistics would show it."""
    bests = history.new_bests(player_id)
    usual = usual_slaps_shown(history.career(player_id)) if bests else ()
    shown = records_to_show(history.records(player_id)._asdict(), usual)
    for record, news in _NEWS.items():
        if record in bests and (value := shown[record]):
            return news.format(whose=whose(name), value=CPU_NAMES.get(value, value))
    return ""


def share_line(daily: DrillResult, history: History | None) -> str:
    """The line for that day: of the try that counted, if one did. It gives away no card."""
    assert daily.daily
    day = daily.daily
    notes = []
    career = history.career(history.player_of(daily)) if history else None
    counted = career and career.counted_daily(day)
    if day != daily.played_on:
        notes.append("(practice)")
    elif career and counted:
        daily = counted
        if career.was_rehearsed(day.number):
            notes.append("(rehearsed)")
    if not daily.finished:
        notes.append("(unfinished)")
    signs = "".join(SIGNS[attempt.kind] for attempt in daily.attempts)
    figures = f"score {daily.score}, median {milliseconds(daily.median_ms)}"
    line = " ".join(filter(None, ("Ratscrew daily", day.text, signs, figures, *notes)))
    if daily.finished:
        line += f", like {CPU_NAMES[daily_match(day.number, daily.score)]}"
    return line
