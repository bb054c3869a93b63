"""The changes to the settings that several screens offer, as effects."""

from typing import Any

from ratscrew.match.setup import Setup
from ratscrew.profile.identity import seating
from ratscrew.profile.pairs import Both
from ratscrew.profile.players import Player
from ratscrew.ui.kit.effects import Save


def setting(**chosen: Any) -> Save:
    return Save(lambda settings: settings._replace(**chosen))


def rules(**chosen: Any) -> Save:
    return Save(lambda settings: settings.with_rules(**chosen))


def handicap(setup: Setup, delays: Both, *, moves: bool = False) -> Save:
    return Save(
        lambda saved: saved.with_pair(setup.ids, setup.cpu, handicap=delays, handicap_moves=moves)
    )


def seat(player: Player | None, number: int) -> Save:
    return Save(lambda settings: seating(settings, player, number))
