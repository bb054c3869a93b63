"""One game after another, with the end screen and its rematches between them."""

from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path

from ratscrew.engine.cards import deal
from ratscrew.engine.rules import amend
from ratscrew.match.levels import RIVAL
from ratscrew.match.setup import Setup, new_seed
from ratscrew.match.tally import Tally
from ratscrew.storage.recorder import Recorder
from ratscrew.ui.screens.menus import choose
from ratscrew.ui.screens.play import LiveGame
from ratscrew.ui.terminal.console import Console
from ratscrew.ui.terminal.tty import now
from ratscrew.ui.text import cut
from ratscrew.ui.views.ending import Result, ending_page
from ratscrew.ui.views.sight import Hints
from ratscrew.ui.wording import deal_name

DEAF = 1000  # ms in which the end screen takes no key: the players are still slapping


class Series:
    def __init__(self) -> None:
        self.games: list[LiveGame] = []

    @property
    def wins(self) -> Counter[int]:
        return Counter(winner for game in self.games if (winner := game.scene.game.winner))

    def play(
        self, console: Console, game: LiveGame, *, record: Path | None = None, paused: bool = False
    ) -> None:
        while True:
            self.games.append(game)
            try:
                won = game.play(console, paused=paused)
            finally:
                game.recorder.close()
            if not (won and (setup := self._offer_rematch(console, game))):
                return
            game, paused = LiveGame(setup, Recorder(setup, record)), False

    def _offer_rematch(self, console: Console, game: LiveGame) -> Setup | None:
        setup, tally, winner = game.setup, Tally(game.rulings), game.scene.game.winner
        assert winner
        if setup.cpu == RIVAL:
            setup = replace(setup, rival_ms=round(game.match.cpus[0].level.slap_ms, 1))
        offers, rematches = rematches_after(setup, tally, winner)
        result = Result(
            setup.names, game.scene.sides, winner, tally.scores, self.wins, deal_name(setup),
            setup.rival_ms,
        )  # fmt: skip
        view = partial(ending_page, result=result, offers=offers)
        until = now() + DEAF
        while console.next(partial(view, listening=False), until).at < until:
            pass
        choices = (*rematches, "q", "escape")
        return rematches.get(choose(console, partial(view, listening=True), choices, game.moves))


def rematches_after(
    setup: Setup, tally: Tally, winner: int
) -> tuple[list[Hints], dict[str, Setup]]:
    """What to offer, and the set-up that each key leads to."""
    seed = new_seed()
    fresh = replace(setup, seed=seed, hands=deal(seed))
    offers: list[Hints] = [(("Enter", "new deal"), ("D", "hands swapped"), ("Q", "quit"))]
    rematches = {"enter": fresh, "d": replace(setup, hands=setup.hands[::-1])}
    handicap = tally.even_handicap(setup.handicap)
    if tally.race_leader in setup.people and handicap != setup.handicap:
        slowed = cut(setup.names[handicap.index(max(handicap))], 10)
        terms = f"handicap {slowed} {max(handicap)} ms" if max(handicap) else "no handicap"
        offers.append((("H", f"rematch, {terms}"),))
        rematches["h"] = replace(fresh, handicap=handicap)
    if tally.scores[winner].slapped_blind and setup.rules.penalty != "burn-3":
        offers.append((("B", "rematch, burn-3: blind slaps lose"),))
        rematches["b"] = replace(fresh, rules=amend(setup.rules, penalty="burn-3"))
    return offers, rematches
