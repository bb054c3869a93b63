"""The changes to the settings that several screens offer, as effects."""

from dataclasses import replace

from ratscrew.engine.rules import Penalty
from ratscrew.match.setup import Setup
from ratscrew.profile.identity import seating
from ratscrew.profile.pairs import Both
from ratscrew.profile.players import Player
from ratscrew.ui.kit.effects import Save


def penalty(new: Penalty) -> Save:
    return Save(lambda saved: replace(saved, rules=replace(saved.rules, penalty=new)))


def handicap(setup: Setup, delays: Both, *, moves: bool = False) -> Save:
    return Save(
        lambda saved: saved.with_pair(setup.ids, setup.cpu, handicap=delays, handicap_moves=moves)
    )


def seat(player: Player | None, number: int) -> Save:
    return Save(lambda settings: seating(settings, player, number))
