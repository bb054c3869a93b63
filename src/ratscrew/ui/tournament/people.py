"""Who joins a tournament that is under way, and who goes home."""

from collections.abc import Callable
from functools import partial

from ratscrew.profile.results import with_tournament
from ratscrew.profile.settings import CantChange, Settings
from ratscrew.series.tournament import MOST, MOST_ENTRANTS, Entrant, Tournament
from ratscrew.text.cells import cut
from ratscrew.text.wording import listed
from ratscrew.ui.kit.effects import Close, Save
from ratscrew.ui.kit.form import SessionForm
from ratscrew.ui.kit.prompts import AreYouSure, NamePrompt
from ratscrew.ui.kit.rows import Action, Complaint, Row
from ratscrew.ui.kit.screen import Effects, Open
from ratscrew.ui.kit.session import Session
from ratscrew.ui.tournament.standings import leaving_words, names_in

CHANGED_ELSEWHERE = "Another window has just changed the tournament, so this was not done."


def change(session: Session, how: Callable[[Tournament], Tournament]) -> Save:
    """Changes the tournament, if it is still as this window shows it."""
    shown = session.settings.tournament

    def changed(settings: Settings) -> Settings:
        latest = settings.tournament
        if not (shown and latest) or latest.progress != shown.progress:
            raise CantChange(CHANGED_ELSEWHERE)
        return with_tournament(settings, how(latest))

    return Save(changed)


def dropping_words(session: Session, later: Tournament | None) -> str:
    """What a question must add, if the change would drop a game that has been begun."""
    tournament = session.settings.current_tournament()
    names = names_in(tournament)
    begun = (game for game in tournament.dropped_by(later) if game.game in session.begun)
    pairs = (listed([names[one] for one in game.players]) for game in begun)
    return "".join(f" The game that {pair} have begun will not count." for pair in pairs)


def ask_who_joins(session: Session) -> Effects:
    def join(name: str) -> Effects:
        player = session.settings.players.named(name)
        known = {session.settings.players.current_id(one.id): one for one in tournament.entrants}
        entrant = known.get(player.id, Entrant(player.id, player.name, left=True))
        if not entrant.left:
            raise Complaint(f"{entrant.name} is playing already.")
        if player.id not in known and len(tournament.present) >= MOST:
            raise Complaint(f"A tournament takes at most {MOST} people at a time.")
        if player.id not in known and len(known) >= MOST_ENTRANTS:
            raise Complaint(f"A tournament takes at most {MOST_ENTRANTS} people in all.")
        arrive = change(session, lambda old: old.arriving(entrant.id, entrant.name))
        if dropping := dropping_words(session, tournament.arriving(entrant.id, entrant.name)):
            question = f"Is {cut(entrant.name, 30)} joining?{dropping}"
            return [Open(AreYouSure("Tournament", question, [arrive]))]
        return [arrive]

    tournament = session.settings.current_tournament()
    question = "Who joins?"
    if gone := [cut(entrant.name, 20) for entrant in tournament.entrants if entrant.left]:
        question += f" {listed(gone)} can come back."
    return [Open(NamePrompt("Tournament", question, join))]


class Leaving(SessionForm):
    title = "Who goes home?"

    def make_rows(self) -> list[Row]:
        tournament = self._session.settings.current_tournament()
        names = names_in(tournament, 30)
        about = "They can join again later."
        return [
            Action(names[one.id], about, id=one.id, act=partial(self._ask, tournament, one))
            for one in tournament.present
        ]

    def _ask(self, tournament: Tournament, entrant: Entrant) -> Effects:
        question = f"Is {cut(entrant.name, 30)} going home? {leaving_words(tournament, entrant.id)}"
        question += dropping_words(self._session, tournament.leaving(entrant.id))
        leave = change(self._session, lambda old: old.leaving(entrant.id))
        return [Close(), Open(AreYouSure("Tournament", question, [leave]))]
