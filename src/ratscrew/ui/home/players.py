"""The people who play, each with a page of their own."""

from collections.abc import Sequence
from functools import partial

from ratscrew.match.setup import Setup
from ratscrew.profile.identity import seating
from ratscrew.profile.players import Player
from ratscrew.text.cells import Line, cut, styled
from ratscrew.text.styles import FAINT, bold
from ratscrew.text.wording import count
from ratscrew.ui.home.player_page import PlayerPage, ask_to_remove, take_seat
from ratscrew.ui.home.rename import Rename
from ratscrew.ui.kit import choices
from ratscrew.ui.kit.effects import LoadHistory, Save
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.form import SessionForm
from ratscrew.ui.kit.page import reading_words
from ratscrew.ui.kit.prompts import NamePrompt
from ratscrew.ui.kit.rows import Action, Complaint, Row
from ratscrew.ui.kit.screen import BACK, Binding, Effects, Open


class Players(SessionForm):
    title = "Players"

    def on_top(self) -> Effects:
        return [LoadHistory()]

    @property
    def _people(self) -> list[Player]:
        """Those who are listed, and then anybody else who has played or is seated."""
        listed = self._session.settings.players.listed()
        history = self._session.history
        known = {player.id: player for player in listed}
        if history:
            for player in history.players():
                known.setdefault(self._session.settings.players.current_id(player.id), player)
        for player in self._session.seated:
            known.setdefault(player.id, player)
        return list(known.values())

    def make_rows(self) -> list[Row]:
        add = Action("Add a player", "They take a free seat", shortcut="a", act=self._add)
        setup = self._session.next_setup()
        return [*(self._person_row(player, setup) for player in self._people), add]

    def _person_row(self, player: Player, setup: Setup) -> Row:
        session = self._session
        note = Line()
        if player.id in setup.ids:
            number = setup.ids.index(player.id) + 1
            seat = "no name yet" if player.is_unnamed else f"Player {number}"
            note = styled(f"{seat}  ", bold(session.look(setup).colour(number).bright))
        if player.young:
            note += styled("young player", FAINT)
        elif not player.listed and (
            games := session.history and session.history.career(player.id).games
        ):
            note += styled(f"from {count(games, 'saved game')}", FAINT)
        return Action(
            cut(player.name, 24),
            "Enter opens their page: name, keys, colour, and help for a child",
            act=lambda: [Open(PlayerPage(session, player))],
            note=note,
            id=player.id,
        )

    def about(self) -> str:
        return reading_words(*self._session.reading) or super().about()

    def other_bindings(self) -> Sequence[Binding]:
        bindings = []
        if player := next((one for one in self._people if one.id == self.row.id), None):
            rename = Open(Rename(self._session, player))
            seats: tuple[str, ...] = ("1", "2")
            if player.is_unnamed:  # they have one seat, and can't leave it
                seats = () if player in self._session.settings.playing else (player.name[-1],)
            if seats:
                bindings.append(
                    Binding(seats, partial(self._seat, player), "seat", named=len(seats))
                )
            bindings.append(Binding(("r",), lambda _: [rename], "rename"))
            if player.listed:
                bindings.append(
                    Binding(
                        ("x", "delete"), lambda _: ask_to_remove(self._session, player), "remove"
                    )
                )
        if self._session.settings.multiplayer and any(self._session.settings.seated):
            bindings.append(Binding(("s",), self._swap, "swap"))
        return [*bindings, BACK]

    def _add(self) -> Effects:
        return [Open(NamePrompt(self.title, "What is the new player's name?", self._add_named))]

    def _add_named(self, name: str) -> Effects:
        settings = self._session.settings
        player = settings.players.named(name)
        if player.listed or player.is_unnamed:
            raise Complaint("Somebody has that name already.")
        self.go_to(player.id)
        if all(settings.seated):
            return [Save(lambda saved: saved.with_player(player, listed=True))]
        return [choices.seat(self._session, player, settings.seated.index("") + 1)]

    def _seat(self, player: Player, key: Key) -> Effects:
        number = int(key.name)
        ids = self._session.next_setup().ids
        sits_there = ids[number - 1 : number] == (player.id,) and player.listed
        return take_seat(self._session, player, 0 if sits_there else number)

    def _swap(self, _: Key) -> Effects:
        one, two = self._session.seated
        return [Save(lambda saved: seating(seating(saved, two, 1), one, 2))]
