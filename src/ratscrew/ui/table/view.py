"""All that is visible at the table. A hand is only a count, so no view can give a card away."""

from typing import Literal, NamedTuple, TypedDict, Unpack

from ratscrew.engine.cards import Cards
from ratscrew.engine.rules import Rules
from ratscrew.text.styles import PLAIN, Style
from ratscrew.ui.draw.look import Look
from ratscrew.ui.draw.motion import Moment
from ratscrew.ui.draw.signs import Face
from ratscrew.ui.kit.hints import Hints

Note = tuple[str, ...]  # up to two lines, each short enough for the narrowest panel


class Remark(NamedTuple):
    text: str
    style: Style = PLAIN
    briefly: str = ""  # for a window that is too narrow for the text


class Badge(NamedTuple):
    """What a player has just won or lost. It takes the place of their deck."""

    sign: Literal["hand", "crown", "gift", "cross"]  # a slap, a challenge, any other take, a fault
    note: Note
    cards_lost: int = 0

    @property
    def is_a_take(self) -> bool:
        return self.sign != "cross"


class PlayerView(NamedTuple):
    player: int
    name: str
    cards: int | None  # None in a drill
    tag: str = ""  # such as "you" or "delayed"
    keys: Hints = ()
    badge: Badge | None = None
    note: Note = ()  # such as their time in a race that they lost
    warning: Note = ()  # why they can't slap
    ready: bool = False  # whether they have pressed for a card that has yet to land
    large_key: str = ""  # their slap key, while a hint shows
    face: Face | None = None


class SideChanges(TypedDict, total=False):
    """The fields of `PlayerView` that are laid over the still table."""

    cards: int
    badge: Badge | None
    note: Note
    warning: Note
    ready: bool
    large_key: str
    face: Face


class Challenge(NamedTuple):
    player: int  # the challenger
    at: int  # the face card's place in the pile
    given: int  # chances
    left: int


class Headline(NamedTuple):
    """Words by the pile, in a player's colour: what they have just won, or a drill's score."""

    player: int
    title: str = ""  # how the pile was won
    figure: str = ""  # large, such as "+22"
    label: str = ""  # in small letters
    is_an_event: bool = False


class Clock(NamedTuple):
    left: str  # such as "1:42"
    state: Literal["running", "waiting", "up"]
    urgent: bool = False  # in the last ten seconds
    large: bool = True  # not in a drill, where the score is the number that matters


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
    lit: int | None = None  # who places next
    hints: Hints = ()
    corner: str = ""  # such as the score
    clock: Clock | None = None
    piles_left: int | None = None
    progress: float | None = None  # of a replay or a drill, from 0 to 1
    pile: Cards = ()
    burned: Cards = ()
    at_stake: int = 0  # how many cards are in the pile or burned, also while a pause hides them
    picked: tuple[int, ...] = ()  # places in the pile
    hinting: bool = False  # whether they are picked as a hint
    taker: int | None = None  # who has won the pile, if it is only on show
    hands: tuple[int, ...] = ()  # who slapped it, the quicker first
    wrong_hands: tuple[int, ...] = ()  # who has just slapped wrongly
    gentle: bool = False  # whether that was a young player alone
    challenge: Challenge | None = None
    owner: int | None = None  # who gets the pile, if it is waiting
    headline: Headline | None = None
    caption: str = ""  # what the picture of a slap or a take shows, for a braille display
    message: Remark | None = None  # a line at the foot of the pile
    banner: str = ""  # a line over the table: the lesson's text, or that time is up
    extra_words: int = 0  # the cells that the header always keeps for such a line, or for many keys
    notice: str = ""  # from the app, such as that the disk is full
    cover: Cover | None = None
    moment: Moment | None = None

    def face_down(self, at: int) -> bool:
        """Whether this card of the pile is hidden. A taken pile is turned over for all to see."""
        beneath = at < len(self.pile) - 1 and at not in self.picked
        return self.rules.top_card_only and beneath and not self.taker

    def hand_beside_the_pile(self, side: PlayerView) -> int:
        """How many cards they hold, less those of a pile that they have won and is on show."""
        return (side.cards or 0) - (self.at_stake if side.player == self.taker else 0)

    def on_right(self, player: int) -> bool:
        return self.players[0].player != player

    def name_of(self, player: int) -> str:
        return self.players[self.on_right(player)].name

    def with_player(self, player: int, **changes: Unpack[SideChanges]) -> "TableView":
        players = (
            side._replace(**changes) if side.player == player else side for side in self.players
        )
        return self._replace(players=tuple(players))
