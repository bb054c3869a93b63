"""The end screen of a game."""

from collections.abc import Collection, Sequence
from functools import cached_property, partial

from ratscrew.profile.history import History
from ratscrew.series.arranging import Arranger, arranger_for
from ratscrew.text.records import record_news
from ratscrew.text.wording import seed_words
from ratscrew.ui.ending.screen import EndScreen
from ratscrew.ui.ending.view import EndView
from ratscrew.ui.kit.effects import (
    Deal,
    DisconnectGuest,
    Go,
    GoHome,
    LoadHistory,
    PlaySound,
    Quit,
    Watch,
    WorkInSteps,
)
from ratscrew.ui.kit.events import Away, Key
from ratscrew.ui.kit.guest import GUEST, HOST
from ratscrew.ui.kit.screen import Binding, Effect, Effects
from ratscrew.ui.kit.session import Session
from ratscrew.ui.play.end_parts import end_view_of, more_parts, praise_for_the_loser
from ratscrew.ui.play.grown_ups import for_grown_ups
from ratscrew.ui.play.live import LiveGame
from ratscrew.ui.play.offers import Offer, offers_after, way_back


class Ending(EndScreen):
    shared = True

    def __init__(self, session: Session, game: LiveGame, *, from_a_menu: bool):
        super().__init__(motion=game.scene.look.motion, from_a_menu=from_a_menu)
        self._session = session
        self._game = game
        self._offers = offers_after(game, session)
        self._arranger: Arranger | None = None
        self._votes: dict[int, Offer] = {}  # by terminal
        self._record = ""
        self._on_the_second_page: set[int] = set()  # terminals

    @cached_property
    def _view(self) -> EndView:
        """Made at the first frame, by when the game is in the running score."""
        view = end_view_of(self._game, self._session.wins(self._game.setup))
        return view._replace(next_up=next((o.opponent for o in self._offers if o.opponent), None))

    def commands(self, source: int) -> Sequence[Binding]:
        """Every key works on both pages, but the bottom line names only those of its own page."""
        setup = self._game.setup
        enter, *offers = (Binding((o.key,), partial(self._vote, o), o.words) for o in self._offers)
        if self._guest_has_gone:
            enter = Binding(("enter",), lambda _: [Go("host")], "invite again")
            offers = []
        rare = {offer.key for offer in self._offers if offer.explanation}
        first_page = [offer for offer in offers if offer.keys[0] not in rare]
        second_page = [offer for offer in offers if offer.keys[0] in rare]
        if self._game.scene.closest_race and not setup.young:
            first_page.append(Binding(("w",), self._watch, "best race"))
        first_page.append(Binding(("tab",), self._turn_the_page, "more"))
        if source == GUEST:
            first_page.append(self._way_out("q", [DisconnectGuest()], "leave"))
        else:
            # In a tournament, Enter is named for the same thing.
            words = "" if setup.series == "tournament" else setup.series or "menu"
            first_page.append(self._way_out("escape", way_back(setup), words))
            second_page += self._way_out("m", [GoHome()], ""), self._way_out("q", [Quit()], "quit")
        if source not in self._on_the_second_page:
            return [enter, *first_page, *(one._replace(help="") for one in second_page)]
        back = Binding(("escape",), self._turn_the_page, "back")
        return [enter, *second_page, back, *(one._replace(help="") for one in first_page)]

    @property
    def _guest_has_gone(self) -> bool:
        return bool(self._game.guest and not self._game.guest.here)

    def _turn_the_page(self, key: Key) -> None:
        self._on_the_second_page ^= {key.source}

    def _way_out(self, key: str, effects: list[Effect], words: str) -> Binding:
        return Binding((key,), lambda _: for_grown_ups(self._game.setup, lambda: effects), words)

    def on_top(self) -> Effects:
        fanfare = [PlaySound("win")] if self.is_new else []
        super().on_top()
        return [*fanfare, LoadHistory(newest=self._game.setup.game_id), *self._arrange()]

    def _arrange(self) -> list[Effect]:
        """On the ladder, works out the deal that Enter will start while this screen is read."""
        if not (setup := self._offers[0].to_arrange):
            return []
        self._arranger = arranger_for(setup, self._session.world.new_seed())
        return [WorkInSteps(self._arranger.steps())]

    def keys_in_play(self, source: int) -> Collection[str]:
        return self._game.keys_at(source)

    def on_history(self, history: History) -> Effects:
        game = self._game
        told = self._record
        for player in game.local_people:
            name = game.scene.names[player - 1]
            self._record = self._record or record_news(name, history, game.setup.ids[player - 1])
        return [PlaySound("best")] if self._record != told else None

    def on_away(self, away: Away) -> None:
        if self._guest_has_gone:
            self._votes.clear()

    def _vote(self, offer: Offer, key: Key) -> Effects:
        """Takes a choice of what to do next. With a guest, both must choose the same."""
        self._votes[key.source] = offer
        if self._game.guest and self._votes.get(HOST) is not self._votes.get(GUEST):
            return None
        if self._arranger and offer.to_arrange:
            return [Deal(self._arranger.dealt(offer.to_arrange))]
        if offer.for_anybody:
            return offer.effects
        return for_grown_ups(self._game.setup, lambda: offer.effects)

    def _watch(self, _: Key) -> Effects:
        game = self._game
        assert game.scene.closest_race
        # The scene's copy of that slap may have lost its reaction time.
        slap = game.scene.closest_race[1].ruling
        last = max(
            at for at, one in enumerate(game.rulings) if (one.ms, one.move) == (slap.ms, slap.move)
        )
        card = max(at for at in range(last) if game.rulings[at].move == "place")
        return [Watch(game.setup, game.rulings[: last + 1], first=card)]

    def _about_the_other(self, source: int) -> str:
        guest = self._game.guest
        other = HOST if source == GUEST else GUEST
        name = self._game.scene.names[other]
        if self._guest_has_gone:
            return f"{name} has gone"
        if guest and (vote := self._votes.get(other)):
            return f"{name} asks: {vote.words}"
        return f"Waiting for {name}" if guest and self._votes else ""

    @cached_property
    def _praise(self) -> str:
        return praise_for_the_loser(self._game)

    def _seed_words(self, source: int) -> str:
        setup = self._game.setup
        return "" if source == GUEST else seed_words(setup.seed_to_share, jokers=setup.rules.jokers)

    def _second_page(self, source: int) -> EndView:
        setup = self._game.setup
        offers = [] if self._guest_has_gone else self._offers
        explanations = [offer.explanation for offer in offers if offer.explanation]
        if self._seed_words(source):
            flags = f"--seed {setup.seed}{' --jokers' if setup.rules.jokers else ''}"
            explanations.append(f"To deal these cards another day, start with {flags}.")
        parts = more_parts(self._game, self._session.wins(setup), explanations)
        return self._view._replace(parts=parts, opponent=None, next_up=None)

    def end_view(self, source: int) -> EndView:
        game = self._game
        news = [game.unsaved and f"Not saved: {game.unsaved}", self._about_the_other(source)]
        if source in self._on_the_second_page:
            return self._second_page(source)._replace(news=list(filter(None, news)))
        offers = [] if self._guest_has_gone else self._offers
        news += self._praise, *(offer.reason for offer in offers)
        # A record is known only once the history has been read, so its row is kept.
        record = [] if game.setup.helped else [self._record]
        return self._view._replace(
            news=[*record, *filter(None, news)], corner=self._seed_words(source)
        )
