"""The first screen: every set-up question with its answer, and the way to all else."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from ratscrew.engine.rules import BASIC, SWITCHES
from ratscrew.match.levels import NUMBERED, OPPONENTS, Opponent
from ratscrew.profile.keys import label, refusal
from ratscrew.profile.settings import Change, Settings, apply_changes
from ratscrew.text.cells import paragraph, shorten_names
from ratscrew.text.wording import changed_rules, describe_level
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.draw.look import Look
from ratscrew.ui.home import questions
from ratscrew.ui.home.checklist import Checklist
from ratscrew.ui.home.home_view import draw_home
from ratscrew.ui.home.menu import menu_rows
from ratscrew.ui.home.questions import HOUSE_RULES, PATTERN_QUESTIONS, Question
from ratscrew.ui.home.rule_rows import length_row
from ratscrew.ui.home.seats import seat_row
from ratscrew.ui.kit.effects import Deal, FindUnfinished, LoadHistory, Quit, Save, UseSaved
from ratscrew.ui.kit.events import Event, Key, UnfinishedGame
from ratscrew.ui.kit.form import Form
from ratscrew.ui.kit.rows import KEY_USES, Action, Choice, Complaint, Keys, Row, Switch
from ratscrew.ui.kit.rules import RulesPage
from ratscrew.ui.kit.screen import Binding, Effects, Open
from ratscrew.ui.kit.session import Session

WELCOME = (
    "A quick card game for two: take turns to place a card, and slap a match first to win the "
    "pile. New to it? Press L to learn. Otherwise, Space deals."
)
SHORT_WELCOME = "Slap a match first to win the pile. L teaches the game, and Space deals."
YES_NO = ("yes", "no")


class Home(Form):
    """An answer moves on to the next open question, and the last one deals. Arrows move freely."""

    title = "Egyptian Ratscrew"

    def __init__(self, session: Session, *, returning: bool = False):
        self._session = session
        self._answers: list[Change] = []  # saved when a game or another screen is opened
        self._unfinished: UnfinishedGame | None = None
        self._continuing = False  # whether C is waiting for the search
        self._answering = True  # False once the arrows have moved the cursor
        self._untouched = True
        self._go_to(next(iter(self._open_questions), None))
        if returning:  # the menu must be in reach, so a row for keys waits for Enter
            self.listening = None

    @property
    def _settings(self) -> Settings:
        """The saved settings, with the answers so far."""
        return apply_changes(self._answers, self._session.settings)

    @property
    def _questions(self) -> list[Question]:
        return questions.questions(self._session.flags.over(self._settings).multiplayer)

    @property
    def _open_questions(self) -> list[Question]:
        return questions.left_open(self._session.flags, self._settings)

    @property
    def _question(self) -> Question | None:
        return self._questions[self.cursor] if self.cursor < len(self._questions) else None

    @property
    def _deal_row(self) -> int:
        return [row.label for row in self.rows()].index("Deal")

    def look(self) -> Look:
        return self._session.look()

    # Rows.

    def rows(self) -> list[Row]:
        session = self._session
        chosen = self._session.flags.over(self._settings)
        first_seat = seat_row(session, 1)
        first_seat.gap_above = True
        seats = [first_seat, seat_row(session, 2)] if chosen.multiplayer else [first_seat]
        return [
            *(self._question_row(question, chosen) for question in self._questions),
            *seats,
            length_row(session),
            Action("Deal", "Start the game", shortcut="space", gap_above=True, act=self._deal),
            *menu_rows(session, self._unfinished, self._continue),
        ]

    def _question_row(self, question: Question, chosen: Settings) -> Row:
        if question in PATTERN_QUESTIONS:
            return Switch(
                PATTERN_QUESTIONS[question],
                f"Also slap {SWITCHES[question].meaning}",
                SWITCHES[question].example,
                on=getattr(chosen.rules, question),
                words=YES_NO,
                change=lambda on: self._answer_rules({question: on}),
            )
        if question == "multiplayer":
            return Switch(
                "Multiplayer?",
                "Yes: two people share this keyboard. No: play the CPU.",
                on=chosen.multiplayer,
                words=("yes", "no, play the CPU"),
                change=partial(self._answer_setting, "multiplayer"),
            )
        if question == "level":
            numbers = " ".join(f"{number} {level}" for number, level in enumerate(NUMBERED, 1))
            return Choice(
                "CPU level",
                f"{chosen.level.capitalize()}: {describe_level(chosen.level)}. Or press {numbers}",
                value=chosen.level,
                choices={level: level for level in OPPONENTS},
                change=partial(self._answer_setting, "level"),
            )
        if question == "house":
            house_rules = ", ".join(changed_rules(chosen.rules, but=PATTERN_QUESTIONS))
            about = "Y opens a list: more patterns, other penalties, a short game."
            if house_rules:
                about = f"On: {house_rules}. Y changes them, and N turns them off."
            return Switch(
                "House rules?", about, on=bool(house_rules), words=YES_NO, change=self._house_rules
            )
        return self._keys_row(1 if question == "first keys" else 2)

    def _keys_row(self, seat: int) -> Row:
        flags = self._session.flags
        settings = self._settings
        one, two = flags.seated(settings)
        names = shorten_names((one.name, two.name), 10)
        keys = questions.keys_in_force(flags, settings)
        first_role = 2 * seat - 2

        def change(which: int, key: str) -> Effects:
            role = first_role + which
            roles = [f"{name}'s {use} key" for name in names for use in KEY_USES]
            if reason := refusal(key, keys[:role], roles):
                raise Complaint(reason)
            if role < len(flags.keys):
                self._session.flags = flags.without("keys")
            given = self._session.flags
            self._answers.append(lambda saved: questions.with_key(saved, given, role, key))
            return None

        about = "One key puts a card on the pile, and the other slaps it."
        own = keys[first_role : first_role + 2]
        return Keys(f"{names[seat - 1]}'s keys", about, keys=own, change=change)

    def about(self) -> str:
        if self.listening is not None and isinstance(row := self.row, Keys):
            whose = row.label.removesuffix(" keys")
            key = label(row.keys[self.listening])
            return f"Press {whose} {KEY_USES[self.listening]} key, or Enter to keep {key}."
        return WELCOME if self._welcoming else super().about()

    @property
    def _welcoming(self) -> bool:
        return self._session.newcomer and self._untouched and self.listening is None

    def draw_about(self, canvas: Canvas, body: Box, with_example: bool = True) -> Box:
        if canvas.size.roomy or not self._welcoming:
            return super().draw_about(canvas, body, with_example)
        canvas.write_lines(paragraph(SHORT_WELCOME, body.width), body.below(body.rows - 2))
        return body._replace(rows=body.rows - 2)

    # Answers.

    def _answer_setting(self, name: str, value: Any) -> Effects:
        self._session.flags = self._session.flags.without(name)
        self._answers.append(lambda saved: saved._replace(**{name: value}))
        return None

    def _answer_rules(self, rules: dict[str, Any]) -> Effects:
        self._session.flags = self._session.flags.without(*rules)
        if rules.get("piles"):
            self._session.flags = self._session.flags.without("minutes")
        self._answers.append(lambda saved: saved.with_rules(**rules))
        return None

    def _house_rules(self, yes: bool) -> Effects:
        def play(changed: dict[str, Any]) -> Effects:
            self._answer_rules(changed)
            return self._deal()

        if yes:
            rules = self._session.flags.over(self._settings).rules
            return [Open(Checklist(rules, self.look(), play))]
        return self._answer_rules({rule: BASIC[rule] for rule in HOUSE_RULES})

    def _yes_or_no(self, key: Key) -> Effects:
        row = self.row
        assert isinstance(row, Switch)
        return row.change(key.name == "y") or self._go_on()

    def _pick_level(self, key: Key) -> Effects:
        self._answer_setting("level", NUMBERED[int(key.name) - 1])
        return self._go_on()

    def _move_level(self, key: Key) -> Effects:
        level: Opponent = self._session.flags.over(self._settings).level
        at = NUMBERED.index(level) if level in NUMBERED else 0
        at += 1 if key.name == "down" else -1
        return self._answer_setting("level", NUMBERED[at % len(NUMBERED)])

    def on_key_chosen(self) -> Effects:
        super().on_key_chosen()
        return self._go_on() if self.listening is None and self._answering else None

    def _go_on(self) -> Effects:
        later = [q for q in self._questions[self.cursor + 1 :] if q in self._open_questions]
        if not later:
            return self._deal()
        self._go_to(later[0])
        return None

    def _go_back(self, _: Key) -> Effects:
        earlier = [q for q in self._questions[: self.cursor] if q in self._open_questions]
        if self.listening == 1:
            self.listening = 0
        elif earlier:
            self._go_to(earlier[-1])
            if self.listening is not None:
                self.listening = 1
        return None

    def _go_to(self, question: Question | None) -> None:
        if question is None:
            self.cursor = self._deal_row
        else:
            self.cursor = self._questions.index(question)
        self._answering = True
        self.listening = 0 if isinstance(self.row, Keys) else None

    def _deal(self) -> Effects:
        setup = self._session.flags.setup(self._settings, self._session.world.new_seed())
        return [*self._save_answers(), Deal(setup)]

    def _save_answers(self) -> list[Save]:
        """Saves only what was answered here, so that another window's changes stay."""
        answers = self._answers
        self._answers = []
        return [Save(partial(apply_changes, answers))] if answers else []

    # Keys and events.

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        if self.typed is not None:
            leave = Binding(("enter", "down", "tab", "up"), self._leave_name)
            return leave, *super().bindings()
        if self.listening is not None and self._answering:
            keep = Binding(("enter",), lambda _: self.on_key_chosen(), "keep and go on")
            return keep, Binding(("backspace",), self._go_back, "back"), _QUIT
        if self._question == "level" and self._answering:
            levels = Binding(("up", "down"), self._move_level, repeats=True)
            rest = super().bindings()
            return levels, *(b._replace(help="") if "up" in b.keys else b for b in rest)
        return super().bindings()

    def row_bindings(self) -> list[Binding]:
        keep = Binding(("enter",), lambda _: self._go_on(), "keep and go on")
        if self._question == "level":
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
        chosen = self._session.flags.over(self._settings)
        rules = Binding(("?",), lambda _: [Open(RulesPage(chosen.rules, chosen.minutes))], "rules")
        return Binding(("backspace",), self._go_back), rules, _QUIT

    def move(self, key: Key) -> Effects:
        self._answering = False
        return super().move(key)

    def _leave_name(self, key: Key) -> Effects:
        """Keeps the name and moves off its row, where the next letter would type over it."""
        effects = self.finish_typing()
        self.cursor += -1 if key.name == "up" else 1
        return effects

    def _other_column(self, _: Key) -> Effects:
        deal = self._deal_row
        self.cursor = deal + 1 if self.cursor == deal else deal
        return None

    def on_other_key(self, key: Key) -> Effects:
        if self.listening is None and self.typed is None:
            if isinstance(self.row, Switch):
                raise Complaint("Press Y or N, or Enter to keep the answer.")
            if self._question == "level":
                raise Complaint(f"Press a number from 1 to {len(NUMBERED)}, or use the arrows.")
        return super().on_other_key(key)

    def update(self, event: Event) -> Effects:
        if isinstance(event, Key):
            self._untouched = False
        effects = super().update(event)
        quits = effects and isinstance(effects[0], Quit)
        if effects and isinstance(event, Key) and not quits:
            return [*self._save_answers(), *effects]
        return effects

    def on_top(self) -> Effects:
        return [FindUnfinished(), LoadHistory()]

    def _continue(self) -> Effects:
        self._continuing = True
        return [FindUnfinished()]

    def on_unfinished(self, game: UnfinishedGame | None) -> Effects:
        continuing = self._continuing
        self._continuing = False
        self._unfinished = game
        if continuing and not game:
            self.complaint = "There is no unfinished game."
        return [UseSaved("continue", game.path)] if continuing and game else None

    def draw(self, canvas: Canvas) -> None:
        if canvas.size.roomy:
            draw_home(canvas, self)
        else:
            super().draw(canvas)


_QUIT = Binding(("escape",), lambda _: [Quit()], "quit")
