"""The statistics, as the object that `stats --json` prints, and as text made from that object."""

from collections import Counter
from typing import Any

from ratscrew.cli.reports.charts import bins, histogram, sparkline
from ratscrew.engine.patterns import PATTERNS
from ratscrew.match.tally import median
from ratscrew.storage.history import Career, Statistics
from ratscrew.text.cells import cut, pad
from ratscrew.text.wording import count, milliseconds

Figures = dict[str, Any]


def stats_figures(statistics: Statistics) -> Figures:
    careers = sorted(statistics.careers.items(), key=lambda named: (-named[1].games, named[0]))
    return {"games": statistics.games, "players": {name: _career(c) for name, c in careers}}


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


def stats_text(figures: Figures) -> str:
    return "\n\n".join("\n".join(_player(*named)) for named in figures["players"].items())


def _player(name: str, player: Figures) -> list[str]:
    unfinished = f", {player['unfinished']:,} unfinished" if player["unfinished"] else ""
    lines = [
        f"{cut(name, 30)}: {count(player['games'], 'game')}, {player['wins']:,} won, "
        f"{player['losses']:,} lost{unfinished}"
    ]
    for opponent in player["opponents"]:
        who = "CPU " * (opponent["kind"] == "cpu") + opponent["name"]
        lines.append(
            f"  against {pad(who, 16)} {opponent['wins']:,} won, {opponent['losses']:,} lost"
        )
    lines += [
        f"  races won {player['races_won']:,} · wrong slaps {player['wrong_slaps']:,} · "
        f"cards burned {player['cards_burned']:,} · guesses {player['guesses']:,}",
        "",
        f"  {'':<13}{'slaps':>7}{'median':>10}{'best':>10}{'missed':>8}",
    ]
    for pattern, row in {"all patterns": player, **player["patterns"]}.items():
        lines.append(
            f"  {pattern:<13}{row['reactions']:>7,}{milliseconds(row['median_ms']):>10}"
            f"{milliseconds(row['best_ms']):>10}{row['missed']:>8,}"
        )
    if trend := player["trend_ms"]:
        lines += "", *histogram([(b["from_ms"], b["count"]) for b in player["histogram"]], "ms"), ""
        lines.append(
            f"  trend of the median, last {count(len(trend), 'game')}: "
            f"{trend[0]} ms {sparkline(trend)} {trend[-1]} ms"
        )
    return lines
