"""A drill or the daily: cards that deal themselves, and one key to slap."""

from collections.abc import Sequence

from ratscrew.drill.cards import LEAD_IN, daily_plan, drill_cards
from ratscrew.drill.drill import Attempt, Drill, score
from ratscrew.drill.result import DrillResult, counted_dailies
from ratscrew.engine.patterns import spanned
from ratscrew.engine.rules import rules_with
from ratscrew.match.clock import GameClock
from ratscrew.match.timing import GUESS, HICCUP, LONG_STALL, NEVER
from ratscrew.profile.history import History
from ratscrew.profile.keys import label
from ratscrew.text.cells import Frame, Line, Size
from ratscrew.text.wording import Remark, patterns_named
from ratscrew.ui.kit.effects import Close, Confirm, Effect, Effects, Open, Play, SaveDrill
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.loading import Loading
from ratscrew.ui.kit.page import page
from ratscrew.ui.kit.rules import RulesPage
from ratscrew.ui.kit.screen import Binding, Screen, close
from ratscrew.ui.kit.session import Session
from ratscrew.ui.practice.drill_view import DrillFrame
from ratscrew.ui.practice.plan import drill_plan
from ratscrew.ui.practice.result import ResultScreen
from ratscrew.ui.table.visible import TableView, Viewer

_SHOUTS = {"hit": ("{} ms", "on_p1"), "miss": ("MISSED", "on_hint"), "wrong": ("WRONG", "on_burn")}


