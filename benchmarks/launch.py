"""From launch to the first screen, beside the blessed echo program."""

from operator import truediv
from statistics import median

from benchmarks.rig import BLESSED_ECHO, RATSCREW, Rig
from tests.support import cpu_game, record

RUNS = 21
LAUNCHES = {
    "blessed echo": lambda: Rig.echo(BLESSED_ECHO),
    "ratscrew": lambda: Rig(RATSCREW, b"Sums of ten"),
    "ratscrew -y --cpu rival": lambda: Rig([*RATSCREW, "-y", "--cpu", "rival"], b"starts"),
}


def save_games(seeds):
    """Copies of 50 games, since playing each takes longer than all that is measured."""
    games = [cpu_game(seed, levels=("medium", "medium")) for seed in seeds[:50]]
    for seed in seeds:
        record(*games[seed % len(games)])


def main():
    for saved in (0, 2000):
        save_games(range(saved))
        times = {name: [] for name in LAUNCHES}
        for _ in range(RUNS):
            for name, launch in LAUNCHES.items():
                rig = launch()
                times[name].append(rig.launch_ms)
                rig.close()
        for name, taken in times.items():
            # Each against the echo launched just before it, since a machine's speed drifts.
            ratio = median(map(truediv, taken, times["blessed echo"]))
            print(f"  {saved} saved games, {name}: {median(taken):.0f} ms, {ratio:.2f}x")
