"""The end screen: who won, how the players compare, and what to play next."""

from collections.abc import Sequence
from typing import NamedTuple

from ratscrew.household.settings import Names
from ratscrew.match.tally import Score, median
from ratscrew.text.cells import BLANK, GAP, Line, Size, centre, cut, squeeze, told_apart, width
from ratscrew.text.wording import Remark, milliseconds
from ratscrew.views.footer import hint_line, remark_lines
from ratscrew.views.page import title_line
from ratscrew.views.visible import Hints


class Outcome(NamedTuple):
    names: Names
    sides: tuple[int, int]
    winner: int
    scores: dict[int, Score]
    series: dict[int, int]
    corner: str
    rival_ms: float | None
    last_pile: Remark | None
    unsaved: str | None


def ending_page(
    size: Size, outcome: Outcome, offers: Sequence[Hints], listening: bool
) -> list[Line]:
    room, (left, right), winner = size.width, outcome.sides, outcome.winner
    banner, column = f"loud chalk on_p{winner}", min(16, (room - 16) // 2)
    wide = min(room, 54)

    def band(text: str) -> Line:
        return centre(((text, banner),), wide, banner)

    def compare(what: str, one: object, two: object) -> Line:
        return (
            *centre(((cut(str(one), column), f"bold p{left}"),), column),
            (what.center(16), "faint"),
            *centre(((cut(str(two), column), f"bold p{right}"),), column),
        )

    title = f"{told_apart(outcome.names, wide - 18)[winner - 1]} wins"
    trim = [band("")] if size.roomy else []
    body = [GAP, *trim, band(f"♠ ♥   {title}   ♦ ♣"), *trim, GAP]
    if outcome.last_pile:
        body += *remark_lines((outcome.last_pile,), room, 2 if size.height > 13 else 1), GAP
    names = told_apart(outcome.names, column)
    body.append(compare("", names[left - 1], names[right - 1]))
    one, two = _figures(outcome.scores[left]), _figures(outcome.scores[right])
    figures = [compare(what, one[what], two[what]) for what in one]
    body += *figures, GAP, compare("series", outcome.series[left], outcome.series[right]), GAP
    if outcome.unsaved:
        body.append(((cut(f"Not saved: {outcome.unsaved}", room), "bold red"),))
    if outcome.rival_ms:
        body += ((f"The rival reached {outcome.rival_ms:.0f} ms", ""),), GAP
    for hints in offers:
        line = hint_line(hints)
        line = line if width(line) <= room else hint_line(hints, "  ")
        body.append(line if listening else BLANK)  # keeps its row, so that nothing jumps
    while figures and sum(map(bool, body)) > size.height:
        body.remove(figures.pop())
    lines = [line and centre(line, room) for line in body]
    if size.roomy:
        lines = [title_line(room, outcome.corner), GAP, GAP, *lines]
    return squeeze(lines, size.height)


def _figures(score: Score) -> dict[str, object]:
    return {
        "piles": score.piles,
        "races won": score.races,
        "weakest pattern": next(iter(score.weakest_first()), "–"),
        "median reaction": milliseconds(median(score.reactions)),
        "best reaction": milliseconds(min(score.reactions, default=None)),
        "cards burned": score.burned,
    }
