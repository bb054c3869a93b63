"""The rules of Egyptian Ratscrew. These five names are the whole public API."""

from ratscrew.engine.cards import Card
from ratscrew.engine.game import Event, Game, IllegalMove
from ratscrew.engine.rules import Rules

__all__ = ["Card", "Event", "Game", "IllegalMove", "Rules"]
