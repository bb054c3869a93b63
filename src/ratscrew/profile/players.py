"""A player, who keeps one id whatever they are called."""

import hashlib
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, TypedDict, get_args

from ratscrew.engine.fields import KeyCounts
from ratscrew.match.setup import Name
from ratscrew.series.ladder import Stars

NO_STARS: Stars = {}
UNNAMED = ("Player 1", "Player 2")  # the names of seats in which nobody is named
SHORT_GAME = 3  # minutes
ColourName = Literal["blue", "orange", "pink", "green", "violet", "yellow"]
COLOUR_NAMES: tuple[ColourName, ...] = get_args(ColourName)


class Help(NamedTuple):
    """The help that a player gets in every game."""

    no_burns: bool = False
    hints: bool = False
    auto_place: bool = False
    head_start: bool = False
    short_games: bool = False  # in place of games for the whole deck
    no_challenges: bool = False  # not in a tournament, whose rules are the same for all


class HelpChanges(TypedDict, total=False):
    """The fields of `Help`, so that mypy checks a change to them."""

    no_burns: bool
    hints: bool
    auto_place: bool
    head_start: bool
    short_games: bool
    no_challenges: bool


USUAL_HELP = Help(no_burns=True, hints=True, auto_place=True, head_start=True, short_games=True)


class Player(NamedTuple):
    id: str
    name: Name
    keys: Annotated[tuple[str, ...], KeyCounts((0, 2))] = ()  # with none, their seat's
    colour: ColourName | None = None  # with none of their own, they have their seat's
    help: Help = Help()
    young: bool = False  # if so, they can't leave a game, and nobody leads early against them
    stars: Stars = NO_STARS  # on the ladder
    listed: bool = False  # on the players screen. Others are known only from a flag or a game.
    merged_into: str | None = None  # the id under which their games now count
    scores_from: float = 0  # when they were last removed. No earlier game is in a running score.

    @property
    def is_unnamed(self) -> bool:
        return self.name in UNNAMED


class PlayerChanges(TypedDict, total=False):
    """The fields of `Player` that code changes, so that mypy checks such a change."""

    name: str
    keys: tuple[str, ...]
    colour: ColourName | None
    help: Help
    young: bool
    stars: Stars
    listed: bool
    merged_into: str | None
    scores_from: float


def id_for(name: str, number: int = 1) -> str:
    """The id of the first person of this name, whatever its case, or of a later one.

    It follows from the name, so that a game can carry it without anything being saved first.
    """
    return _digest(f"{number} {name.casefold()}")


def exact_id_for(name: str) -> str:
    """The id of a player whose name differs only in case from one who was listed before them."""
    return _digest(f"exactly {name}")


@lru_cache(maxsize=256)
def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]
