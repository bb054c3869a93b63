"""Before a game with a guest: the host has the invitation, and the guest gives a name."""

from collections.abc import Sequence
from dataclasses import replace

from ratscrew.match.setup import Setup
from ratscrew.profile.keys import label, refusal
from ratscrew.profile.names import clean_name
from ratscrew.text.cells import GAP, Frame, Line, Size, cut
from ratscrew.text.wording import changed_rules
from ratscrew.ui.hosting.lobby_view import LobbyFrame, LobbyView
from ratscrew.ui.kit.effects import Confirm, Deal, DisconnectGuest, Effects, GoHome, Quit, UseSaved
from ratscrew.ui.kit.events import Event, Key, Paste, Presence
from ratscrew.ui.kit.guest import GUEST, Guest
from ratscrew.ui.kit.page import paragraph
from ratscrew.ui.kit.prompts import NameField
from ratscrew.ui.kit.screen import Binding, Screen
from ratscrew.ui.kit.session import Session
from ratscrew.ui.table.visible import Viewer


class Lobby(Screen):
    """With `saved`, it leads to that game, whose set-up is then the one given."""

    shared = True

    def __init__(self, session: Session, guest: Guest, setup: Setup, saved: str | None = None):
        self._session, self._guest, self._setup, self._saved = session, guest, setup, saved
        self._address = 0
        self._await_guest()

    def _await_guest(self) -> None:
        self._field, self._name, self._complaint = NameField(), "", ""
        self._chosen: list[str] | None = None  # while the guest is choosing keys

    def update(self, event: Event) -> Effects:
        if isinstance(event, Presence):
            self._await_guest()
        effects = super().update(event) or ()
        # Each of the guest's keys measures the round trip again.
        return [*effects, Confirm(GUEST)] if isinstance(event, Key) and event.source else effects

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        return self._guests_bindings() if source == GUEST else self._hosts_bindings()

    def _hosts_bindings(self) -> list[Binding]:
        rows = [Binding(("enter",), self._start, "start")] if self._ready else []
        if self._guest.here:
            rows.append(Binding(("x",), lambda _: [DisconnectGuest()], "turn away"))
        elif len(self._guest.invitation.addresses) > 1:
            rows.append(Binding(("left", "right"), self._other_address, "address", named=2))
        home = Binding(("m",), lambda _: [GoHome()], "home")
        return [*rows, home, Binding(("escape", "q"), lambda _: [Quit()], "quit")]

    def _guests_bindings(self) -> list[Binding]:
        leave = Binding(("escape",), lambda _: [DisconnectGuest()], "leave")
        if self._chosen is not None:
            return [leave]
        keys = Binding(("tab",), self._choose_keys, "other keys")
        done = Binding(("enter",), self._give_name, "ready")
        return [keys, leave] if self._name else [done, self._field.erasing, keys, leave]

    @property
    def _ready(self) -> bool:
        return bool(self._name) and self._chosen is None

    @property
    def _naming(self) -> bool:
        return not (self._name or self._saved) and self._chosen is None

    def on_other_key(self, key: Key) -> Effects:
        if key.source != GUEST:
            return None
        if self._chosen is not None:
            taken = key.name in self._chosen and f"{label(key.name)} is your place key"
            self._complaint = taken or refusal(key.name, ()) or ""
            self._chosen += [] if self._complaint else [key.name]
            if len(self._chosen) == 2:
                self._guest.keys, self._chosen = tuple(self._chosen), None
        elif self._naming:
            self._field.take(key.text)
        return None

    def on_paste(self, paste: Paste) -> Effects:
        if paste.source == GUEST and self._naming:
            self._field.take(clean_name(paste.text))
        return None

    def _choose_keys(self, _: Key) -> Effects:
        self._chosen, self._complaint = [], ""
        return None

    def _give_name(self, _: Key) -> Effects:
        self._complaint = self._field.refusal(self._setup.names[:1])
        self._name = (
            "" if self._complaint else clean_name(self._field.typed) or self._setup.names[1]
        )
        return None

    def _other_address(self, key: Key) -> Effects:
        step = 1 if key.name == "right" else -1
        self._address = (self._address + step) % len(self._guest.invitation.addresses)
        return None

    def _start(self, _: Key) -> Effects:
        if self._saved:
            return [UseSaved("continue", self._saved)]
        session, setup = self._session, self._setup
        names = setup.names[0], self._name
        handicap = session.flags.handicap or session.settings.pair(names, None).handicap
        return [Deal(replace(setup, names=names, handicap=handicap))]

    def view(self, viewer: Viewer) -> Frame:
        size, invitation = viewer.size, self._guest.invitation
        if viewer.source == GUEST:
            view = LobbyView("", self._guests_lines(size), self.hints(GUEST))
        else:
            line = "" if self._guest.here else invitation.line(self._address)
            view = LobbyView(line, self._hosts_lines(size), self.hints())
        return LobbyFrame(view, viewer)

    def _hosts_lines(self, size: Size) -> list[Line]:
        guest, room = self._guest, size.width
        lines = paragraph(self._session.notice, room, "bold red")
        if not guest.here:
            key = f"Their ssh will ask about this key: {guest.invitation.fingerprint}"
            return lines + paragraph(key, room, "faint")
        if not self._ready:
            return lines + paragraph("Somebody has joined, and is getting ready.", room, "bold")
        lines += paragraph(
            f"{cut(self._name, 30)} is ready. Press Enter to start.", room, "bold green"
        )
        return [*lines, GAP, *self._delay(room)]

    def _guests_lines(self, size: Size) -> list[Line]:
        room, host = size.width, cut(self._setup.names[0], 16)
        rules = ", ".join(changed_rules(self._setup.rules)) or "basic rules"
        lines = [*paragraph(f"{host} has dealt you in: {rules}.", room)[:2], GAP]
        if self._chosen is not None:
            lines += paragraph(
                f"Press your {'slap' if self._chosen else 'place'} key.", room, "bold gold"
            )
        elif self._name:
            lines += paragraph(f"Waiting for {host} to start.", room, "bold green")
        else:
            usual = cut(self._setup.names[1], 16)
            asked = (
                f"Press Enter to go on as {usual}." if self._saved else f"Your name? Enter: {usual}"
            )
            lines += *paragraph(asked, room, "bold"), *[self._field.line(room)] * (not self._saved)
        place, slap = map(label, self._guest.keys)
        lines += GAP, *paragraph(f"{place} places a card, and {slap} slaps.", room)
        return [
            *lines,
            *(paragraph(self._complaint, room, "bold red") or self._delay(room) * bool(self._name)),
        ]

    def _delay(self, room: int) -> list[Line]:
        if self._guest.round_trip is None:
            return paragraph(
                "The guest's terminal has not answered, so the delay counts against them.",
                room,
                "red",
            )
        return paragraph(
            f"The round trip of {self._guest.round_trip:.0f} ms is cancelled out.", room, "faint"
        )
