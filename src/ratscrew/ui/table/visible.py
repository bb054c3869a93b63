"""All that is visible at the table. A hand is only a count, so no view can give a card away."""

from typing import Literal, NamedTuple

from ratscrew.engine.cards import Card, Cards
from ratscrew.engine.rules import Rules
from ratscrew.text.cells import Size
from ratscrew.text.wording import Remark
from ratscrew.ui.draw.motion import Moment

Hints = tuple[tuple[str, str], ...]  # key, what it does
Mood = Literal["calm", "smug", "startled", "sour"]

LEAST_FOR_PIXELS = Size(80, 23)  # 80x24 under the status bar of tmux


class Viewer(NamedTuple):
    """Somebody at a terminal."""

    size: Size
    source: int = 0  # which terminal: 0 is the one that the program runs on
    rich: bool = False  # whether it has 256 colours and every symbol

    @property
    def pixels(self) -> bool:
        least = LEAST_FOR_PIXELS
        return self.rich and self.size.width >= least.width and self.size.height >= least.height


class Look(NamedTuple):
    motion: bool = True
    four_color: bool = False


class PlayerView(NamedTuple):
    player: int
    name: str
    short_name: str
    tag: str  # a CPU's level, a handicap
    keys: tuple[str, ...]  # labels, place then slap; none for a CPU
    cards: int
    turn: bool
    warning: str = ""
    face: tuple[str, Mood] | None = None  # a CPU's level
    burned: Card | None = None  # their latest, in this pile
    lifted: bool = False  # their card has left the deck, and is still face down


class Slap(NamedTuple):
    player: int
    reaction_ms: float | None
    behind_ms: float | None = None


class TableView(NamedTuple):
    players: tuple[PlayerView, ...]  # left and right; none in a drill
    dealt: int
    rules: Rules
    corner: str  # the seed
    hints: Hints
    status: Remark
    pile: Cards = ()
    burned: Cards = ()
    piles_left: int | None = None
    picked: tuple[int, ...] = ()  # places in the pile
    taken: bool = False
    shout: str = ""
    shout_paper: str = ""
    flash: bool = False  # the whole felt takes the shout's colour
    remarks: tuple[Remark, ...] = ()  # the newest last
    cover: tuple[str, ...] = ()  # words that lie over the pile and hide it
    progress: float | None = None  # of a replay, from 0 to 1
    hands: tuple[int, ...] = ()  # on the pile, the lowest first
    race: tuple[Slap, ...] = ()  # the last one, until the next card
    aside: str = ""  # one of the remarks: what both missed, or a new best
    chances: tuple[int, int] = (0, 0)  # left, and given
    moment: Moment | None = None
    four_color: bool = False

    def face_down(self, at: int) -> bool:
        """A taken pile is turned over for all to see."""
        beneath = at < len(self.pile) - 1 and at not in self.picked
        return self.rules.top_card_only and beneath and not self.taken
