"""One player's statistics as lines, for the screen and for `ratscrew stats`."""

from itertools import zip_longest

from ratscrew.engine.patterns import PATTERNS
from ratscrew.match.levels import CPU_NAMES
from ratscrew.profile.figures import Figures
from ratscrew.text import colours
from ratscrew.text.cells import GAP, Line, cut, pad, padded, paragraph, styled
from ratscrew.text.charts import bar, histogram, sparkline
from ratscrew.text.records import record_words
from ratscrew.text.styles import BOLD, FAINT, GOLD, PLAIN, Style
from ratscrew.text.wording import capital, count, milliseconds

NARROWEST_COLUMN = 37


def player_lines(name: str, player: Figures, room: int) -> list[Line]:
    results = f": {count(player['games'], 'game')}, {player['wins']:,} won, "
    results += f"{player['losses']:,} lost"
    counts = [
        f"{count(player['races_won'], 'race')} won",
        count(player["wrong_slaps"], "wrong slap"),
        f"{count(player['cards_burned'], 'card')} burned",
        count(player["drills"], "drill"),
    ]
    if player["guesses"]:
        counts.append(f"{player['guesses']:,} won by guessing")
    if player["unfinished"]:
        counts.append(count(player["unfinished"], "unfinished game"))
    lines: list[Line] = [((cut(name, max(8, room - len(results))), GOLD), (results, BOLD))]
    lines += paragraph(" · ".join(counts), room)
    if records := record_words(player["records"]):
        lines += paragraph(f"Records: {' · '.join(records)}", room, Style(colours.GREEN))
    if room < 2 * NARROWEST_COLUMN + 2:
        return lines + _patterns(player, room) + _opponents(player) + _times(player, room)
    left_room = room * 3 // 5 - 2
    left = _patterns(player, left_room) + _opponents(player)
    pairs = zip_longest(left, _times(player, room - left_room - 3), fillvalue=GAP)
    return lines + [(*padded(one, left_room + 3), *two) for one, two in pairs]


def _patterns(player: Figures, room: int) -> list[Line]:
    if not player["patterns"]:
        return []
    lines = [GAP, styled(f"{'Pattern':<14}{'Usual':>8}{'Best':>8}{'Missed':>7}", FAINT)]
    rows = {PATTERNS[name].title: row for name, row in player["patterns"].items()}
    slowest = max(row["median_ms"] or 0 for row in rows.values())
    for title, row in (rows | {"all": player}).items():
        figures = f"{milliseconds(row['median_ms']):>8}{milliseconds(row['best_ms']):>8}"
        text = f"{capital(title):<14}{figures}{row['missed']:>7,}"
        length = bar(row["median_ms"] or 0, slowest, room - len(text) - 1) if room > 41 else ""
        lines.append(((text, PLAIN), (f" {length}".rstrip(), Style(colours.BY_SEAT[0].bright))))
    return lines


def _opponents(player: Figures) -> list[Line]:
    if not player["opponents"]:
        return []
    lines = [GAP, styled(f"{'Against':<22}{'Won':>8}{'Lost':>7}", FAINT)]
    for row in player["opponents"]:
        name = CPU_NAMES[row["name"]] if row["kind"] == "cpu" else row["name"]
        lines.append(((f"{pad(name, 22)}{row['wins']:>8,}{row['losses']:>7,}", PLAIN),))
    return lines


def _times(player: Figures, room: int) -> list[Line]:
    if not (trend := player["trend_ms"]):
        return []
    rows = [(row["from_ms"], row["count"]) for row in player["histogram"]]
    lines = [GAP, styled("Slaps, by how long they took", FAINT)]
    lines += (styled(row) for row in histogram(rows, "ms", room - 18))
    if len(trend) > 1:
        lines += GAP, styled(f"Usual slap, last {count(len(trend), 'game')}", FAINT)
        lines.append(trend_line(trend))
    return lines


def trend_line(trend: list[int]) -> Line:
    return (f"{trend[0]} ", PLAIN), (sparkline(trend), GOLD), (f" {trend[-1]} ms", PLAIN)
