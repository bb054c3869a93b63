"""All that is visible at the table. A hand is only a count, so no view can give a card away."""

from typing import NamedTuple

from ratscrew.engine.cards import Cards
from ratscrew.engine.rules import Rules
from ratscrew.text.cells import Size
from ratscrew.text.wording import Remark

Hints = tuple[tuple[str, str], ...]  # key, what it does


class Viewer(NamedTuple):
    """Somebody at a terminal."""

    size: Size
    source: int = 0  # which terminal: 0 is the one that the program runs on


class PlayerView(NamedTuple):
    player: int
    name: str
    short_name: str
    tag: str  # a CPU's level, a handicap
    keys: tuple[str, ...]  # labels, place then slap; none for a CPU
    cards: int
    turn: bool
    warning: str = ""


class TableView(NamedTuple):
    players: tuple[PlayerView, PlayerView]  # left, right
    dealt: int
    rules: Rules
    corner: str  # the seed
    piles_left: int | None
    pile: Cards
    burned: Cards
    picked: tuple[int, ...]  # places in the pile
    taken: bool
    shout: str
    shout_paper: str
    flash: bool  # the whole felt takes the shout's colour
    status: Remark
    remarks: tuple[Remark, ...]  # the newest last
    hints: Hints
    cover: tuple[str, ...] = ()  # words that lie over the pile and hide it
    progress: float | None = None  # of a replay, from 0 to 1

    def face_down(self, at: int) -> bool:
        """A taken pile is turned over for all to see."""
        beneath = at < len(self.pile) - 1 and at not in self.picked
        return self.rules.top_card_only and beneath and not self.taken
