"""Follows a game's rulings, and says what is visible at any moment of game time.

Live play, the replay and the lesson all show their table through this.

Theory of operation
-------------------
`follow` takes each ruling, and works out the still table: what is left once all motion has ended.
A ruling may also leave something that is shown for a while, such as a badge. Each of those is a
`Passing`, which holds its own end. `view` lays them over the still table, with all else that
depends on the time: the clock, an animation, a hint. `changes_at` says when the view will next
differ, so that the program can sleep.

The scene is copied to draw the next card ahead. So no value in it is ever changed in place.
"""

import copy
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ratscrew.engine.game import Game, other
from ratscrew.engine.patterns import Matches, matching
from ratscrew.match.reactions import RecentPatterns
from ratscrew.match.referee import Referee, Refusal
from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.match.timing import HINT, NEVER, PENALTY_STOP, SHOW
from ratscrew.profile.keys import label
from ratscrew.profile.players import UNNAMED
from ratscrew.series.ladder import step_for
from ratscrew.text.cells import shorten_names
from ratscrew.text.styles import GOLD, HINTING
from ratscrew.text.wording import (
    YOU,
    clock_time,
    patterns_named,
    whose,
)
from ratscrew.ui.draw.look import Look
from ratscrew.ui.draw.motion import EPSILON, Animation, Kind
from ratscrew.ui.kit.hints import Hints
from ratscrew.ui.table import moments
from ratscrew.ui.table.moments import Slap
from ratscrew.ui.table.sides import left_to_right
from ratscrew.ui.table.view import (
    Badge,
    Clock,
    Cover,
    Headline,
    Note,
    PlayerView,
    Remark,
    TableView,
)

NAME_WIDTH = 14  # cells
DELAYED = "delayed"
# The patterns that many people play with, and so may slap in a game that lacks them.
WELL_KNOWN: Matches = ("sandwich", "tens", "red-sevens", "marriage")
URGENT = 10_000  # ms left
TIME_IS_UP = "Time is up. The next pile decides."
TAKE_STAYS = 2500  # ms in which a panel shows who took the pile
WRONG_SLAP_STAYS = PENALTY_STOP - 50  # so that it has gone before the next card
NOTE_STAYS = 1200  # ms
HURRIED_SWEEP = 200  # ms before a quick lead, in which the pile flies to its winner
# Nothing may flash more than three times a second, however fast the game is played.
LIGHT_STAYS = 170  # ms
CROSSES_APART = 334  # ms


