"""The rematches that follow a game, and the one next step that fits it best."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from ratscrew.engine.game import counts
from ratscrew.engine.rules import amend
from ratscrew.match import handicap
from ratscrew.match.levels import CPU_NAMES, LEVELS
from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.match.tally import Tally
from ratscrew.match.time_limit import Length

LONG_GAME = 8 * 60_000  # ms
QUICK_GAME = 2  # minutes
EASY_WIN = 2  # times the loser's cards


class NextStep(NamedTuple):
    kind: Literal["burn-3", "next level", "handicap", "clock"]
    setup: Setup


def next_step(rematch: Setup, last: Ruling, games: Sequence[Tally]) -> NextStep | None:
    """A change that would make the rematch better. `games` have this pair and this handicap."""
    winner = last.after.winner
    tally = games[-1]
    assert winner
    burning_would_help = winner not in rematch.no_burns and rematch.rules.penalty != "burn-3"
    if tally.scores[winner].slapped_blind and burning_would_help:
        return NextStep("burn-3", replace(rematch, rules=amend(rematch.rules, penalty="burn-3")))
    levels = list(LEVELS)
    (own, others) = counts(last.after)
    won_easily = winner == 1 and (tally.race_leader == 1 or own >= EASY_WIN * others)
    if won_easily and rematch.cpu in levels[:-1]:
        harder = levels[levels.index(rematch.cpu) + 1]
        names = rematch.names[0], CPU_NAMES[harder]
        return NextStep("next level", replace(rematch, cpu=harder, names=names, handicap=(0, 0)))
    may_have_a_handicap = not (rematch.cpu or rematch.head_start or rematch.handicap_moves)
    if may_have_a_handicap and (delays := handicap.offer(games)):
        return NextStep("handicap", replace(rematch, handicap=delays, handicap_moves=True))
    if last.ms >= LONG_GAME and not rematch.minutes:
        return NextStep("clock", rematch.with_length(Length(QUICK_GAME)))
    return None
