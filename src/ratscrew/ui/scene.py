"""Follows a game's rulings, and says what is visible at any moment of game time.

Live play, the replay and the lesson all show their table through this.
"""

from collections.abc import Iterable, Mapping

from ratscrew.engine.game import PLAYERS
from ratscrew.engine.patterns import spanned
from ratscrew.match.keys import label
from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.match.timing import NEVER, SHOW
from ratscrew.ui.sides import left_to_right
from ratscrew.ui.text import cut
from ratscrew.ui.views.sight import Hints, Seat, Sight
from ratscrew.ui.wording import Remark, challenger_at, deal_name, remark_on, status

FLASH = 150  # ms


class Scene:
    def __init__(
        self,
        setup: Setup,
        rulings: Iterable[Ruling] = (),
        keys: Mapping[int, tuple[str, ...]] | None = None,
    ):
        keys = keys or {player: setup.keys_of(player) for player in setup.people}
        self.game = setup.game()
        self._dealt, self._corner = sum(map(len, setup.hands)), deal_name(setup)
        self.names = cut(setup.names[0], 16), cut(setup.names[1], 16)
        self._short_names = cut(setup.names[0], 10), cut(setup.names[1], 10)
        self.sides = left_to_right(keys)
        self._labels = {p: tuple(map(label, keys.get(p, ()))) for p in PLAYERS}
        self._tags = {player: _tag(setup, player) for player in PLAYERS}
        self._remarks: tuple[Remark, ...] = ()
        self._blow: Ruling | None = None  # the take or wrong slap since the last card
        self._race: tuple[Ruling, Remark] | None = None  # whose margin may yet be told
        for ruling in rulings:
            self.follow(ruling)

    def follow(self, ruling: Ruling) -> None:
        self.game = ruling.after
        if ruling.move != "late":
            self._blow = None if ruling.move == "place" else ruling
        if ruling.margin_ms is not None and self._race:
            race, told = self._race
            self._remarks = tuple(remark for remark in self._remarks if remark is not told)
            self._tell(race, ruling.margin_ms)
        elif (remark := self._tell(ruling)) and ruling.won_race:
            self._race = ruling, remark

    def settle(self) -> None:
        """Take the last slap or taken pile off show."""
        self._blow = None

    def say(self, remark: Remark) -> None:
        self._remarks = (*self._remarks[-2:], remark)

    def changes_at(self, ms: float) -> float:
        """When the table will next look different, if nothing else happens."""
        if self._blow:
            for moment in (self._blow.ms + FLASH, self._blow.ms + SHOW):
                if moment > ms:
                    return moment
        return NEVER

    def changes_in(self, ms: float) -> float:
        """How long until then. Never so little that rounding could make a loop spin."""
        return max(0.01, self.changes_at(ms) - ms)

    def sight(
        self,
        ms: float,
        hints: Hints,
        *,
        leaning: Iterable[int] = (),
        cover: tuple[str, ...] = (),
        linger: bool = False,
    ) -> Sight:
        """`linger` keeps a taken pile on show until the next card."""
        game = shown = self.game
        blow, shout, paper, flash = self._blow, "", "", False
        picked: tuple[int, ...] = ()
        if blow and not cover and (linger or ms < blow.ms + SHOW):
            shout, paper = self._shout(blow)
            flash = blow.move == "slap" and ms < blow.ms + FLASH
            if blow.take:
                shown, picked = blow.before, _picked(blow)
        placer, (left, right) = game.placer, self.sides
        seats = self._seat(left, placer, leaning), self._seat(right, placer, leaning)
        piles, style = game.rules.piles, f"p{placer}" if placer else ""
        told = status(game, self.names)
        brief = told if self.names == self._short_names else status(game, self._short_names)
        return Sight(
            seats,
            self._dealt,
            game.rules,
            self._corner,
            None if piles is None or game.winner else piles - game.piles_taken,
            () if cover else shown.pile,
            shown.burned,
            picked,
            shout,
            paper,
            flash,
            Remark(told, style, brief),
            self._remarks,
            hints,
            cover,
        )

    def _seat(self, player: int, placer: int | None, leaning: Iterable[int]) -> Seat:
        warning = "LIFT YOUR HAND" if player in leaning else ""
        return Seat(
            player,
            self.names[player - 1],
            self._tags[player],
            self._labels[player],
            len(self.game.hand(player)),
            player == placer,
            "BARRED" if player in self.game.barred else warning,
        )

    def _tell(self, ruling: Ruling, margin_ms: float | None = None) -> Remark | None:
        remark = remark_on(ruling, self.names, margin_ms)
        if remark and (short := remark_on(ruling, self._short_names, margin_ms)):
            remark = remark._replace(brief=short.brief or short.text)
            self.say(remark)
        return remark

    def _shout(self, blow: Ruling) -> tuple[str, str]:
        player, paper = blow.player, "on_burn"
        if take := blow.take:
            word = {"slap": "SLAP!", "forfeit": "FORFEIT"}.get(take.by or "", "PILE")
            shout, player = f"{word} +{take.cards}", take.player
            paper = paper if blow.wrong_slap else f"on_p{player}"
        elif blow.burned:
            shout = f"BURN! -{len(blow.burned)}"
        else:
            shout = "BARRED!" if blow.events else "MISS"
        return f"◀◀◀ {shout}" if player == self.sides[0] else f"{shout} ▶▶▶", paper


def _tag(setup: Setup, player: int) -> str:
    level = "" if player in setup.people else setup.cpu
    handicap = setup.handicap[player - 1]
    return f"{level} {f'+{handicap} ms' if handicap else ''}".strip()


def _picked(take: Ruling) -> tuple[int, ...]:
    game = take.before
    if take.won_race:
        return spanned(game.matches, game.pile)
    return (
        (challenger_at(game.pile),) if take.move == "collect" and game.chances is not None else ()
    )
