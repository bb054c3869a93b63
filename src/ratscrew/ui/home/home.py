"""The first screen: every set-up question with its answer, and the way to all else."""

from collections.abc import Sequence
from enum import Enum, auto

from ratscrew.match.levels import NUMBERED
from ratscrew.profile.keys import label
from ratscrew.text.cells import paragraph
from ratscrew.text.styles import ROW
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.home.answers import Answers
from ratscrew.ui.home.home_view import draw_home
from ratscrew.ui.home.menu import menu_rows
from ratscrew.ui.home.questions import (
    Questions,
    questions_for,
)
from ratscrew.ui.home.seats import seat_row
from ratscrew.ui.kit.effects import FindUnfinished, LoadHistory, Quit, UseSaved
from ratscrew.ui.kit.events import Key, ScreenEvent, UnfinishedFound, UnfinishedGame
from ratscrew.ui.kit.form import SessionForm
from ratscrew.ui.kit.rows import KEY_USES, Action, Complaint, Keys, Row, Switch
from ratscrew.ui.kit.rule_rows import length_row
from ratscrew.ui.kit.rules import RulesPage
from ratscrew.ui.kit.screen import Binding, Effects, Open
from ratscrew.ui.kit.session import Session

WELCOME = (
    "A quick card game for two: take turns to place a card, and slap a match first to win the "
    "pile. New to it? Press L to learn. Otherwise, Space deals."
)
SHORT_WELCOME = "Slap a match first to win the pile. L teaches the game, and Space deals."


class Mode(Enum):
    WELCOME = auto()  # no key has been pressed yet
    ANSWERING = auto()  # each answer moves on to the next question, and the last one deals
    BROWSING = auto()  # the arrows have moved the cursor


