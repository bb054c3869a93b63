"""Follows a game's rulings, and says what is visible at any moment of game time.

Live play, the replay and the lesson all show their table through this.
"""

from collections.abc import Iterable, Mapping
from copy import copy

from ratscrew.engine.game import PLAYERS
from ratscrew.engine.patterns import spanned
from ratscrew.match.keys import label
from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.match.timing import HINT, NEVER, SHOW
from ratscrew.text.cells import cut, told_apart
from ratscrew.text.wording import Remark, challenger_at, deal_name, pattern_in, remark_on, status
from ratscrew.views.sides import left_to_right
from ratscrew.views.visible import Hints, PlayerView, TableView

FLASH = 150  # ms
EPSILON = 0.001  # so that rounding never leaves a moment just out of reach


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
        self.names = told_apart(setup.names, 16)
        self._short_names = told_apart(setup.names, 10)
        self.sides = left_to_right(keys)
        self._labels = {p: tuple(map(label, keys.get(p, ()))) for p in PLAYERS}
        self._tags = {player: _tag(setup, player) for player in PLAYERS}
        self._remarks: tuple[Remark, ...] = ()
        self._on_show: Ruling | None = None  # the take or wrong slap since the last card
        self._race: tuple[Ruling, Remark] | None = None  # whose margin may yet be told
        self._hints, self._hint_at = setup.hints, NEVER
        self._missed = ""  # the latest pattern in this pile that nobody took
        self._delayed: int | None = None  # whose handicapped slap is on its way
        for ruling in rulings:
            self.follow(ruling)

    def follow(self, ruling: Ruling) -> None:
        self.game = ruling.after
        if ruling.move in ("place", "collect") and ruling.before.matches:
            self._missed = pattern_in(ruling.before)
        if ruling.take and self._missed:
            self.say(Remark(f"Both missed {self._missed}", "gold"))
            self._missed = ""
        if ruling.move == "place" or ruling.take:
            self._hint_at = ruling.ms + HINT if self._hints and self.game.matches else NEVER
        self._delayed = ruling.player if ruling.move == "delay" else None
        if ruling.move not in ("late", "delay"):
            self._on_show = None if ruling.move == "place" else ruling
        if ruling.margin_ms is not None and self._race:
            race, told = self._race
            self._remarks = tuple(remark for remark in self._remarks if remark is not told)
            self._tell(race, ruling.margin_ms)
        elif (remark := self._tell(ruling)) and ruling.won_race:
            self._race = ruling, remark

    def after(self, ruling: Ruling) -> "Scene":
        scene = copy(self)
        scene.follow(ruling)
        return scene

    def settle(self) -> None:
        """Take the last slap or taken pile off show."""
        self._on_show = None

    def say(self, remark: Remark) -> None:
        self._remarks = (*self._remarks[-2:], remark)

    def warn(self, notice: str) -> None:
        self.say(Remark(notice, "bold red", cut(notice, 76)))

    def changes_at(self, ms: float) -> float:
        """When the table will next look different, if nothing else happens."""
        hint_at = self._hint_at if self._hint_at > ms + EPSILON else NEVER
        if self._on_show:
            for moment in (self._on_show.ms + FLASH, self._on_show.ms + SHOW):
                if moment > ms + EPSILON:
                    return min(moment, hint_at)
        return hint_at

    def view(
        self,
        ms: float,
        hints: Hints,
        *,
        blocked: Iterable[int] = (),
        cover: tuple[str, ...] = (),
        linger: bool = False,
    ) -> TableView:
        """`linger` keeps a taken pile on show until the next card."""
        game = shown = self.game
        ruling, shout, paper, flash = self._on_show, "", "", False
        picked: tuple[int, ...] = ()
        if ruling and not cover and (linger or ms + EPSILON < ruling.ms + SHOW):
            shout, paper = self._shout(ruling)
            flash = ruling.move == "slap" and ms + EPSILON < ruling.ms + FLASH
            if ruling.take:
                shown, picked = ruling.before, _picked(ruling)
        if ms + EPSILON >= self._hint_at and not cover:
            picked = spanned(game.matches, game.pile)
            shout, paper = f"{game.matches[0].upper()}!", "on_hint"
        placer, (left, right) = game.placer, self.sides
        players = self._player(left, placer, blocked), self._player(right, placer, blocked)
        piles, style = game.rules.piles, f"p{placer}" if placer else ""
        told = status(game, self.names)
        brief = told if self.names == self._short_names else status(game, self._short_names)
        return TableView(
            players,
            self._dealt,
            game.rules,
            self._corner,
            None if piles is None or game.winner else piles - game.piles_taken,
            () if cover else shown.pile,
            shown.burned,
            picked,
            shown is not game,
            shout,
            paper,
            flash,
            Remark(told, style, brief),
            self._remarks,
            hints,
            cover,
        )

    def _player(self, player: int, placer: int | None, blocked: Iterable[int]) -> PlayerView:
        warning = "LIFT YOUR HAND" if player in blocked else ""
        warning = "SLAP…" if player == self._delayed else warning
        return PlayerView(
            player,
            self.names[player - 1],
            self._short_names[player - 1],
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

    def _shout(self, ruling: Ruling) -> tuple[str, str]:
        player, paper = ruling.player, "on_burn"
        if take := ruling.take:
            word = {"slap": "SLAP!", "forfeit": "FORFEIT"}.get(take.by or "", "PILE")
            shout, player = f"{word} +{take.cards}", take.player
            paper = paper if ruling.wrong_slap else f"on_p{player}"
        elif ruling.burned:
            shout = f"BURN! -{len(ruling.burned)}"
        else:
            shout = "BARRED!" if ruling.events else "MISS"
        return f"◀◀◀ {shout}" if player == self.sides[0] else f"{shout} ▶▶▶", paper


def _tag(setup: Setup, player: int) -> str:
    handicap = setup.handicap[player - 1]
    level = "auto" * (player in setup.auto_place) if player in setup.people else setup.cpu
    return f"{level} {f'+{handicap} ms' if handicap else ''}".strip()


def _picked(take: Ruling) -> tuple[int, ...]:
    game = take.before
    if take.won_race:
        return spanned(game.matches, game.pile)
    return (
        (challenger_at(game.pile),) if take.move == "collect" and game.chances is not None else ()
    )
