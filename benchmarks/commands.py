"""The time and memory of `stats` and `simulate`, launch included, at two sizes."""

import re
import subprocess
import sys
from statistics import median

from benchmarks.launch import save_games
from benchmarks.rig import now

RUN = """
import sys
from ratscrew.cli import main
assert main() == 0
print(open("/proc/self/status").read())
"""


def measure(*words, runs):
    times = []
    for _ in range(runs):
        started = now()
        printed = subprocess.check_output([sys.executable, "-c", RUN, *words], text=True)
        times.append((now() - started) / 1000)
    memory = int(re.search(r"VmHWM:\s+(\d+)", printed)[1]) / 1024
    return f"{median(times):.2f} s ({min(times):.2f} to {max(times):.2f}), {memory:.1f} MB"


def main():
    for seeds in (range(200), range(200, 2000)):
        save_games(seeds)
        print(f"  stats over {seeds.stop} games: {measure('stats', runs=9)}")
    for games in (1000, 10_000):
        cost = measure("simulate", "--seed", "1", "--games", str(games), runs=3)
        print(f"  simulate, {games} games: {cost}")
