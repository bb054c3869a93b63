"""Styles as escape sequences. The colours are mid-tones, to read on light and dark alike."""

import re
from functools import cache
from typing import Any

from ratscrew.text.cells import WRAPS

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
    "clover": (28, 2, 2),
    "lapis": (27, 4, 4),
    "edge": (246, 8, 0),
    "rim": (130, 0, 0),
    "baize": (30, 2, 2),
}
_PAPERS: dict[str, tuple[int, int | None, int | None]] = {
    "on_felt": (23, 0, 0),
    "on_card": (231, 15, 7),
    "on_pick": (229, 11, 3),
    "on_ash": (223, 7, 7),
    "on_p1": (33, 4, 4),
    "on_p2": (166, 5, 5),
    "on_hint": (55, 2, 2),
    "on_burn": (88, 1, 1),
}
_TWO_COLOURS = re.compile(r"(8;5;\d+)m\x1b\[(?=[34]8;5;)")


class Palette:
    def __init__(self, term: Any, colour: bool):  # a Terminal, which mistypes its colours
        # Not number_of_colors: COLORTERM makes that more than the terminal's entry can write.
        depth = 0 if re.search("38[;:]5", term.color(100)) else 1 if "91" in term.color(9) else 2
        colour = colour and bool(term.color(1))
        self.rich, self._few = colour and depth == 0, depth > 0
        self._normal, bold = str(term.normal), {"bold": str(term.bold)}
        # Each word's codes, by what they set.
        self._words = {
            "blank": {},
            WRAPS: {},
            "bold": bold,
            "loud": bold if colour else bold | {"reverse": str(term.reverse)},
        }
        for slot, table in (("ink", _INKS), ("paper", _PAPERS)):
            for word, numbers in table.items():
                number = numbers[depth] if colour else None
                self._words[word] = {} if number is None else {slot: _code(slot, number)}
        self.change = cache(self._change)

    def _change(self, old: str, new: str) -> tuple[str, str]:
        """The shortest way from one style to another, and the style that it leaves in force."""
        if new.startswith("blank ") and "loud" not in old:  # only its paper can be seen
            new = " ".join(
                [*(word for word in old.split() if "paper" not in self._word(word)), new[6:]]
            )
        was, wanted = self._codes(old), self._codes(new)
        if was.keys() - wanted.keys():
            codes = self._normal + "".join(wanted.values())
        else:
            codes = "".join(code for slot, code in wanted.items() if was.get(slot) != code)
        return _TWO_COLOURS.sub(r"\1;", codes), new

    def _codes(self, style: str) -> dict[str, str]:
        codes: dict[str, str] = {}
        for word in style.split():
            codes |= self._word(word)
        if self._few and "paper" in codes:
            codes.pop("bold", None)  # of 8 colours, bold black is a grey that can't be read
        return codes

    def _word(self, word: str) -> dict[str, str]:
        """f and b with a number are an ink and a paper by number, as pixels are."""
        if word not in self._words:
            slot = {"f": "ink", "b": "paper"}[word[0]]
            self._words[word] = {slot: _code(slot, int(word[1:]))}
        return self._words[word]


def _code(slot: str, number: int) -> str:
    base = 30 if slot == "ink" else 40
    if number < 16:
        return f"\x1b[{base + number if number < 8 else base + 52 + number}m"
    return f"\x1b[{base + 8};5;{number}m"
