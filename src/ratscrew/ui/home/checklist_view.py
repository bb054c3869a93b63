"""A list of choices, each with what it means: the house rules, and the options."""

from collections.abc import Sequence
from typing import NamedTuple

from ratscrew.engine.rules import PENALTIES, SWITCHES, Rules
from ratscrew.text.cells import GAP, Line, Size, pad, styled
from ratscrew.text.wording import count, example
from ratscrew.ui.kit.page import menu_page, paragraph
from ratscrew.ui.table.visible import Hints


class Choice(NamedTuple):
    name: str
    meaning: str
    cards: str = ""


def ticked(on: bool, name: str) -> str:
    return f"{'[x]' if on else '[ ]'} {name}"


def rule_choice(rule: str, rules: Rules) -> Choice:
    if rule == "penalty":
        return Choice(f"←→  penalty {rules.penalty}", f"a wrong slap {PENALTIES[rules.penalty]}")
    if rule == "piles":
        if rules.piles is None:
            return Choice("←→  short game off", "play until one player has every card")
        return Choice(
            f"←→  piles {rules.piles}", f"more cards after {count(rules.piles, 'pile')} wins"
        )
    switch = SWITCHES[rule]
    name = ticked(getattr(rules, rule) != switch.default, switch.house_name)
    return Choice(name, switch.meaning, example(switch.example))


def checklist_page(
    size: Size, title: str, choices: Sequence[Choice], at: int, hints: Hints, notice: str = ""
) -> list[Line]:
    rows: list[Line] = []
    for index, (name, meaning, cards) in enumerate(choices):
        row: Line = ((pad(name, 21) + " " if size.roomy else name, "bold gold" * (index == at)),)
        rows.append((*row, *styled(f"{meaning:<42}{cards}".rstrip())) if size.roomy else row)
    told = (
        []
        if size.roomy
        else [*paragraph(choices[at].meaning, size.width), styled(choices[at].cards), GAP][:2]
    )
    return menu_page(
        size, title, rows, at, paragraph(notice, size.width, "bold red")[:2] or told, hints
    )
