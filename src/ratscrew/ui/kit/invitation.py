"""Shows the line that a guest runs, so that it can be copied in one piece."""

from collections.abc import Iterator

from ratscrew.text import colours
from ratscrew.text.cells import POLL_INPUT, Frame, Line, Size, pad
from ratscrew.text.styles import ALERT, Style

_STYLE = Style(colours.GOLD, colours.NIGHT, bold=True, wraps=True)


def invitation_lines(line: str, width: int) -> list[Line]:
    """The ssh line in rows. Draw them from the left edge, so that the terminal joins them.

    Spaces move a word that would be split to the next row. One goes with it, since some terminals
    drop those at the end of a row when they copy.
    """
    text = ""
    for word in line.split():
        left = -len(text) % width
        if left < len(word) + 1 <= width:
            text += " " * left
        text += f" {word}" if text else word
    return [((text[at : at + width].ljust(width), _STYLE),) for at in range(0, len(text), width)]


class WithInvitation:
    """A frame whose last rows are given to the line."""

    def __init__(self, frame: Frame, words: str, line: str, size: Size):
        self._frame = frame
        self._height = size.height
        self._rows = [((pad(words, size.width), ALERT),), *invitation_lines(line, size.width)]

    def __iter__(self) -> Iterator[Line]:
        rows = [line for line in self._frame if line is not POLL_INPUT]
        return iter(rows[: self._height - len(self._rows)] + self._rows)
