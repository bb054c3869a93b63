"""The statistics, as the object that `stats --json` prints. Programs rely on these names."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from ratscrew.engine.patterns import PATTERNS
from ratscrew.match.tally import bins, fastest, median
from ratscrew.profile.advice import advise
from ratscrew.profile.history import History

Figures = dict[str, Any]


def stats_figures(history: History) -> Figures:
    players = sorted(history.players(), key=lambda p: (-history.career(p.id).games, p.name))
    names = {player.id: player.name for player in players}
    return {
        "games": sum(game.id not in history.taken_back for game in history.games),
        "players": {name: _player(history, player_id, names) for player_id, name in names.items()},
    }


def _player(history: History, player_id: str, names: Mapping[str, str]) -> Figures:
    career = history.career(player_id)
    score = career.score
    wins = career.wins
    losses = career.losses
    advice = advise(career.attempts())
    opponents = [
        {
            "kind": kind,
            "name": who if kind == "cpu" else names[who],
            "wins": wins[kind, who],
            "losses": losses[kind, who],
        }
        for kind, who in wins | losses
    ]
    return {
        "games": career.games,
        "wins": wins.total(),
        "losses": losses.total(),
        "unfinished": career.unfinished,
        "opponents": sorted(opponents, key=lambda row: (row["kind"], row["name"])),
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
        "trend_ms": career.trend,
        "drills": career.drills,
        "advice": advice and {"pattern": advice.skill.pattern, "weakness": advice.weakness},
        "records": history.records(player_id)._asdict(),
    }


def _reactions(reactions: Counter[int]) -> Figures:
    best = fastest(reactions)
    return {"reactions": reactions.total(), "median_ms": median(reactions), "best_ms": best}
