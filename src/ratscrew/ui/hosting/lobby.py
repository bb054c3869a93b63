"""Before a game with a guest: the host has the invitation, and the guest gives a name."""

from collections.abc import Sequence
from typing import NamedTuple

from ratscrew.engine.rules import PATTERN_RULES
from ratscrew.match.setup import Setup
from ratscrew.profile.history import History
from ratscrew.profile.keys import refusal
from ratscrew.profile.players import Player
from ratscrew.profile.terms import next_setup
from ratscrew.text.cells import GAP, Line, cut, paragraph
from ratscrew.text.rulebook import rules_in_brief
from ratscrew.text.styles import BAD, BOLD, FAINT, GOOD
from ratscrew.text.wording import changed_rules, describe_length
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.kit.effects import (
    AskForReceipt,
    Close,
    Copy,
    Deal,
    DisconnectGuest,
    GoHome,
    ListenOn,
    LoadHistory,
    Quit,
    StopHosting,
    UseSaved,
)
from ratscrew.ui.kit.events import Key, Paste, Presence, ScreenEvent
from ratscrew.ui.kit.form import Form, HostAndGuest, SessionForm
from ratscrew.ui.kit.guest import GUEST, HOST, Guest
from ratscrew.ui.kit.house_rules import length_row, rules_row
from ratscrew.ui.kit.invitation import invitation_lines
from ratscrew.ui.kit.naming import give_name, known_player
from ratscrew.ui.kit.page import draw_lead, draw_page
from ratscrew.ui.kit.rows import Action, Choice, Complaint, Keys, Row, Text
from ratscrew.ui.kit.screen import Binding, Effects
from ratscrew.ui.kit.session import Session

TITLE = "Play with a friend"
COPY = "Copy the line"
START = "Start the game"
ROOMY_FORM_ROWS = 4  # for a gap, and the words about a row
WHO_IS_IT = "who is it"


class SavedGame(NamedTuple):
    path: str
    setup: Setup


class Lobby(HostAndGuest):
    """With `saved`, it leads to that game."""

    def __init__(self, session: Session, guest: Guest, saved: SavedGame | None = None):
        self.session = session
        self.guest = guest
        self.saved = saved
        self.is_the_namesake: bool | None = None  # the host's answer, if the guest's name is known
        self.guests_form = GuestForm(self)
        self.forms = {HOST: HostForm(self), GUEST: self.guests_form}

    def setup(self) -> Setup:
        if self.saved:
            return self.saved.setup
        session = self.session
        name = self.guests_form.name or self.guest.usual_name
        if self.namesake and not self.is_the_namesake:
            name = f"{name} (guest)"
        people = session.seated[0], session.settings.players.named(name)
        return next_setup(session.settings_for(people))

    @property
    def namesake(self) -> Player | None:
        """The player from here whose name the guest has typed."""
        settings = self.session.settings
        history = self.session.history
        name = self.guests_form.name
        if self.saved or name in ("", self.guest.usual_name):
            return None
        return known_player(
            settings, history or History(settings, self.session.world.today()), name
        )

    def on_top(self) -> Effects:
        return [LoadHistory()]

    def update(self, event: ScreenEvent) -> Effects:
        if isinstance(event, Presence):
            self.is_the_namesake = None
            self.forms[GUEST] = self.guests_form = GuestForm(self)
            if not self.typing:
                self.forms[HOST].go_to(START if event.here else COPY)
        effects = super().update(event) or ()
        if isinstance(event, Key | Paste) and event.source == GUEST:
            # Each of their keys measures the round trip again.
            return [*effects, AskForReceipt(GUEST)]
        return effects

    def lag_lines(self, room: int) -> list[Line]:
        if self.guest.round_trip is None:
            words = "The guest's terminal has not answered, so the lag counts against them."
            return paragraph(words, room, BAD)
        return paragraph(f"Lag {self.guest.round_trip:.0f} ms; races allow for it.", room, FAINT)


