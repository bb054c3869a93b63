"""The words for personal bests, and the line about a daily drill that is pasted to friends."""

from collections.abc import Mapping
from typing import Any

from ratscrew.drill.result import DrillResult
from ratscrew.text.wording import milliseconds

_RECORDS = {
    "fastest_slap_ms": "fastest slap {} ms",
    "best_game_median_ms": "game median {} ms",
    "highest_level_beaten": "{} beaten",
    "best_drill_score": "drill score {}",
    "best_daily_score": "daily score {}",
    "daily_streak": "daily streak {}",
    "longest_daily_streak": "longest streak {}",
}
MARKS = {"hit": "●", "miss": "○", "wrong": "x"}  # not emoji, which xterm leaves blank


def record_words(records: Mapping[str, Any]) -> list[str]:
    return [_RECORDS[name].format(value) for name, value in records.items() if value]


def share_line(daily: DrillResult, *, counts: bool) -> str:
    """It names no card, pattern or moment, so it spoils nothing."""
    assert daily.daily
    marks = "".join(MARKS[mark.kind] for mark in daily.marks)
    note = " (practice)" * (not counts) + " (unfinished)" * (not daily.finished)
    figures = f"score {daily.score}, median {milliseconds(daily.median_ms)}"
    return " ".join(filter(None, ("Ratscrew daily", daily.daily.text, marks, figures))) + note
