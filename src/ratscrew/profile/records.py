"""Each player's personal bests. They are worked out from the history, and never stored."""

from typing import NamedTuple

from ratscrew.drill.result import counted_dailies
from ratscrew.match.levels import LEVELS, Opponent
from ratscrew.profile.history import History

LEAST_FOR_A_MEDIAN = 5  # reactions in one game


class Records(NamedTuple):
    """These names are the keys of `records` in `stats --json`."""

    fastest_slap_ms: int | None
    best_game_median_ms: int | None
    highest_level_beaten: Opponent | None
    best_drill_score: int | None
    best_daily_score: int | None
    daily_streak: int
    longest_daily_streak: int


def records_of(history: History, name: str, without: object = None) -> Records:
    """`without` is a game's path or a drill's start, for the records as they stood before it."""
    games = [
        (game, player, game.people[player - 1])
        for game, player in history.games_of.get(name, ())
        if not game.hints and game.path != without
    ]
    practices = [p for p in history.practices_of(name) if p.started != without]
    beaten = {
        game.cpu for game, player, _ in games if game.winner == player and not game.handicap[1]
    }
    dailies, streaks = counted_dailies(practices), dict[int, int]()
    for day in sorted(dailies):
        streaks[day] = streaks.get(day - 1, 0) + 1
    today = history.today.number
    medians = (p.median for *_, p in games if p.median and len(p.reactions) >= LEAST_FOR_A_MEDIAN)
    return Records(
        min((min(part.reactions) for *_, part in games if part.reactions), default=None),
        min(medians, default=None),
        next((level for level in reversed(LEVELS) if level in beaten), None),
        max((practice.score for practice in practices if practice.standard), default=None),
        max((practice.score for practice in dailies.values()), default=None),
        streaks.get(today) or streaks.get(today - 1, 0),  # today's may be still to come
        max(streaks.values(), default=0),
    )


def new_bests(history: History, name: str, latest: object) -> list[str]:
    """The records that this game or drill broke. A first figure breaks none; a first win does."""
    before, after = records_of(history, name, latest)._asdict(), records_of(history, name)._asdict()
    return [
        record
        for record, value in after.items()
        if value != before[record]
        and record != "daily_streak"
        and (before[record] not in (None, 0) or record == "highest_level_beaten")
    ]
