"""The rules in force as a page of text, for `ratscrew rules` and for `?`."""

from ratscrew.engine.cards import CHANCES
from ratscrew.engine.rules import PENALTIES, SWITCHES, Rules, patterns_in_play
from ratscrew.text.cells import GAP, Line, styled, wrap
from ratscrew.text.wording import FACES, count, example


def rulebook(rules: Rules, room: int) -> list[Line]:
    def paragraph(text: str) -> list[Line]:
        return [styled(row) for row in wrap(text, room)]

    aim = "Win every card"
    if rules.piles:
        aim += f", or hold more cards after {count(rules.piles, 'pile')}"
    lines = paragraph(f"{aim}. Take turns to place a card; whoever takes the pile places next.")
    lines += GAP, styled("Slap first to take the pile", "bold")
    for pattern in patterns_in_play(rules):
        name, cards = (f"  {pattern.name:<12}", "gold"), styled(f"{example(pattern.example):<14}")
        if room >= 70:
            lines.append((name, *cards, (pattern.meaning, "")))
        else:
            lines += (name, *cards), *(styled(f"  {r}") for r in wrap(pattern.meaning, room - 2))
    if rules.top_card_only:
        lines += paragraph("Only the top card is shown: remember what lies beneath it.")
    lines += paragraph(f"A wrong slap {PENALTIES[rules.penalty]}. Coming second costs nothing.")
    lines += GAP, styled("Or win a challenge", "bold")
    chances = ", ".join(f"{FACES[rank].lower()} {number}" for rank, number in CHANCES.items())
    challenge = (
        f"A face card gives the other player chances to place one: {chances}. If they do, the "
        "challenge turns round. If they don't, the challenger takes the pile."
    )
    if rules.ten_stops:
        stopped = example(SWITCHES["ten_stops"].example)
        challenge += f" A 10 stops a challenge, and the pile stays: {stopped}."
    lines += *paragraph(challenge), GAP
    if rules.slap_in:
        return lines + paragraph("With no cards left, you can still slap your way back in.")
    return lines + paragraph("With no card on your turn, the pile goes to the other player.")
