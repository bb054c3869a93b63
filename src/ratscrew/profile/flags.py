"""What the command line chose. Only the app and the commands know of it, and no screen does."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from ratscrew.engine.cards import Hands
from ratscrew.engine.rules import BASIC, amend
from ratscrew.match.setup import Setup
from ratscrew.match.time_limit import Length
from ratscrew.profile.options import OPTIONS
from ratscrew.profile.players import Player
from ratscrew.profile.settings import Change, Settings

PORT = 2222


class GivenDeal(NamedTuple):
    seed: int | None = None
    hands: Hands | None = None
    swap: bool = False

    def dealt(self, setup: Setup, fresh_seed: int) -> Setup:
        """The game with these cards, or else with those of the fresh seed."""
        setup = setup.dealt(fresh_seed if self.seed is None else self.seed, self.hands)
        return setup.with_hands_swapped() if self.swap else setup


class Flags(NamedTuple):
    """Each flag for a setting is a change, which is laid over the saved settings."""

    changes: Sequence[Change] = ()
    deal: GivenDeal = GivenDeal()
    bind: str | None = None
    port: int = PORT
    guest_name: str = "Guest"

    def over(self, settings: Settings) -> Settings:
        """The settings in force."""
        for change in self.changes:
            settings = change(settings)
        return settings

    def still_true_of(self, settings: Settings) -> "Flags":
        """These flags, less any whose setting has been changed on screen."""
        return self._replace(changes=[flag for flag in self.changes if flag(settings) == settings])


def changes_for(given: Mapping[str, Any], saved: Settings) -> Iterator[Change]:
    """A change for each flag that was given, by the name of its setting."""
    for name, value in given.items():
        if name == "piles" and value:
            continue  # it is a length
        if name in BASIC or name == "pace":
            yield partial(_with_term, name, value)
        elif name in ("hints", "auto_place", "handicap"):
            yield partial(Settings.fixing, **{name: value})
        elif name in (*OPTIONS, "multiplayer", "level"):
            yield partial(Settings._replace, **{name: value})
    if "minutes" in given or given.get("piles"):
        minutes = given.get("minutes")
        piles = None if minutes else given.get("piles", saved.rules.piles)
        yield partial(Settings.fixing, length=Length(minutes, piles))
    if keys := given.get("keys"):
        yield partial(_with_keys, 1, keys[:2])
        yield partial(_with_keys, 2, keys[2:])
    if names := given.get("names"):
        yield partial(_seating, 1, saved.player_named(names[0]))
        yield partial(_seating, 2, saved.player_named(names[1]) if names[1:] else None)


def _with_term(name: str, value: Any, settings: Settings) -> Settings:
    """A rule or the pace holds in a tournament that is under way too."""

    def changed(terms: Any) -> Any:
        if name == "pace":
            return terms._replace(pace=value)
        return terms._replace(rules=amend(terms.rules, **{name: value}))

    tournament = settings.tournament and changed(settings.tournament)
    in_force: Settings = changed(settings)._replace(tournament=tournament)
    return in_force


def _with_keys(seat: int, keys: tuple[str, ...], settings: Settings) -> Settings:
    one, two = settings.fixed.keys
    return settings.fixing(keys=(keys, two) if seat == 1 else (one, keys))


def _seating(seat: int, player: Player | None, settings: Settings) -> Settings:
    """Seats them by their id, so that they keep the seat if they are renamed."""
    new = ""
    if player:
        player = settings.player_with_id(player.id, player.name)
        settings = settings.with_player(player)
        new = player.id
    one, two = settings.seated
    return settings._replace(seated=(new, two) if seat == 1 else (one, new))
