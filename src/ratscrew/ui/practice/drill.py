"""A drill or the daily: cards that deal themselves, and one key to slap."""

from collections.abc import Collection, Sequence

from ratscrew.drill.cards import LEAD_IN, DrillCard, Plan, drill_cards
from ratscrew.drill.drill import WRONG_POINTS, Drill, score
from ratscrew.drill.result import Day, DrillResult
from ratscrew.engine.patterns import spanned
from ratscrew.engine.rules import patterns_in_play, rules_with
from ratscrew.match.attempts import Attempt
from ratscrew.match.clock import GameClock
from ratscrew.match.timing import GUESS, HICCUP, LONG_STALL, NEVER
from ratscrew.profile.keys import label
from ratscrew.profile.players import Player
from ratscrew.text.cells import Frame, cut
from ratscrew.text.styles import BAD, BOLD, GOLD
from ratscrew.text.wording import clock_time, patterns_named
from ratscrew.ui.draw.look import Viewer
from ratscrew.ui.kit.effects import Close, Confirm, Play, SaveDrill, ShareDaily, StartDrill
from ratscrew.ui.kit.events import Away, Key
from ratscrew.ui.kit.rules import RulesPage
from ratscrew.ui.kit.screen import Binding, Effect, Effects, Open, Screen
from ratscrew.ui.kit.session import Session
from ratscrew.ui.kit.sounds import Sound
from ratscrew.ui.practice.result import ResultScreen
from ratscrew.ui.table.table import TableFrame
from ratscrew.ui.table.view import (
    Badge,
    Clock,
    Cover,
    Headline,
    PlayerView,
    Remark,
    TableView,
)

_SOUNDS: dict[str, Sound] = {"hit": "slap", "miss": "tap", "wrong": "burn"}


