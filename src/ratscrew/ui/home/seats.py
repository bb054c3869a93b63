"""Who sits where, and with which keys."""

from functools import partial

from ratscrew.match.setup import Setup
from ratscrew.profile.keys import fill_keys, refusal
from ratscrew.profile.players import Player
from ratscrew.profile.settings import Settings
from ratscrew.text.cells import cut
from ratscrew.ui.kit import choices
from ratscrew.ui.kit.effects import Save
from ratscrew.ui.kit.naming import give_name
from ratscrew.ui.kit.rows import KEY_USES, Choice, Complaint, Keys, Row, Text
from ratscrew.ui.kit.screen import Effects
from ratscrew.ui.kit.session import Session

NOBODY = "", ""  # an id and a name


def seat_rows(session: Session, setup: Setup) -> list[Row]:
    rows = [_seat_row(session, setup, number) for number in setup.people]
    for row in rows:
        row.beside = rows
    return [*rows]


def _seat_row(session: Session, setup: Setup, number: int) -> Text:
    """A name to type. The arrows go through the players who are listed."""
    seated = session.seated
    player = seated[number - 1]
    other = seated[2 - number]

    def typed(name: str) -> Effects:
        return give_name(session, name, player) if name else None

    def seat_of(who: tuple[str, str]) -> Effects:
        return [choices.seat(session, Player(*who) if who != NOBODY else None, number)]

    free = (one for one in session.settings.players.listed() if setup.cpu or one.id != other.id)
    known = Choice(
        f"seat {number}",
        value=NOBODY if player.is_unnamed else (player.id, player.name),
        choices=dict.fromkeys([NOBODY, *((one.id, one.name) for one in free)], ""),
        change=seat_of,
    )

    remarks = []
    if any(wins := session.wins(setup)):
        remarks.append(f"won {wins[number - 1]}")
    if player.young or any(player.help):
        remarks.append("young" if player.young else "helped")
    if setup.handicap[number - 1]:
        remarks.append("delayed")
    return Text(
        "You" if setup.cpu else f"Player {number}",
        "Type a name, or use ←→ for somebody who has played. Tab changes the keys.",
        id=f"seat {number}",
        colour=session.look(setup).colour(number).bright,
        value="" if player.is_unnamed else cut(player.name, 14),
        change=typed,
        known=known,
        remark=", ".join(remarks),
        keys=keys_row(session.settings, player),
    )


def keys_row(settings: Settings, player: Player) -> Keys:
    """A key that an earlier role has is refused. A later role that had it gets a spare one."""
    people = settings.playing
    seats = dict(enumerate(people, 1)) if player in people else {0: player}
    keys = (
        settings.keys_for(list(seats.values()))
        if player in people
        else player.keys or settings.keys
    )
    first_role = 2 * list(seats.values()).index(player)

    def change(which: int, key: str) -> Effects:
        role = first_role + which
        roles = [f"{cut(one.name, 10)}'s {use} key" for one in seats.values() for use in KEY_USES]
        if reason := refusal(key, keys[:role], roles):
            raise Complaint(reason)
        new = fill_keys((*keys[:role], key), keys)
        return [
            Save(partial(Settings.with_keys, player=seats[seat], seat=seat, keys=new[at : at + 2]))
            for seat, at in zip(seats, (0, 2), strict=False)
            if at == first_role or new[at : at + 2] != keys[at : at + 2]
        ]

    about = "One key puts a card on the pile, and the other slaps it."
    return Keys("Keys", about, keys=keys[first_role : first_role + 2], change=change)
