"""Starts a tournament: its players, and the length of its games."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from ratscrew.match.time_limit import Length
from ratscrew.profile.players import Player
from ratscrew.profile.results import with_tournament
from ratscrew.profile.settings import CantChange, Settings
from ratscrew.profile.terms import next_setup
from ratscrew.series.tournament import FEWEST, MINUTES, MOST, Entrant, Tournament
from ratscrew.text.cells import cut, styled
from ratscrew.text.styles import FAINT
from ratscrew.text.wording import count, describe_length
from ratscrew.ui.kit.effects import Close, Save
from ratscrew.ui.kit.form import SessionForm
from ratscrew.ui.kit.prompts import AreYouSure
from ratscrew.ui.kit.rows import TYPE_A_NAME, Action, Choice, Complaint, Row, Switch, Text
from ratscrew.ui.kit.screen import Effect, Effects, Open
from ratscrew.ui.kit.session import Session
from ratscrew.ui.tournament.people import CHANGED_ELSEWHERE, dropping_words

LENGTHS = [Length(minutes) for minutes in (0.5, 1, 2, 3, 5, None)]
_ANYBODY = Player("1", "1"), Player("2", "2")
UNTIMED_GAME = 7  # minutes
PILE = 0.125  # minutes
BETWEEN_GAMES = 0.5  # minutes


def time_for(games: int, length: Length) -> str:
    minutes, piles = length
    each = minutes or min(UNTIMED_GAME, PILE * piles if piles else math.inf)
    total = math.ceil(games * (each + BETWEEN_GAMES))
    return f"about {count(total, 'minute')}"


def seats_keys(session: Session, saved: tuple[str, ...]) -> tuple[str, ...]:
    """The keys in force for people who have none of their own."""
    return next_setup(session.settings_for(_ANYBODY, lambda old: replace(old, keys=saved))).keys


def usual_terms(session: Session) -> Tournament:
    """A tournament with the rules in force, and nobody in it yet."""
    settings = session.settings
    keys = seats_keys(session, settings.keys)
    usual = Tournament(rules=settings.rules, pace=settings.pace, keys=keys).with_length(
        Length(MINUTES)
    )
    return session.settings_for(
        _ANYBODY, lambda old: replace(old, tournament=usual)
    ).current_tournament()


def start(session: Session, terms: Tournament, people: Iterable[Player | Entrant]) -> list[Effect]:
    """Starts a tournament on these terms. Over an unfinished one, it asks first."""
    entrants = tuple(Entrant(person.id, person.name) for person in people)
    new = Tournament(
        session.world.new_id(), terms.rules, terms.minutes, terms.pace, terms.keys, entrants
    )
    old = session.settings.tournament

    def replace_old(settings: Settings) -> Settings:
        latest = settings.tournament
        if latest and latest.queue and latest.progress != (old and old.progress):
            raise CantChange(CHANGED_ELSEWHERE)
        return replace(with_tournament(settings, new.scheduled()), earlier_tournament=latest)

    save = Save(replace_old)
    if not (old and old.queue):
        return [save]
    question = f"The last tournament has {count(len(old.queue), 'game')} to go."
    question += f"{dropping_words(session, new)} Start a new one?"
    return [Open(AreYouSure("Tournament", question, [save]))]


class Entry(SessionForm):
    title = "New tournament"

    def __init__(self, session: Session):
        super().__init__(session)
        self._terms = usual_terms(session)
        self._picked: dict[str, Player] = {}  # by id

    def make_rows(self) -> list[Row]:
        games = math.comb(len(self._picked), 2)
        length = self._terms.length
        note = f"{count(len(self._picked), 'player')}, {count(games, 'game')}"
        if games:
            note += f", {time_for(games, length)} in all"
        about = f"Everybody plays everybody once. It takes {FEWEST} to {MOST} people."
        picks = (
            Switch(
                cut(player.name, 20),
                about,
                id=player.id,
                on=player.id in self._picked,
                words=("plays", "doesn't"),
                change=partial(self._pick, player),
            )
            for player in self._session.settings.players.listed()
        )
        return [
            Text(
                "Add somebody",
                f"Type each name, then Enter. {about}",
                value=TYPE_A_NAME,
                change=self._add,
            ),
            Action("Start", about, act=self._start, note=styled(note, FAINT)),
            Choice(
                "Each game",
                note,
                value=length,
                choices={each: describe_length(each) for each in LENGTHS},
                change=self._choose_length,
                otherwise=describe_length(length),
            ),
            *picks,
        ]

    def _choose_length(self, length: Length) -> None:
        self._terms = self._terms.with_length(length)

    def _pick(self, player: Player, plays: bool) -> None:
        if not plays:
            del self._picked[player.id]
        elif player.id in self._picked:
            raise Complaint(f"{player.name} is playing already.")
        elif len(self._picked) == MOST:
            raise Complaint(f"A tournament takes at most {MOST} people.")
        else:
            self._picked[player.id] = player

    def _add(self, name: str) -> Effects:
        if not name:
            self.go_to("Start")
            return None
        player = self._session.settings.players.named(name)
        self._pick(player, plays=True)
        return [Save(lambda settings: settings.with_player(player, listed=True))]

    def _start(self) -> Effects:
        if len(self._picked) < FEWEST:
            raise Complaint(f"A tournament needs at least {FEWEST} people.")
        return [Close(), *start(self._session, self._terms, self._picked.values())]
