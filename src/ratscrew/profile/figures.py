"""The statistics, as the object that `stats --json` prints. Programs rely on these names."""

from collections import Counter
from typing import Any

from ratscrew.engine.patterns import PATTERNS
from ratscrew.match.tally import bins, median
from ratscrew.profile.history import Career, History
from ratscrew.profile.records import records_of

Figures = dict[str, Any]


def stats_figures(history: History) -> Figures:
    careers = sorted(history.careers.items(), key=lambda named: (-named[1].games, named[0]))
    players = {
        name: _career(career)
        | {
            "drills": len(history.practices_of(name)),
            "records": records_of(history, name)._asdict(),
        }
        for name, career in careers
    }
    return {"games": len(history.games), "players": players}


def _career(career: Career) -> Figures:
    score, wins, losses = career.score, career.wins, career.losses
    return {
        "games": career.games,
        "wins": wins.total(),
        "losses": losses.total(),
        "unfinished": career.unfinished,
        "opponents": [
            {"kind": kind, "name": name, "wins": wins[kind, name], "losses": losses[kind, name]}
            for kind, name in sorted(wins | losses)
        ],
        "races_won": score.races,
        "guesses": score.guesses,
        "wrong_slaps": score.wrong_slaps,
        "cards_burned": score.burned,
        "missed": score.missed.total(),
        **_reactions(score.reactions),
        "patterns": {
            name: _reactions(score.by_pattern[name]) | {"missed": score.missed[name]}
            for name in PATTERNS
            if score.by_pattern[name] or score.missed[name]
        },
        "histogram": [{"from_ms": ms, "count": n} for ms, n in bins(score.reactions, 100, 12)],
        "trend_ms": list(career.trend),
    }


def _reactions(reactions: Counter[int]) -> Figures:
    best = min(reactions, default=None)
    return {"reactions": reactions.total(), "median_ms": median(reactions), "best_ms": best}
