"""What must hold of any frame, for it to be read."""

import re
from functools import cache
from unittest import mock

from ratscrew.text import cells
from ratscrew.text.cells import POLL_INPUT, width
from tests.driver import text_of


def luminance(number):
    steps = [(number - 16) // 6**power % 6 for power in (2, 1, 0)]
    rgb = [8 + 10 * (number - 232)] * 3 if number > 231 else [s and 55 + 40 * s for s in steps]
    linear = [v / 255 / 12.92 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in rgb]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@cache
def contrast(ink, paper):
    """The ratio that WCAG 2 defines."""
    darker, lighter = sorted(map(luminance, (ink, paper)))
    return (lighter + 0.05) / (darker + 0.05)


def faults_in(draw, size):
    """What is wrong with the frame that `draw` gives: its size, faint text, or a cut sentence."""
    wrapped = []

    def noting_wrap(text, room, wrap=cells.wrap):
        wrapped.append(wrap(text, room))
        return wrapped[-1]

    with mock.patch.object(cells, "wrap", noting_wrap):
        lines = [line for line in draw() if line is not POLL_INPUT]
    faults = (
        [] if list(map(width, lines)) == [size[0]] * size[1] else ["it does not fill the window"]
    )
    for text, style in {span for line in lines for span in line if span[0].strip(" ▄")}:
        if style.ink == style.paper:
            continue  # it is for a braille display
        if min(style.ink, style.paper) < 22 or contrast(style.ink, style.paper) < 3:
            faults.append(f"{text!r} is {style.ink} on {style.paper}")
    shown = text_of(lines)
    if size[0] >= 80 and size[1] >= 24 and "more ↓" not in shown:
        faults += re.findall(r"(?m)^.*[^W]….*", shown)  # a name of Ws may be cut
        faults += [rows for rows in wrapped if rows[0] in shown and not _is_whole(rows, shown)]
    return faults


def _is_whole(rows, shown):
    return re.search(r".*\n.*".join(map(re.escape, rows)), shown)


def seen_words(game):
    """The text that can be seen, without what is there only for a braille display."""
    spans = (span for line in game.frame for span in line)
    return " ".join(text.strip(" ▄") for text, style in spans if style.ink != style.paper)
