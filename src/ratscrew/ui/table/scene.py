"""Follows a game's rulings, and says what is visible at any moment of game time.

Live play, the replay and the lesson all show their table through this.

Theory of operation
-------------------
`follow` takes each ruling, and works out the still table: what is left once all motion has ended.
`view` lays over that whatever depends on the time: the clock, an animation, a slap that is still on
show, a hint. `changes_at` says when the view will next differ, so that the program can sleep.
"""

import copy
from collections import Counter
from collections.abc import Iterable, Mapping

from ratscrew.engine.cards import CHANCES
from ratscrew.engine.game import other
from ratscrew.engine.patterns import matching
from ratscrew.match.rulings import Ruling, Topic, resting_after, topics_of
from ratscrew.match.setup import Setup
from ratscrew.match.timing import HINT, NEVER, SHOW
from ratscrew.profile.keys import label
from ratscrew.text.cells import shorten_names
from ratscrew.text.styles import BOLD, GOLD, bold
from ratscrew.text.wording import clock_time, patterns_named
from ratscrew.ui.draw.look import Look
from ratscrew.ui.draw.motion import EPSILON, Animation, Kind
from ratscrew.ui.kit.hints import Hints
from ratscrew.ui.table.commentary import (
    Slap,
    challenger_at,
    hint_words,
    race_result,
    result_of,
    status,
    stopped_challenge,
)
from ratscrew.ui.table.sides import left_to_right
from ratscrew.ui.table.view import Clock, Cover, Mood, PlayerView, Remark, Result, TableView

LONGEST_NAME = 14  # cells
EXPLAINED = 4  # times, for each topic
URGENT = 10_000  # ms left
WRONG_HAND_STAYS = 300  # ms
RESULT_STAYS = 1800  # ms in which a result stays large, after a quick lead
HURRIED_SWEEP = 200  # ms before a quick lead, in which the pile flies to its winner
# Nothing may flash more than three times a second, however fast the game is played.
LIGHT_STAYS = 170  # ms
HANDS_APART = 334  # ms


