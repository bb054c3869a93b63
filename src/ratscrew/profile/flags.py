"""What the command line chose. It lasts for one launch, and is never saved.

Each flag is a change, like one that is made on a screen. The settings in force are the saved ones
with those changes laid over them. Screens read only the settings in force, so a row always shows
what the next game will get.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from ratscrew.engine.cards import Hands
from ratscrew.engine.fields import with_field_named
from ratscrew.engine.rules import BASIC
from ratscrew.match.setup import Setup
from ratscrew.match.time_limit import Length
from ratscrew.profile.options import OPTIONS
from ratscrew.profile.pairs import Both
from ratscrew.profile.players import Player
from ratscrew.profile.settings import Change, Settings
from ratscrew.profile.terms import next_setup

USUAL_PORT = 2222


class GivenDeal(NamedTuple):
    seed: int | None = None
    hands: Hands | None = None
    swap: bool = False

    def dealt(self, setup: Setup, fresh_seed: int) -> Setup:
        """The game with these cards, or else with those of the fresh seed."""
        setup = setup.dealt(fresh_seed if self.seed is None else self.seed, self.hands)
        return setup.with_hands_swapped() if self.swap else setup


class Flags(NamedTuple):
    changes: Sequence[Change] = ()
    for_whoever_plays: Sequence[Change] = ()  # these are made once it is settled who is seated
    deal: GivenDeal = GivenDeal()
    bind: str | None = None
    port: int | None = None
    guest_name: str = "Guest"

    def over(self, saved: Settings, for_one_game: Change | None = None) -> Settings:
        """The settings in force. `for_one_game` may seat other people than are seated now."""
        settings = saved
        for change in filter(None, (*self.changes, for_one_game, *self.for_whoever_plays)):
            settings = change(settings)
        return settings

    def without_those_that_undo(self, change: Change, in_force: Settings) -> "Flags":
        changed = change(in_force)
        flags = self._replace(changes=[flag for flag in self.changes if flag(changed) == changed])
        if _who_plays(changed) != _who_plays(in_force):  # those flags now go to the new people
            return flags
        kept = [flag for flag in self.for_whoever_plays if flag(changed) == changed]
        return flags._replace(for_whoever_plays=kept)


def _who_plays(settings: Settings) -> object:
    return settings.level, [player.id for player in settings.playing]


def changes_for(given: Mapping[str, Any], saved: Settings) -> Iterator[Change]:
    """A change for each flag that was given, by the name of its setting."""
    for name, value in given.items():
        if name in ("minutes", "piles"):
            continue  # they are a length
        if name == "pace":
            yield partial(_with_pace, value)
        elif name in BASIC:
            yield partial(_with_rule, name, value)
        elif name in (*OPTIONS, "multiplayer", "level"):
            yield partial(with_field_named, name=name, value=value)
    if names := given.get("names"):
        yield partial(_seating, 1, saved.players.named(names[0]))
        yield partial(_seating, 2, saved.players.named(names[1]) if names[1:] else None)


def changes_for_whoever_plays(given: Mapping[str, Any], saved: Settings) -> Iterator[Change]:
    if "minutes" in given or given.get("piles"):
        minutes = given.get("minutes")
        piles = None if minutes else given.get("piles", saved.rules.piles)
        yield partial(_with_length, Length(minutes, piles))
    elif "piles" in given:
        yield partial(_with_rule, "piles", None)
    if given.get("challenges"):
        yield lambda settings: settings.with_challenges(True, settings.playing)
    if "hints" in given:
        yield partial(_with_hints, given["hints"])
    if "auto_place" in given:
        yield partial(_with_auto_place, {who.casefold() for who in given["auto_place"]})
    if "handicap" in given:
        yield _without_head_starts
        yield partial(_with_handicap, given["handicap"])
    for seat, keys in enumerate((given.get("keys", ())[:2], given.get("keys", ())[2:]), 1):
        if keys:
            yield partial(_with_keys, seat, keys)


def _with_rule(name: str, value: object, settings: Settings) -> Settings:
    """A rule holds in a tournament that is under way too."""
    if tournament := settings.tournament:
        tournament = tournament._replace(rules=with_field_named(tournament.rules, name, value))
    return replace(
        settings, rules=with_field_named(settings.rules, name, value), tournament=tournament
    )


def _with_pace(pace: int, settings: Settings) -> Settings:
    tournament = settings.tournament and settings.tournament._replace(pace=pace)
    return replace(settings, pace=pace, tournament=tournament)


def _with_length(length: Length, settings: Settings) -> Settings:
    tournament = settings.tournament and settings.tournament.with_length(length)
    return replace(settings.with_length(length, settings.playing), tournament=tournament)


def _with_hints(on: bool, settings: Settings) -> Settings:
    for player in settings.playing:
        settings = settings.with_help(player, hints=on)
    return settings


def _with_auto_place(names_and_seats: set[str], settings: Settings) -> Settings:
    for seat, player in enumerate(settings.playing, 1):
        is_named = not names_and_seats.isdisjoint((str(seat), player.name.casefold()))
        settings = settings.with_help(player, auto_place=is_named)
    return settings


def _without_head_starts(settings: Settings) -> Settings:
    for player in settings.playing:
        settings = settings.with_help(player, head_start=False)
    return settings


def _with_handicap(delays: Both, settings: Settings) -> Settings:
    setup = next_setup(settings)
    return settings.with_handicap(setup.ids, setup.cpu, delays, moves=False)


def _with_keys(seat: int, keys: tuple[str, ...], settings: Settings) -> Settings:
    return settings.with_player(settings.seated_players[seat - 1], keys=keys)


def _seating(seat: int, player: Player | None, settings: Settings) -> Settings:
    """Seats them by their id, so that they keep the seat if they are renamed."""
    new = ""
    if player:
        player = settings.players.current(player.id, player.name)
        settings = settings.with_player(player)
        new = player.id
    one, two = settings.seated
    return replace(settings, seated=(new, two) if seat == 1 else (one, new))
