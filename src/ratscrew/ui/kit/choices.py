"""The choices that a player can make on screen, as effects. Each overrules its own flag."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ratscrew.engine.game import other
from ratscrew.match.levels import Opponent
from ratscrew.match.setup import Setup
from ratscrew.profile.flags import Flags
from ratscrew.profile.players import Player
from ratscrew.profile.settings import Both, Settings, apply_changes
from ratscrew.ui.kit.effects import Save
from ratscrew.ui.kit.session import Session


def overruling(*names: str) -> Callable[[Flags], Flags]:
    return lambda flags: flags.without(*names)


def together(*saves: Save) -> Save:
    """One effect that makes all these changes in order, and writes the file once."""
    return Save(
        partial(apply_changes, [save.change for save in saves]),
        partial(apply_changes, [save.change_flags for save in saves]),
    )


def setting(name: str, value: Any) -> Save:
    return Save(lambda settings: settings._replace(**{name: value}), overruling(name))


def rules(**chosen: Any) -> Save:
    overruled = [*chosen, "minutes"] if chosen.get("piles") else chosen
    return Save(lambda settings: settings.with_rules(**chosen), overruling(*overruled))


def length(minutes: float | None, piles: int | None = None) -> Save:
    def change_flags(flags: Flags) -> Flags:
        flags = flags.without("minutes", "piles")
        if minutes or piles:
            return flags
        # The whole deck. For this launch it holds even if a young player is seated.
        return flags._replace(options={**flags.options, "minutes": None})

    return Save(lambda saved: saved.with_rules(piles=piles)._replace(minutes=minutes), change_flags)


def opponent(level: Opponent) -> Save:
    return together(setting("multiplayer", False), setting("level", level))


def handicap(setup: Setup, delays: Both) -> Save:
    def change(settings: Settings) -> Settings:
        return settings.with_pair(settings.pair(setup.ids, setup.cpu)._replace(handicap=delays))

    return Save(change, overruling("handicap"))


def seat(session: Session, player: Player | None, number: int) -> Save:
    """Seats a player, or nobody. Whoever a flag put in the other seat stays there."""
    other_seat = other(number)
    other_player = session.seated[other_seat - 1]
    was_named = len(session.flags.names) >= other_seat

    def change(settings: Settings) -> Settings:
        if was_named:
            settings = settings.seating(other_player, other_seat)
        return settings.seating(player, number)

    return Save(change, overruling("names", "handicap"))
