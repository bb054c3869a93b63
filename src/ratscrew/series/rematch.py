"""The rematches that follow a game, and the one next step that fits it best."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from ratscrew.engine.game import counts
from ratscrew.match import handicap
from ratscrew.match.levels import CPU_NAMES, LEVELS, Opponent
from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.match.tally import Tally
from ratscrew.match.time_limit import Length, time_played
from ratscrew.series.ladder import step_for

LONG_GAME = 8 * 60_000  # ms of play
QUICK_GAME = 2  # minutes
CLEAR_WIN = 2  # times the loser's cards


class NextStep(NamedTuple):
    kind: Literal["burn-3", "harder", "easier", "handicap", "clock"]
    setup: Setup


def next_step(rematch: Setup, rulings: Sequence[Ruling], games: Sequence[Tally]) -> NextStep | None:
    """A change that would make the rematch better. `games` have this pair and this handicap."""
    last = rulings[-1]
    winner = last.after.winner
    tally = games[-1]
    assert winner
    burning_would_help = winner not in rematch.no_burns and rematch.rules.penalty != "burn-3"
    if tally.scores[winner].slapped_blind and burning_would_help:
        return NextStep("burn-3", replace(rematch, rules=replace(rematch.rules, penalty="burn-3")))
    cards = counts(last.after)
    is_clear = tally.race_leader == winner or cards[winner - 1] >= CLEAR_WIN * cards[2 - winner]
    if is_clear and (level := _neighbour(rematch.cpu, 1 if winner == 1 else -1)):
        return NextStep("harder" if winner == 1 else "easier", _against(level, rematch))
    may_have_a_handicap = not (rematch.cpu or rematch.head_start or rematch.handicap_moves)
    if may_have_a_handicap and (delays := handicap.offer(games)):
        return NextStep("handicap", replace(rematch, handicap=delays, handicap_moves=True))
    if time_played(rulings) >= LONG_GAME and not rematch.minutes:
        return NextStep("clock", rematch.with_length(Length(QUICK_GAME)))
    return None


def step_above(setup: Setup) -> Setup | None:
    """The game at the ladder's next step, for the same climber. It is not dealt yet."""
    if not (level := _neighbour(setup.cpu, 1)):
        return None
    rules = replace(step_for(level).rules, challenges=setup.rules.challenges)
    return replace(_against(level, setup), rules=rules).undealt()


def _neighbour(level: Opponent | None, step: int) -> Opponent | None:
    levels = dict(enumerate(LEVELS))
    return next((levels.get(at + step) for at in levels if levels[at] == level), None)


def _against(level: Opponent, setup: Setup) -> Setup:
    return replace(setup, cpu=level, names=(setup.names[0], CPU_NAMES[level]), handicap=(0, 0))
