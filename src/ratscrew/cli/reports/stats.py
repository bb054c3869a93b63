"""The statistics as text."""

from ratscrew.profile.figures import Figures
from ratscrew.text.cells import cut, pad, wrap
from ratscrew.text.charts import histogram, sparkline
from ratscrew.text.records import record_words
from ratscrew.text.wording import count, milliseconds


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
    records = " · ".join(record_words(player["records"]))
    lines += [
        f"  races won {player['races_won']:,} · wrong slaps {player['wrong_slaps']:,} · "
        f"cards burned {player['cards_burned']:,} · guesses {player['guesses']:,} · "
        f"drills {player['drills']:,}",
        *(f"  {row}" for row in wrap(f"records: {records}", 76) if records),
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
