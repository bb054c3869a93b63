"""The end screen, and what it offers to do next."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from ratscrew.match.attempts import attempts_in
from ratscrew.match.cpu import Rival
from ratscrew.match.handicap import GAMES_POOLED
from ratscrew.match.tally import Tally
from ratscrew.match.timing import NEVER
from ratscrew.profile.advice import costliest
from ratscrew.profile.history import History
from ratscrew.series.ladder import step_for
from ratscrew.series.rematch import NextStep, next_step
from ratscrew.text.advice import plural
from ratscrew.text.cells import Frame
from ratscrew.text.records import record_news
from ratscrew.text.wording import describe_length
from ratscrew.ui.draw.canvas import Canvas
from ratscrew.ui.draw.look import Viewer
from ratscrew.ui.draw.motion import Animation
from ratscrew.ui.kit import choices
from ratscrew.ui.kit.effects import (
    Deal,
    DisconnectGuest,
    Go,
    GoHome,
    LoadHistory,
    Play,
    Quit,
    Save,
    StartDrill,
    Watch,
)
from ratscrew.ui.kit.events import Away, Key
from ratscrew.ui.kit.guest import GUEST, HOST
from ratscrew.ui.kit.screen import Binding, Effect, Effects, Screen
from ratscrew.ui.kit.session import Session
from ratscrew.ui.play.ending_view import draw_ending
from ratscrew.ui.play.grown_ups import for_grown_ups
from ratscrew.ui.play.live import LiveGame
from ratscrew.ui.play.outcome import Outcome, outcome_of

KEYS_IGNORED = 1000  # ms after a game ends, while the players are still slapping


class _Offer(NamedTuple):
    key: str
    words: str
    effects: Effects
    reason: str = ""  # for a change. It is the news, unless there is better.
    is_a_rematch: bool = False  # and changes nothing else, so a child may choose it


class Ending(Screen):
    shared = True

    def __init__(self, session: Session, game: LiveGame):
        self._session = session
        self._game = game
        self._winner = game.scene.game.winner or 1
        self._offers = self._make_offers()
        self._votes: dict[int, _Offer] = {}  # by terminal
        self._record = ""
        self._unrolling: Animation | None = None
        self._listens_at = NEVER

    @cached_property
    def _outcome(self) -> Outcome:
        """Made at the first frame, by when the game is in the running score."""
        return outcome_of(self._game, self._session.wins(self._game.setup))

    def _make_offers(self) -> list[_Offer]:
        game = self._game
        setup = self._game.setup
        if setup.series:
            go_back: list[Effect] = [GoHome(only_if_visited=True), Go(setup.series)]
            offers = [_Offer("enter", f"back to the {setup.series}", go_back)]
            if setup.series == "ladder":
                offers.append(_Offer("r", "again", [Deal(setup.undealt())], is_a_rematch=True))
            pattern, cards = costliest(attempts_in(game.rulings, 1))
            if setup.series == "ladder" and self._winner == 2 and cards:
                pattern = pattern or step_for(setup.cpu).teaches  # whose near misses it deals too
                drill = StartDrill(pattern=pattern, for_the_ladder=True)
                offers.append(_Offer("d", f"drill {plural(pattern)}", [*go_back, drill]))
            return offers
        setup = setup.after(game.rulings)
        if isinstance(rival := game.match.seats[2], Rival):
            setup = replace(setup, rival_ms=round(rival.level.slap_ms, 1))
        rematch = setup.dealt(self._session.world.new_seed())
        offers = [
            _Offer("enter", "rematch", [Deal(rematch)], is_a_rematch=True),
            _Offer("d", "swap hands", [Deal(setup.with_hands_swapped())], is_a_rematch=True),
        ]
        alike = [
            one for one in self._session.between(setup) if one.setup.handicap == game.setup.handicap
        ]
        tallies = [Tally(played.rulings) for played in alike[-GAMES_POOLED:]]
        if setup.handicap_moves:
            level = replace(rematch, handicap=(0, 0), handicap_moves=False)
            offers.append(
                _Offer("h", "no handicap", [choices.handicap(setup, (0, 0)), Deal(level)])
            )
        if step := next_step(rematch, game.rulings[-1], tallies):
            offers.append(self._offer_of(step))
        return offers

    def _offer_of(self, step: NextStep) -> _Offer:
        setup = step.setup
        deal = Deal(setup)
        if step.kind == "burn-3":
            reason = "Guessing paid. It won't if a wrong slap burns three cards."
            return _Offer("b", "burn three", [choices.rules(penalty="burn-3"), deal], reason)
        if step.kind == "next level":
            save = choices.setting(multiplayer=False, level=setup.cpu)
            reason = f"That was easy. {setup.names[1]} is the next level."
            return _Offer("n", f"play {setup.names[1]}", [save, deal], reason)
        if step.kind == "clock":
            save = Save(lambda saved: saved.with_length(setup.length))
            reason = f"That was a long one. A quick game takes {describe_length(setup.length)}."
            return _Offer("t", "quick game", [save, deal], reason)
        reason = "The races were one-sided. A handicap can even them up."
        return _Offer(
            "h", "even it up", [choices.handicap(setup, setup.handicap, moves=True), deal], reason
        )

    @property
    def due(self) -> float:
        moves_at = self._unrolling.changes_at(self.now) if self._unrolling else NEVER
        return min(moves_at, self._listens_at if self.now < self._listens_at else NEVER)

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        if self.now < self._listens_at:
            return ()
        bindings = [Binding((o.key,), partial(self._vote, o), o.words) for o in self._offers]
        if self._game.scene.closest_race:
            bindings.append(Binding(("w",), self._watch, "best race"))
        if source == GUEST:
            return [*bindings, self._way_out(("q", "escape"), DisconnectGuest(), "leave")]
        return [
            *bindings,
            self._way_out(("m",), GoHome(), "menu"),
            self._way_out(("q", "escape"), Quit(), "quit"),
        ]

    def _way_out(self, keys: tuple[str, ...], effect: Effect, words: str) -> Binding:
        return Binding(keys, lambda _: for_grown_ups(self._game.setup, lambda: [effect]), words)

    def on_top(self) -> Effects:
        history = LoadHistory(newest=self._game.setup.game_id)
        if self._listens_at < NEVER:  # back from watching a race
            return [history]
        self._listens_at = self.now + KEYS_IGNORED
        if self._game.scene.look.motion:
            self._unrolling = Animation("win", self._winner, self.now)
        return [Play("win"), history]

    def keys_in_play(self, source: int) -> Collection[str]:
        return self._game.keys_at(source)

    def on_history(self, history: History) -> Effects:
        game = self._game
        told = self._record
        for player in game.local_people:
            bests = history.new_bests(game.setup.ids[player - 1])
            self._record = self._record or record_news(game.scene.names[player - 1], bests)
        return [Play("best")] if self._record != told else None

    def on_away(self, away: Away) -> None:
        if self._game.guest and not self._game.guest.here:
            self._votes.clear()

    def _vote(self, offer: _Offer, key: Key) -> Effects:
        """Takes a choice of what to do next. With a guest, both must choose the same."""
        self._votes[key.source] = offer
        if self._game.guest and self._votes.get(HOST) is not self._votes.get(GUEST):
            return None
        if offer.is_a_rematch:
            return offer.effects
        return for_grown_ups(self._game.setup, lambda: offer.effects)

    def _watch(self, _: Key) -> Effects:
        game = self._game
        assert game.scene.closest_race
        last = game.rulings.index(game.scene.closest_race[1].ruling)
        card = max(at for at in range(last) if game.rulings[at].move == "place")
        return [Watch(game.setup, game.rulings[: last + 1], first=card)]

    def _about_the_other(self, source: int) -> list[str]:
        guest = self._game.guest
        other = HOST if source == GUEST else GUEST
        name = self._game.scene.names[other]
        if guest and not guest.here:
            return [f"{name} has gone"]
        if guest and (vote := self._votes.get(other)):
            return [f"{name} asks: {vote.words}"]
        return [f"Waiting for {name}"] if guest and self._votes else []

    def view(self, viewer: Viewer) -> Frame:
        game = self._game
        canvas = Canvas.of(viewer.size, viewer.pixels)
        outcome = self._outcome
        news = outcome.best_news or self._record or self._offers[-1].reason or outcome.other_news
        told = self._about_the_other(viewer.source) or [news]
        if game.unsaved:
            told.insert(0, f"Not saved: {game.unsaved}")
        hints = self.hints(viewer.source)
        moment = self._unrolling.at(self.now) if self._unrolling else None
        draw_ending(canvas, outcome, told, hints, moment.share() if moment else 1)
        return canvas
