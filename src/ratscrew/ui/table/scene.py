"""Follows a game's rulings, and says what is visible at any moment of game time.

Live play, the replay and the lesson all show their table through this.
"""

from collections.abc import Iterable, Mapping

from ratscrew.engine.cards import CHANCES, Card
from ratscrew.engine.game import PLAYERS
from ratscrew.engine.patterns import spanned
from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.match.timing import HINT, NEVER, SHOW
from ratscrew.profile.keys import label
from ratscrew.text.cells import cut, shorten_names
from ratscrew.text.wording import Remark, challenger_at, deal_name, pattern_in, remark_on, status
from ratscrew.ui.draw.motion import EPSILON, Animation, Kind
from ratscrew.ui.table.sides import left_to_right
from ratscrew.ui.table.visible import Hints, Look, Mood, PlayerView, Slap, TableView

FLASH = 150  # ms
FLASH_GAP = 334  # never more than three a second


class Scene:
    def __init__(
        self,
        setup: Setup,
        look: Look,
        rulings: Iterable[Ruling] = (),
        keys: Mapping[int, tuple[str, ...]] | None = None,
    ):
        keys = keys or {player: setup.keys_of(player) for player in setup.people}
        self.game, self.look, self.sides = setup.game(), look, left_to_right(keys)
        self.names, self._short_names = (
            shorten_names(setup.names, 16),
            shorten_names(setup.names, 10),
        )
        self._setup, self._corner = setup, deal_name(setup)
        self._dealt = sum(map(len, setup.hands))
        self._labels = {p: tuple(map(label, keys.get(p, ()))) for p in PLAYERS}
        self._tags = {player: _tag(setup, player) for player in PLAYERS}
        self._remarks: tuple[Remark, ...] = ()
        self._on_show: Ruling | None = None  # the take or wrong slap since the last card
        self._race: tuple[Ruling, Remark] | None = None  # whose margin may yet be told
        self._slaps: tuple[Slap, ...] = ()
        self._animation: Animation | None = None
        self._flash_at, self._hint_at = -NEVER, NEVER
        self._missed = ""  # the latest pattern in this pile that nobody took
        self._aside = ""  # on the felt, until the next card
        self._delayed: int | None = None  # whose handicapped slap is on its way
        self._burned: Mapping[int, Card] = {}
        self._foreseen: Scene | None = None
        self._table = self._settled()
        for ruling in rulings:
            self.follow(ruling)

    def follow(self, ruling: Ruling) -> None:
        self.game, move = ruling.after, ruling.move
        self._delayed = ruling.player if move == "delay" else None
        if move in ("place", "collect") and ruling.before.matches:
            self._missed = f"Both missed {pattern_in(ruling.before)}"
        if move == "place":
            self._follow_card(ruling)
        elif move in ("slap", "collect"):
            self._follow_slap_or_take(ruling)
        if ruling.margin_ms is not None and self._race:
            race, told = self._race
            self._remarks = tuple(remark for remark in self._remarks if remark is not told)
            self._tell(race, ruling.margin_ms)
            if self._slaps:
                self._slaps += (Slap(ruling.player, ruling.reaction_ms, ruling.margin_ms),)
        elif (remark := self._tell(ruling)) and ruling.won_race:
            self._race = ruling, remark
        foreseen, self._foreseen = self._foreseen, None
        if foreseen and foreseen.game is self.game and foreseen._remarks is self._remarks:
            self._table = foreseen._table
        else:
            self._table = self._settled()

    def _follow_card(self, ruling: Ruling) -> None:
        self._on_show, self._slaps, self._aside = None, (), ""
        self._hint_at = ruling.ms + HINT if self._setup.hints and self.game.matches else NEVER
        used_a_chance = ruling.before.chances and self.game.pile[-1].rank not in CHANCES
        self._animate("chance" if used_a_chance else None, ruling.player, ruling.ms)

    def _follow_slap_or_take(self, ruling: Ruling) -> None:
        self._on_show, ms, player = ruling, ruling.ms, ruling.player
        if ruling.move == "slap" and self.look.motion and ms >= self._flash_at + FLASH_GAP:
            self._flash_at = ms
        if take := ruling.take:
            self._aside, self._missed, self._hint_at, self._burned = (
                self._missed,
                "",
                NEVER,
                {},
            )
            if self._aside:
                self.say(Remark(self._aside, "gold"))
            self._slaps = (Slap(player, ruling.reaction_ms),) * ruling.won_race
            self._animate("slap" if ruling.won_race else "collect", take.player, ms)
        else:
            if ruling.burned:
                self._burned = {**self._burned, player: ruling.burned[-1]}
            self._animate("burn" if ruling.burned else None, player, ms)

    def _animate(self, kind: Kind | None, player: int, ms: float) -> None:
        self._animation = Animation(kind, player, ms) if kind and self.look.motion else None

    def after(self, ruling: Ruling) -> "Scene":
        """A card that may come next. Its table is kept, in case it does."""
        scene = object.__new__(Scene)
        scene.__dict__.update(self.__dict__)
        scene.follow(ruling)
        self._foreseen = scene
        return scene

    def settle(self) -> None:
        """Take the last slap or taken pile off show."""
        self._on_show = self._animation = None

    def say(self, remark: Remark) -> None:
        self._remarks = (*self._remarks[-2:], remark)

    def cheer(self, news: str) -> None:
        """Just under the remark on the slap."""
        self._remarks = (*self._remarks[-2:-1], Remark(news, "bold gold"), *self._remarks[-1:])
        self._aside = news
        self._table = self._settled()

    def warn(self, notice: str) -> None:
        self.say(Remark(notice, "bold red", cut(notice, 76)))
        self._slaps = ()  # their bars would leave no row for it
        self._table = self._settled()

    def changes_at(self, ms: float) -> float:
        """When the table will next look different, if nothing else happens."""
        moments = [self._hint_at, self._animation.changes_at(ms) if self._animation else NEVER]
        if ruling := self._on_show:
            moments += self._flash_at + FLASH, ruling.ms + _time_on_show(ruling), ruling.ms + SHOW
        return min((moment for moment in moments if moment > ms + EPSILON), default=NEVER)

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
        view, ruling = self._table._replace(hints=hints), self._on_show
        if cover:
            return view._replace(pile=(), cover=cover, race=(), chances=(0, 0))
        if self._animation and not (linger and ruling and ruling.take):
            view = view._replace(moment=self._animation.at(ms))
        ms += EPSILON
        if ruling and (linger or ms < ruling.ms + SHOW):
            view = self._showing(view, ruling, ms)
        if ms >= self._hint_at:
            name, picked = self.game.matches[0].upper(), spanned(self.game.matches, self.game.pile)
            view = view._replace(picked=picked, shout=f"{name}!", shout_paper="on_hint")
        if blocked:
            warned = (
                p._replace(warning="LIFT YOUR HAND") if p.player in blocked and not p.warning else p
                for p in view.players
            )
            view = view._replace(players=tuple(warned))
        return view

    def _settled(self) -> TableView:
        """The table with nothing on show and nothing moving."""
        game, placer = self.game, self.game.placer
        told = status(game, self.names)
        brief = told if self.names == self._short_names else status(game, self._short_names)
        given = 0 if game.chances is None else CHANCES[game.pile[challenger_at(game.pile)].rank]
        piles = game.rules.piles
        return TableView(
            (self._player(self.sides[0], placer), self._player(self.sides[1], placer)),
            self._dealt, game.rules, self._corner, (),
            Remark(told, f"p{placer}" if placer else "", brief), game.pile, game.burned,
            None if piles is None or game.winner else piles - game.piles_taken,
            remarks=self._remarks, race=self._slaps, aside=self._aside,
            chances=(game.chances or 0, given), four_color=self.look.four_color,
        )  # fmt: skip

    def _player(self, player: int, placer: int | None) -> PlayerView:
        warning = "BARRED" if player in self.game.barred else "SLAP…" * (player == self._delayed)
        cpu = self._setup.cpu if player == 2 else None
        return PlayerView(
            player, self.names[player - 1], self._short_names[player - 1], self._tags[player],
            self._labels[player], len(self.game.hand(player)), player == placer, warning,
            cpu and (cpu, "calm"), self._burned.get(player),
        )  # fmt: skip

    def _showing(self, view: TableView, ruling: Ruling, ms: float) -> TableView:
        shout, paper = self._shout(ruling)
        slapped = ruling.move == "slap" and ms < ruling.ms + _time_on_show(ruling)
        hands = tuple(slap.player for slap in self._slaps) or (ruling.player,) * slapped
        players = (
            p._replace(face=p.face and (p.face[0], _mood(ruling, p.player))) for p in view.players
        )
        view = view._replace(
            players=tuple(players), shout=shout, shout_paper=paper, hands=hands,
            flash=ruling.ms <= self._flash_at > ms - FLASH,
        )  # fmt: skip
        if not ruling.take:
            return view
        before = ruling.before
        return view._replace(
            pile=before.pile, burned=before.burned, picked=_picked(ruling), taken=True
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


def _time_on_show(slap: Ruling) -> float:
    """Of its hand. One that won nothing soon leaves the cards clear."""
    return SHOW if slap.take else 2 * FLASH


def _mood(ruling: Ruling, player: int) -> Mood:
    if ruling.wrong_slap:
        return "sour" if ruling.player == player else "smug"
    return "smug" if ruling.player == player else "startled" if ruling.won_race else "sour"
