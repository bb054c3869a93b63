"""Simulated people, for the tests of the CPU and for the figures in docs/performance.md."""

import itertools
import random
from dataclasses import replace
from statistics import mean

from ratscrew import Game, Rules
from ratscrew.engine.cards import DECK, format_deal
from ratscrew.match.cpu import Cpu, Gambler, Rival, seat_cpu
from ratscrew.match.handicap import offer
from ratscrew.match.levels import LEVELS, level_at
from ratscrew.match.match import Match
from ratscrew.match.referee import Referee
from ratscrew.match.seats import Seat
from ratscrew.match.setup import Setup
from ratscrew.match.simulation import play_out
from ratscrew.match.tally import Tally
from ratscrew.match.timing import AUTO_PLACE, NEVER
from tests.support import press, run_until

DOUBLES = format_deal((DECK[:26], DECK[26:]))  # whoever leads, each pair of cards is a double

# The key, and the gaps between its presses.
MASHERS = {
    "holding the slap key": ("slap", lambda _: itertools.chain([500], itertools.repeat(40))),
    "hammering the slap key": ("slap", lambda luck: iter(lambda: luck.uniform(60, 399), None)),
    "hammering the place key": ("place", lambda luck: iter(lambda: luck.uniform(60, 200), None)),
}


def masher_loses(masher, games):
    """The share of games lost to medium. One who mashes the slap key places as medium does."""
    (action, gaps), lost = MASHERS[masher], 0
    for seed in range(games):
        cpus = [seat_cpu("medium", 2, Rules(), seed)]
        cpus += [seat_cpu("never", 1, Rules(), seed) if action == "slap" else Seat(1)]
        match = Match(Referee(Game.from_seed(seed)), cpus)
        for now in itertools.islice(itertools.accumulate(gaps(random.Random(seed))), 500_000):
            run_until(match, now)
            press(match, 1, action, now)
            if match.referee.game.winner:
                break
        lost += match.referee.game.winner == 2
    return lost / games


def rival_wins(person_ms, games):
    """The share of races that the rival wins after its first 30, over a run of rematches."""
    speed, races = 750, []
    for seed in range(games):
        person, rival = (
            Cpu(1, level_at(person_ms), Rules(), seed),
            Rival(2, level_at(speed), Rules(), seed),
        )
        match = Match(Referee(Game.from_seed(seed)), [person, rival])
        races += [ruling.player == 2 for ruling in play_out(match) if ruling.won_race]
        speed = rival.level.slap_ms
    return mean(races[30:])


YOUNG_PLAYERS_GAME = Setup(
    minutes=3, no_burns=(1,), auto_place=(1,), hints=True, head_start=1, young=(1,)
)


def blind_child_wins(games, every=1):
    """The share of games won against an adult at 400 ms, by a child who slaps without looking."""

    class Blind(Cpu):
        cards = 0

        def _see_card(self, card):
            self.cards += 1
            if self.cards % every == 0:
                self.slap_at = card.ms + 150 + 300 * self._slapping.random()

    child, won, setup = LEVELS["frog"]._replace(place_ms=AUTO_PLACE), 0, YOUNG_PLAYERS_GAME
    for seed in range(games):
        referee = setup.dealt(seed).referee()
        cpus = [Blind(1, child, Rules(), seed), Cpu(2, level_at(400), Rules(), seed)]
        game = list(play_out(Match(referee, cpus)))
        won += game[-1].after.winner == 1
        setup = setup.after(game) if seed % 3 < 2 else YOUNG_PLAYERS_GAME  # as in three rematches
    return won / games


def child_wins(series, child_ms=1500, adult_ms=400):
    """A young player's share of the races over their first three games, with rematches."""
    child = LEVELS["frog"]._replace(slap_ms=child_ms, place_ms=AUTO_PLACE, slow_on=None)
    races = []
    for first_seed in range(0, 3 * series, 3):
        setup = YOUNG_PLAYERS_GAME
        for seed in range(first_seed, first_seed + 3):
            referee = setup.dealt(seed).referee()
            cpus = [Cpu(1, child, Rules(), seed), Cpu(2, level_at(adult_ms), Rules(), seed)]
            game = list(play_out(Match(referee, cpus)))
            races += [ruling.player == 1 for ruling in game if ruling.won_race]
            setup = setup.after(game)
    return mean(races)


def blind_games(extra_taps, games):
    """The rulings of each game between a gambler, who taps on after each slap, and `medium`."""

    class Tapper(Gambler):
        taps_left = 0

        def press_slap_key(self, now):
            is_a_new_slap = now - self._slapped_at > 100
            self.taps_left = extra_taps if is_a_new_slap else self.taps_left - 1
            return super().press_slap_key(now)

        def see(self, move):
            super().see(move)
            if self.taps_left and move.move != "place":
                self.slap_at = self._slapped_at + 80

    for seed in range(games):
        cpus = [Tapper(1, LEVELS["medium"], Rules(), seed), seat_cpu("medium", 2, Rules(), seed)]
        yield list(play_out(Match(Setup(minutes=2).dealt(seed).referee(), cpus)))


