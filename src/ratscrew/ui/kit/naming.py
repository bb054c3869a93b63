"""What happens when a name is typed for a seat, on whichever screen.

A name that is known brings what is its own, and takes nothing. A new name takes what the unnamed
player was given. If that player has played, it asks first, since a machine may be shared.
"""

from collections.abc import Callable
from functools import partial

from ratscrew.profile.history import History
from ratscrew.profile.identity import naming
from ratscrew.profile.players import Player
from ratscrew.profile.settings import Settings
from ratscrew.text.cells import cut
from ratscrew.text.wording import count, listed
from ratscrew.ui.kit.choices import seating_change
from ratscrew.ui.kit.effects import Close, LoadHistory, Notify, Save
from ratscrew.ui.kit.page import reading_words
from ratscrew.ui.kit.prompts import Answer, Ask, Question
from ratscrew.ui.kit.rows import Row
from ratscrew.ui.kit.screen import Effects, Open
from ratscrew.ui.kit.session import Session

TO_CORRECT_A_NAME = "To correct a spelling, rename them under 7, Players."


def give_name(session: Session, name: str, in_place_of: Player) -> Effects:
    """Puts whoever has this name in that player's seat."""
    decide = partial(_decide, session, name, in_place_of)
    if session.history and session.history_is_current:
        return decide(session.history)
    return [Open(AfterReading(session, decide))]


def known_player(settings: Settings, history: History, name: str) -> Player | None:
    """Whoever has this name in the settings, or in any saved game or drill."""
    player = settings.players.named(name)
    tournament = settings.current_tournament()
    in_settings = (
        settings.players.get(player.id)
        or any(player.id in pair.ids for pair in settings.pairs)
        or any(player.id == entrant.id for entrant in tournament.entrants)
    )
    if career := history.careers.get(player.id):
        return settings.players.current(player.id, career.name)  # as it was first spelt
    return (
        player if in_settings or player.is_unnamed or player.id in history.in_taken_back else None
    )


def _decide(session: Session, name: str, before: Player, history: History) -> Effects:
    settings = session.settings
    known = known_player(settings, history, name)
    player = known or settings.players.named(name)
    seats = [seat for seat, one in enumerate(session.seated, 1) if one.id == before.id]

    take_the_seat = seating_change(session, player, seats[0]) if seats else None

    def seated(saved: Settings) -> Settings:
        return take_the_seat(saved) if take_the_seat else saved.with_player(player, listed=True)

    def named(with_games: bool) -> Save:
        return Save(lambda saved: seated(naming(saved, before, player, with_games=with_games)))

    if known:
        return [Save(seated)]
    career = history.career(before.id)
    stars = sum(settings.players.stars_of(before).values())
    amounts = {"game": career.games, "drill": career.drills, "star": stars}
    played = [count(amount, thing) for thing, amount in amounts.items() if amount]
    if not before.is_unnamed:
        keeps = f"{cut(before.name, 20)} keeps {listed(played)}."
        return [Save(seated), *([Notify(f"{keeps} {TO_CORRECT_A_NAME}")] if played else [])]
    if not played:
        return [named(with_games=False)]
    question = (
        f"{'Is' if sum(amounts.values()) == 1 else 'Are'} {before.name}'s {listed(played)} yours?"
    )
    yes = Answer("Yes", "y", [named(with_games=True)])
    no = Answer("No, I am somebody else", "n", [Save(seated)])
    return [Open(Ask(f"Hello, {cut(player.name, 20)}", question, yes, no))]


class AfterReading(Question):
    """Reads the history, and then gives way to what `then` makes of it."""

    def __init__(self, session: Session, then: Callable[[History], Effects]):
        super().__init__("Players", "Looking for that name in the saved games.")
        self._session = session
        self._then = then

    def make_rows(self) -> list[Row]:
        return []

    def about(self) -> str:
        return reading_words(*self._session.reading)

    def on_top(self) -> Effects:
        return [LoadHistory()]

    def on_history(self, history: History) -> Effects:
        return [Close(), *(self._then(history) or ())]
