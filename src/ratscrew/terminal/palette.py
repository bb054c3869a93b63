"""Styles as escape sequences. The colours are mid-tones, to read on light and dark alike."""

import re
from functools import cache
from typing import Any

# Of 256 colours, then of 8. None keeps the terminal's own, where no colour is safe.
_INKS: dict[str, tuple[int, int | None]] = {
    "p1": (32, None),
    "p2": (166, None),
    "bar1": (32, 6),
    "bar2": (166, 5),
    "faint": (244, None),
    "red": (196, 1),
    "green": (35, None),
    "gold": (172, None),
    "chalk": (231, 7),
    "black": (16, 0),
    "crimson": (160, 1),
    "edge": (246, 0),
    "rim": (130, 0),
    "baize": (71, 2),
}
_PAPERS: dict[str, tuple[int, int | None]] = {
    "on_felt": (22, 0),
    "on_card": (231, 7),
    "on_pick": (229, 3),
    "on_ash": (223, 7),
    "on_p1": (26, 4),
    "on_p2": (166, 5),
    "on_burn": (124, 1),
}


class Palette:
    def __init__(self, term: Any, colour: bool):  # a Terminal, which mistypes its colours
        colour = colour and term.number_of_colors >= 8
        # COLORTERM makes blessed count more colours than the terminal's entry can write.
        self._few = not re.search("38[;:]5", term.color(100))
        self._normal, bold = str(term.normal), {"bold": str(term.bold)}
        # Each word's codes, by what they set. All made now: blessed is too slow to ask in a frame.
        self._words = {
            "bold": bold,
            "loud": bold if colour else bold | {"reverse": str(term.reverse)},
        }
        for slot, paint, table in (("ink", term.color, _INKS), ("paper", term.on_color, _PAPERS)):
            for word, numbers in table.items():
                number = numbers[self._few]
                self._words[word] = (
                    {slot: str(paint(number))} if colour and number is not None else {}
                )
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
