"""What the command line chose. A flag overrides the saved setting for one launch."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from ratscrew.engine.cards import Hands, deal
from ratscrew.engine.rules import Rules
from ratscrew.match.setup import Setup
from ratscrew.match.timing import PACE
from ratscrew.profile.keys import fill_keys
from ratscrew.profile.players import SHORT_GAME, Player
from ratscrew.profile.settings import Both, Players, Settings

PORT = 2222


class Flags(NamedTuple):
    rules: Mapping[str, Any] = {}
    keys: tuple[str, ...] = ()
    options: Mapping[str, Any] = {}  # other fields of Settings
    names: tuple[str, ...] = ()
    auto_place: tuple[str, ...] | None = None  # names, or "1" and "2"
    hints: bool | None = None
    handicap: Both | None = None
    seed: int | None = None
    hands: Hands | None = None
    swap: bool = False
    bind: str | None = None
    port: int = PORT

    def over(self, settings: Settings) -> Settings:
        """The settings that are in force. They have a time limit or a number of piles, not both."""
        keys = fill_keys(self.keys, settings.keys)
        chosen = settings._replace(keys=keys, **self.options).with_rules(**self.rules)
        return chosen.with_rules(piles=None) if chosen.minutes else chosen

    def without(self, *chosen: str) -> "Flags":
        """These flags less some, since a choice made on screen overrules its flag."""
        blank = {name: getattr(Flags(), name) for name in chosen if name in self._fields}
        return self._replace(
            rules={name: value for name, value in self.rules.items() if name not in chosen},
            options={name: value for name, value in self.options.items() if name not in chosen},
            **blank,
        )

    def seated(self, settings: Settings) -> Players:
        """Both people, also while Player 1 plays the CPU."""
        people = []
        for seat, saved_id in enumerate(settings.seated, 1):
            if seat <= len(self.names):
                people.append(settings.identify(self.names[seat - 1]))
            elif saved_id and not self.names:
                people.append(settings.current(saved_id, f"Player {seat}"))
            else:
                people.append(settings.identify(f"Player {seat}"))
        one, two = people
        return one, settings.identify(f"{two.name} (2)") if one.id == two.id else two

    def dealt(self, rules: Rules, fresh_seed: int) -> Setup:
        """The set-up as far as the flags alone settle it."""
        seed = fresh_seed if self.seed is None else self.seed
        hands = self.hands or deal(seed, rules.jokers)
        return Setup(
            hands[::-1] if self.swap else hands,
            seed,
            rules,
            pace=self.options.get("pace", PACE),
            minutes=self.options.get("minutes"),
            handicap=self.handicap or (0, 0),
        )

    def setup(self, settings: Settings, fresh_seed: int, players: Players | None = None) -> Setup:
        """The next game, for these players or else those who are seated."""
        players = players or self.seated(settings)
        chosen = self.over(settings._replace(keys=settings.keys_for(players)))
        cpu, people = (None, players) if chosen.multiplayer else (chosen.level, players[:1])
        second_name = "CPU" if cpu and len(self.names) < 2 else players[1].name
        ids = tuple(player.id for player in people)
        head_starts = [seat for seat, player in enumerate(people, 1) if player.help.head_start]
        minutes = chosen.minutes
        length_is_chosen = minutes or chosen.rules.piles or "minutes" in self.options
        if not length_is_chosen and any(player.help.short_games for player in people):
            minutes = SHORT_GAME
        hints = any(player.help.hints for player in people)
        return replace(
            self.dealt(chosen.rules, fresh_seed),
            names=(players[0].name, second_name),
            ids=ids,
            keys=chosen.keys[: 2 * len(people)],
            cpu=cpu,
            pace=chosen.pace,
            minutes=minutes,
            handicap=self.handicap or settings.pair(ids, cpu).handicap,
            auto_place=tuple(s for s, p in enumerate(people, 1) if self._places_for(s, p)),
            hints=hints if self.hints is None else self.hints,
            no_burns=tuple(seat for seat, player in enumerate(people, 1) if player.help.no_burns),
            # Two head starts cancel out, and --handicap is used in place of one.
            head_start=head_starts[0] if len(head_starts) == 1 and not self.handicap else None,
        )

    def _places_for(self, seat: int, player: Player) -> bool:
        if self.auto_place is None:
            return player.help.auto_place
        named = {who.casefold() for who in self.auto_place}
        return str(seat) in named or player.name.casefold() in named
