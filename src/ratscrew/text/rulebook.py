"""The rules in force as a page of text, for `ratscrew rules` and for `?`."""

from collections.abc import Mapping

from ratscrew.drill.drill import HIT_POINTS, WRONG_POINTS
from ratscrew.engine.cards import CHANCES, parse_cards
from ratscrew.engine.rules import PENALTIES, SWITCHES, Rules, patterns_in_play
from ratscrew.match.timing import GUESS
from ratscrew.text import colours
from ratscrew.text.cells import GAP, Line, packed, paragraph, styled, wrap
from ratscrew.text.styles import BOLD, GOLD, PLAIN, Style
from ratscrew.text.wording import FACES, capital, card_name, count, example

SLAP_FIRST = "Slap first to take the pile"


def rulebook(rules: Rules, minutes: float | None, room: int) -> list[Line]:
    aim = "Win every card"
    if minutes:
        aim += f", or hold more than half of them after {count(minutes, 'minute')}"
        aim += " (if nobody does, the next pile decides)"
    elif rules.piles:
        aim += f", or hold more cards after {count(rules.piles, 'pile')}"
    turns = "Take turns to place a card; whoever takes the pile places next."
    lines = [*paragraph(f"{aim}. {turns}", room), GAP, styled(SLAP_FIRST, BOLD)]
    lines += _patterns(rules, room)
    if rules.top_card_only:
        lines += paragraph("Only the top card is shown: remember what lies beneath it.", room)
    penalty = f"A wrong slap {PENALTIES[rules.penalty]}. Coming second costs nothing."
    lines += *paragraph(penalty, room), GAP, *_challenges(rules, room), GAP
    if rules.slap_in:
        return lines + paragraph("If you run out of cards, you can still slap back in.", room)
    return lines + paragraph("If you run out of cards, you can't slap back in.", room)


def _challenges(rules: Rules, room: int) -> list[Line]:
    if not rules.challenges:
        words = (
            "Face cards are ordinary cards. If nobody has a card, the last to place takes the pile."
        )
        return [styled("No challenges", BOLD), *paragraph(words, room)]
    chances = ", ".join(f"{FACES[rank].lower()} {number}" for rank, number in CHANCES.items())
    words = (
        f"A face card gives the other player chances to place one: {chances}. If they do, the "
        "challenge turns round. If they don't, the challenger takes the pile."
    )
    if rules.ten_stops:
        stopped = example(SWITCHES["ten_stops"].example)
        words += f" A 10 stops a challenge, and the pile stays: {stopped}."
    return [styled("Or win a challenge", BOLD), *paragraph(words, room)]


def drill_rulebook(rules: Rules, room: int) -> list[Line]:
    scoring = (
        f"A pattern scores {HIT_POINTS}, and 1 more for every 10 ms under a second. A slap at no "
        f"pattern, or a guess within {GUESS} ms of the card, loses {-WRONG_POINTS}. A pattern "
        "that you miss costs nothing. Only your first slap at each card counts."
    )
    lines = [*paragraph("The cards deal themselves. Slap these:", room, BOLD)]
    return [*lines, *_patterns(rules, room), GAP, *paragraph(scoring, room)]


def rules_in_brief(rules: Rules, room: int, rows: int) -> list[Line]:
    """The patterns and the challenge, as fully as so many rows allow."""
    patterns = patterns_in_play(rules)
    titles = [styled(capital(pattern.title), GOLD) for pattern in patterns]
    examples = [
        title + styled(f" {example(pattern.example)}")
        for title, pattern in zip(titles, patterns, strict=True)
    ]
    slap = styled("Slap:", BOLD)
    challenge = "Answer A, K, Q or J with one of those in 4, 3, 2 or 1 cards, or lose the pile."
    briefly = paragraph(challenge if rules.challenges else "No challenges.", room)
    longest_first = (
        [styled(SLAP_FIRST, BOLD), *_patterns(rules, room), GAP, *_challenges(rules, room)],
        [*packed([slap, *examples], "  ", room), *briefly],
        [*packed([slap, *titles], "  ", room), *briefly],
    )
    return next((lines for lines in longest_first if len(lines) <= rows), longest_first[-1][:rows])


def small_cards(cards: str, inks: Mapping[str, int] = colours.SUIT) -> Line:
    """An example such as "5H 5S", with each card on white."""
    line = Line()
    for card in parse_cards(cards):
        on_white = Style(inks[card.suit], colours.CARD, bold=True)
        line += (f"{card_name(card)} ", on_white), (" ", PLAIN)
    return line


def _patterns(rules: Rules, room: int) -> list[Line]:
    lines: list[Line] = []
    for pattern in patterns_in_play(rules):
        title = f"  {capital(pattern.title):<16}", GOLD
        cards = styled(f"{example(pattern.example):<14}")
        if room >= 72:
            lines.append((title, *cards, (pattern.meaning, PLAIN)))
        else:
            lines.append((title, *cards))
            lines += (styled(f"  {row}") for row in wrap(pattern.meaning, room - 2))
    return lines