class HostForm(SessionForm):
    title = TITLE

    def __init__(self, lobby: Lobby):
        super().__init__(lobby.session)
        self._lobby = lobby
        self._guest = lobby.guest

    @property
    def selectable(self) -> bool:
        return not self._guest.here

    def make_rows(self) -> list[Row]:
        guest = self._guest
        rows: list[Row] = [Action(COPY, shortcut="c", act=lambda: [Copy(guest.line)])]
        if guest.here:
            turn_away = DisconnectGuest(change_code=True)
            rows = [
                Action(START, act=self._start),
                Action(
                    "Turn them away",
                    "The line stops working",
                    shortcut="x",
                    act=lambda: [turn_away],
                ),
            ]
            if namesake := self._lobby.namesake:
                rows.insert(1, self._namesake_row(namesake))
        elif len(guest.invitation.addresses) > 1:
            rows.append(self._address_row())
        if self._lobby.saved:
            return rows
        about = "Type it here, so that your friend knows who they are playing"
        name = cut(self._session.seated[0].name, 24)
        return [
            *rows,
            Text("Your name", about, value=name, change=self._give_name),
            rules_row("House rules", self._lobby.setup().rules, self._session),
            length_row(self._session),
        ]

    def _namesake_row(self, known: Player) -> Row:
        def choose(same: bool | None) -> None:
            self._lobby.is_the_namesake = same

        name = cut(known.name, 12)
        return Choice[bool | None](
            f"Is it your {name}?",
            f"Somebody called {name} has played here. Yes gives the guest their help and scores.",
            id=WHO_IS_IT,
            value=self._lobby.is_the_namesake,
            choices={False: "no, somebody else", True: "yes"},
            change=choose,
            otherwise="choose",
        )

    def _address_row(self) -> Row:
        addresses = self._guest.invitation.addresses
        about = "If your friend can't get through, try another of this machine's addresses."
        ips = {
            at: f"{address.ip} {address.adapter}".strip() for at, address in enumerate(addresses)
        }
        return Choice(
            "Address",
            about,
            value=self._guest.address,
            choices=ips,
            change=lambda at: [ListenOn(at)],
        )

    def _caution(self) -> str:
        invitation = self._guest.invitation
        if invitation.addresses[self._guest.address].ip.startswith(("127.", "::1")):
            return "Only somebody on this very machine can use that address."
        if invitation.in_wsl:
            return "WSL 2 is hidden from your network, unless its networking mode is mirrored."
        return ""

    def other_bindings(self) -> Sequence[Binding]:
        return (
            Binding(("escape",), lambda _: [StopHosting(), Close()], "back"),
            Binding(("m",), lambda _: [GoHome()]),
            Binding(("q",), lambda _: [Quit()]),
        )

    def _give_name(self, name: str) -> Effects:
        if name.casefold() == self._lobby.guests_form.name.casefold() and name:
            raise Complaint("Your friend has that name.")
        self.go_to(0)
        return give_name(self._session, name, self._session.seated[0]) if name else None

    def _start(self) -> Effects:
        lobby = self._lobby
        if not lobby.guests_form.ready:
            raise Complaint("Your friend is not ready yet.")
        if lobby.namesake and lobby.is_the_namesake is None:
            self.go_to(WHO_IS_IT)
            raise Complaint(
                "That is the name of a player here. Say whether it is them, with ← or →."
            )
        if lobby.saved:
            return [UseSaved("continue", lobby.saved.path)]
        return [Deal(lobby.setup())]

    def draw(self, canvas: Canvas) -> None:
        if canvas.size.roomy or self._guest.here or self.cursor:
            super().draw(canvas)
        else:  # the line and the key fill a small window
            hints = (("C", "copy"), ("↓", "more"), ("Esc", "back"))
            self.draw_above(canvas, draw_page(canvas, TITLE, hints))

    def draw_above(self, canvas: Canvas, body: Box) -> Box:
        guest = self._guest
        form = self._lobby.guests_form
        room = body.width
        gap = 1 if canvas.size.roomy else 0
        if form.ready:
            words = f"{cut(form.name, 30)} is ready. Press Enter to start."
            lines = paragraph(words, room, GOOD) + self._lobby.lag_lines(room)
        elif guest.here:
            lines = paragraph("Waiting for your friend, who has joined, to get ready.", room, BOLD)
        elif self.cursor and not canvas.size.roomy:
            lines = []
        else:
            canvas.write_lines(paragraph("Waiting for your friend to run this:", room, BOLD), body)
            rows = invitation_lines(guest.line, canvas.width)
            canvas.write_lines(rows, body.below(1 + gap)._replace(x=0, width=canvas.width))
            body = body.below(1 + len(rows) + 2 * gap)
            lines = paragraph(f"Their ssh asks about {guest.invitation.fingerprint}", room, FAINT)
            lines += paragraph(self._caution(), room, BAD)
        return draw_lead(canvas, body, lines)


