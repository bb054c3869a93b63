"""The changes to the settings that several screens offer, as effects."""

from dataclasses import replace

from ratscrew.engine.game import other
from ratscrew.engine.rules import Penalty
from ratscrew.match.setup import Setup
from ratscrew.profile.identity import seating
from ratscrew.profile.pairs import Both
from ratscrew.profile.players import Player
from ratscrew.profile.settings import Change, Settings
from ratscrew.ui.kit.effects import Save
from ratscrew.ui.kit.session import Session


def penalty(new: Penalty) -> Save:
    return Save(lambda saved: replace(saved, rules=replace(saved.rules, penalty=new)))


def handicap(setup: Setup, delays: Both, *, moves: bool = False) -> Save:
    return Save(lambda saved: saved.with_handicap(setup.ids, setup.cpu, delays, moves=moves))


def seat(session: Session, player: Player | None, number: int) -> Save:
    return Save(seating_change(session, player, number))


def seating_change(session: Session, player: Player | None, number: int) -> Change:
    """One who is in the other seat changes places, also if only a flag has seated the two."""
    here, there = session.seated if number == 1 else session.seated[::-1]

    def seated(saved: Settings) -> Settings:
        saved = seating(saved, player, number)
        changes_places = player and not player.is_unnamed and player.id == there.id
        return seating(saved, here, other(number)) if changes_places else saved

    return seated
