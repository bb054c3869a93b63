"""The words under the table: the latest rulings, the rules in play and the keys."""

from functools import lru_cache

from ratscrew.engine.rules import Rules, patterns_in_play
from ratscrew.text.cells import GAP, Line, centre, cut, styled, width, wrap
from ratscrew.text.wording import Remark, rules_beside_patterns
from ratscrew.ui.table.visible import Hints


@lru_cache(maxsize=256)
def status_line(status: Remark, room: int) -> Line:
    text = status.text if cut(status.text, room) == status.text else status.brief
    return centre(((cut(text, room), f"bold {status.style}"),), room)


@lru_cache(maxsize=64)
def remark_lines(remarks: tuple[Remark, ...], room: int, height: int) -> tuple[Line, ...]:
    """As many of the latest remarks as fit whole, the newest on top."""
    lines: list[Line] = []
    for remark in reversed(remarks):
        rows = wrap(remark.text, room)
        if len(rows) > height - len(lines) and remark.brief:
            rows = wrap(remark.brief, room)
        if lines and len(rows) > height - len(lines):
            break
        faded = lines and remark.style.startswith("p")
        lines += [centre(styled(row, "faint" if faded else remark.style), room) for row in rows]
    return (*lines, *[GAP] * height)[:height]


@lru_cache(maxsize=16)
def rule_lines(rules: Rules, room: int, most: int) -> tuple[Line, ...]:
    """The patterns in play, and the other house rules as far as there is room."""
    names = [pattern.name for pattern in patterns_in_play(rules)]
    others = "".join(f" · {rule}" for rule in rules_beside_patterns(rules))
    for text in (" · ".join(names) + others, " ".join(names) + others, " ".join(names)):
        rows = wrap(f"Slap: {text}", room)
        if len(rows) <= most:
            break
    first, *rest = rows[:most]
    return (("Slap:", "faint"), (first[5:], "")), *(styled(row) for row in rest)


@lru_cache(maxsize=64)
def hint_line(hints: Hints, between: str = "   ") -> Line:
    spans = (((key, "bold"), (f" {use}".rstrip(), "faint"), (between, "")) for key, use in hints)
    return sum(spans, GAP)[:-1]


@lru_cache(maxsize=64)
def hint_lines(hints: Hints, room: int) -> tuple[Line, ...]:
    """On as few lines as hold them all."""
    if width(line := hint_line(hints)) <= room:
        return (line,)
    rows: list[Hints] = [()]
    for hint in hints:
        if rows[-1] and width(hint_line((*rows[-1], hint), "  ")) > room:
            rows.append(())
        rows[-1] += (hint,)
    return tuple(hint_line(row, "  ") for row in rows)


def progress_line(share: float, room: int) -> Line:
    done = round(share * (room - 1))
    return ("━" * done, "gold"), ("●", "bold gold"), ("─" * (room - 1 - done), "faint")
