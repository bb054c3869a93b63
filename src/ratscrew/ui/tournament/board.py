"""Between the games of a tournament, and after the last: what can be done, and the next game."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from ratscrew.match.setup import Setup
from ratscrew.match.time_limit import Length
from ratscrew.match.timing import NEVER
from ratscrew.profile.pairs import Pairs
from ratscrew.profile.results import taking_back, with_tournament
from ratscrew.profile.settings import CantChange, Settings
from ratscrew.profile.terms import next_setup
from ratscrew.series.ranking import Played
from ratscrew.series.tournament import FEWEST, MINUTES, PLAY_OFF_MINUTES, Tournament
from ratscrew.text.wording import listed
from ratscrew.ui.draw.canvas import Canvas
from ratscrew.ui.kit.effects import Close, Deal, PlaySound, Quit, Save, TakeBack, UseSaved
from ratscrew.ui.kit.events import Key, UnfinishedGame
from ratscrew.ui.kit.guest import HOST
from ratscrew.ui.kit.prompts import Answer, AreYouSure, Ask
from ratscrew.ui.kit.screen import BACK, Binding, Effect, Effects, Open, Screen
from ratscrew.ui.kit.session import Session
from ratscrew.ui.tournament.board_view import NextGame, draw_board, draw_champion
from ratscrew.ui.tournament.entry import LENGTHS, Entry, seats_keys, start, usual_terms
from ratscrew.ui.tournament.people import (
    CHANGED_ELSEWHERE,
    Leaving,
    ask_who_joins,
    change,
    dropping_words,
)
from ratscrew.ui.tournament.standings import result_words

KEY_STAYS_LIT = 340  # ms, so that nothing flashes more than three times a second


class Board(Screen):
    """With `names`, it first starts a new tournament for them."""

    def __init__(self, session: Session, names: Sequence[str] = ()):
        self._session = session
        self._names = names
        self._opened = False
        self._lit_until: dict[str, float] = {}  # by key

    @property
    def _tournament(self) -> Tournament:
        return self._session.settings.current_tournament()

    @property
    def due(self) -> float:
        return min((until for until in self._lit_until.values() if until > self.now), default=NEVER)

    def on_top(self) -> Effects:
        session = self._session
        first_time = not self._opened
        self._opened = True
        if first_time and self._names:
            return start(
                session, usual_terms(session), map(session.settings.players.named, self._names)
            )
        if not session.settings.tournament:
            return [Open(Entry(session))] if first_time else [Close()]
        return [PlaySound("win")] if self._tournament.champion else None

    def keys_in_play(self, source: int) -> Collection[str]:
        """Everybody's, since the last two may still have their hands there."""
        tournament = self._tournament
        keys = {*tournament.keys, *seats_keys(self._session, tournament.keys)}
        for entrant in tournament.entrants:
            keys.update(self._session.settings.players.current(entrant.id, entrant.name).keys)
        if not tournament.queue:
            return keys
        begun = self._begun()
        return keys.union((begun.setup if begun else self._terms()).keys)

    def on_key_in_play(self, key: Key) -> None:
        if key.kind != "release":
            for name in (key.name, *key.alternatives):
                self._lit_until[name] = self.now + KEY_STAYS_LIT

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        session = self._session
        tournament = self._tournament
        entry = Binding(("n",), lambda _: [Open(Entry(session))], "new")
        joins = Binding(("j",), lambda _: ask_who_joins(session), "somebody joins")
        can_undo = tournament.last_step or session.settings.earlier_tournament
        undo = [Binding(("u",), self._undo, "undo")] if can_undo else []
        ways_out = [Binding(("q",), lambda _: [Quit()]), BACK]
        if not tournament.queue:
            again = Binding(("n",), self._again, "again, same players")
            others = Binding(("o",), entry.act, "other players")
            return [again, others, joins._replace(help="join"), *undo, *ways_out]
        bindings = [Binding(("enter",), self._play, "start")]
        if not tournament.queue[0].play_off:  # which has a length of its own
            bindings.append(Binding(("t",), self._next_length, "length"))
        if len(tournament.queue) > 1:
            bindings.append(Binding(("p",), self._postpone, "postpone"))
        leaves = Binding(("g",), lambda _: [Open(Leaving(session))], "somebody goes")
        return [*bindings, joins, leaves, *undo, entry, *ways_out]

    def _ask(self, question: str, effect: Effect) -> Effects:
        return [Open(AreYouSure("Tournament", question, [effect], self.keys_in_play(HOST)))]

    def _postpone(self, _: Key) -> Effects:
        question = f"Move the game between {listed(self._terms().names)} to the end?"
        return self._ask(question, change(self._session, Tournament.postponed))

    def _undo(self, _: Key) -> Effects:
        tournament = self._tournament
        step = tournament.last_step
        if step is None:
            dropping = dropping_words(self._session, self._session.settings.earlier_tournament)
            return self._ask(
                f"Go back to the tournament before this one?{dropping}", Save(_with_earlier_one)
            )
        dropping = dropping_words(self._session, tournament.undone())
        undo = change(self._session, Tournament.undone)
        if isinstance(step, Played):
            question = (
                f"{result_words(tournament, step)}. Take that back, and play it again?{dropping}"
            )
            return self._ask(question, TakeBack(tournament.id, step, undo.change))
        entrant = tournament.entrant(step.who)
        question = (
            f"{entrant.name} {'went home' if entrant.left else 'joined'}. Take that back?{dropping}"
        )
        return self._ask(question, undo)

    def _next_length(self, _: Key) -> Effects:
        now = self._terms().length
        length = (
            LENGTHS[(LENGTHS.index(now) + 1) % len(LENGTHS)] if now in LENGTHS else Length(MINUTES)
        )
        return [change(self._session, lambda old: old.with_length(length))]

    def _again(self, _: Key) -> Effects:
        tournament = self._tournament
        if len(tournament.present) < FEWEST:
            return [Open(Entry(self._session))]
        return start(self._session, tournament, tournament.present)

    def _terms(self) -> Setup:
        """The next game. Each player's own keys and help come with them, but no pair's handicap."""
        tournament = self._tournament
        game = tournament.queue[0]
        settings = self._session.settings
        people = [
            settings.players.current(one, tournament.entrant(one).name) for one in game.players
        ]
        terms = self._session.settings_for(
            people,
            lambda old: replace(
                old,
                rules=tournament.rules,
                pace=tournament.pace,
                keys=tournament.keys,
                pairs=Pairs(),
            ),
        )
        length = Length(PLAY_OFF_MINUTES) if game.play_off else tournament.length
        setup = replace(next_setup(terms), rules=tournament.rules).with_length(length)
        return replace(setup, series="tournament", series_id=tournament.id)

    def _begun(self) -> UnfinishedGame | None:
        return self._session.begun.get(self._tournament.queue[0].game)

    def _play(self, _: Key) -> Effects:
        """Goes on with the next game if it has been begun, or asks before it is dropped."""
        terms = self._terms()
        game_id = self._tournament.queue[0].game
        if game_id not in self._session.begun:
            return [Deal(terms)]
        take_back = Save(partial(taking_back, played_id=game_id))
        answers = [
            Answer("Deal again; the begun game will not count", "d", [take_back, Deal(terms)])
        ]
        question = f"The game that {listed(terms.names)} began can't be read."
        if begun := self._begun():
            go_on = UseSaved("continue", begun.path)
            if (begun.setup.rules, begun.setup.length) == (terms.rules, terms.length):
                return [go_on]
            answers.insert(0, Answer("Go on with it, as it was", "g", [go_on]))
            question = f"{listed(terms.names)} began this game with other rules, or another length."
        return [Open(Ask("Tournament", question, *answers, in_play=self.keys_in_play(HOST)))]

    def draw(self, canvas: Canvas) -> None:
        session = self._session
        tournament = self._tournament
        if tournament.queue:
            begun = self._begun()
            setup = self._terms()
            if begun:  # it keeps the keys and the help that it began with
                setup = replace(begun.setup, names=setup.names).with_length(setup.length)
            lit = [key for key, until in self._lit_until.items() if until > self.now]
            game = NextGame(setup, session.look(setup), lit, bool(begun))
            draw_board(canvas, tournament, game, self.hints())
        elif tournament.entrants:
            draw_champion(canvas, tournament, self.hints())


def _with_earlier_one(settings: Settings) -> Settings:
    if settings.tournament and settings.tournament.last_step:
        raise CantChange(CHANGED_ELSEWHERE)
    return replace(with_tournament(settings, settings.earlier_tournament), earlier_tournament=None)
