"""How things are to look: for whom they are drawn, and what the players have chosen."""

from collections.abc import Mapping
from typing import NamedTuple

from ratscrew.engine.cards import Card
from ratscrew.text import colours
from ratscrew.text.cells import Size

LEAST_FOR_PIXELS = Size(80, 23)  # 80x24 under the status bar of tmux


class Viewer(NamedTuple):
    """Somebody at a terminal."""

    size: Size
    source: int = 0  # which terminal: 0 is the one that the program runs on
    rich: bool = False  # whether it has 256 colours and every symbol
    spaced: bool = False  # whether it leaves gaps between its lines, which would stripe pictures
    may_lack_symbols: bool = False  # as the classic Windows console lacks ▶ and ★

    @property
    def pixels(self) -> bool:
        least = LEAST_FOR_PIXELS
        return self.rich and self.size.width >= least.width and self.size.height >= least.height


class Look(NamedTuple):
    motion: bool = True
    four_color: bool = False
    players: tuple[colours.PlayerColour, colours.PlayerColour] = colours.BY_SEAT

    def colour(self, player: int) -> colours.PlayerColour:
        return self.players[player - 1]

    @property
    def inks(self) -> Mapping[str, int]:
        return colours.FOUR_SUITS if self.four_color else colours.SUIT

    def ink(self, card: Card) -> int:
        return self.inks[card.suit]
