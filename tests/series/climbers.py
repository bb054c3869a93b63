"""Simulated players on the ladder, for the tests and for the figures in the docs."""

import random
from functools import cache

from ratscrew.engine.patterns import PATTERNS, nearly
from ratscrew.match.attempts import attempts_in
from ratscrew.match.cpu import Cpu, seat_cpu
from ratscrew.match.levels import LEVELS
from ratscrew.match.match import Match
from ratscrew.match.setup import Setup
from ratscrew.match.simulation import play_out
from ratscrew.match.timing import NEVER
from ratscrew.profile.advice import advise
from ratscrew.series.arranging import Arranger
from ratscrew.series.ladder import MINUTES, goals_met

WEAKNESSES = ("missing", "slow", "flinching")


@cache
def ladder_game(step, seed):
    terms = Setup(rules=step.rules, minutes=MINUTES, cpu=step.level, series="ladder")
    return terms.dealt(seed, Arranger(step, seed).finished())


def rulings_of(setup, player):
    opponent = setup.match(0).seats[2]
    return list(play_out(Match(setup.referee(), [player, opponent])))


def climb(step, level, seed):
    """Whether this level wins, and the number of each card that makes the step's pattern."""
    rulings = rulings_of(ladder_game(step, seed), seat_cpu(level, 1, step.rules, seed))
    placed = enumerate((ruling.after for ruling in rulings if ruling.move == "place"), 1)
    return rulings[-1].after.winner == 1, [
        at for at, game in placed if step.teaches in game.matches
    ]


def stars_won(step, level, seed):
    rulings = rulings_of(ladder_game(step, seed), seat_cpu(level, 1, step.rules, seed))
    return goals_met(step, rulings)


class Weak(Cpu):
    """As medium but for one pattern: it misses 3 in 4, is 50% slower, or flinches at 3 in 4."""

    def __init__(self, step, weakness, seed):
        super().__init__(1, LEVELS["medium"], step.rules, seed)
        self._weak_at, self._weakness, self._luck = step.teaches, weakness, random.Random(seed)

    def slap_after(self, card):
        ms, roll = super().slap_after(card), self._luck.random()
        if card.matches == (self._weak_at,):
            if self._weakness == "missing" and roll < 0.75:
                return NEVER
            return 1.5 * ms if self._weakness == "slow" else ms
        is_near = not card.matches and nearly((PATTERNS[self._weak_at],), card.pile)
        return (
            self._reaction(1) if self._weakness == "flinching" and is_near and roll < 0.75 else ms
        )


def advice_after_five_games(step, weakness, player):
    """The pattern that the advice names, if any."""
    attempts = []
    for seed in range(5 * player, 5 * player + 5):
        attempts += attempts_in(rulings_of(ladder_game(step, seed), Weak(step, weakness, seed)), 1)
    advice = advise(attempts)
    return advice and advice.skill.pattern
