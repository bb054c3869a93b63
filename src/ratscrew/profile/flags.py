"""What the command line chose. It lies over the settings, and is never remembered."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from ratscrew.engine.cards import Hands, deal
from ratscrew.engine.patterns import PatternName
from ratscrew.engine.rules import Rules, amend
from ratscrew.match.setup import Setup
from ratscrew.match.timing import PACE
from ratscrew.profile.keys import fill_keys
from ratscrew.profile.settings import Both, Names, Settings

if TYPE_CHECKING:
    from ratscrew.drill.result import Day

PORT = 2222


class DrillOptions(NamedTuple):
    seconds: int | None = None
    pattern: PatternName | None = None
    day: "Day | None" = None


class Flags(NamedTuple):
    rules: Mapping[str, Any] = {}
    keys: tuple[str, ...] = ()
    options: Mapping[str, Any] = {}  # other fields of Settings
    names: tuple[str, ...] = ()
    auto_place: tuple[str, ...] | None = None  # names, or "1" and "2"
    handicap: Both | None = None
    seed: int | None = None
    hands: Hands | None = None
    swap: bool = False
    drill: DrillOptions = DrillOptions()
    bind: str | None = None
    port: int = PORT

    def over(self, settings: Settings) -> Settings:
        rules, keys = amend(settings.rules, **self.rules), fill_keys(self.keys, settings.keys)
        return settings._replace(rules=rules, keys=keys, **self.options)

    def without(self, *chosen: str) -> "Flags":
        """A choice made on screen overrules its flag."""
        blank = {name: getattr(Flags(), name) for name in chosen if name in self._fields}
        return self._replace(
            rules={name: value for name, value in self.rules.items() if name not in chosen},
            options={name: value for name, value in self.options.items() if name not in chosen},
            **blank,
        )

    def seated(self, settings: Settings) -> Names:
        one, two = settings.seated if not self.names else ("", "")
        usual = one or "Player 1", (two or "Player 2") if self.over(settings).multiplayer else "CPU"
        one, two = (*self.names, *usual[len(self.names) :])
        return one, f"{two} (2)" if one == two else two

    def dealt(self, rules: Rules, seed: int) -> Setup:
        """The set-up as far as the flags alone settle it."""
        seed = seed if self.seed is None else self.seed
        hands = self.hands or deal(seed, rules.jokers)
        hands = (hands[1], hands[0]) if self.swap else hands
        pace = self.options.get("pace", PACE)
        return Setup(hands, seed, rules, pace=pace, handicap=self.handicap or (0, 0))

    def setup(self, settings: Settings, new_seed: Callable[[], int]) -> Setup:
        names = self.seated(settings)
        chosen = self.over(settings._replace(keys=settings.keys_for(names)))
        cpu, people = (None, names) if chosen.multiplayer else (chosen.level, names[:1])
        by_flag = self.auto_place is not None
        helped = self.auto_place or () if by_flag else settings.auto_place
        return replace(
            self.dealt(chosen.rules, new_seed()),
            names=names,
            keys=chosen.keys[: 2 * len(people)],
            cpu=cpu,
            pace=chosen.pace,
            handicap=self.handicap or settings.pair(people, cpu).handicap,
            auto_place=tuple(
                seat
                for seat, name in enumerate(people, 1)
                if name in helped or (by_flag and str(seat) in helped)
            ),
            hints=chosen.hints,
        )
