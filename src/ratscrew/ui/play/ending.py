"""The end screen, and the rematches that it offers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ratscrew.engine.game import counts
from ratscrew.engine.rules import amend
from ratscrew.match.cpu import Rival
from ratscrew.match.handicap import GAMES_POOLED, offer
from ratscrew.match.setup import Setup
from ratscrew.match.tally import Tally
from ratscrew.match.timing import NEVER
from ratscrew.profile.history import History
from ratscrew.profile.keys import label
from ratscrew.profile.records import new_bests, records_of
from ratscrew.text.cells import Frame, shorten_names
from ratscrew.text.records import record_words
from ratscrew.text.wording import deal_name, remark_on
from ratscrew.ui.draw.motion import Animation
from ratscrew.ui.kit.effects import Deal, Effects, LoadHistory, Play, Record, Save
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.guest import GUEST, HOST
from ratscrew.ui.kit.screen import Binding, hints_of
from ratscrew.ui.kit.session import Session
from ratscrew.ui.play.ending_view import EndingFrame, Outcome
from ratscrew.ui.play.live import LiveGame
from ratscrew.ui.play.pause import GameMenu, ways_out
from ratscrew.ui.table.visible import Viewer

KEYS_IGNORED = 1000  # ms; the players are still slapping


class Ending(GameMenu):
    def __init__(self, session: Session, game: LiveGame):
        super().__init__(game)
        self._session = session
        setup, tally, winner = game.setup, Tally(game.rulings), game.scene.game.winner
        assert winner
        pair = session.between(setup)
        tallies = [*(Tally(played.rulings) for played in pair[-GAMES_POOLED:-1]), tally]
        take = next(ruling for ruling in reversed(game.rulings) if ruling.take)
        if isinstance(rival := game.match.seats[2], Rival):
            setup = replace(setup, rival_ms=round(rival.level.slap_ms, 1))
        games = (setup.game(), *(ruling.after for ruling in game.rulings))
        self._outcome = Outcome(
            setup.names, game.scene.sides, winner, tally.scores, {},
            deal_name(setup), setup.rival_ms, remark_on(take, game.scene.names), game.unsaved,
            list(map(counts, games)),
            four_color=session.look.four_color,
        )  # fmt: skip
        self._cascade: Animation | None = None
        self._wishes: dict[int, _Rematch] = {}  # by terminal
        self._offers = _rematches(session, setup, tallies, winner)
        self._listens_at = NEVER

    @property
    def due(self) -> float:
        moves_at = self._cascade.changes_at(self.now) if self._cascade else NEVER
        return min(moves_at, self._listens_at if self.now < self._listens_at else NEVER)

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        return [row for rows in self._rows(source) for row in rows if self.now >= self._listens_at]

    def _rows(self, source: int) -> list[list[Binding]]:
        deal, swap, *more = (
            Binding((o.key,), partial(self._wish, o), o.terms) for o in self._offers
        )
        return [[deal, swap], *([binding] for binding in more), ways_out(source, "q", "escape")]

    def _wish(self, rematch: "_Rematch", key: Key) -> Effects:
        """With a guest, both must choose the same."""
        self._wishes[key.source] = rematch
        agreed = not self._game.guest or self._wishes.get(HOST) is self._wishes.get(GUEST)
        return rematch.effects if agreed else None

    def on_away(self) -> Effects:
        if self._game.guest and not self._game.guest.here:
            self._wishes.clear()
        return None

    def _about_the_other(self, source: int) -> list[str]:
        guest, other = self._game.guest, GUEST - source
        name = self._game.scene.names[other]
        if guest and not guest.here:
            return [f"{name} has gone"]
        if guest and (wish := self._wishes.get(other)):
            return [f"{name} asks: {label(wish.key)}, {wish.terms}"]
        return [f"Waiting for {name}"] * bool(guest and self._wishes)

    def on_top(self) -> Effects:
        self._listens_at = self.now + KEYS_IGNORED
        super().on_top()
        # Only now, since this win has been added to the running score.
        self._outcome = self._outcome._replace(series=self._session.wins(self._game.setup))
        if self._game.scene.look.motion:
            self._cascade = Animation("win", self._outcome.winner, self.now)
        # The first is one more try at any moves that did not fit on the disk.
        return [Record(()), Play("win"), LoadHistory(self._find_bests)]

    def _find_bests(self, history: History) -> Effects:
        news = []
        for name, shown in zip(self._game.local_names, self._game.scene.names, strict=False):
            records = records_of(history, name)._asdict()
            bests = {best: records[best] for best in new_bests(history, name, self._game.path)}
            news += [f"New best for {shown}: {', '.join(record_words(bests))}!"] * bool(bests)
        self._outcome = self._outcome._replace(news=news)
        return [Play("best")] if news else None

    def view(self, viewer: Viewer) -> Frame:
        outcome = self._outcome._replace(
            unsaved=self._game.unsaved,
            offers=[hints_of(rows) for rows in self._rows(viewer.source)],
            news=[*self._outcome.news, *self._about_the_other(viewer.source)],
            listening=self.now >= self._listens_at,
            moment=self._cascade and self._cascade.at(self.now),
        )
        return EndingFrame(outcome, viewer)


class _Rematch(NamedTuple):
    key: str
    terms: str
    effects: Effects


def _rematches(
    session: Session, setup: Setup, tallies: Sequence[Tally], winner: int
) -> list[_Rematch]:
    fresh = setup.redealt(session.new_seed())
    offers = [
        _Rematch("enter", "new deal", [Deal(fresh)]),
        _Rematch("d", "hands swapped", [Deal(replace(setup, hands=setup.hands[::-1]))]),
    ]
    if handicap := offer(setup, tallies):
        slowed = shorten_names(setup.names, 10)[handicap.index(max(handicap))]
        terms = f"handicap {slowed} {max(handicap)} ms" if max(handicap) else "no handicap"
        save = Save(lambda s: s.with_handicap(setup.people_names, setup.cpu, handicap or (0, 0)))
        # Names that only a flag gave are not remembered, and so neither is their handicap.
        saves = [save] if session.keeps_score(setup) or not session.flags.names else []
        offers.append(
            _Rematch("h", f"rematch, {terms}", [*saves, Deal(replace(fresh, handicap=handicap))])
        )
    if tallies[-1].scores[winner].slapped_blind and setup.rules.penalty != "burn-3":
        strict = replace(fresh, rules=amend(setup.rules, penalty="burn-3"))
        save = Save(lambda s: s._replace(rules=amend(s.rules, penalty="burn-3")))
        offers.append(_Rematch("b", "rematch, burn-3: blind slaps lose", [save, Deal(strict)]))
    return offers
