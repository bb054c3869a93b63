"""What the history needs to know of one saved game."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ratscrew.engine.game import counts
from ratscrew.engine.patterns import PatternName
from ratscrew.match.attempts import Attempt, attempts_in
from ratscrew.match.levels import Opponent
from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.match.tally import Score, Tally, median
from ratscrew.match.time_limit import time_played

LONG_ENOUGH = 120_000  # ms


class PlayerSummary(NamedTuple):
    """One person's part in a game."""

    races: int
    guesses: int
    wrong_slaps: int
    burned: int
    missed: list[PatternName]
    reactions: list[int]
    by_pattern: dict[PatternName, list[int]]
    median: int | None
    attempts: Sequence[Sequence[Any]]  # the fields of each Attempt

    def read_attempts(self) -> list[Attempt]:
        """The index gives them as lists. Only those of the latest few games are ever needed."""
        return [
            Attempt(kind, tuple(patterns), ms, tuple(near), cards)
            for kind, patterns, ms, near, cards in self.attempts
        ]

    def add_to(self, score: Score) -> None:
        score.races += self.races
        score.guesses += self.guesses
        score.wrong_slaps += self.wrong_slaps
        score.burned += self.burned
        score.missed.update(self.missed)
        score.reactions.update(self.reactions)
        for name, times in self.by_pattern.items():
            score.by_pattern[name].update(times)


class Summary(NamedTuple):
    id: str
    path: str
    started: float  # seconds since 1970
    names: Sequence[str]  # of the people
    ids: Sequence[str]
    cpu: Opponent | None
    winner: int | None
    cards: Sequence[int]
    moves: int
    helped: bool
    was_a_fair_test: bool  # of the CPU, so that a win over it is a record
    people: Sequence[PlayerSummary]
    seed: int | None = None  # once the game is over, if `--seed` deals it again
    jokers: bool = False
    is_surely_scored: bool = True  # whether it is known to have gone into the running score
    copies: Sequence[str] = ()  # the paths of other files that hold this game


def completeness(winner: int | None, moves: int) -> tuple[bool, int]:
    """Ranks the copies of one game: a finished one comes first, and then the longer."""
    return bool(winner), moves


def summarise(path: str, started: float, setup: Setup, rulings: Sequence[Ruling]) -> Summary:
    game = rulings[-1].after if rulings else setup.game()
    scores = Tally(rulings).scores
    return Summary(
        setup.game_id,
        path,
        started,
        setup.people_names,
        ids=setup.ids,
        cpu=setup.cpu,
        winner=game.winner,
        cards=counts(game),
        moves=len(rulings),
        helped=setup.helped,
        was_a_fair_test=_is_a_fair_test(setup, rulings),
        people=[_part(scores[player], attempts_in(rulings, player)) for player in setup.people],
        seed=setup.seed_to_share if game.winner else None,
        jokers=setup.rules.jokers,
    )


def _is_a_fair_test(setup: Setup, rulings: Sequence[Ruling]) -> bool:
    """The CPU was not slowed, nobody chose the cards, and the game was not over too soon."""
    if not rulings or setup.handicap[1] or not (setup.shuffled or setup.series == "ladder"):
        return False
    game = rulings[-1].after
    was_played_out = 0 in counts(game) and not game.pile
    ran_its_time = (setup.minutes or 0) * 60_000 >= LONG_ENOUGH and any(
        ruling.move == "time" for ruling in rulings
    )
    return was_played_out or ran_its_time or time_played(rulings) >= LONG_ENOUGH


def _part(score: Score, attempts: list[Attempt]) -> PlayerSummary:
    return PlayerSummary(
        score.races,
        score.guesses,
        score.wrong_slaps,
        score.burned,
        missed=list(score.missed.elements()),
        reactions=list(score.reactions.elements()),
        by_pattern={name: list(times.elements()) for name, times in score.by_pattern.items()},
        median=median(score.reactions),
        attempts=attempts,
    )
