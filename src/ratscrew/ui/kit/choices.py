"""The changes to the settings that several screens offer, as effects."""

from typing import Any

from ratscrew.match.setup import Setup
from ratscrew.profile.players import UNNAMED, Player
from ratscrew.profile.settings import Both, Settings
from ratscrew.ui.kit.effects import Save
from ratscrew.ui.kit.session import Session


def setting(**chosen: Any) -> Save:
    return Save(lambda settings: settings._replace(**chosen))


def rules(**chosen: Any) -> Save:
    return Save(lambda settings: settings.with_rules(**chosen))


def handicap(setup: Setup, delays: Both) -> Save:
    return Save(lambda settings: settings.with_handicap(setup.ids, setup.cpu, delays))


def seat(player: Player | None, number: int) -> Save:
    return Save(lambda settings: settings.seating(player, number))


def name_seat(session: Session, name: str, number: int) -> Save:
    """Seats whoever has this name. If the seat had no name, they get what it was given."""
    before = session.seated[number - 1]
    player = session.settings.player_named(name)

    def change(settings: Settings) -> Settings:
        if before.name in UNNAMED and player.name not in UNNAMED:
            settings = settings.naming(before, player)
        return settings.seating(player, number)

    return Save(change)
