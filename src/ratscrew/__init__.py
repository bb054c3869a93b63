"""The rules of Egyptian Ratscrew. These five names are the whole public API."""

__all__ = ["Card", "Event", "Game", "IllegalMove", "Rules"]

# Loaded at first use, so that the command can catch a Ctrl-C from its first line on.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from ratscrew.engine.cards import Card
    from ratscrew.engine.game import Event, Game, IllegalMove
    from ratscrew.engine.rules import Rules
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'ratscrew' has no attribute {name!r}")
        from ratscrew.engine import game

        return getattr(game, name)

    def __dir__():
        return [*globals(), *__all__]
