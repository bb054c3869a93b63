"""Asks the set-up questions, one key each."""

from dataclasses import replace
from functools import partial

from ratscrew.engine.rules import amend
from ratscrew.match.keys import ROLES, refusal
from ratscrew.match.levels import OPPONENTS
from ratscrew.storage.settings import Answers
from ratscrew.ui.questions import HOUSE, LEVEL, MULTIPLAYER, Flags, without_house_rules
from ratscrew.ui.screens.checklist import tick_house_rules
from ratscrew.ui.screens.menus import read_rules
from ratscrew.ui.terminal.console import AWAY, Console
from ratscrew.ui.views.setup import question_page


def ask(console: Console, answers: Answers, flags: Flags, notice: str, tip: str) -> Answers | None:
    """The answers to remember, without the flags'. None if the player leaves."""
    step, complaint = 0, notice
    while step < len(questions := flags.leave_open(answers)):
        question, in_force = questions[step], flags.over(answers)
        view = partial(
            question_page,
            asked=questions[: step + 1],
            answers=in_force,
            complaint=complaint,
            tip="" if step else tip,
        )
        key = console.next(view).key
        if key in ("", AWAY):
            continue
        complaint = ""
        if key in ("backspace", "enter"):
            step = step + 1 if key == "enter" else max(0, step - 1)
        elif question in ROLES:
            role = ROLES.index(question)
            if not (complaint := refusal(key, in_force.keys[:role]) or ""):
                answers, step = flags.with_key(answers, role, key), step + 1
        elif key == "escape":
            return None
        elif key == "?":
            read_rules(console, in_force.rules)
        elif question == LEVEL:
            answers, answered, complaint = _pick_level(answers, key)
            step += answered
        elif key not in ("y", "n"):
            complaint = "Press Y or N, or Enter for the default"
        elif question == HOUSE and key == "y":
            if rules := tick_house_rules(console, answers.rules):
                answers, step = replace(answers, rules=rules), step + 1
        else:
            answers, step = _yes_or_no(answers, question, key == "y"), step + 1
    return answers


def _yes_or_no(answers: Answers, question: str, yes: bool) -> Answers:
    if question == MULTIPLAYER:
        return replace(answers, multiplayer=yes)
    if question == HOUSE:
        return replace(answers, rules=without_house_rules(answers.rules))
    return replace(answers, rules=amend(answers.rules, **{question: yes}))


def _pick_level(answers: Answers, key: str) -> tuple[Answers, bool, str]:
    numbered = {str(number): level for number, level in enumerate(OPPONENTS, 1)}
    if key in numbered:
        return replace(answers, level=numbered[key]), True, ""
    if key in ("up", "down"):
        at = OPPONENTS.index(answers.level) + (1 if key == "down" else -1)
        return replace(answers, level=OPPONENTS[at % len(OPPONENTS)]), False, ""
    return answers, False, f"Press a number from 1 to {len(OPPONENTS)}"
