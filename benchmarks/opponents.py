"""How the CPUs play. Seeded, so these figures are the same on every machine."""

import json
import subprocess

from benchmarks.rig import RATSCREW
from tests.match.stand_ins import MASHERS, masher_loses, quicker_wins, rival_wins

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
    for speeds, misses in (
        ((480, 950), (0.05, 0.3)),
        ((450, 800), (0.1, 0.1)),
        ((600, 700), (0, 0.2)),
    ):
        shares = " ".join(f"{share:.0%}" for share in quicker_wins(speeds, misses, 200))
        print(f"  {speeds} ms missing {misses}, taking each offer: the quicker wins {shares}")
    for masher in MASHERS:
        print(f"  {masher} loses {masher_loses(masher, 1000):.1%}")
