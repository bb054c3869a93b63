"""Styles as escape sequences. The colours are mid-tones, to read on light and dark alike."""

import re
from functools import cache
from typing import Any

# Of 256 colours, of 16 and of 8. None keeps the terminal's own, where no colour is safe.
_INKS: dict[str, tuple[int, int | None, int | None]] = {
    "p1": (32, 12, None),
    "p2": (172, 13, None),
    "bar1": (32, 6, 6),
    "bar2": (172, 5, 5),
    "faint": (244, 8, None),
    "red": (196, 9, 1),
    "green": (35, 2, None),
    "gold": (172, 3, None),
    "chalk": (231, 15, 7),
    "black": (16, 0, 0),
    "crimson": (160, 1, 1),
    "edge": (246, 8, 0),
    "rim": (130, 0, 0),
    "baize": (30, 2, 2),
}
_PAPERS: dict[str, tuple[int, int | None, int | None]] = {
    "on_felt": (23, 0, 0),
    "on_card": (231, 15, 7),
    "on_pick": (229, 11, 3),
    "on_ash": (223, 7, 7),
    "on_p1": (26, 4, 4),
    "on_p2": (172, 5, 5),
    "on_hint": (55, 2, 2),
    "on_burn": (88, 1, 1),
}


class Palette:
    def __init__(self, term: Any, colour: bool):  # a Terminal, which mistypes its colours
        # Not number_of_colors: COLORTERM makes that more than the terminal's entry can write.
        depth = 0 if re.search("38[;:]5", term.color(100)) else 1 if "91" in term.color(9) else 2
        colour = colour and bool(term.color(1))
        self.rich, self._few = colour and depth == 0, depth > 0
        self._normal, bold = str(term.normal), {"bold": str(term.bold)}
        # Each word's codes, by what they set.
        self._words = {
            "bold": bold,
            "loud": bold if colour else bold | {"reverse": str(term.reverse)},
        }
        for slot, table in (("ink", _INKS), ("paper", _PAPERS)):
            for word, numbers in table.items():
                number = numbers[depth] if colour else None
                self._words[word] = {} if number is None else {slot: _code(slot, number)}
        self.change = cache(self._change)

    def _change(self, old: str, new: str) -> str:
        """The shortest way from one style to another."""
        was, wanted = self._codes(old), self._codes(new)
        if was.keys() - wanted.keys():
            return self._normal + "".join(wanted.values())
        return "".join(code for slot, code in wanted.items() if was.get(slot) != code)

    def _codes(self, style: str) -> dict[str, str]:
        codes: dict[str, str] = {}
        for word in style.split():
            codes |= self._words[word]
        if self._few and "paper" in codes:
            codes.pop("bold", None)  # of 8 colours, bold black is a grey that can't be read
        return codes


def _code(slot: str, number: int) -> str:
    base = 30 if slot == "ink" else 40
    if number < 16:
        return f"\x1b[{base + number if number < 8 else base + 52 + number}m"
    return f"\x1b[{base + 8};5;{number}m"