def blind_slapper_burns(extra_taps, games):
    """The gambler's wrong slaps, for each card that answers a challenge."""
    rulings = list(itertools.chain.from_iterable(blind_games(extra_taps, games)))
    answers = sum(r.move == "place" and r.before.chances is not None for r in rulings)
    return sum(r.wrong_slap and r.player == 1 for r in rulings) / answers


class Person(Cpu):
    """Reacts in 350 to 900 ms, and flinches at 1.5% of cards. A slap can't be held back."""

    def __init__(self, player, rules, seed, places=(400, 1200), slower_by=0):
        super().__init__(player, LEVELS["medium"], rules, seed)
        self._places, self._slower_by = places, slower_by

    def _plan_place(self, ms):
        self.place_at = ms + self._placing.uniform(*self._places)

    def _see_card(self, card):
        if not card.ms < self.slap_at < NEVER:
            slaps = card.matches or self._slapping.random() < 0.015
            reaction = self._slapping.uniform(350, 900) + self._slower_by
            self.slap_at = card.ms + reaction if slaps else NEVER


def peoples_game(setup, gap=0, **habits):
    """Player 2 reacts later than Player 1 by the gap."""
    people = [
        Person(player, setup.rules, setup.seed, slower_by=slower_by, **habits)
        for player, slower_by in ((1, 0), (2, gap))
    ]
    return list(play_out(Match(setup.referee(), people)))


def quicker_wins_after_the_offer(gap, pairs, minutes=None):
    """The quicker player's share of three games, played once the handicap has been offered."""
    won = []
    for pair in range(pairs):
        setup = Setup(minutes=minutes)
        seeds = itertools.count(1000 * pair)
        before = []
        while not (handicap := offer(before)):
            before.append(Tally(peoples_game(setup.dealt(next(seeds)), gap)))
        setup = replace(setup, handicap=handicap, handicap_moves=True)
        for seed in itertools.islice(seeds, 3):
            game = peoples_game(setup.dealt(seed), gap)
            won.append(game[-1].after.winner == 1)
            setup = setup.after(game)
    return mean(won)


def milker_wins(small_pile, games, minutes=None):
    """The share of games won by one of two equals, who lets piles of up to so many cards go."""

    class Milker(Person):
        def _see_card(self, card):
            if not (card.matches and len(card.pile) <= small_pile):
                super()._see_card(card)

    won = 0
    for seed in range(games):
        if seed % 3 == 0:  # the delay is kept through two rematches
            setup = Setup(minutes=minutes, handicap_moves=True)
        people = [Milker(1, Rules(), seed), Person(2, Rules(), seed)]
        game = list(play_out(Match(setup.dealt(seed).referee(), people)))
        won += game[-1].after.winner == 1
        setup = setup.after(game)
    return won / games


def offered_a_handicap(gap, games, minutes=None):
    """The share of first games after which the handicap is offered."""
    played = (peoples_game(Setup(minutes=minutes).dealt(seed), gap) for seed in range(games))
    return mean(bool(offer([Tally(game)])) for game in played)


def false_records(games, rules=None, **habits):
    """The share of a player's games with a record under 315 ms, and of races that are timed."""
    records, timed = [], []
    for seed in range(games):
        tally = Tally(peoples_game(Setup(rules=rules or Rules()).dealt(seed), **habits))
        records += ((score.fastest or 315) < 315 for score in tally.scores.values())
        timed += (next(iter(race.values())) is not None for race in tally.races)
    return mean(records), mean(timed)


def stalling_leader_wins(wait_ms, games):
    """Player 1's share of even 2-minute games, if they wait before each card while ahead."""

    class Staller(Person):
        ahead = False

        def see(self, move):
            self.ahead = move.held[0] > move.held[1]
            super().see(move)

        def _plan_place(self, ms):
            super()._plan_place(ms)
            if self.ahead:
                self.place_at = max(self.place_at, ms + wait_ms)

    won = 0
    for seed in range(games):
        people = [Staller(1, Rules(), seed), Person(2, Rules(), seed)]
        *_, last = play_out(Match(Setup(minutes=2).dealt(seed).referee(), people))
        won += last.after.winner == 1
    return won / games


def whole_deck_games(games):
    """The minutes that each game takes, and the share of patterns that a card covers."""
    minutes, covered = [], []
    for seed in range(games):
        game = peoples_game(Setup().dealt(seed))
        minutes.append(game[-1].ms / 60_000)
        ends = (r for r in game if r.before.matches and r.move in ("place", "slap", "collect"))
        covered += (ruling.move == "place" for ruling in ends)
    return minutes, mean(covered)
