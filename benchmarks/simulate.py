"""The time of `simulate` on one core and on two, launch included."""

import os
import subprocess
from functools import partial
from operator import truediv
from statistics import median

from benchmarks.rig import RATSCREW, now

RUNS = 5


def seconds(cores):
    started, pin = now(), partial(os.sched_setaffinity, 0, cores)
    subprocess.check_output([*RATSCREW, "simulate", "--seed", "1"], preexec_fn=pin, timeout=600)
    return (now() - started) / 1000


def main():
    cores = sorted(os.sched_getaffinity(0))
    # In turns, since a machine's speed drifts.
    ones, twos = zip(*((seconds(cores[:1]), seconds(cores[:2])) for _ in range(RUNS)), strict=True)
    ratio = median(map(truediv, ones, twos))
    print(f"  1,000 games: {median(ones):.2f} s and {median(twos):.2f} s, {ratio:.2f}x")
