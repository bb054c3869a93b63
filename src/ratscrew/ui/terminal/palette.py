"""Styles as escape sequences. The colours are mid-tones, to read on light and dark alike."""

import re
from functools import cache
from typing import Any

# Of 256 colours, then of 8. None keeps the terminal's own, where no colour is safe.
_INKS = {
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
_PAPERS = {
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
        self._term = term
        self._colour = colour and term.number_of_colors >= 8
        # COLORTERM makes blessed count more colours than the terminal's entry can write.
        self._depth = 0 if re.search("38[;:]5", self._term.color(100)) else 1
        self._paint = {"ink": cache(term.color.__call__), "paper": cache(term.on_color.__call__)}
        self.change = cache(self._change)

    def _change(self, old: str, new: str) -> str:
        """The shortest way from one style to another."""
        was, wanted = self._codes(old), self._codes(new)
        if was.keys() - wanted.keys():
            return str(self._term.normal) + "".join(wanted.values())
        return "".join(code for slot, code in wanted.items() if was.get(slot) != code)

    def _codes(self, style: str) -> dict[str, str]:
        term, codes = self._term, {}
        for word in style.split():
            if word == "loud":  # bold, and reversed where there is no colour to do the shouting
                codes["bold"] = str(term.bold)
                if not self._colour:
                    codes["reverse"] = str(term.reverse)
            elif word == "bold":
                codes[word] = str(term.bold)
            else:
                slot = "ink" if word in _INKS else "paper"
                number = (_INKS.get(word) or _PAPERS[word])[self._depth]
                if self._colour and number is not None:
                    codes[slot] = str(self._paint[slot](number))
        if self._depth and "paper" in codes:
            codes.pop("bold", None)  # of 8 colours, bold black is a grey that can't be read
        return codes
