"""A player's own page: their name, keys, colour and the help that they get."""

from functools import partial
from typing import Any

from ratscrew.profile.flags import Flags
from ratscrew.profile.keys import refusal
from ratscrew.profile.players import COLOUR_NAMES, SHORT_GAME, YOUNG, Help, Player
from ratscrew.profile.settings import Settings
from ratscrew.text.cells import cut, paragraph, styled
from ratscrew.text.styles import BOLD
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.home.rename import Rename
from ratscrew.ui.kit import choices
from ratscrew.ui.kit.choices import overruling, seat, together
from ratscrew.ui.kit.effects import Close, Save
from ratscrew.ui.kit.form import SessionForm
from ratscrew.ui.kit.page import draw_lead
from ratscrew.ui.kit.prompts import AreYouSure, NamePrompt
from ratscrew.ui.kit.rows import KEY_USES, Action, Choice, Complaint, Keys, Row, Switch
from ratscrew.ui.kit.screen import Effect, Effects, Open
from ratscrew.ui.kit.session import Session

_HELP = {
    "no_burns": ("No burns", "A wrong slap costs them no card, only their next slap"),
    "hints": ("Hints", "Point out a pattern after a moment"),
    "auto_place": ("Place their cards", "Their cards are placed for them, so they need one key"),
    "head_start": (
        "Head start",
        "The other player's slaps land later, by as much as evens the races",
    ),
    "short_games": (f"{SHORT_GAME}-minute games", "In place of games for the whole deck"),
}


class PlayerPage(SessionForm):
    def __init__(self, session: Session, player: Player):
        super().__init__(session)
        self._as_opened = player

    @property
    def _player(self) -> Player:
        return self._session.settings.player_with_id(self._as_opened.id, self._as_opened.name)

    @property
    def title(self) -> str:  # type: ignore[override]
        return self._player.name

    def make_rows(self) -> list[Row]:
        session = self._session
        player = self._player
        name, *rest = player_rows(session, player)
        seated = [known.id for known in session.seated][: len(session.next_setup().people)]
        sits = Choice(
            "Plays as",
            "Player 1 places the first card",
            value=seated.index(player.id) + 1 if player.id in seated else 0,
            choices={1: "Player 1", 2: "Player 2", 0: "not playing"},
            change=partial(take_seat, session, player),
        )
        rows = [name, sits, *rest]
        if player.listed:
            about = "Their saved games and statistics stay"
            remove = partial(ask_to_remove, player, Close())
            rows.append(Action("Remove from the list", about, gap_above=True, act=remove))
        return rows


class Child(SessionForm):
    title = "Who is a child?"

    def draw_above(self, canvas: Canvas, body: Box) -> Box:
        return draw_lead(
            canvas,
            body,
            paragraph("Enter switches the help on, and Esc goes back.", body.width, BOLD),
        )

    def make_rows(self) -> list[Row]:
        people = self._session.seated[: len(self._session.next_setup().people)]
        return [_young_row(player, cut(player.name, 20)) for player in people]


def _young_row(player: Player, title: str) -> Row:
    def change(on: bool) -> Effects:
        kinds = YOUNG if on else Help()
        overruled = overruling("hints", "auto_place", "handicap")
        return [Save(lambda saved: saved.with_player(player, help=kinds), overruled)]

    about = "A young player gets hints, a head start and no burns, and needs only the slap key."
    return Switch(title, about, gap_above=True, on=player.help.young, change=change)


def take_seat(session: Session, player: Player, number: int) -> Effects:
    """Seats the player. A number of 0 frees their seat."""
    if number == 0:
        seats = [n for n, known in enumerate(session.seated, 1) if known.id == player.id]
        return [seat(session, None, n) for n in seats]
    effects = [seat(session, player, number)]
    if number == 2:
        effects.append(choices.setting("multiplayer", True))
    return effects


def ask_to_remove(player: Player, *then: Effect) -> Effects:
    question = f"Remove {cut(player.name, 20)}? Their saved games and statistics stay."
    remove = Save(lambda settings: settings.without(player))
    return [Open(AreYouSure("Players", question, [remove, *then]))]


def player_rows(session: Session, player: Player) -> list[Row]:
    def change(*overruled: str, **changes: Any) -> Effects:
        return [Save(lambda saved: saved.with_player(player, **changes), overruling(*overruled))]

    def change_help(kind: str, on: bool) -> Effects:
        flags = [kind] if kind in Flags._fields else []
        return change(*flags, help=player.help._replace(**{kind: on}))

    rows: list[Row] = [
        _name_row(session, player),
        _keys_row(session, player),
        Choice(
            "Colour",
            "Of their name, their cards and their hand",
            value=player.colour,
            choices={None: "their seat's", **{name: name for name in COLOUR_NAMES}},
            change=lambda colour: change(colour=colour),
        ),
        _young_row(player, "Young player"),
    ]
    for kind, (title, about) in _HELP.items():
        on = getattr(player.help, kind)
        rows.append(Switch(f"  {title}", about, on=on, change=partial(change_help, kind)))
    merged = (known for known in session.settings.players if known.merged_into == player.id)
    return rows + list(map(_unmerge_row, merged))


def _name_row(session: Session, player: Player) -> Row:
    def give_name(number: int, name: str) -> Effects:
        """Whatever was chosen for the unnamed player goes with them."""
        named = session.settings.player_named(name)

        def hand_over(settings: Settings) -> Settings:
            if settings.player(named.id):
                return settings
            heir = player._replace(id=named.id, name=named.name)
            blank = Player(player.id, player.name)
            return settings.with_player(heir).with_player(player, **blank._asdict())

        return [together(Save(hand_over), seat(session, named, number))]

    def ask() -> Effects:
        for number, seated in enumerate(session.seated, 1):
            if seated.id == player.id and player.name == f"Player {number}" and not player.listed:
                question = f"What is Player {number}'s name?"
                return [Open(NamePrompt("Players", question, partial(give_name, number)))]
        return [Open(Rename(session, player))]

    about = "Their games and statistics follow a new name"
    return Action("Name", about, act=ask, note=styled(cut(player.name, 30), BOLD))


def _keys_row(session: Session, player: Player) -> Row:
    seated = session.seated
    settings = session.settings
    at = 2 if player.id == seated[1].id else 0
    in_a_seat = player.id in (seated[0].id, seated[1].id)
    usual = settings.keys_for(seated)
    own = player.keys or usual[at : at + 2]
    others = usual[2 - at : 4 - at] if in_a_seat and session.chosen.multiplayer else ()

    def change(which: int, key: str) -> Effects:
        taken = (*others, own[0]) if which else others
        other = seated[0 if at else 1].name
        roles = [f"{other}'s {use} key" for use in KEY_USES if others] + ["their place key"]
        if reason := refusal(key, taken, roles):
            raise Complaint(reason)
        keys = (own[0], key) if which else (key, own[0] if key == own[1] else own[1])
        return [Save(lambda saved: saved.with_player(player, keys=keys), overruling("keys"))]

    return Keys("Keys", "These are theirs in either seat", keys=own, change=change)


def _unmerge_row(merged: Player) -> Row:
    def undo(settings: Settings) -> Settings:
        return settings.with_player(merged, merged_into=None, listed=True)

    return Action(
        f"Separate {cut(merged.name, 20)} again",
        "Undoes the merge: each gets their own games back",
        gap_above=True,
        act=lambda: [Save(undo)],
    )
