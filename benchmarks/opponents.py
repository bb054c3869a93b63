"""How the CPUs play. Seeded, so these figures are the same on every machine."""

import json
import subprocess

from benchmarks.rig import RATSCREW
from tests.match.stand_ins import MASHERS, masher_loses, rival_wins

THREE = ("--tens", "--red-sevens", "--marriage")


def simulate(players, *flags):
    command = [*RATSCREW, "simulate", "--seed", "1", "--json", "--players", players, *flags]
    figures = json.loads(subprocess.check_output(command, timeout=600))
    print(
        f"  {' '.join((players, *flags))}: {figures['wins'][0] / figures['games']:.1%}, "
        f"median game {figures['median_cards']} cards, {figures['median_seconds'] / 60:.1f} min",
        flush=True,
    )


def main():
    for flags in ((), THREE, ("--penalty", "burn-3")):
        for level in ("easy", "medium", "hard", "expert", "pharaoh"):
            simulate(f"gambler,{level}", *flags)
    for flags in ((), ("--handicap", "1:300")):
        simulate("hard,medium", *flags)
    simulate("medium,medium")
    for ms in (400, 700, 1100):
        print(f"  the rival against {ms} ms wins {rival_wins(ms, 200):.1%} of races")
    for masher in MASHERS:
        print(f"  {masher} loses {masher_loses(masher, 1000):.1%}")