class DrillTable(Screen):
    takes_mouse = False

    def __init__(
        self,
        session: Session,
        asked: StartDrill,
        player: Player,
        keys: tuple[str, ...],
        plan: Plan,
        day: Day | None,
    ):
        self._session = session
        self._asked = asked
        self._keys = keys
        self._player = player
        self._plan = plan
        self._rules = rules_with(plan.weights)
        self._look = session.look()
        self._drill = Drill(drill_cards(plan), patterns_in_play(self._rules))
        self._corner = f"Daily {day.text}" if day else ""
        self._result = DrillResult(
            id=session.world.new_id(),
            player_id=player.id,
            name=player.name,
            started=0,  # until the first card
            played_on=session.world.today(),
            daily=day,
            seconds=plan.seconds,
            pattern=None if day else asked.pattern,
            finished=False,
            attempts=self._drill.attempts,
        )
        self._clock = GameClock(0)
        self._stopped_at = 0.0
        self._paused = False

    @property
    def due(self) -> float:
        if self._paused:
            return NEVER
        running = self._clock.running
        return self._clock.when(self._drill.due) if running else self._stopped_at + LONG_STALL

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        if self._paused:
            return [
                Binding(("enter",), lambda _: self._go_on(), "go on"),
                Binding(("r",), self._start_again, "start again"),
                Binding(("?",), self._show_rules, "rules"),
                Binding(("escape", "q"), lambda _: self._end(), "stop"),
            ]
        return [
            Binding(self._keys, self._slap),
            Binding(("?",), self._show_rules, "rules"),
            Binding(("escape",), lambda _: self._pause(), "pause"),
        ]

    def keys_in_play(self, source: int) -> Collection[str]:
        return self._keys if self._paused else ()

    def on_key_in_play(self, key: Key) -> Effects:
        return self._go_on() if key.kind == "press" else None

    def _start_again(self, _: Key) -> Effects:
        """The try so far is kept, so a daily's first still counts."""
        plan = self._plan
        day = self._result.daily
        if self._asked.seed is None and not day:
            plan = plan._replace(seed=self._session.world.new_seed())
        again = DrillTable(self._session, self._asked, self._player, self._keys, plan, day)
        return [*(self.on_exit() or ()), Close(), Open(again)]

    def on_other_key(self, key: Key) -> Effects:
        return super().on_other_key(key) if self._paused and not key.text else None

    def on_top(self) -> Effects:
        return None if self._paused else self._go_on()

    def _go_on(self) -> Effects:
        self._paused = False
        self._clock.stop(self._drill.due - LEAD_IN)
        self._clock.start(self.now)
        return None

    def _pause(self) -> Effects:
        self._paused = True
        self._drill.skip_card()
        return None

    def _show_rules(self, _: Key) -> Effects:
        self._pause()
        return [Open(RulesPage(self._rules, of_drill=True))]

    def _slap(self, _: Key) -> Effects:
        if not self._clock.running and self.now - self._stopped_at > HICCUP:
            return None  # aimed at a card that was not the one on the screen
        attempt = self._drill.slap(self._clock.read(self.now))
        return self._announce(attempt) if attempt else None

    def on_tick(self) -> Effects:
        drill = self._drill
        ms = self._drill.due
        if self._clock.is_stalled(self.now, self._clock.when(ms)):
            return self._pause()
        was_open = drill.attempt is None
        if drill.step():
            self._clock.stop(ms)
            self._stopped_at = self.now
            if self._result.started:
                return [Confirm(), Play("card")]
            # Saved as begun, so that killing the program does not buy a second first try.
            self._result = self._result._replace(started=self._session.world.time())
            return [SaveDrill(self._result, final=False), Confirm(), Play("card")]
        if drill.over:
            return self._end()
        return self._announce(drill.attempt) if drill.attempt and was_open else None

    def on_shown(self, source: int) -> None:
        if not self._paused:
            self._clock.start(self.now)

    def on_away(self, away: Away) -> Effects:
        return self._pause()

    def on_exit(self) -> Effects:
        if not self._drill.card:
            return None
        self._result = self._result._replace(finished=self._drill.over)
        save = SaveDrill(self._result, final=True)
        return [save, ShareDaily(self._result)] if self._result.daily else [save]

    def _end(self) -> Effects:
        if not (saves := self.on_exit()):
            return [Close()]
        result = ResultScreen(self._session, self._result, self._asked, self._keys, self._plan)
        return [*saves, Close(), Open(result)]

    def _announce(self, attempt: Attempt) -> list[Effect]:
        return [Play(_SOUNDS[attempt.kind]), SaveDrill(self._result, final=False)]

    def view(self, viewer: Viewer) -> Frame:
        card = self._drill.card
        attempt = self._drill.attempt
        keys = ((label(self._keys[0]), "slap"),)
        length = 1000 * self._result.seconds
        used = card.ms - LEAD_IN if card else 0
        view = TableView(
            (PlayerView(1, cut(self._result.name, 14), cards=None, keys=keys),),
            self._rules,
            self._look,
            hints=self.hints(),
            corner=self._corner,
            clock=Clock(clock_time(length - used), "running", large=False),
            progress=used / length,
            headline=Headline(1, str(score(self._drill.attempts)), "points"),
            message=None if card else Remark("Get ready", BOLD),
        )
        if self._paused:
            cover = Cover("Paused", lines=(f"Press {keys[0][0]} to go on",))
            return TableFrame(view._replace(cover=cover), viewer)
        view = view._replace(pile=card.pile if card else ())
        return TableFrame(_with_attempt(view, card, attempt) if card and attempt else view, viewer)


def _with_attempt(view: TableView, card: DrillCard, attempt: Attempt) -> TableView:
    view = view._replace(picked=spanned(card.matches, card.pile))
    if attempt.kind == "wrong":
        badge = Badge("cross", ("a guess" if attempt.ms < GUESS else "no match", str(WRONG_POINTS)))
        return view.with_player(1, badge=badge)._replace(wrong_hands=(1,))
    named = patterns_named(card.matches[:1], card.pile)
    if attempt.kind == "miss":
        return view._replace(message=Remark(f"Missed: {named}", BAD))
    badge = Badge("hand", (f"+{score([attempt])}", f"{attempt.ms} ms"))
    return view.with_player(1, badge=badge)._replace(hands=(1,), message=Remark(named, GOLD))
