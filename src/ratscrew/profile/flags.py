"""What the command line chose. A flag overrides the saved setting for one launch."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from ratscrew.engine.cards import Hands
from ratscrew.engine.rules import BASIC
from ratscrew.match.setup import Setup
from ratscrew.profile.keys import fill_keys
from ratscrew.profile.settings import Both, Settings, TwoPlayers
from ratscrew.profile.terms import make_setup, usual_minutes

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
        if unknown := set(chosen).difference(BASIC, Settings._fields, self._fields):
            raise ValueError(f"there is no flag for {unknown}")
        blank = {name: getattr(Flags(), name) for name in chosen if name in self._fields}
        return self._replace(
            rules={name: value for name, value in self.rules.items() if name not in chosen},
            options={name: value for name, value in self.options.items() if name not in chosen},
            **blank,
        )

    def seated(self, settings: Settings) -> TwoPlayers:
        """Both people, also while Player 1 plays the CPU."""
        people = []
        for seat, saved_id in enumerate(settings.seated, 1):
            if seat <= len(self.names):
                people.append(settings.player_named(self.names[seat - 1]))
            elif saved_id and not self.names:
                people.append(settings.player_with_id(saved_id, f"Player {seat}"))
            else:
                people.append(settings.player_named(f"Player {seat}"))
        one, two = people
        return one, settings.player_named(f"{two.name} (2)") if one.id == two.id else two

    def keys_for(self, settings: Settings, players: TwoPlayers | None = None) -> tuple[str, ...]:
        """All four keys, for these players or else those who are seated."""
        return fill_keys(self.keys, settings.keys_for(players or self.seated(settings)))

    def terms(self, settings: Settings, players: TwoPlayers | None = None) -> Setup:
        """The next game, not dealt yet. With no `players`, it is for whoever is seated."""
        chosen = self.over(settings)
        cpu = None if players or chosen.multiplayer else chosen.level
        players = players or self.seated(settings)
        people = players[:1] if cpu else players
        minutes = chosen.minutes
        if not (minutes or chosen.rules.piles or "minutes" in self.options):
            minutes = usual_minutes(people)
        keys = self.keys_for(settings, players)
        setup = make_setup(people, keys, chosen.rules, minutes, chosen.pace, cpu)
        if len(self.names) == 2:  # the second name is given to a CPU too
            setup = replace(setup, names=(players[0].name, players[1].name))
        return self.with_help(replace(setup, handicap=settings.pair(setup.ids, cpu).handicap))

    def with_help(self, setup: Setup) -> Setup:
        """The game with the hints, automatic cards and handicap that the flags ask for."""
        if self.hints is not None:
            setup = replace(setup, hints=self.hints)
        if self.auto_place is not None:
            named = {who.casefold() for who in self.auto_place}
            seats = enumerate(setup.people_names, 1)
            helped = (seat for seat, name in seats if named & {str(seat), name.casefold()})
            setup = replace(setup, auto_place=tuple(helped))
        if self.handicap:
            setup = replace(setup, handicap=self.handicap, head_start=None)
        return setup

    def dealt(self, setup: Setup, fresh_seed: int) -> Setup:
        """The game with the cards that the flags ask for, or else those of the fresh seed."""
        setup = setup.dealt(fresh_seed if self.seed is None else self.seed, self.hands)
        return setup.with_hands_swapped() if self.swap else setup
