"""The end screen, and the rematches that it offers."""

from collections.abc import Sequence
from dataclasses import replace

from ratscrew.engine.cards import deal
from ratscrew.engine.rules import amend
from ratscrew.match.cpu import Rival
from ratscrew.match.setup import Setup
from ratscrew.match.tally import Tally
from ratscrew.match.timing import NEVER
from ratscrew.screens.effects import Deal, Effects, Quit
from ratscrew.screens.live import LiveGame
from ratscrew.screens.pause import GameMenu
from ratscrew.screens.screen import Binding, hints_of
from ratscrew.screens.visit import Visit
from ratscrew.text.cells import Line, Size, cut
from ratscrew.text.wording import deal_name
from ratscrew.views.ending import Outcome, ending_page

KEYS_IGNORED = 1000  # ms; the players are still slapping


class Ending(GameMenu):
    def __init__(self, visit: Visit, game: LiveGame):
        super().__init__(game)
        setup, tally, winner = game.setup, Tally(game.rulings), game.scene.game.winner
        assert winner
        if isinstance(rival := game.match.seats[2], Rival):
            setup = replace(setup, rival_ms=round(rival.level.slap_ms, 1))
        self._outcome = Outcome(
            setup.names, game.scene.sides, winner, tally.scores, visit.wins, deal_name(setup),
            setup.rival_ms,
        )  # fmt: skip
        self._rows = _offers(setup, tally, winner, visit.new_seed())
        self._listens_at = NEVER

    @property
    def due(self) -> float:
        return self._listens_at if self.now < self._listens_at else NEVER

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        return [row for rows in self._rows for row in rows if self.now >= self._listens_at]

    def on_top(self) -> Effects:
        self._listens_at = self.now + KEYS_IGNORED
        return super().on_top()

    def draw(self, size: Size) -> list[Line]:
        offers = [hints_of(rows) for rows in self._rows]
        return ending_page(size, self._outcome, offers, self.now >= self._listens_at)


def _offers(setup: Setup, tally: Tally, winner: int, seed: int) -> list[list[Binding]]:
    def rematch(key: str, terms: str, chosen: Setup) -> Binding:
        return Binding((key,), lambda _: [Deal(chosen)], terms)

    fresh = replace(setup, seed=seed, hands=deal(seed))
    rows = [
        [
            rematch("enter", "new deal", fresh),
            rematch("d", "hands swapped", replace(setup, hands=setup.hands[::-1])),
            Binding(("q", "escape"), lambda _: [Quit()], "quit"),
        ]
    ]
    handicap = tally.even_handicap(setup.handicap)
    if tally.race_leader in setup.people and handicap != setup.handicap:
        slowed = cut(setup.names[handicap.index(max(handicap))], 10)
        terms = f"handicap {slowed} {max(handicap)} ms" if max(handicap) else "no handicap"
        rows.append([rematch("h", f"rematch, {terms}", replace(fresh, handicap=handicap))])
    if tally.scores[winner].slapped_blind and setup.rules.penalty != "burn-3":
        strict = replace(fresh, rules=amend(setup.rules, penalty="burn-3"))
        rows.append([rematch("b", "rematch, burn-3: blind slaps lose", strict)])
    return rows