class DrillTable(Screen):
    def __init__(self, session: Session, *, daily: bool):
        setup = session.new_setup()
        self._session, self._daily, self._name = session, daily, setup.names[0]
        self._keys = tuple(dict.fromkeys((setup.keys[1], "space")))
        self._loading, self._drill = Loading(self._get_ready), Drill(())
        self._clock, self._stopped_at = GameClock(0), 0.0
        self._clock.stop(0)
        self._waiting = True  # for the key that starts it, or goes on after a pause
        self._told, self._four_color = Remark(""), session.look.four_color

    def on_top(self) -> Effects:
        return None if self._loading.history else [self._loading.start()]

    def _get_ready(self, history: History) -> Effects:
        session, wish = self._session, self._session.flags.drill
        day = (wish.day or history.today) if self._daily else None
        weakest = history.weakest_first(self._name) if session.flags.seed is None else []
        seed = session.new_seed() if session.flags.seed is None else session.flags.seed
        plan = (
            daily_plan(day.number) if day else drill_plan(session.chosen.rules, wish, weakest, seed)
        )
        self._rules, self._drill = rules_with(plan.weights), Drill(drill_cards(plan))
        self._title = f"daily {day.text}" if day else f"drill {seed}"
        self._practice = DrillResult(
            self._name, history.read_at, history.today, day, plan.seconds,
            None if day else wish.pattern, False, self._drill.marks,
        )  # fmt: skip
        played = history.today.number in counted_dailies(history.practices_of(self._name))
        counts = "The first try counts" if day == history.today and not played else "Practice only"
        self._told = Remark(f"{counts}." if day else "Slap each pattern, and nothing else.")
        return None

    @property
    def due(self) -> float:
        if self._waiting:
            return NEVER
        running = self._clock.running
        return self._clock.when(self._drill.due) if running else self._stopped_at + LONG_STALL

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        if not self._loading.history:
            return [Binding(("escape",), close, "back")]
        if not self._waiting:
            pause = Binding(("escape",), lambda _: self.on_away(), "pause")
            return [Binding(self._keys, self._slap, "slap"), pause]
        begun = bool(self._drill.card)
        return [
            Binding((*self._keys, "enter"), self._go, "go on" if begun else "start"),
            Binding(("?",), lambda _: [Open(RulesPage(self._rules))], "rules"),
            Binding(("escape", "q"), lambda _: self._end() if begun else [Close()], "stop"),
        ]

    def _go(self, _: Key) -> Effects:
        self._waiting, self._told = False, Remark("")
        self._clock.stop(self._drill.due - LEAD_IN)
        self._clock.start(self.now)
        return None

    def _slap(self, _: Key) -> Effects:
        if not self._clock.running and self.now - self._stopped_at > HICCUP:
            return None
        mark = self._drill.slap(self._clock.read(self.now))
        return self._tell(mark) if mark else None

    def on_tick(self) -> Effects:
        drill, ms = self._drill, self._drill.due
        if not self._clock.running or self.now - self._clock.when(ms) >= LONG_STALL:
            return self.on_away()
        unmarked, first = drill.mark is None, drill.card is None
        if drill.step():
            self._clock.stop(ms)
            self._stopped_at = self.now
            # Saved as begun, so that killing the program does not buy a second first try.
            begun = [SaveDrill(self._practice)] if first and self._daily else []
            return [*begun, Confirm(), Play("card")]
        if drill.over:
            return self._end()
        return self._tell(drill.mark) if drill.mark and unmarked else None

    def on_shown(self, source: int) -> Effects:
        if not self._waiting:
            self._clock.start(self.now)
        return None

    def on_away(self) -> Effects:
        self._waiting = True
        self._drill.pass_over()
        return None

    def on_exit(self) -> Effects:
        if not self._drill.card:
            return None
        practice = self._practice._replace(finished=self._drill.over)
        if practice.daily and self._loading.history:
            earlier = self._loading.history.practices_of(self._name)
            counted = counted_dailies([*earlier, practice]).get(practice.daily.number)
            today = practice.daily == practice.played_on
            self._session.daily = (counted, True) if counted and today else (practice, False)
        return [SaveDrill(practice)]

    def _end(self) -> Effects:
        practice = self._practice._replace(finished=self._drill.over)
        return [*(self.on_exit() or ()), Close(), Open(ResultScreen(self._session, practice))]

    def _tell(self, mark: Attempt) -> list[Effect]:
        card = self._drill.card
        assert card
        named = patterns_named(card.matches, card.pile) if card.matches else "No pattern"
        if mark.kind == "hit":
            self._told = Remark(f"{named} in {mark.ms} ms", "p1")
            return [Play("slap")]
        if mark.kind == "miss":
            self._told = Remark(f"Missed: {named}", "bold gold")
            return [Play("tap")]
        too_soon = f"{mark.ms} ms is a guess, not a reaction"
        self._told = Remark(too_soon if mark.ms < GUESS else f"{named} ({mark.ms} ms)", "bold red")
        return [Play("burn")]

    def view(self, viewer: Viewer) -> Frame:
        if not self._loading.history:
            return super().view(viewer)
        drill, card, mark = self._drill, self._drill.card, self._drill.mark
        view = TableView(
            (), 0, self._rules, self._title, self.hints(),
            Remark(f"{self._name}: score {score(drill.marks)}", "", f"Score {score(drill.marks)}"),
            remarks=(self._told,), four_color=self._four_color,
            progress=min(1, (card.ms - LEAD_IN) / 1000 / self._practice.seconds) if card else 0,
        )  # fmt: skip
        if self._waiting:
            title = "PAUSED" if card else "DAILY" if self._daily else "DRILL"
            return DrillFrame(
                view._replace(cover=(title, "", f"Press {label(self._keys[0])}")), viewer
            )
        if card and mark:
            shout, paper = _SHOUTS[mark.kind]
            view = view._replace(
                shout=shout.format(mark.ms), shout_paper=paper, hands=(1,) * (mark.kind != "miss"),
                picked=spanned(card.matches, card.pile),
            )  # fmt: skip
        return DrillFrame(view._replace(pile=card.pile if card else ()), viewer)

    def draw(self, size: Size) -> list[Line]:
        return page(size, "drill", self._loading.lines(size.width), self.hints())
