"""One player's statistics as lines, for the screen and for `ratscrew stats`."""

from collections.abc import Mapping, Sequence
from operator import attrgetter

from ratscrew.engine.patterns import PATTERNS
from ratscrew.match.levels import CPU_NAMES
from ratscrew.profile.advice import FEWEST_TIMED, Skill, advise, skills_in
from ratscrew.profile.career import Career
from ratscrew.profile.figures import Figures
from ratscrew.text import colours
from ratscrew.text.advice import advice_words, no_advice_words, trend_words
from ratscrew.text.cells import GAP, Line, packed, pad, padded, paragraph, styled
from ratscrew.text.charts import bar, sparkline
from ratscrew.text.records import record_words, records_to_show
from ratscrew.text.rulebook import small_cards
from ratscrew.text.styles import FAINT, GOLD, PLAIN, Style, bold
from ratscrew.text.wording import capital, count

TITLE_WIDTH = 15
CARDS_WIDTH = 20
FIGURES_WIDTH = 21
SHORTEST_BAR = 10


def overview_lines(career: Career, room: int) -> list[Line]:
    """What to practise, how each pattern goes, and whether they are getting quicker."""
    attempts = career.attempts()
    skills = skills_in(attempts)
    advice = advise(attempts)
    lines = paragraph(advice_words(advice) if advice else no_advice_words(skills), room, GOLD)
    return [*lines, GAP, *skill_lines(skills, room), *_trend_lines(career.trend, room)]


def skill_lines(
    skills: Sequence[Skill], room: int, inks: Mapping[str, int] = colours.SUIT
) -> list[Line]:
    """A table with a row for each pattern. A narrow one leaves out the bars, and then the cards."""
    spare = room - TITLE_WIDTH - FIGURES_WIDTH
    cards_width = CARDS_WIDTH if spare >= CARDS_WIDTH else 0
    bar_width = spare - CARDS_WIDTH if spare >= CARDS_WIDTH + SHORTEST_BAR else 0
    lines = []
    for skill in filter(attrgetter("chances"), skills):
        pattern = PATTERNS[skill.pattern]
        cards = small_cards(pattern.example, inks)
        usual = f"{skill.usual_ms} ms" if skill.usual_ms else "not yet"
        figures = f"{f'{skill.spotted} of {skill.chances}':>9}{usual:>12}"
        title = styled(pad(capital(pattern.title), TITLE_WIDTH))
        lines.append(title + padded(cards, cards_width) + _bar(skill, bar_width) + styled(figures))
    heading = f"{'':{TITLE_WIDTH + cards_width + bar_width}}{'Spotted':>9}{'Usual slap':>12}"
    return [styled(heading, FAINT), *lines] if lines else []


def _bar(skill: Skill, room: int) -> Line:
    colour = colours.RED if skill.missed > skill.spotted else colours.GREEN
    if skill.chances < FEWEST_TIMED:
        colour = colours.FAINT
    filled = bar(skill.spotted, skill.chances, room) if room else ""
    return (filled, bold(colour)), ("·" * (room - len(filled)), Style(colours.DIM))


def _trend_lines(trend: Sequence[int], room: int) -> list[Line]:
    words = trend_words(trend, "game")
    return [GAP, *paragraph(words, room), styled(sparkline(trend), GOLD)] if words else []


def results_words(player: Figures) -> str:
    return f"{count(player['games'], 'game')}, {player['wins']:,} won, {player['losses']:,} lost"


def record_lines(player: Figures, room: int, usual_slaps: Sequence[int] = ()) -> list[Line]:
    """Their totals, their records, and their results against each opponent."""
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
    lines = packed(map(styled, counts), " · ", room)
    if records := record_words(records_to_show(player["records"], usual_slaps)):
        lines += paragraph(f"Records: {' · '.join(records)}", room, Style(colours.GREEN))
    if player["opponents"]:
        lines += GAP, styled(f"{'Against':<22}{'Won':>8}{'Lost':>7}", FAINT)
    for row in player["opponents"]:
        name = CPU_NAMES[row["name"]] if row["kind"] == "cpu" else row["name"]
        lines.append(((f"{pad(name, 22)}{row['wins']:>8,}{row['losses']:>7,}", PLAIN),))
    return lines
