"""From launch to the first screen, beside the blessed echo program."""

from operator import truediv
from statistics import median

from benchmarks.history import save_history
from benchmarks.rig import BLESSED_ECHO, RATSCREW, Rig

RUNS = 21
LAUNCHES = {
    "blessed echo": lambda: Rig.echo(BLESSED_ECHO),
    "ratscrew": lambda: Rig(RATSCREW, b"Who plays"),
    "ratscrew -y --cpu rival": lambda: Rig([*RATSCREW, "-y", "--cpu", "rival"], b"start"),
}


def main():
    for saved in (0, 20_000):
        save_history(range(saved))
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
