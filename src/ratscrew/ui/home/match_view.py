"""A match in a line: who, with which keys, the score and the rules."""

from collections.abc import Mapping

from ratscrew.match.setup import Setup
from ratscrew.match.timing import PACE
from ratscrew.profile.keys import label
from ratscrew.text.cells import Line, clipped, shorten_names, width
from ratscrew.text.wording import changed_rules, opponent_name


def match_lines(setup: Setup, wins: Mapping[int, int], room: int, most: int) -> list[Line]:
    """One line if it fits, and otherwise up to `most`."""
    names = shorten_names(setup.names, 14 if room > 60 else 8)

    def side(player: int) -> Line:
        name = names[0] if player == 1 else opponent_name(names, setup.cpu)
        keys = " ".join(map(label, setup.keys_of(player)))
        return (name, f"bold p{player}"), (f" ({keys})" if keys else "", "faint")

    score = f" {wins[1]}–{wins[2]} " if wins[1] or wins[2] else " v "
    who = (*side(1), (score, "bold"), *side(2))
    terms = changed_rules(setup.rules) or ["basic rules"]
    if delay := max(setup.handicap):
        terms.insert(0, f"{names[setup.handicap.index(delay)]} +{delay} ms")
    terms += [f"pace {setup.pace}"] * (setup.pace != PACE) + ["hints"] * setup.hints
    rules = ", ".join(terms + ["auto-place"] * bool(setup.auto_place))
    line = (*who, (" · ", "faint"), (rules, ""))
    lines = [line] if width(line) <= room or most == 1 else [who, ((rules, ""),)]
    return [clipped(line, room) for line in lines]
