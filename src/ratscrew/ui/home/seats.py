"""Who sits where."""

from ratscrew.text.cells import Line, cut, styled
from ratscrew.text.styles import FAINT, PLAIN
from ratscrew.ui.kit.choices import seat
from ratscrew.ui.kit.rows import Row, Text
from ratscrew.ui.kit.screen import Effects
from ratscrew.ui.kit.session import Session


def seat_row(session: Session, number: int) -> Row:
    """A name to type. The arrows go through the players who are listed."""
    player = session.seated[number - 1]
    setup = session.next_setup()

    def typed(name: str) -> Effects:
        return [seat(session, session.settings.player_named(name), number)] if name else None

    def step(way: int) -> Effects:
        other = session.seated[2 - number]
        free = [known for known in session.settings.listed_players() if known.id != other.id]
        choices = [None, *free]
        at = choices.index(player) if player in choices else 0
        return [seat(session, choices[(at + way) % len(choices)], number)]

    notes = []
    if any(wins := session.wins(setup)):
        notes.append(f"won {wins[number - 1]}")
    if player.help.young:
        notes.append("young")
    elif any(player.help):
        notes.append("helped")
    if setup.handicap[number - 1]:
        notes.append(f"+{setup.handicap[number - 1]} ms")
    unnamed = player.name == f"Player {number}"
    note: Line = (("  ", PLAIN), *styled(", ".join(notes), FAINT))
    return Text(
        f"Player {number}",
        "Type a name, or use ←→ for somebody who has played.",
        colour=session.look().colour(number).bright,
        value="type a name" if unnamed else cut(player.name, 14),
        change=typed,
        step=step,
        note=note,
    )