class Home(SessionForm):
    title = "Egyptian Ratscrew"

    def __init__(self, session: Session, *, returning: bool = False):
        super().__init__(session)
        self._answers = Answers(session)
        self._unfinished: UnfinishedGame | None = None
        self._deal_row = Action(
            "Deal", "Start the game", shortcut="space", gap_above=True, act=self._answers.deal
        )
        first = self._questions.after(-1)
        self._go_to(self.rows.index(self._deal_row) if first is None else first)
        self._mode = Mode.WELCOME
        if returning:  # the menu must be in reach, so a row for keys waits for Enter
            self.listening = None

    @property
    def _questions(self) -> Questions:
        return questions_for(self._answers.flags, self._answers.settings)

    @property
    def _on_level(self) -> bool:
        return self._questions.shown[self.cursor : self.cursor + 1] == ["level"]

    def make_rows(self) -> list[Row]:
        session = self._session
        seats = [seat_row(session, 1)]
        seats[0].gap_above = True
        if self._answers.chosen.multiplayer:
            seats.append(seat_row(session, 2))
        return [
            *self._answers.rows(self._questions.shown),
            *seats,
            length_row(session.next_setup()),
            self._deal_row,
            *menu_rows(session, self._unfinished),
        ]

    def about(self) -> str:
        if self.listening is not None and isinstance(row := self.row, Keys):
            whose = row.label.removesuffix(" keys")
            key = label(row.keys[self.listening])
            return f"Press {whose} {KEY_USES[self.listening]} key, or Enter to keep {key}."
        return WELCOME if self._welcoming else super().about()

    @property
    def _welcoming(self) -> bool:
        return self._session.needs_lesson and self._mode is Mode.WELCOME and self.listening is None

    def draw_about(self, canvas: Canvas, body: Box, with_example: bool = True) -> Box:
        if canvas.size.roomy or not self._welcoming:
            return super().draw_about(canvas, body, with_example)
        canvas.write_lines(paragraph(SHORT_WELCOME, body.width), body.below(body.rows - 2))
        return body._replace(rows=body.rows - 2)

    # Answers.

    def _yes_or_no(self, key: Key) -> Effects:
        row = self.row
        assert isinstance(row, Switch)
        return row.change(key.name == "y") or self._go_on()

    def _pick_level(self, key: Key) -> Effects:
        self._answers.give_level(NUMBERED[int(key.name) - 1])
        return self._go_on()

    def _move_level(self, key: Key) -> None:
        level = self._answers.chosen.level
        at = NUMBERED.index(level) if level in NUMBERED else 0
        at += 1 if key.name == "down" else -1
        self._answers.give_level(NUMBERED[at % len(NUMBERED)])

    def on_key_chosen(self) -> Effects:
        super().on_key_chosen()
        return self._go_on() if self.listening is None and self._mode is Mode.ANSWERING else None

    def _go_on(self) -> Effects:
        later = self._questions.after(self.cursor)
        if later is None:
            return self._answers.deal()
        self._go_to(later)
        return None

    def _go_back(self, _: Key) -> None:
        earlier = self._questions.before(self.cursor)
        if self.listening == 1:
            self.listening = 0
        elif earlier is not None:
            self._go_to(earlier)
            if self.listening is not None:
                self.listening = 1

    def _go_to(self, row: int) -> None:
        self.forget_rows()  # an answer may have changed them
        self.cursor = row
        self._mode = Mode.ANSWERING
        self.listening = 0 if isinstance(self.row, Keys) else None

    # Keys and events.

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        if self.typed is not None:
            leave = Binding(("enter", "down", "tab", "up"), self._leave_name)
            return leave, *super().bindings()
        if self._mode is Mode.BROWSING:
            return super().bindings()
        if self.listening is not None:
            keep = Binding(("enter",), lambda _: self.on_key_chosen(), "keep and go on")
            return keep, Binding(("backspace",), self._go_back, "back"), _QUIT
        if self._on_level:
            levels = Binding(("up", "down"), self._move_level, repeats=True)
            rest = super().bindings()
            return levels, *(b._replace(help="") if "up" in b.keys else b for b in rest)
        return super().bindings()

    def row_bindings(self) -> list[Binding]:
        keep = Binding(("enter",), lambda _: self._go_on(), "keep and go on")
        if self._on_level:
            digits = tuple(str(number) for number in range(1, len(NUMBERED) + 1))
            return [Binding(digits, self._pick_level), self.stepping("change"), keep]
        if isinstance(self.row, Switch):
            return [
                Binding(("y", "n"), self._yes_or_no, "answer", named=2),
                keep,
                self.stepping(""),
            ]
        if isinstance(self.row, Action):
            return [*super().row_bindings(), Binding(("left", "right"), self._other_column)]
        return super().row_bindings()

    def other_bindings(self) -> Sequence[Binding]:
        chosen = self._answers.chosen
        rules = Binding(("?",), lambda _: [Open(RulesPage(chosen.rules, chosen.minutes))], "rules")
        return Binding(("backspace",), self._go_back), rules, _QUIT

    def move(self, key: Key) -> Effects:
        self._mode = Mode.BROWSING
        return super().move(key)

    def on_link(self, link: Key) -> Effects:
        if link.name.startswith(ROW):
            self._mode = Mode.BROWSING
        return super().on_link(link)

    def _leave_name(self, key: Key) -> Effects:
        """Keeps the name and moves off its row, where the next letter would type over it."""
        effects = self.finish_typing()
        self.cursor += -1 if key.name == "up" else 1
        return effects

    def _other_column(self, _: Key) -> Effects:
        deal = self.rows.index(self._deal_row)
        self.cursor = deal + 1 if self.cursor == deal else deal
        return None

    def on_other_key(self, key: Key) -> Effects:
        if not self.editing:
            if isinstance(self.row, Switch):
                raise Complaint("Press Y or N, or Enter to keep the answer.")
            if self._on_level:
                raise Complaint(f"Press a number from 1 to {len(NUMBERED)}, or use the arrows.")
        return super().on_other_key(key)

    def update(self, event: ScreenEvent) -> Effects:
        if isinstance(event, Key) and self._mode is Mode.WELCOME:
            self._mode = Mode.ANSWERING
        effects = super().update(event)
        quits = effects and isinstance(effects[0], Quit)
        if effects and isinstance(event, Key) and not quits:
            return [*self._answers.save(), *effects]
        return effects

    def on_top(self) -> Effects:
        return [FindUnfinished(), LoadHistory()]

    def on_unfinished(self, found: UnfinishedFound) -> Effects:
        self._unfinished = found.game
        if found.go_on and found.game:
            return [UseSaved("continue", found.game.path)]
        if found.go_on:
            self.complaint = "There is no unfinished game."
        return None

    def draw(self, canvas: Canvas) -> None:
        if canvas.size.roomy:
            draw_home(canvas, self, self.rows.index(self._deal_row))
        else:
            super().draw(canvas)


_QUIT = Binding(("escape",), lambda _: [Quit()], "quit")
