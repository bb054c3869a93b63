"""The first screen: who plays and by what rules, and the way to all else."""

from collections.abc import Sequence
from dataclasses import replace

from ratscrew.engine.rules import Rules
from ratscrew.match.levels import CPU_NAMES, LEVELS, OPPONENTS, Opponent
from ratscrew.text.cells import styled
from ratscrew.text.styles import FAINT
from ratscrew.text.wording import example
from ratscrew.ui.draw.canvas import Canvas
from ratscrew.ui.home.home_view import draw_home
from ratscrew.ui.home.menu import menu_rows
from ratscrew.ui.home.seats import seat_rows
from ratscrew.ui.kit.effects import Deal, FindUnfinished, LoadHistory, Quit, Save
from ratscrew.ui.kit.events import Key, UnfinishedFound, UnfinishedGame
from ratscrew.ui.kit.form import SessionForm
from ratscrew.ui.kit.house_rules import length_row, rule_row, rules_row
from ratscrew.ui.kit.rows import Action, Choice, Complaint, Row, Switch, Text
from ratscrew.ui.kit.rules import RulesPage
from ratscrew.ui.kit.screen import Binding, Effects, Open

ASKED_RULES = {"tens": "Sums of ten?", "red_sevens": "Red sevens?", "marriage": "King and queen?"}
DEAL = "Deal"
DIGITS = frozenset("0123456789")
_OPPONENTS = {level: CPU_NAMES[level] for level in OPPONENTS}


class Home(SessionForm):
    title = "Ratscrew · Space deals"  # in a small window, which has no room for the button
    letters_move = False  # a letter here is only ever text, or Y or N
    _unfinished: UnfinishedGame | None = None

    def make_rows(self) -> list[Row]:
        session = self._session
        settings = session.settings
        setup = session.next_setup()
        who_plays = Switch(
            "Who plays?",
            "Take turns to place a card. The first to slap a match wins the pile.",
            on=settings.multiplayer,
            words=("two people", "you and the CPU"),
            change=lambda two: [Save(lambda saved: replace(saved, multiplayer=two))],
        )
        players = seat_rows(session, setup)
        if setup.cpu:
            players.append(_opponent_row(setup.cpu))
        rules = [_asked_rule_row(rule, settings.rules) for rule in ASKED_RULES]
        players[0].gap_above = True
        rules[0].gap_above = True
        return [
            who_plays,
            *players,
            *rules,
            rules_row("More rules", setup.rules, session, but=ASKED_RULES),
            length_row(session),
            Action(DEAL, "Start the game.", shortcut="space", act=lambda: [Deal(setup)]),
            *menu_rows(session, self._unfinished),
        ]

    @property
    def _deal_at(self) -> int:
        return [row.label for row in self.rows].index(DEAL)

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        if self.typed is None:
            return super().bindings()
        return Binding(("enter", "down", "up", "tab"), self._leave_name), *super().bindings()

    def on_key(self, key: Key) -> Effects:
        # No guess from a US keyboard, by which the & of an AZERTY keyboard's 1 key would be a 7.
        return super().on_key(key._replace(alternatives=()))

    def starts_typing(self, key: Key) -> bool:
        return super().starts_typing(key) and key.text not in DIGITS

    def on_other_key(self, key: Key) -> Effects:
        if self.typed == "" and key.text in DIGITS:
            raise Complaint("A name can't start with a digit here. It can on the player's page.")
        if key.text.isalpha() and not self.editing:
            seat = next(row for row in self.rows if isinstance(row, Text))
            raise Complaint(f"To type a name, first go to {seat.label} with ↑ or ↓.")
        return super().on_other_key(key)

    def row_bindings(self) -> list[Binding]:
        row = self.row
        if isinstance(row, Action):
            return [*super().row_bindings(), Binding(("left", "right"), self._other_column)]
        go_on = Binding(("enter",), self._go_on, "next")
        if isinstance(row, Text):
            return [Binding(("tab",), self._ask_for_keys, "change keys"), go_on, self.stepping("")]
        if row.label in ASKED_RULES.values():
            return [Binding(("y", "n"), self._answer, "answer", named=2), go_on, self.stepping("")]
        return [self.stepping("change"), go_on]

    def other_bindings(self) -> Sequence[Binding]:
        return (
            Binding(("?",), self._show_rules, "rules"),
            Binding(("escape",), lambda _: [Quit()], "quit"),
        )

    def _show_rules(self, _: Key) -> Effects:
        setup = self._session.next_setup()
        return [Open(RulesPage(setup.rules, setup.minutes))]

    def _go_on(self, _: Key) -> None:
        """Enter on an action would choose it, so the way leads past those to Deal."""
        later = self.cursor + 1
        self.go_to(DEAL if isinstance(self.rows[later], Action) else later)

    def _answer(self, key: Key) -> Effects:
        row = self.row
        assert isinstance(row, Switch)
        self.go_to(self.cursor + 1)
        return row.change(key.name == "y")

    def _ask_for_keys(self, _: Key) -> None:
        self.listening = 0

    def _leave_name(self, key: Key) -> Effects:
        effects = self.finish_typing()
        if key.name == "tab":
            self._ask_for_keys(key)
        else:
            self.go_to(self.cursor + (-1 if key.name == "up" else 1))
        return effects

    def _other_column(self, _: Key) -> None:
        self.go_to(DEAL if self.cursor > self._deal_at else self._deal_at + 1)

    def on_top(self) -> Effects:
        return [FindUnfinished(), LoadHistory()]

    def on_unfinished(self, found: UnfinishedFound) -> None:
        self._unfinished = found.game

    def draw(self, canvas: Canvas) -> None:
        if canvas.size.roomy:
            draw_home(canvas, self, self._deal_at)
        else:
            super().draw(canvas)


def _asked_rule_row(rule: str, rules: Rules) -> Row:
    row = rule_row(rule, rules)
    return replace(
        row, label=ASKED_RULES[rule], words=("yes", "no"), note=styled(example(row.cards))
    )


def _opponent_row(level: Opponent) -> Row:
    about = "The rival follows your speed, to win half the races."
    how_hard = "matches you"
    if level in LEVELS:
        known = LEVELS[level]
        about = f"{CPU_NAMES[level]} is {known.description}, and slaps in about {known.slap_ms} ms."
        how_hard = f"level {OPPONENTS.index(level) + 1} of {len(LEVELS)}"
    return Choice(
        "Opponent",
        about,
        note=styled(how_hard, FAINT),
        value=level,
        choices=_OPPONENTS,
        change=lambda new: [Save(lambda saved: replace(saved, level=new))],
    )
