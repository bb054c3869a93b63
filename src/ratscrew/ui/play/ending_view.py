"""The end screen: who won, how the players compare, and what to play next."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ratscrew.match.tally import Score, median
from ratscrew.profile.settings import Names
from ratscrew.text.cells import BLANK, GAP, Line, Size, centre, cut, shorten_names, squeeze
from ratscrew.text.wording import Remark, milliseconds
from ratscrew.ui.draw.motion import Moment
from ratscrew.ui.kit.footer import hint_lines, remark_lines
from ratscrew.ui.kit.frames import LazyFrame
from ratscrew.ui.kit.page import title_line
from ratscrew.ui.table.visible import Hints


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
    counts: Sequence[tuple[int, int]]  # each player's cards, move by move
    offers: Sequence[Hints] = ()
    news: Sequence[str] = ()
    listening: bool = False
    moment: Moment | None = None
    four_color: bool = False


class EndingFrame(LazyFrame[Outcome]):
    def in_pixels(self, size: Size) -> Iterator[Line]:
        from ratscrew.ui.play.ending_pixels import pixel_ending

        return pixel_ending(self.view, size)

    def in_lines(self, size: Size) -> list[Line]:
        return _page(size, self.view)


def _page(size: Size, outcome: Outcome) -> list[Line]:
    room, winner = size.width, outcome.winner
    banner, wide = f"loud chalk on_p{winner}", min(room, 54)

    def band(text: str) -> Line:
        return centre(((text, banner),), wide, banner)

    title = f"{shorten_names(outcome.names, wide - 18)[winner - 1]} wins"
    trim = [band("")] if size.roomy else []
    body = [GAP, *trim, band(f"♠ ♥   {title}   ♦ ♣"), *trim, GAP]
    if outcome.last_pile:
        body += *remark_lines((outcome.last_pile,), room, 2 if size.height > 13 else 1), GAP
    head, *figures, series = comparison(outcome, min(16, (room - 16) // 2))
    body += head, *figures, GAP, series, GAP, *notes(outcome, room), GAP
    offers = outcome.offers if size.roomy else [sum(outcome.offers, ())]
    # Each keeps its row until it is heard, so that nothing jumps.
    body += (
        line if outcome.listening else BLANK for row in offers for line in hint_lines(row, room)
    )
    while figures and sum(map(bool, body)) + size.roomy > size.height:
        body.remove(figures.pop())
    lines = [line and centre(line, room) for line in body]
    if size.roomy:
        lines = [title_line(room, outcome.corner), GAP, GAP, *lines]
    return squeeze(lines, size.height)


def comparison(outcome: Outcome, column: int) -> list[Line]:
    """The names, the figures, and last the series."""
    (left, right), names = outcome.sides, shorten_names(outcome.names, column)
    one, two = (
        {"": names[p - 1], **_figures(outcome.scores[p]), "series": outcome.series[p]}
        for p in outcome.sides
    )
    return [
        (
            *centre(((cut(str(one[what]), column), f"bold p{left}"),), column),
            (what.center(16), "faint"),
            *centre(((cut(str(two[what]), column), f"bold p{right}"),), column),
        )
        for what in one
    ]


def notes(outcome: Outcome, room: int) -> list[Line]:
    told = [
        (outcome.unsaved and f"Not saved: {outcome.unsaved}", "bold red"),
        *((news, "bold gold") for news in outcome.news),
        (outcome.rival_ms and f"The rival reached {outcome.rival_ms:.0f} ms", ""),
    ]
    return [((cut(str(text), room), style),) for text, style in told if text]


def _figures(score: Score) -> dict[str, object]:
    return {
        "piles": score.piles,
        "races won": score.races,
        "weakest pattern": next(iter(score.weakest_first()), "–"),
        "median reaction": milliseconds(median(score.reactions)),
        "best reaction": milliseconds(min(score.reactions, default=None)),
        "cards burned": score.burned,
    }
