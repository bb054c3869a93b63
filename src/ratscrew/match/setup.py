"""All that is settled before the first card: the deal, the rules and who is playing."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from ratscrew.engine.cards import Hands, deal
from ratscrew.engine.fields import Check, KeyCounts, SavedAs
from ratscrew.engine.game import Game, other
from ratscrew.engine.rules import Rules
from ratscrew.match import timing
from ratscrew.match.conditions import Conditions
from ratscrew.match.cpu import seat_cpu
from ratscrew.match.delays import FIRST_HEAD_START, LONGEST_MOVING_DELAY, Delays, Handicap, slowing
from ratscrew.match.levels import Opponent
from ratscrew.match.match import Match
from ratscrew.match.referee import Referee
from ratscrew.match.rulings import Ruling
from ratscrew.match.seats import AutoPlacer, Seat
from ratscrew.match.time_limit import Length, TimeLimit

DEFAULT_KEYS: tuple[str, ...] = ("a", "s", "k", "l")

Series = Literal["ladder", "tournament"]

# The types of the fields that several files hold.
Name = Annotated[str, Check.NAME]
FourKeys = Annotated[tuple[str, ...], KeyCounts((4,))]
Minutes = Annotated[float | None, Check.OPTION]
Pace = Annotated[int, Check.OPTION, SavedAs("pace_ms")]
StoredHandicap = Annotated[Handicap, Check.HANDICAP, SavedAs("handicap_ms")]


@dataclass(frozen=True, slots=True)
class Setup:
    """One game: its terms, and once it has been `dealt`, its cards. A recording starts with it."""

    hands: Hands = ((), ())
    seed: int = 0  # of the CPU, and of the hands unless they were given
    rules: Rules = field(default_factory=Rules)
    names: tuple[str, str] = ("Player 1", "Player 2")
    # Place and then slap, for each person.
    keys: Annotated[tuple[str, ...], KeyCounts((2, 4))] = DEFAULT_KEYS
    cpu: Opponent | None = None  # Player 2's level
    pace: Pace = timing.PACE
    handicap: StoredHandicap = (0, 0)  # at the first card
    handicap_moves: bool = False  # after each race
    handicap_counts_cards: bool = True  # whether it moves by the cards won, and not by the race
    rival_ms: float | None = None  # the speed at which the rival starts
    auto_place: tuple[int, ...] = ()  # the people whose cards are placed for them
    hints: bool = False
    remote: bool = False  # whether Player 2 was a guest
    minutes: Minutes = None
    no_burns: tuple[int, ...] = ()  # the people whose wrong slaps cost no card
    rests: bool = True  # whether such a slap has them rest, and so costs the next pattern
    head_start: Annotated[int, range(1, 3)] | None = None  # the person who has one
    # The size of the head start at the first card.
    head_start_ms: Annotated[int, range(LONGEST_MOVING_DELAY + 1)] = FIRST_HEAD_START
    young: tuple[int, ...] = ()  # the people who are young players
    ids: tuple[str, ...] = ()  # of the people. Games of the first two releases have none.
    series: Series | None = None
    series_id: str = ""  # which tournament
    game_id: str = field(default="", compare=False)

    @property
    def helped(self) -> bool:
        """Whether anybody has help that makes a race easier. Such a game sets no records."""
        return bool(self.hints or self.no_burns or self.head_start)

    @property
    def people(self) -> tuple[int, ...]:
        return (1,) if self.cpu else (1, 2)

    @property
    def people_names(self) -> tuple[str, ...]:
        return self.names[: len(self.people)]

    @property
    def length(self) -> Length:
        return Length(self.minutes, self.rules.piles)

    def with_length(self, length: Length) -> "Setup":
        """The engine counts the piles, and the referee the minutes."""
        return replace(self, minutes=length.minutes, rules=replace(self.rules, piles=length.piles))

    @property
    def shuffled(self) -> bool:
        return deal(self.seed, self.rules.jokers) in (self.hands, self.hands[::-1])

    @property
    def swapped(self) -> bool:
        return deal(self.seed, self.rules.jokers) == self.hands[::-1]

    @property
    def seed_to_share(self) -> int | None:
        """The seed, if `--seed` alone deals these hands again."""
        is_its_deal = self.hands == deal(self.seed, self.rules.jokers)
        return self.seed if is_its_deal and self.series != "ladder" else None

    def dealt(self, seed: int, hands: Hands | None = None) -> "Setup":
        """These terms with the cards for this seed, unless the hands are given."""
        return replace(self, seed=seed, hands=hands or deal(seed, self.rules.jokers))

    def as_a_new_game(self, game_id: str) -> "Setup":
        """These terms may come from an earlier release's game. A new game has today's referee."""
        return replace(self, game_id=game_id, handicap_counts_cards=True, rests=True)

    def undealt(self) -> "Setup":
        return replace(self, hands=((), ()))

    def with_hands_swapped(self) -> "Setup":
        return replace(self, hands=self.hands[::-1])

    def keys_of(self, player: int) -> tuple[str, ...]:
        return self.keys[2 * player - 2 : 2 * player]

    def game(self) -> Game:
        return Game(self.hands, self.rules)

    def conditions(self) -> Conditions:
        """A head start takes the place of any handicap."""
        delays = Delays(self.handicap, self.handicap_moves, counts_cards=self.handicap_counts_cards)
        if self.head_start:
            delay = slowing(other(self.head_start), self.head_start_ms)
            delays = Delays(delay, moves=True, helped=self.head_start)
        time_limit = TimeLimit(self.minutes) if self.minutes else None
        return Conditions(delays, time_limit, rests=self.rests and bool(self.no_burns))

    def after(self, rulings: Iterable[Ruling]) -> "Setup":
        """These terms, with the handicap or the head start as these rulings have left it."""
        delays = self.conditions().delays
        for ruling in rulings:
            delays.follow(ruling)
        if self.head_start:
            return replace(self, head_start_ms=max(delays.next))
        return replace(self, handicap=delays.next)

    def referee(self) -> Referee:
        return Referee(
            self.game(),
            self.pace,
            self.conditions(),
            self.no_burns,
            hints=self.hints,
            quick_lead=not self.young,
        )

    def match(self, now: float) -> Match:
        seats = [
            AutoPlacer(p, self.hints) if p in self.auto_place else Seat(p) for p in self.people
        ]
        if self.cpu:
            seats.append(seat_cpu(self.cpu, 2, self.rules, self.seed, self.rival_ms))
        return Match(self.referee(), seats, now)


def new_seed() -> int:
    return random.SystemRandom().randrange(100_000, 1_000_000)
