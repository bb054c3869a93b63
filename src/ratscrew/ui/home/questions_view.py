"""A set-up question, under the answers so far."""

from collections.abc import Sequence

from ratscrew.engine.cards import parse_cards
from ratscrew.engine.rules import SWITCHES
from ratscrew.match.levels import NUMBERED as OPPONENTS
from ratscrew.match.levels import Opponent
from ratscrew.profile.keys import ROLES, label
from ratscrew.profile.questions import HOUSE, LEVEL, MULTIPLAYER, PATTERN_QUESTIONS, READY
from ratscrew.profile.settings import Names, Settings
from ratscrew.text.cells import GAP, Line, Size, beside, cut, shorten_names, styled, wrap
from ratscrew.text.wording import changed_rules, describe_level, example
from ratscrew.ui.draw.cards import blank, face, key_cap
from ratscrew.ui.kit.page import page, paragraph
from ratscrew.ui.table.visible import Hints

_LOGO = (
    "█▀▀▄ ▄▀▀▄ ▀▀█▀▀ ▄▀▀▀ ▄▀▀▀ █▀▀▄ █▀▀▀ █   █",
    "█▄▄▀ █▄▄█   █    ▀▀▄ █    █▄▄▀ █▀▀  █ █ █",
    "█  █ █  █   █   ▄▄▄▀ ▀▄▄▄ █  █ █▄▄▄ ▀▄▀▄▀",
)
LOGO: list[Line] = [((row, "gold"),) for row in _LOGO]
INDENT = 8


def question_page(
    size: Size, asked: Sequence[str], answers: Settings, names: Names, complaint: str, hints: Hints
) -> list[Line]:
    *earlier, question = asked
    indent = INDENT if size.roomy else 0
    room = size.width - indent
    body = [question_line(question, answers)]
    if question in ROLES:  # not a yes or no, so it must not look like one
        default, role = body[0][-1], ROLES.index(question)
        whose = shorten_names(names, 16)[role // 2]
        banner = (
            ("▶ ", "gold"),
            (f" Press {whose}'s {question.split()[-2]} key ", f"loud chalk on_p{1 + role // 2}"),
        )
        body = [(*banner, default)] if size.roomy else [banner, (default,)]
    body += explanation(question, answers, room, size.roomy)
    if question in ROLES or (earlier and earlier[-1] in ROLES):
        body += _key_caps(asked, answers, size.roomy and question != LEVEL)
    body += [GAP, *paragraph(complaint, room, "bold red")] if complaint else []
    above: list[Line] = [*LOGO, GAP] if size.roomy and len(body) < 15 else []
    spare = size.height - 4 - len(above) - len(body)
    for done in earlier[max(0, len(earlier) - spare) :]:
        name = f"{PATTERN_QUESTIONS.get(done, done):<22}"
        above.append((("✓ ", "green"), (name, "faint"), (_answer(done, answers), "")))
    body = [*above, *[GAP] * bool(earlier), *body]
    return page(size, "set-up", [line and ((" " * indent, ""), *line) for line in body], hints)


def question_line(question: str, answers: Settings) -> Line:
    default = f"  Enter: {_answer(question, answers)}"
    return ("▶ ", "gold"), (_prompt(question), "bold"), (default, "faint")


def _key_caps(asked: Sequence[str], answers: Settings, large: bool) -> list[Line]:
    caps = [
        ("?" if role == asked[-1] else label(key), f"bold p{1 + at // 2}", role.split()[-2])
        for at, (role, key) in enumerate(zip(ROLES, answers.keys, strict=True))
        if role in asked
    ]
    if not large:
        return [sum((((f" {key} ", f"loud {style}"), (" ", "")) for key, style, _ in caps), GAP)]
    blocks = ((*key_cap(key, style), ((use.center(11), "faint"),)) for key, style, use in caps)
    return [GAP, *beside(*(part for block in blocks for part in (blank(2, 6), block)))]


def _prompt(question: str) -> str:
    if question == READY:
        return "Ready?"
    if question == LEVEL:
        return f"{LEVEL}? (1-{len(OPPONENTS)})"
    return f"{PATTERN_QUESTIONS.get(question, question)}? (y/n)"


def _answer(question: str, answers: Settings) -> str:
    if question == READY:
        return "go on"
    if question in ROLES:
        return label(answers.keys[ROLES.index(question)])
    if question == LEVEL:
        return answers.level
    if question == HOUSE:
        return "keep" if changed_rules(answers.rules, but=PATTERN_QUESTIONS) else "no"
    yes = answers.multiplayer if question == MULTIPLAYER else getattr(answers.rules, question)
    return "yes" if yes else "no"


def explanation(question: str, answers: Settings, room: int, roomy: bool) -> list[Line]:
    pictures: list[Line] = []
    if question == READY:
        return []
    if question == LEVEL:
        return _levels(answers.level, room, roomy)
    if question in PATTERN_QUESTIONS:
        switch = SWITCHES[question]
        text = f"Slap this too: {switch.meaning}."
        if roomy:
            cards = (face(card, 7, 5) for card in parse_cards(switch.example))
            pictures = [GAP, *beside(*(b for card in cards for b in (blank(2, 5), card)))]
        else:
            text += f" {example(switch.example)}"
    elif question == MULTIPLAYER:
        text = "Yes: two people share this keyboard. No: play the CPU."
    elif question == HOUSE:
        on = ", ".join(changed_rules(answers.rules, but=PATTERN_QUESTIONS))
        text = "Yes opens a list: more patterns, other penalties, a short game."
        text = f"On: {on}. Yes changes them; no turns them off." if on else text
    elif ROLES.index(question) % 2:
        text = "It slaps the pile. Pick a key that a finger can rest on."
    else:
        text = "It puts a card on the pile. A letter, digit, sign, Space or an arrow will do."
    return [styled(f"  {row}") for row in wrap(text, room - 2)] + pictures


def _levels(chosen: Opponent, room: int, roomy: bool) -> list[Line]:
    lines: list[Line] = []
    for number, level in enumerate(OPPONENTS, 1):
        style, mark = ("bold gold", "●") if level == chosen else ("bold", " ")
        words = describe_level(level, briefly=not roomy)
        lines.append(((f"{mark} {number} {level:<8}", style), (cut(words, room - 12), "")))
    return lines
