"""All that is visible at the table. A hand is only a count, so no view can give a card away."""

from typing import Literal, NamedTuple

from ratscrew.engine.cards import Cards
from ratscrew.engine.rules import Rules
from ratscrew.text.styles import PLAIN, Style
from ratscrew.ui.draw.look import Look
from ratscrew.ui.draw.motion import Moment
from ratscrew.ui.kit.hints import Hints

Mood = Literal["calm", "smug", "startled", "sour"]


class Remark(NamedTuple):
    text: str
    style: Style = PLAIN


class PlayerView(NamedTuple):
    player: int
    name: str
    number: int  # their cards, or a drill's score
    tag: str = ""  # such as "you", a CPU's level or a handicap
    keys: Hints = ()
    has_deck: bool = True
    chances: tuple[int, int] = (0, 0)  # left and given, if they must answer a challenge
    warning: str = ""
    large_key: str = ""  # their slap key, while a hint shows
    face: tuple[str, Mood] | None = None  # a CPU's level and mood


class Result(NamedTuple):
    """The last thing that was won or lost."""

    player: int
    text: str
    times: tuple[tuple[int, str], ...] = ()  # each who slapped, and how long they took
    banner: str = ""  # what is shown large, such as the name of whoever took the pile
    fresh: bool = True  # until the next card
    on_a_band: bool = False  # of the player's colour, where the banner can't be drawn
    gentle: bool = False  # for a child's wrong slap


class Clock(NamedTuple):
    left: str  # such as "1:42"
    state: Literal["running", "waiting", "up"]
    urgent: bool = False  # in the last ten seconds


class Cover(NamedTuple):
    """What lies over the pile, and hides it."""

    title: str
    countdown: int | None = None  # it is shown in place of the title
    lines: tuple[str, ...] = ()
    cursor: int | None = None  # which line is chosen, if they are a menu


class TableView(NamedTuple):
    players: tuple[PlayerView, ...]  # left and right; just one in a drill
    rules: Rules
    look: Look
    status: Remark
    lit: int | None = None  # the player whose panel shows that it is their turn
    hints: Hints = ()
    corner: str = ""  # such as the score
    clock: Clock | None = None
    piles_left: int | None = None
    progress: float | None = None  # of a replay, from 0 to 1
    pile: Cards = ()
    burned: Cards = ()
    picked: tuple[int, ...] = ()  # places in the pile
    hinting: bool = False  # whether they are picked as a hint
    taken: bool = False  # whether the pile has been won, and is only on show
    hands: tuple[int, ...] = ()  # who slapped, the quicker first
    result: Result | None = None
    aside: str = ""  # under the pile: what both missed, or a new best
    note: str = ""  # under the status: the lesson's text
    notice: str = ""  # from the app, such as that the disk is full
    cover: Cover | None = None
    moment: Moment | None = None

    def face_down(self, at: int) -> bool:
        """Whether this card of the pile is hidden. A taken pile is turned over for all to see."""
        beneath = at < len(self.pile) - 1 and at not in self.picked
        return self.rules.top_card_only and beneath and not self.taken

    def on_right(self, player: int) -> bool:
        return self.players[0].player != player

    def with_player(self, player: int, **changes: object) -> "TableView":
        players = (
            side._replace(**changes) if side.player == player else side  # type: ignore[arg-type]
            for side in self.players
        )
        return self._replace(players=tuple(players))
