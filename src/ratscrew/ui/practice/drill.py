"""A drill or the daily: cards that deal themselves, and one key to slap."""

from collections.abc import Sequence

from ratscrew.drill.cards import LEAD_IN, DrillCard, Plan, drill_cards
from ratscrew.drill.drill import WRONG_POINTS, Drill, score
from ratscrew.drill.result import Day, DrillResult
from ratscrew.engine.patterns import matching
from ratscrew.engine.rules import patterns_in_play, rules_with
from ratscrew.match.attempts import Attempt
from ratscrew.match.clock import GameClock
from ratscrew.match.timing import GUESS, HICCUP, LONG_STALL
from ratscrew.profile.keys import label
from ratscrew.profile.players import Player
from ratscrew.text.cells import Frame, cut
from ratscrew.text.styles import BAD, BOLD, GOLD
from ratscrew.text.wording import clock_time, patterns_named
from ratscrew.ui.draw.look import Viewer
from ratscrew.ui.kit.effects import (
    AskForReceipt,
    Close,
    PlaySound,
    SaveDrill,
    ShareDaily,
    StartDrill,
)
from ratscrew.ui.kit.events import Away, Key
from ratscrew.ui.kit.rules import RulesPage
from ratscrew.ui.kit.screen import Binding, Effect, Effects, Open, Screen
from ratscrew.ui.kit.session import Session
from ratscrew.ui.kit.sounds import Sound
from ratscrew.ui.practice.pause import DrillPause, PausedDrill
from ratscrew.ui.practice.result import ResultScreen
from ratscrew.ui.table.table import TableFrame
from ratscrew.ui.table.view import (
    Badge,
    Clock,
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
        *,
        is_the_one_try: bool = False,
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
        self._stray_key = ""  # one that did nothing
        self._is_the_one_try = is_the_one_try
        self._pause_key: Key | None = None  # one that has asked for a pause after this card

    @property
    def due(self) -> float:
        running = self._clock.running
        return self._clock.when(self._drill.due) if running else self._stopped_at + LONG_STALL

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        return [
            Binding(self._keys, self._slap),
            Binding(("?",), self._ask_for_pause, "rules"),
            Binding(("escape",), self._ask_for_pause, "go on" if self._pause_key else "pause"),
        ]

    def on_key(self, key: Key) -> Effects:
        if key.kind == "press":
            self._stray_key = ""
        return super().on_key(key)

    def on_other_key(self, key: Key) -> None:
        self._stray_key = cut(key.text.strip() or label(key.name), 10)

    def on_top(self) -> None:
        self._clock.stop(self._drill.due - LEAD_IN)
        self._clock.start(self.now)

    def _ask_for_pause(self, key: Key) -> Effects:
        """A daily's card has its full time first, so that a pause changes nothing in the line."""
        if self._pause_key:
            self._pause_key = None
            return None
        self._pause_key = key
        return None if self._result.daily and self._card_is_undecided else self._pause()

    @property
    def _card_is_undecided(self) -> bool:
        return self._drill.open and not self._drill.attempt

    def _leave_the_card(self) -> list[Effect]:
        """A card that never reached the screen comes after the pause. A daily excuses no other."""
        if self._card_is_undecided and not self._clock.running:
            self._drill.put_card_back()
        elif self._card_is_undecided and self._result.daily:
            self._drill.close_card()
            return [SaveDrill(self._result, final=False)]
        self._drill.skip_card()
        return []

    def _pause(self) -> list[Effect]:
        to_rules = self._pause_key and self._pause_key.name == "?"
        self._pause_key = None
        saves = self._leave_the_card()
        rules = RulesPage(self._rules, of_drill=True)
        if to_rules:
            return [*saves, Open(rules)]
        paused = PausedDrill(
            self._still_table(),
            self._keys,
            has_begun=bool(self._result.started),
            is_the_one_try=self._is_the_one_try,
            save=self.on_exit,
            finish=self._end,
            start_again=self._start_again,
        )
        return [*saves, Open(DrillPause(self._session, rules, paused))]

    def _start_again(self) -> list[Effect]:
        """The try so far is kept, so a daily's first still counts."""
        plan = self._plan
        day = self._result.daily
        if self._asked.seed is None and not day:
            plan = plan._replace(seed=self._session.world.new_seed())
        again = DrillTable(
            self._session,
            self._asked,
            self._player,
            self._keys,
            plan,
            day,
            is_the_one_try=self._is_the_one_try and not self._result.started,
        )
        return [*self.on_exit(), Close(), Open(again)]

    def _slap(self, _: Key) -> Effects:
        if not self._clock.running and self.now - self._stopped_at > HICCUP:
            return None  # aimed at a card that was not the one on the screen
        attempt = self._drill.slap(self._clock.read(self.now))
        return self._announce(attempt) if attempt else None

    def on_tick(self) -> Effects:
        drill = self._drill
        ms = self._drill.due
        if self._pause_key or self._clock.is_stalled(self.now, self._clock.when(ms)):
            return self._pause()
        was_open = drill.attempt is None
        if drill.step():
            self._clock.stop(ms)
            self._stopped_at = self.now
            if self._result.started:
                return [AskForReceipt(), PlaySound("card")]
            # Saved as begun, so that killing the program does not buy a second first try.
            self._result = self._result._replace(started=self._session.world.time())
            return [SaveDrill(self._result, final=False), AskForReceipt(), PlaySound("card")]
        if drill.over:
            return self._end()
        return self._announce(drill.attempt) if drill.attempt and was_open else None

    def on_shown(self, source: int) -> None:
        self._clock.start(self.now)

    def on_away(self, away: Away) -> Effects:
        return None if self._pause_key else self._ask_for_pause(Key("escape", away.at))

    def on_exit(self) -> list[Effect]:
        if not self._result.started:
            return []
        self._result = self._result._replace(finished=self._drill.over)
        save = SaveDrill(self._result, final=True)
        return [save, ShareDaily(self._result)] if self._result.daily else [save]

    def _end(self) -> list[Effect]:
        saves = self.on_exit()
        result = ResultScreen(self._session, self._result, self._asked, self._keys, self._plan)
        return [*saves, Close(), Open(result)]

    def _announce(self, attempt: Attempt) -> list[Effect]:
        return [PlaySound(_SOUNDS[attempt.kind]), SaveDrill(self._result, final=False)]

    def view(self, viewer: Viewer) -> Frame:
        view = self._still_table()
        if card := self._drill.card:
            view = view._replace(pile=card.pile)
            if attempt := self._drill.attempt:
                view = _with_attempt(view, card, attempt)
        else:
            view = view._replace(message=Remark("Get ready", BOLD))
        if self._stray_key and not self._drill.attempt:
            words = f"{self._stray_key} does nothing: press {label(self._keys[0])}"
            view = view._replace(message=Remark(words, BAD))
        if self._pause_key:
            view = view._replace(message=Remark("It will pause after this card", BOLD))
        return TableFrame(view, viewer)

    def _still_table(self) -> TableView:
        """The table without its cards."""
        card = self._drill.card
        keys = ((label(self._keys[0]), "slap"),)
        length = 1000 * self._result.seconds
        used = card.ms - LEAD_IN if card else 0
        return TableView(
            (PlayerView(1, cut(self._result.name, 14), cards=None, keys=keys),),
            self._rules,
            self._look,
            hints=self.hints(),
            corner=self._corner,
            clock=Clock(clock_time(length - used), "running", large=False),
            progress=used / length,
            headline=Headline(1, figure=str(score(self._drill.attempts)), label="points"),
        )


def _with_attempt(view: TableView, card: DrillCard, attempt: Attempt) -> TableView:
    if card.matches:
        view = view._replace(picked=matching(card.matches[0], card.pile))
    if attempt.kind == "wrong":
        badge = Badge("cross", ("a guess" if attempt.ms < GUESS else "no match", str(WRONG_POINTS)))
        return view.with_player(1, badge=badge)._replace(wrong_hands=(1,))
    named = patterns_named(card.matches[:1], card.pile)
    if attempt.kind == "miss":
        return view._replace(message=Remark(f"Missed: {named}", BAD))
    badge = Badge("hand", (f"+{score([attempt])}", f"{attempt.ms} ms"))
    return view.with_player(1, badge=badge)._replace(hands=(1,), message=Remark(named, GOLD))
