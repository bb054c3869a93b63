"""Waiting for a choice, and reading the rules."""

from collections.abc import Collection

from ratscrew.engine.rules import Rules
from ratscrew.match.keys import unshifted
from ratscrew.match.timing import BURST
from ratscrew.ui.rulebook import rulebook
from ratscrew.ui.terminal.console import Console, View
from ratscrew.ui.terminal.tty import now
from ratscrew.ui.text import BLANK, Line, Size
from ratscrew.ui.views.page import page


def choose(console: Console, view: View, choices: Collection[str], in_play: Collection[str]) -> str:
    """A key that is also in play counts only after a lull: the hand may still be playing."""
    played_at = now()
    while True:
        key, at = console.next(view)
        playing = False
        if unshifted(key) in in_play:
            playing, played_at = at - played_at < BURST, at
        if key in choices and not playing:
            return key


def read_rules(console: Console, rules: Rules) -> None:
    first = screenful = 0

    def view(size: Size) -> list[Line]:
        nonlocal first, screenful
        lines, screenful = rulebook(rules, size.width), size.height - 2
        if len(lines) <= screenful:
            return page(size, "rules", lines, (("Enter", "back"),))
        first = max(0, min(first, len(lines) - screenful))
        shown = [line or BLANK for line in lines[first : first + screenful]]
        corner = f"rules {first + screenful}/{len(lines)}"
        return page(size, corner, shown, (("↑↓", "scroll"), ("Space", "more"), ("Enter", "back")))

    while (key := console.next(view).key) not in ("enter", "escape", "backspace", "?", "q"):
        steps = {"up": -1, "down": 1, "pgup": -screenful, "pgdown": screenful, "space": screenful}
        first += steps.get(key, 0)