class Passing(NamedTuple):
    """Something that a player's panel shows for a while."""

    until: float
    badge: Badge | None = None
    note: Note = ()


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
        first, second = setup.names
        # Fixed for the whole game.
        self.look = look
        self.sides = left_to_right(keys)
        self.names = shorten_names(
            (YOU if setup.cpu and first in UNNAMED else first, second), NAME_WIDTH
        )
        self._setup = setup
        self.key_hints = {player: _key_hints(setup, player, keys) for player in self.sides}
        # The game as it stands.
        self.game = setup.game()
        self.closest_race: tuple[Slap, Slap] | None = None
        self._conditions = setup.conditions()
        self._recent = RecentPatterns()
        self._missed: Game | None = None  # as it stood at this pile's last pattern that went
        self._race: tuple[Slap, ...] = ()  # the latest, the winner first
        # What has happened since the last card.
        self._take: Ruling | None = None
        self._wrong_slaps: tuple[Ruling, ...] = ()
        self._animation: Animation | None = None
        self._hint_at = NEVER
        # What is shown for a while, even over the next cards.
        self._passing: Mapping[int, Passing] = {}  # by player
        self._news = ""
        self._news_is_of_a_take = False
        self._news_until = -NEVER
        self._cross_at = -NEVER
        # What the referee is holding. A replay knows only `lead_at`.
        self.lead_at = NEVER  # when the next card will land, if that is known
        self._ready: Mapping[int, float] = {}  # who has pressed for a card, and until when it shows
        self._refusals: Mapping[int, Refusal] = {}
        # Whose panel was lit before the last change of turn, and when that was.
        self._lit_before = self.game.placer
        self._lit_at = -NEVER
        # What is ready to draw.
        self._drawn_ahead: Scene | None = None
        self._table = self._still_table()
        for ruling in rulings:
            self.follow(ruling)

    def follow(self, ruling: Ruling) -> None:
        if ruling.reaction_ms is not None:
            ruling = self._recent.with_real_time(ruling)
        self._follow_turn(ruling)
        self.game = ruling.after
        if ruling.move in ("place", "collect") and ruling.before.matches:
            self._missed = ruling.before
        if ruling.move == "place":
            self._follow_card(ruling)
        elif ruling.move == "late":
            self._follow_late_slap(ruling)
        elif ruling.move == "delay":
            self._follow_delayed_slap(ruling)
        else:
            if ruling.take:
                self._follow_take(ruling)
            if ruling.wrong_slap:
                self._follow_wrong_slap(ruling)
        self._recent = self._recent.after(ruling)
        self._conditions.follow(ruling)
        ahead = self._drawn_ahead
        self._drawn_ahead = None
        self._table = ahead._table if ahead and ahead.game is self.game else self._still_table()

    def follow_referee(self, referee: Referee) -> None:
        """Learns of the cards that are held, and of the slaps that did not count."""
        pressed = referee.pressed
        is_held = pressed and not (referee.lifted or referee.delayed)
        self.lead_at = referee.free_at if is_held else NEVER
        self._refusals = dict(referee.refusals)
        self._ready = {}
        if pressed:
            # A card that waits for a delayed slap must not look held, or it gives the slap away.
            until_it_lands = referee.lifted and not any(map(self._conditions.delays.of, self.sides))
            self._ready = {pressed.player: NEVER if until_it_lands else referee.free_at}
        if referee.leading and (owner := referee.game.owner) and owner in referee.leading:
            self._ready = {owner: NEVER}

    def _follow_turn(self, ruling: Ruling) -> None:
        lit = self._lit
        if (ruling.after.placer or ruling.after.owner) != lit and ruling.ms >= self._lit_at:
            self._lit_before = lit
            self._lit_at = max(ruling.ms, self._lit_at + LIGHT_STAYS)

    @property
    def _lit(self) -> int | None:
        return self.game.placer or self.game.owner

    def _follow_card(self, ruling: Ruling) -> None:
        self._take = self._animation = None
        self._wrong_slaps = ()
        self._ready = {}
        # The last take's hand or crown goes now, and its words stay.
        if any(passing.badge for passing in self._passing.values()):
            self._passing = {
                player: Passing(until, note=badge.note if badge else note)
                for player, (until, badge, note) in self._passing.items()
            }
        self._hint_at = ruling.ms + HINT if self._setup.hints and self.game.matches else NEVER
        if ruling.before.chances and self.game.chances is None:
            self._tell(f"{whose(self.names[ruling.player - 1])} 10 stops the challenge", ruling.ms)

    def _follow_take(self, ruling: Ruling) -> None:
        assert ruling.take
        taker = ruling.take.player
        slap = Slap(ruling, self._conditions.delays.of(taker))
        self._take = ruling
        self._race = (slap,) if ruling.won_race else ()
        self._wrong_slaps = ()
        self._hint_at = NEVER
        self._passing = {
            taker: Passing(ruling.ms + TAKE_STAYS, moments.take_badge(ruling, self._time_of(slap)))
        }
        self._animate("slap" if ruling.won_race else "collect", taker, ruling.ms)
        self._news_until = -NEVER
        if (game := self._missed) and not ruling.won_race:
            missed = patterns_named(game.matches[:1], game.pile)
            self._tell(f"Both missed: {missed}", ruling.ms, is_of_a_take=True)
        self._missed = None

    def _time_of(self, slap: Slap) -> str:
        """A child's table has no milliseconds."""
        return "" if slap.ms is None or self._setup.young else f"{slap.ms} ms"

    def _follow_wrong_slap(self, ruling: Ruling) -> None:
        joins_a_cross = any(ruling.ms < slap.ms + WRONG_SLAP_STAYS for slap in self._wrong_slaps)
        if joins_a_cross or ruling.has_a_penalty or ruling.ms >= self._cross_at + CROSSES_APART:
            self._wrong_slaps += (ruling,)
            self._cross_at = ruling.ms
        if ruling.burned:
            self._animate("burn", ruling.player, ruling.ms)
        expected = WELL_KNOWN
        if self._setup.series == "ladder" and (dropped := step_for(self._setup.cpu).drops):
            expected += (dropped,)
        if off := moments.rule_that_is_off(ruling, expected):
            self._tell(off, ruling.ms)

    def _follow_delayed_slap(self, ruling: Ruling) -> None:
        """To show it tells the other player of the pattern, so only a young player is shown it."""
        if other(ruling.player) in self._setup.young:
            lands_at = ruling.ms + self._conditions.delays.of(ruling.player)
            self._pass(ruling.player, Passing(lands_at, note=moments.ON_ITS_WAY))

    def _follow_late_slap(self, ruling: Ruling) -> None:
        if ruling.margin_ms is None or not self._race:
            self._pass(
                ruling.player, Passing(ruling.ms + NOTE_STAYS, note=moments.REFUSALS["too late"])
            )
            return
        winner = self._race[0]
        loser = Slap(ruling, self._conditions.delays.of(ruling.player))
        self._race = winner, loser
        until = max(winner.ruling.ms + TAKE_STAYS, ruling.ms + NOTE_STAYS)
        self._pass(ruling.player, Passing(until, note=("second", self._time_of(loser))))
        words = moments.race_words(winner, loser, self.names[winner.ruling.player - 1])
        if words and not self._setup.young:
            self._tell(words, ruling.ms, is_of_a_take=True)
        closest = self.closest_race
        if closest is None or ruling.margin_ms < (closest[1].ruling.margin_ms or 0):
            self.closest_race = winner, loser

    def _pass(self, player: int, passing: Passing) -> None:
        self._passing = {**self._passing, player: passing}

    def _tell(self, news: str, ms: float, *, is_of_a_take: bool = False) -> None:
        """Shows a line of news at the foot of the pile, for a moment."""
        self._news = news
        self._news_is_of_a_take = is_of_a_take
        self._news_until = ms + NOTE_STAYS

    def _animate(self, kind: Kind, player: int, ms: float) -> None:
        self._animation = Animation(kind, player, ms) if self.look.motion else None

    def _animation_at(self, ms: float) -> Animation | None:
        animation = self._animation
        if animation and not self.game.pile and ms + EPSILON >= self.lead_at - HURRIED_SWEEP:
            return animation._replace(start=min(animation.start, self.lead_at - SHOW))
        return animation

    def after(self, ruling: Ruling) -> "Scene":
        """The scene after a card that may come next. Its table is kept, in case it does."""
        scene = copy.copy(self)
        scene._conditions = self._conditions.copy()
        scene.follow(ruling)
        self._drawn_ahead = scene
        return scene

    def settle(self) -> None:
        """Takes all that is passing off show."""
        self._take = self._animation = None
        self._wrong_slaps = ()
        self._passing = {}
        self._ready = {}
        self._refusals = {}
        self._news_until = -NEVER

    def changes_at(self, ms: float) -> float:
        """When the table will next look different, if nothing else happens."""
        changes = [self._hint_at, self._lit_at, self._news_until, *self._ready.values()]
        changes += (passing.until for passing in self._passing.values())
        changes += (slap.ms + WRONG_SLAP_STAYS for slap in self._wrong_slaps)
        changes += (refusal.ms + NOTE_STAYS for refusal in self._refusals.values())
        if self._setup.pace < LIGHT_STAYS:
            changes.append(self._lit_at + LIGHT_STAYS)  # the frame that is drawn ahead changes
        if animation := self._animation_at(ms):
            changes.append(animation.changes_at(ms))
            changes += [] if self.game.pile else [self.lead_at - HURRIED_SWEEP]
        if self._take:
            changes.append(self._take.ms + SHOW)
        limit = self._conditions.time_limit
        if limit and not (limit.is_up or self.game.winner) and ms + EPSILON < limit.waits_from:
            to_next_second = limit.left_at(ms + EPSILON) % 1000 or 1000
            changes += min(ms + EPSILON + to_next_second, limit.waits_from), limit.waits_from
        return min((change for change in changes if change > ms + EPSILON), default=NEVER)

    def view(
        self, ms: float, hints: Hints, *, cover: Cover | None = None, linger: bool = False
    ) -> TableView:
        """What is visible at this game time. `linger` keeps a slap on show until the next card."""
        lit = self._lit_before if ms + EPSILON < self._lit_at else self._lit
        view = self._table._replace(lit=lit, hints=hints, clock=self._clock(ms))
        if cover:
            if view.clock and view.clock.state == "running":
                view = view._replace(clock=view.clock._replace(state="waiting"))
            return view._replace(lit=None, pile=(), owner=None, cover=cover)
        take = self._take
        if (animation := self._animation_at(ms)) and not (linger and take):
            view = view._replace(moment=animation.at(ms))
        if linger and (last := [*filter(None, [take]), *self._wrong_slaps]):
            ms = last[-1].ms
        ms += EPSILON
        if ms < self._news_until:
            is_past = self._news_is_of_a_take and self.game.pile
            news = f"Last pile: {self._news}" if is_past else self._news
            view = view._replace(message=Remark(news, GOLD, briefly=self._news))
        view = self._with_panels(view, ms)
        if take and ms < take.ms + SHOW:
            view = self._with_taken_pile(view, take)
        if slaps := [slap for slap in self._wrong_slaps if ms < slap.ms + WRONG_SLAP_STAYS]:
            view = self._with_wrong_slaps(view, slaps)
        if ms >= self._hint_at and self.game.matches:
            return self._with_hint(view)
        return view

    def _with_panels(self, view: TableView, ms: float) -> TableView:
        for player, (until, badge, note) in self._passing.items():
            if ms < until:
                view = view.with_player(player, badge=badge, note=note)
        for player, (refused_at, reason) in self._refusals.items():
            # The loser of a race has their time to look at, which says that they were late.
            has_a_note = player in self._passing and self._passing[player].note
            if ms < refused_at + NOTE_STAYS and not (reason == "too late" and has_a_note):
                view = view.with_player(player, note=moments.REFUSALS[reason])
        for player, until in self._ready.items():
            if ms < until:
                view = view.with_player(player, ready=True)
        return view

    def _with_taken_pile(self, view: TableView, take: Ruling) -> TableView:
        before = take.before
        headline = moments.take_headline(take)
        return self._with_mood(view, take)._replace(
            pile=before.pile,
            burned=before.burned,
            at_stake=len(before.pile) + len(before.burned),
            picked=moments.picked_by(take),
            taker=headline.player,
            owner=take.player if take.move == "collect" else None,
            headline=headline,
            caption=moments.take_words(take, self.names),
            hands=tuple(slap.ruling.player for slap in self._race),
        )

    def _with_wrong_slaps(self, view: TableView, slaps: list[Ruling]) -> TableView:
        for slap in slaps:
            view = view.with_player(slap.player, badge=moments.wrong_slap_badge(slap), note=())
        return self._with_mood(view, slaps[-1])._replace(
            caption=view.caption or f"Wrong slap by {self.names[slaps[-1].player - 1]}",
            wrong_hands=tuple(slap.player for slap in slaps),
            gentle=all(slap.move == "let-off" for slap in slaps),
        )

    def _with_mood(self, view: TableView, ruling: Ruling) -> TableView:
        cpu = self._setup.cpu
        return view.with_player(2, face=(cpu, moments.cpus_mood(ruling))) if cpu else view

    def _with_hint(self, view: TableView) -> TableView:
        """The table with the cards that match picked out, and the slap key shown large."""
        words = f"{moments.hint_words(self.game)} Slap!"
        for player in self._setup.no_burns or self._setup.people:
            if player in self._conditions.resting:
                words = f"{moments.hint_words(self.game)} Just watch."
            elif keys := self.key_hints[player]:
                view = view.with_player(player, large_key=keys[-1][0])
        picked = matching(self.game.matches[0], self.game.pile)
        return view._replace(picked=picked, hinting=True, message=Remark(words, HINTING))

    def _clock(self, ms: float) -> Clock | None:
        limit = self._conditions.time_limit
        if limit is None:
            return None
        if limit.is_up:
            return Clock(clock_time(0), "up")
        if self.game.winner and self._take:
            ms = min(ms, self._take.ms)
        left = limit.left_at(ms + 2 * EPSILON)
        is_running = ms + EPSILON < limit.waits_from
        return Clock(clock_time(left), "running" if is_running else "waiting", left <= URGENT)

    def _still_table(self) -> TableView:
        """The table with nothing on show and nothing moving."""
        game = self.game
        limit = self._conditions.time_limit
        time_is_up = limit and limit.is_up and not game.winner
        piles = None if game.winner or time_is_up else game.rules.piles
        return TableView(
            (self._player(self.sides[0]), self._player(self.sides[1])),
            self._setup.rules,
            self.look,
            piles_left=piles and piles - game.piles_taken,
            pile=game.pile,
            burned=game.burned,
            at_stake=len(game.pile) + len(game.burned),
            headline=None if game.pile or game.piles_taken else self._about_the_delay(),
            challenge=None if game.winner else moments.challenge_in(game),
            owner=game.owner,
            banner=TIME_IS_UP if time_is_up else "",
        )

    def _about_the_delay(self) -> Headline | None:
        """What is said before the first card, if somebody's slaps land later."""
        moves = bool(self._setup.handicap_moves or self._setup.head_start)
        for player, name in enumerate(self.names, 1):
            if self._conditions.delays.of(player):
                return Headline(player, label=moments.delay_words(name, moves=moves))
        return None

    def _player(self, player: int) -> PlayerView:
        game = self.game
        cpu = self._setup.cpu if player == 2 else None
        cards = len(game.hand(player))
        warning: Note = ()
        if player in game.barred:
            warning = moments.BARRED
        elif player in self._conditions.resting:
            warning = moments.RESTING
        can_come_back = game.pile and game.rules.slap_in and not (cards or game.winner)
        return PlayerView(
            player,
            self.names[player - 1],
            cards,
            tag=DELAYED if self._conditions.delays.of(player) else "",
            keys=self.key_hints[player],
            note=moments.NO_CARDS if can_come_back else (),
            warning=warning,
            face=(cpu, "calm") if cpu else None,
        )


def _key_hints(setup: Setup, player: int, keys: Mapping[int, tuple[str, ...]]) -> Hints:
    hints = tuple(zip(map(label, keys.get(player, ())), ("place", "slap"), strict=False))
    return hints[1:] if player in setup.auto_place else hints
