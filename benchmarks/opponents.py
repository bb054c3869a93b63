"""How the CPUs play. Seeded, so these figures are the same on every machine."""

import json
import subprocess
from itertools import pairwise

from benchmarks.rig import RATSCREW
from ratscrew.match.levels import LEVELS
from tests.match.stand_ins import MASHERS, masher_loses, quicker_wins, rival_wins


def simulate(players, *flags):
    command = [*RATSCREW, "simulate", "--seed", "1", "--json", "--players", players, *flags]
    figures = json.loads(subprocess.check_output(command))
    print(
        f"  {' '.join((players, *flags))}: {figures['wins'][0] / figures['games']:.1%}, "
        f"median game {figures['median_cards']} cards, {figures['median_seconds'] / 60:.1f} min"
    )


def main():
    for lower, upper in pairwise(LEVELS):
        simulate(f"{upper},{lower}")
    for level in LEVELS:
        simulate(f"{level},{level}")
    for flags in ((), ("--penalty", "burn-3")):
        for level in LEVELS:
            simulate(f"gambler,{level}", *flags)
    for ms in (400, 700, 1100):
        print(f"  the rival against {ms} ms wins {rival_wins(ms, 200):.1%} of races")
    print("  450 ms against 800 ms wins {:.1%}, then {:.1%}".format(*quicker_wins((450, 800), 200)))
    for masher in MASHERS:
        print(f"  {masher} loses {masher_loses(masher, 1000):.1%}")
