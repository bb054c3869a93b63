"""The checklist of house rules."""

from ratscrew.engine.rules import PENALTIES, SWITCHES, Rules
from ratscrew.household.questions import HOUSE_RULES
from ratscrew.text.cells import GAP, Line, Size, styled, wrap
from ratscrew.text.wording import count, example
from ratscrew.views.page import page
from ratscrew.views.visible import Hints


def checklist_page(size: Size, rules: Rules, at: int, hints: Hints) -> list[Line]:
    rows: list[Line] = []
    for index, rule in enumerate(HOUSE_RULES):
        name, meaning, cards = _row(rule, rules)
        row: Line = ((f"{'▶' if index == at else ' '} {name:<20}", "bold gold" * (index == at)),)
        rows.append((*row, *styled(f"{meaning:<42}{cards}")) if size.roomy else row)
    if size.roomy:
        body = [styled("House rules", "bold"), GAP, *rows[:-2], GAP, *rows[-2:]]
    else:
        shown = size.height - 5
        first = min(max(0, at - shown // 2), max(0, len(rows) - shown))
        _, meaning, cards = _row(HOUSE_RULES[at], rules)
        told = [*wrap(meaning, size.width), cards][:2]
        body = [*rows[first : first + shown], GAP, *(styled(row or " ") for row in told)]
    return page(size, f"house rules {at + 1}/{len(rows)}", body, hints)


def _row(rule: str, rules: Rules) -> tuple[str, str, str]:
    if rule == "penalty":
        return f"←→  penalty {rules.penalty}", f"a wrong slap {PENALTIES[rules.penalty]}", ""
    if rule == "piles":
        if rules.piles is None:
            return "←→  short game off", "play until one player has every card", ""
        return f"←→  piles {rules.piles}", f"more cards after {count(rules.piles, 'pile')} wins", ""
    switch = SWITCHES[rule]
    box = "[ ]" if getattr(rules, rule) == switch.default else "[x]"
    return f"{box} {switch.house_name}", switch.meaning, example(switch.example)
