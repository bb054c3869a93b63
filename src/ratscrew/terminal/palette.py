"""Styles as escape sequences, for a terminal with 256, 16, 8 or no colours."""

import re
from functools import cache
from typing import Any, NamedTuple

from ratscrew.text import colours
from ratscrew.text.styles import Style

# Stand-ins among 16 colours; of 8, the same less the brightness. Any other colour is black.
_OF_16 = {
    colours.TEXT: 15,
    colours.FAINT: 7,
    colours.DIM: 7,
    colours.GOLD: 11,
    colours.GREEN: 10,
    colours.RED: 9,
    colours.HEADING: 4,
    colours.CURSOR: 4,
    colours.ALERT: 1,
    colours.WRONG: 9,
    colours.CARD: 15,
    colours.PICKED: 11,
    colours.PILE: 15,
    colours.NEARLY_OUT: 1,
    colours.MATCH: 5,
    colours.SCORCHED: 7,
    colours.FADED: 7,
    colours.FELT_MARK: 2,
    colours.FOUR_SUITS["C"]: 2,
    colours.FOUR_SUITS["D"]: 4,
    colours.FOUR_SUITS["H"]: 1,
    colours.PLAYERS["blue"].bright: 14,
    colours.PLAYERS["orange"].bright: 3,
    colours.PLAYERS["pink"].bright: 13,
    colours.PLAYERS["green"].bright: 10,
    colours.PLAYERS["violet"].bright: 5,
    colours.PLAYERS["yellow"].bright: 11,
    **{colour.pale: 7 for colour in colours.PLAYERS.values()},
}
# With no colours, these papers are shown in reverse video.
_REVERSED = {colours.TEXT, colours.GOLD, colours.RED, colours.CURSOR, colours.ALERT, colours.CARD}
_REVERSED |= {
    colours.WRONG,
    colours.PICKED,
    colours.MATCH,
    colours.FADED,
    colours.SCORCHED,
    *(c.bright for c in colours.PLAYERS.values()),
}


class Pen(NamedTuple):
    """What the terminal is writing with. None is its own default colour."""

    ink: int | None = None
    paper: int | None = None
    bold: bool = False
    reverse: bool = False
    hidden: bool = False


class Palette:
    def __init__(self, term: Any, colour: bool):  # a Terminal, which mistypes its colours
        # Not number_of_colors: COLORTERM makes that more than the terminal's entry can write.
        if not (colour and term.color(1)):
            self._colours = 0
        elif re.search("38[;:]5", term.color(100)):
            self._colours = 256
        else:
            self._colours = 16 if "91" in term.color(9) else 8
        self.rich = self._colours == 256
        self.normal = str(term.normal)
        self._bold = str(term.bold)
        self._reverse = str(term.reverse)
        self._hidden = str(term.invis)
        self.can_hide = bool(self._hidden)
        self.change = cache(self._change)

    def _change(self, old: Pen, style: Style) -> tuple[str, Pen]:
        """The shortest codes that lead from one pen to a style, and the pen that they leave."""
        new = self._pen(style, old)
        codes = ""
        if old.bold > new.bold or old.reverse > new.reverse or old.hidden > new.hidden:
            codes = self.normal
            old = Pen()
        if new.bold and not old.bold:
            codes += self._bold
        if new.reverse and not old.reverse:
            codes += self._reverse
        if new.hidden and not old.hidden:
            codes += self._hidden
        numbers = []
        if new.ink is not None and new.ink != old.ink:
            numbers.append(_number(30, new.ink))
        if new.paper is not None and new.paper != old.paper:
            numbers.append(_number(40, new.paper))
        if numbers:
            codes += f"\x1b[{';'.join(numbers)}m"
        return codes, new

    def _pen(self, style: Style, old: Pen) -> Pen:
        # On a blank only the paper can be seen, so the rest stays as it is.
        bold = old.bold if style.ink is None else style.bold
        if not self._colours:
            is_for_braille = style.ink is not None and style.ink == style.paper
            return Pen(bold=bold, reverse=style.paper in _REVERSED, hidden=is_for_braille)
        ink = old.ink if style.ink is None else self._nearest(style.ink)
        # Of 8 or 16 colours, bold black is a grey that can't be read.
        return Pen(ink, self._nearest(style.paper or colours.NIGHT), bold and ink != 0)

    def _nearest(self, colour: int) -> int:
        return colour if self.rich else _OF_16.get(colour, 0) % self._colours


def _number(base: int, colour: int) -> str:
    """The parameters that set an ink (base 30) or a paper (base 40)."""
    if colour < 8:
        return str(base + colour)
    if colour < 16:
        return str(base + 60 + colour - 8)
    return f"{base + 8};5;{colour}"
