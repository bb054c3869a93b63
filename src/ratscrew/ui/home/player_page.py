"""A player's own page: their name, keys, colour and the help that they get."""

from dataclasses import replace
from functools import partial

from ratscrew.engine.fields import with_field_named
from ratscrew.profile.identity import removing, separating
from ratscrew.profile.players import COLOUR_NAMES, SHORT_GAME, UNNAMED, Player
from ratscrew.profile.settings import Settings
from ratscrew.text.cells import cut, styled
from ratscrew.text.styles import BOLD
from ratscrew.ui.home.rename import Rename
from ratscrew.ui.home.seats import keys_row
from ratscrew.ui.kit import choices
from ratscrew.ui.kit.effects import Close, Deal, Save
from ratscrew.ui.kit.form import SessionForm
from ratscrew.ui.kit.naming import give_name
from ratscrew.ui.kit.page import SANDWICH
from ratscrew.ui.kit.prompts import AreYouSure, NamePrompt
from ratscrew.ui.kit.rows import Action, Choice, Row, Switch
from ratscrew.ui.kit.screen import Effect, Effects, Open
from ratscrew.ui.kit.session import Session

_SEATS = {1: "Player 1", 2: "Player 2", 0: "not playing"}
_HELP = {
    "no_burns": ("No burns", "A wrong slap costs them no card, only their next slap"),
    "hints": ("Hints", "Point out a pattern after a moment"),
    "auto_place": ("Place their cards", "Their cards are placed for them, so they need one key"),
    "head_start": (
        "Head start",
        "The other player's slaps land later, by as much as evens the races",
    ),
    "short_games": (f"{SHORT_GAME}-minute games", "In place of games for the whole deck"),
    "no_challenges": (
        "No challenges",
        "Face cards are ordinary cards in their games, but not in a tournament",
    ),
}


class PlayerPage(SessionForm):
    def __init__(self, session: Session, player: Player):
        super().__init__(session)
        self._as_opened = player
        self._naming_seat: int | None = None

    @property
    def _player(self) -> Player:
        return self._session.settings.players.current(self._as_opened.id, self._as_opened.name)

    @property
    def title(self) -> str:  # type: ignore[override]
        return self._player.name

    def make_rows(self) -> list[Row]:
        session = self._session
        player = self._player
        playing = session.settings.playing
        about = "Their games and statistics follow a new name"
        rows: list[Row] = [
            Action("Name", about, act=self._ask_name, note=styled(cut(player.name, 30), BOLD)),
            Choice(
                "Plays as",
                "Player 1 places the first card",
                value=playing.index(player) + 1 if player in playing else 0,
                choices={
                    seat: words
                    for seat, words in _SEATS.items()
                    if not player.is_unnamed or words == player.name
                },
                otherwise=_SEATS[0],
                change=partial(take_seat, session, player),
            ),
            keys_row(session.settings, player),
            Choice(
                "Colour",
                "Of their name, their cards and their hand",
                value=player.colour,
                choices={None: "their seat's", **{name: name for name in COLOUR_NAMES}},
                change=lambda new: [Save(lambda saved: saved.with_player(player, colour=new))],
            ),
            _young_row(player, "Young player"),
            *(_help_row(player, kind) for kind in _HELP),
            *(
                _unmerge_row(one)
                for one in session.settings.players
                if one.merged_into == player.id
            ),
        ]
        if player.listed:
            about = "Their saved games and statistics stay"
            remove = partial(ask_to_remove, session, player, Close())
            rows.append(Action("Remove from the list", about, gap_above=True, act=remove))
        return rows

    def _ask_name(self) -> Effects:
        session = self._session
        player = self._player
        if not player.is_unnamed or player not in session.seated:
            return [Open(Rename(session, player))]
        self._naming_seat = session.seated.index(player)
        then = partial(give_name, session, in_place_of=player)
        return [Open(NamePrompt("Players", f"What is {player.name}'s name?", then))]

    def on_top(self) -> None:
        if self._naming_seat is not None:  # the page is now that of whoever has the seat
            self._as_opened = self._session.seated[self._naming_seat]
            self._naming_seat = None


class Child(SessionForm):
    """Each who is playing, and under a young player the help that they get."""

    title = "With a child"

    def picture(self) -> str:
        return SANDWICH

    def make_rows(self) -> list[Row]:
        rows: list[Row] = []
        for player in self._session.settings.playing:
            rows.append(_young_row(player, f"{cut(player.name, 12)} is a child"))
            rows += (_help_row(player, kind) for kind in _HELP if player.young)
        deal = Deal(self._session.next_setup())
        return [*rows, Action("Deal", "Start the game.", gap_above=True, act=lambda: [deal])]


def _young_row(player: Player, title: str) -> Row:
    return Switch(
        title,
        "A child gets the help below, and can't leave a game without a grown-up",
        id=player.id,
        gap_above=True,
        on=player.young,
        change=lambda on: [Save(lambda saved: saved.with_young(player, on))],
    )


def _help_row(player: Player, kind: str) -> Row:
    def with_this_help(on: bool, saved: Settings) -> Settings:
        own = saved.players.current(player.id, player.name).help
        return saved.with_player(player, help=with_field_named(own, kind, on))

    title, about = _HELP[kind]
    return Switch(
        f"  {title}",
        about,
        id=f"{kind} of {player.id}",
        on=getattr(player.help, kind),
        change=lambda on: [Save(partial(with_this_help, on))],
    )


def take_seat(session: Session, player: Player, number: int) -> Effects:
    """Seats the player. A number of 0 frees their seat."""
    if number == 0:
        return [
            choices.seat(session, None, n)
            for n, one in enumerate(session.seated, 1)
            if one == player
        ]
    if player.is_unnamed:  # they have one seat, which is theirs whenever it is free
        number = UNNAMED.index(player.name) + 1
    seat = choices.seat(session, player, number)
    return [seat, Save(lambda saved: replace(saved, multiplayer=True))] if number == 2 else [seat]


def ask_to_remove(session: Session, player: Player, *then: Effect) -> Effects:
    question = f"Remove {cut(player.name, 20)}? Their scores go. Their games and statistics stay."
    now = session.world.time()
    remove = Save(lambda settings: removing(settings, player, now))
    return [Open(AreYouSure("Players", question, [remove, *then]))]


def _unmerge_row(merged: Player) -> Row:

    return Action(
        f"Separate {cut(merged.name, 20)} again",
        "Undoes the merge: each gets their own games back",
        id=merged.id,
        gap_above=True,
        act=lambda: [Save(lambda settings: separating(settings, merged))],
    )
