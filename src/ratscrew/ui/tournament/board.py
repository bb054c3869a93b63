"""Between the games of a tournament, and after the last: what can be done, and the next game."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from ratscrew.match.setup import Setup
from ratscrew.match.timing import NEVER
from ratscrew.profile.settings import CantChange, Settings
from ratscrew.profile.terms import make_setup
from ratscrew.series.ranking import Played
from ratscrew.series.tournament import FEWEST, MINUTES, PLAY_OFF_MINUTES, Tournament
from ratscrew.text.wording import listed
from ratscrew.ui.draw.canvas import Canvas
from ratscrew.ui.draw.motion import Animation
from ratscrew.ui.draw.victory import draw_cascade
from ratscrew.ui.kit.choices import overruling
from ratscrew.ui.kit.effects import Close, Deal, Play, Quit, Save
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.guest import HOST
from ratscrew.ui.kit.prompts import AreYouSure
from ratscrew.ui.kit.screen import BACK, Binding, Effects, Open, Screen
from ratscrew.ui.kit.session import Session
from ratscrew.ui.tournament.board_view import NextGame, draw_board, draw_champion
from ratscrew.ui.tournament.entry import LENGTHS, Entry, start, usual_terms, with_length
from ratscrew.ui.tournament.people import Leaving, ask_who_joins, change
from ratscrew.ui.tournament.standings import result_words

KEY_STAYS_LIT = 340  # ms, so that nothing flashes more than three times a second


class Board(Screen):
    """With `names`, it first starts a new tournament for them."""

    def __init__(self, session: Session, names: Sequence[str] = ()):
        self._session = session
        self._names = names
        self._opened = False
        self._lit_until: dict[str, float] = {}  # by key
        self._cascade: Animation | None = None

    @property
    def _tournament(self) -> Tournament:
        return self._session.settings.current_tournament() or Tournament()

    @property
    def due(self) -> float:
        moves_at = self._cascade.changes_at(self.now) if self._cascade else NEVER
        return min([moves_at, *(until for until in self._lit_until.values() if until > self.now)])

    def on_top(self) -> Effects:
        session = self._session
        first_time = not self._opened
        self._opened = True
        if first_time and self._names:
            return start(
                session, usual_terms(session), map(session.settings.player_named, self._names)
            )
        if not session.settings.tournament:
            return [Open(Entry(session))] if first_time else [Close()]
        if not self._tournament.champion:
            return None
        if session.option("motion"):
            self._cascade = Animation("win", 0, self.now)
        return [Play("win")]

    def keys_in_play(self, source: int) -> Collection[str]:
        """Everybody's, since the last two may still have their hands there."""
        tournament = self._tournament
        keys = {*tournament.keys, *self._session.flags.keys}
        for entrant in tournament.entrants:
            keys.update(self._session.settings.player_with_id(entrant.id, entrant.name).keys)
        return keys.union(self._terms().keys) if tournament.queue else keys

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
        if not tournament.played:
            bindings.append(Binding(("t",), self._next_length, "length"))
        if len(tournament.queue) > 1:
            bindings.append(Binding(("p",), self._postpone, "postpone"))
        leaves = Binding(("g",), lambda _: [Open(Leaving(session))], "somebody goes")
        return [*bindings, joins, leaves, *undo, entry, *ways_out]

    def _ask(self, question: str, save: Save) -> Effects:
        return [Open(AreYouSure("Tournament", question, [save], self.keys_in_play(HOST)))]

    def _postpone(self, _: Key) -> Effects:
        question = f"Move the game between {listed(self._terms().names)} to the end?"
        return self._ask(question, change(self._session, Tournament.postponed))

    def _undo(self, _: Key) -> Effects:
        tournament = self._tournament
        step = tournament.last_step
        if step is None:
            return self._ask("Go back to the tournament before this one?", Save(_with_earlier_one))
        if isinstance(step, Played):
            question = f"{result_words(tournament, step)}. Take that back, and play it again?"
        else:
            entrant = tournament.entrant(step.who)
            question = (
                f"{entrant.name} {'went home' if entrant.left else 'joined'}. Take that back?"
            )
        return self._ask(question, change(self._session, Tournament.undone))

    def _next_length(self, _: Key) -> Effects:
        now = self._terms().minutes
        minutes = LENGTHS[(LENGTHS.index(now) + 1) % len(LENGTHS)] if now in LENGTHS else MINUTES
        save = change(self._session, lambda old: with_length(old, minutes))
        return [save._replace(change_flags=overruling("minutes", "piles"))]

    def _again(self, _: Key) -> Effects:
        tournament = self._tournament
        if len(tournament.present) < FEWEST:
            return [Open(Entry(self._session))]
        return start(self._session, tournament, tournament.present)

    def _terms(self) -> Setup:
        """The next game. Each player's own keys and help come with them."""
        tournament = self._tournament
        game = tournament.queue[0]
        flags = self._session.flags
        settings = self._session.settings._replace(
            rules=tournament.rules,
            minutes=tournament.minutes,
            pace=tournament.pace,
            keys=tournament.keys,
        )
        one, two = (
            settings.player_with_id(id_, tournament.entrant(id_).name) for id_ in game.players
        )
        chosen = flags.over(settings)
        if game.play_off:
            chosen = chosen.with_rules(piles=None)._replace(minutes=PLAY_OFF_MINUTES)
        keys = flags.keys_for(settings, (one, two))
        setup = make_setup((one, two), keys, chosen.rules, chosen.minutes, chosen.pace)
        return replace(flags.with_help(setup), series="tournament", series_id=tournament.id)

    def _play(self, _: Key) -> Effects:
        flags = self._session.flags
        if flags.seed is not None:  # each game has a deal of its own
            flags = flags._replace(seed=flags.seed + len(self._tournament.played))
        return [Deal(flags.dealt(self._terms(), self._session.world.new_seed()))]

    def draw(self, canvas: Canvas) -> None:
        session = self._session
        tournament = self._tournament
        if tournament.queue:
            setup = self._terms()
            lit = [key for key, until in self._lit_until.items() if until > self.now]
            begun = [
                g
                for g in session.settings.open_games
                if (g.series_id, g.ids) == (tournament.id, setup.ids)
            ]
            draw_board(
                canvas,
                tournament,
                NextGame(setup, session.look(setup), lit, *begun[:1]),
                self.hints(),
            )
        elif tournament.entrants:
            draw_champion(canvas, tournament, self.hints())
            if canvas.fine and self._cascade and (moment := self._cascade.at(self.now)):
                draw_cascade(canvas, session.look(), moment)


def _with_earlier_one(settings: Settings) -> Settings:
    if settings.tournament and settings.tournament.last_step:
        raise CantChange("Another window has just changed the tournament, so it stays.")
    return settings._replace(tournament=settings.earlier_tournament, earlier_tournament=None)