class GuestForm(Form):
    title = TITLE

    def __init__(self, lobby: Lobby):
        self._lobby = lobby
        self._guest = lobby.guest
        self.name = ""  # until they are ready
        self.typed = None if lobby.saved else ""
        self._typed_before: str | None = None  # while they choose keys

    @property
    def ready(self) -> bool:
        return bool(self.name) and not self.editing

    def make_rows(self) -> list[Row]:
        usual = cut(self._lobby.setup().names[1], 16)
        name: Row = Text(
            "Your name",
            f"Type your name, or press Enter to play as {usual}.",
            value=usual,
            change=self._give_name,
        )
        if self._lobby.saved:
            name = Action(f"Enter: go on as {usual}", act=lambda: self._give_name(""))
        return [name, Keys("Your keys", keys=self._guest.keys, change=self._choose_key)]

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        leave = Binding(("escape",), lambda _: [DisconnectGuest()], "leave")
        if self.listening is not None:
            return (leave,)
        keys = Binding(("tab",), self._choose_keys, "other keys")
        if self.typed is not None:
            done, _, erase = super().bindings()
            return done._replace(help="ready"), erase, keys, leave
        return (keys, leave) if self.name else (Binding(("enter",), self.choose), keys, leave)

    def on_key(self, key: Key) -> Effects:
        # Once they are ready, a stray key must not start another name.
        return None if self.ready and key.text else super().on_key(key)

    def on_paste(self, paste: Paste) -> None:
        if self.typing:
            super().on_paste(paste)

    def _give_name(self, name: str) -> Effects:
        setup = self._lobby.setup()
        settings = self._lobby.session.settings
        if name and settings.players.named(name).id == setup.ids[0]:
            raise Complaint("Your host has that name already.")
        self.name = name or setup.names[1]
        return None

    def _choose_keys(self, _: Key) -> None:
        self._typed_before = self.typed
        self.typed = None
        self.go_to(1)
        self.listening = 0

    def _choose_key(self, which: int, key: str) -> None:
        place, slap = self._guest.keys
        if reason := refusal(key, [place] if which else [], ["your place key"]):
            raise Complaint(reason)
        self._guest.keys = (place, key) if which else (key, place if key == slap else slap)

    def on_key_chosen(self) -> None:
        super().on_key_chosen()
        if self.listening is None:
            self.go_to(0)
            self.typed = self._typed_before

    def about(self) -> str:
        if self.listening is not None:
            return f"Press your {'slap' if self.listening else 'place'} key."
        return "" if self.ready else super().about()

    def draw_above(self, canvas: Canvas, body: Box) -> Box:
        setup = self._lobby.setup()
        room = body.width
        host = cut(setup.names[0], 16)
        others = changed_rules(setup.rules, but=["piles", "challenges", *PATTERN_RULES])
        terms = [describe_length(setup.length), *others]
        lines = paragraph(f"{host} has dealt you in: {', '.join(terms)}.", room)[:2]
        if self.ready:
            lines += paragraph(f"Waiting for {host} to start.", room, GOOD)
            lines += self._lobby.lag_lines(room)
        gap = [GAP] if canvas.size.roomy else []
        for_the_form = len(self.rows) + (ROOMY_FORM_ROWS if canvas.size.roomy else 2)
        rows_left = max(0, body.rows - len(lines + gap) - for_the_form)
        return draw_lead(canvas, body, lines + gap + rules_in_brief(setup.rules, room, rows_left))