class Scene:
    """What an onlooker has seen of one game so far."""

    def __init__(
        self,
        setup: Setup,
        look: Look,
        rulings: Iterable[Ruling] = (),
        keys: Mapping[int, tuple[str, ...]] | None = None,
    ):
        keys = keys or {player: setup.keys_of(player) for player in setup.people}
        # Fixed for the whole game.
        self.look = look
        self.sides = left_to_right(keys)
        self.names = shorten_names(setup.names, LONGEST_NAME)
        self._setup = setup
        self._keys = {player: _key_hints(setup, player, keys) for player in self.sides}
        # The game as it stands.
        self.game = setup.game()
        self.closest_race: tuple[Slap, Slap] | None = None
        self._time_limit = setup.time_limit()
        self._delays = setup.delays()
        self._resting = frozenset[int]()
        self._met: Counter[Topic] | None = None  # by a newcomer; None if there is none
        self._delayed: int | None = None  # whose handicapped slap is on its way
        self._missed = ""  # the latest pattern in this pile that nobody took
        # What has happened since the last card.
        self._on_show: Ruling | None = None  # a take or a wrong slap
        self.lead_at = NEVER  # when the next card will land, if that is known
        self._result: Result | None = None
        self._result_stays_until = -NEVER
        self._race_winner: Slap | None = None  # until the slower slap has come
        self._hands: tuple[int, ...] = ()
        self._hand_at = -NEVER
        self._animation: Animation | None = None
        self._hint_at = NEVER
        self._aside = ""
        # Whose panel was lit before the last change of turn, and when that was.
        self._lit_before = self.game.placer
        self._lit_at = -NEVER
        # What is ready to draw.
        self._drawn_ahead: Scene | None = None
        self._table = self._still_table()
        for ruling in rulings:
            self.follow(ruling)

    def follow(self, ruling: Ruling) -> None:
        self._follow_turn(ruling)
        self.game = ruling.after
        move = ruling.move
        if self._met is not None and (topics := topics_of(ruling)):
            self._met = self._met + Counter(topics)  # not +=, which a copy would share
        if self._setup.anybody_can_rest:
            self._resting = resting_after(ruling, self._resting)
        if move not in ("time", "finish"):
            self._delayed = ruling.player if move == "delay" else None
        if move in ("place", "collect") and ruling.before.matches:
            self._missed = patterns_named(ruling.before.matches[:1], ruling.before.pile)
        if move == "place":
            self._follow_card(ruling)
        elif ruling.take:
            self._follow_take(ruling)
        elif ruling.wrong_slap:
            self._follow_wrong_slap(ruling)
        elif move == "late":
            self._follow_late_slap(ruling)
        self._delays.follow(ruling)
        if self._time_limit:
            self._time_limit.follow(ruling)
        ahead = self._drawn_ahead
        self._drawn_ahead = None
        self._table = ahead._table if ahead and ahead.game is self.game else self._still_table()

    def _follow_turn(self, ruling: Ruling) -> None:
        placer = self.game.placer
        if ruling.after.placer != placer and ruling.ms >= self._lit_at:
            self._lit_before = placer
            self._lit_at = max(ruling.ms, self._lit_at + LIGHT_STAYS)

    def _follow_card(self, ruling: Ruling) -> None:
        if (take := self._on_show) and take.take and ruling.ms < take.ms + SHOW:
            self._result_stays_until = take.ms + RESULT_STAYS
        self._on_show = None
        self._hands = ()
        self._aside = ""
        self._hint_at = ruling.ms + HINT if self._setup.hints and self.game.matches else NEVER
        used_a_chance = ruling.before.chances and self.game.pile[-1].rank not in CHANCES
        self._animate("chance" if used_a_chance else None, ruling.player, ruling.ms)
        if ruling.before.chances and self.game.chances is None:
            self._result = stopped_challenge(ruling.player, self.names)
        elif self._result and self._result.fresh:
            self._result = self._result._replace(fresh=False)

    def _follow_take(self, ruling: Ruling) -> None:
        assert ruling.take
        self._on_show = ruling
        self._hint_at = NEVER
        self._aside = f"Both missed: {self._missed}" if self._missed else ""
        self._missed = ""
        self._hands = ()
        self._race_winner = None
        self._animate("slap" if ruling.won_race else "collect", ruling.take.player, ruling.ms)
        if ruling.won_race:
            self._race_winner = Slap(ruling, self._delays.of(ruling.player))
            self._hands = (ruling.player,)
            self._result = race_result(self._race_winner, None, self.names)
        else:
            self._result = result_of(ruling, self.names)

    def _follow_wrong_slap(self, ruling: Ruling) -> None:
        self._on_show = ruling
        self._result = result_of(
            ruling, self.names, self._to_explain, self._setup.miss_costs_a_slap
        )
        if ruling.ms >= self._hand_at + HANDS_APART:
            self._hands = (ruling.player,)
            self._hand_at = ruling.ms
        self._animate("burn" if ruling.burned else None, ruling.player, ruling.ms)

    def _follow_late_slap(self, ruling: Ruling) -> None:
        winner = self._race_winner
        if ruling.margin_ms is None or winner is None:
            if not (self._on_show and self._on_show.take):
                self._result = result_of(ruling, self.names)
            return
        loser = Slap(ruling, self._delays.of(ruling.player))
        on_show = self._on_show is winner.ruling
        self._result = race_result(winner, loser, self.names)._replace(fresh=on_show)
        if on_show:
            self._hands += (ruling.player,)
        closest = self.closest_race
        if closest is None or ruling.margin_ms < (closest[1].ruling.margin_ms or 0):
            self.closest_race = winner, loser

    def _animate(self, kind: Kind | None, player: int, ms: float) -> None:
        self._animation = Animation(kind, player, ms) if kind and self.look.motion else None

    def _animation_at(self, ms: float) -> Animation | None:
        animation = self._animation
        if animation and not self.game.pile and ms + EPSILON >= self.lead_at - HURRIED_SWEEP:
            return animation._replace(start=min(animation.start, self.lead_at - SHOW))
        return animation

    def after(self, ruling: Ruling) -> "Scene":
        """The scene after a card that may come next. Its table is kept, in case it does."""
        scene = copy.copy(self)
        scene._time_limit = copy.copy(self._time_limit)
        scene._delays = copy.copy(self._delays)
        scene.follow(ruling)
        self._drawn_ahead = scene
        return scene

    def explain(self, met: Counter[Topic]) -> None:
        """Has each topic explained a few times, less those that the players have `met`."""
        self._met = met
        self._drawn_ahead = None

    @property
    def _to_explain(self) -> list[Topic]:
        return [topic for topic, times in (self._met or {}).items() if times <= EXPLAINED]

    def settle(self) -> None:
        """Takes the last slap or taken pile off show."""
        self._on_show = self._animation = None

    def cheer(self, news: str) -> None:
        """Shows the news under the pile, until the next card."""
        self._aside = news
        self._table = self._still_table()

    def changes_at(self, ms: float) -> float:
        """When the table will next look different, if nothing else happens."""
        moments = [self._hint_at, self._lit_at, self._result_stays_until]
        if self._setup.pace < LIGHT_STAYS:
            moments.append(self._lit_at + LIGHT_STAYS)  # the frame that is drawn ahead changes
        if animation := self._animation_at(ms):
            moments.append(animation.changes_at(ms))
            moments += [] if self.game.pile else [self.lead_at - HURRIED_SWEEP]
        if self._on_show:
            moments += self._hand_at + WRONG_HAND_STAYS, self._on_show.ms + SHOW
        limit = self._time_limit
        if limit and not (limit.is_up or self.game.winner) and ms + EPSILON < limit.waits_from:
            to_next_second = limit.left_at(ms + EPSILON) % 1000 or 1000
            moments += min(ms + EPSILON + to_next_second, limit.waits_from), limit.waits_from
        return min((moment for moment in moments if moment > ms + EPSILON), default=NEVER)

    def view(
        self, ms: float, hints: Hints, *, cover: Cover | None = None, linger: bool = False
    ) -> TableView:
        """What is visible at this game time. `linger` keeps a taken pile until the next card."""
        lit = self._lit_before if ms + EPSILON < self._lit_at else self.game.placer
        view = self._table._replace(lit=lit, hints=hints, clock=self._clock(ms))
        ruling = self._on_show
        if cover:
            if view.clock and view.clock.state == "running":
                view = view._replace(clock=view.clock._replace(state="waiting"))
            return view._replace(lit=None, pile=(), cover=cover, result=None)
        if (animation := self._animation_at(ms)) and not (linger and ruling and ruling.take):
            view = view._replace(moment=animation.at(ms))
        ms += EPSILON
        if view.result and ms < self._result_stays_until:
            view = view._replace(result=view.result._replace(fresh=True))
        if ruling and (linger or ms < ruling.ms + SHOW):
            view = self._showing(view, ruling, ms)
        if ms >= self._hint_at and self.game.matches:
            return self._hinting(view)
        return view

    def _hinting(self, view: TableView) -> TableView:
        """The table with one message, and with the cards that match and the key picked out."""
        words = f"{hint_words(self.game)} Slap!"
        for player in self._setup.no_burns or self._setup.people:
            if player in self._resting:
                words = (
                    f"{hint_words(self.game)} {self.names[player - 1]} is just watching this one."
                )
            elif keys := self._keys[player]:
                view = view.with_player(player, large_key=keys[-1][0])
        picked = matching(self.game.matches[0], self.game.pile)
        return view._replace(picked=picked, hinting=True, status=Remark(words, GOLD), result=None)

    def _clock(self, ms: float) -> Clock | None:
        limit = self._time_limit
        if limit is None:
            return None
        if limit.is_up:
            return Clock(clock_time(0), "up")
        if self.game.winner:
            ms = min(ms, self._on_show.ms if self._on_show else ms)
        left = limit.left_at(ms + 2 * EPSILON)
        is_running = ms + EPSILON < limit.waits_from
        return Clock(clock_time(left), "running" if is_running else "waiting", left <= URGENT)

    def _still_table(self) -> TableView:
        """The table with nothing on show and nothing moving."""
        game = self.game
        time_is_up = bool(self._time_limit and self._time_limit.is_up)
        style = bold(self.look.colour(game.placer).bright) if game.placer else BOLD
        piles = game.rules.piles
        return TableView(
            (self._player(self.sides[0]), self._player(self.sides[1])),
            self._setup.rules,
            self.look,
            status=Remark(
                status(game, self.names, time_is_up, self._to_explain),
                GOLD if time_is_up else style,
            ),
            piles_left=None if piles is None or game.winner else piles - game.piles_taken,
            pile=game.pile,
            burned=game.burned,
            result=self._result,
            aside=self._aside,
        )

    def _player(self, player: int) -> PlayerView:
        game = self.game
        cpu = self._setup.cpu if player == 2 else None
        chances = 0, 0
        if game.chances is not None and player == (game.placer or other(game.owner or player)):
            chances = game.chances, CHANCES[game.pile[challenger_at(game.pile)].rank]
        warning = ""
        if player in game.barred:
            warning = "can't slap this pile"
        elif player == self._delayed:
            warning = "slap on its way"
        elif player in self._resting:
            warning = "just watch"
        tags: list[str] = [cpu] if cpu else []
        if delay := self._delays.of(player):
            tags.append(f"+{delay} ms")
        elif player == self._delays.helped:
            tags.append("head start")
        return PlayerView(
            player,
            self.names[player - 1],
            len(game.hand(player)),
            tag=" ".join(tags),
            keys=self._keys[player],
            chances=chances,
            warning=warning,
            face=(cpu, "calm") if cpu else None,
        )

    def _showing(self, view: TableView, ruling: Ruling, ms: float) -> TableView:
        """The table while a slap or a taken pile is on show."""
        if self._setup.cpu:
            view = view.with_player(2, face=(self._setup.cpu, _cpus_mood(ruling)))
        if not ruling.take:
            return view._replace(hands=self._hands if ms < self._hand_at + WRONG_HAND_STAYS else ())
        before = ruling.before
        return view._replace(
            pile=before.pile,
            burned=before.burned,
            picked=_picked(ruling),
            taken=True,
            hands=self._hands,
        )


def _key_hints(setup: Setup, player: int, keys: Mapping[int, tuple[str, ...]]) -> Hints:
    hints = tuple(zip(map(label, keys.get(player, ())), ("place", "slap"), strict=False))
    return hints[1:] if player in setup.auto_place else hints


def _picked(take: Ruling) -> tuple[int, ...]:
    """The cards that won the pile."""
    game = take.before
    if take.won_race:
        return tuple(at for name in game.matches for at in matching(name, game.pile))
    if take.move == "collect" and game.chances is not None:
        return (challenger_at(game.pile),)
    return ()


def _cpus_mood(ruling: Ruling) -> Mood:
    by_cpu = ruling.player == 2
    if ruling.wrong_slap:
        return "sour" if by_cpu else "smug"
    if by_cpu:
        return "smug"
    return "startled" if ruling.won_race else "sour"
