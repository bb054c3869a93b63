"""The time of `stats` and `simulate`, launch included."""

import os
import subprocess
from functools import partial
from operator import truediv
from statistics import median

from benchmarks.launch import save_games
from benchmarks.rig import RATSCREW, now


def seconds(*words, cores=None):
    started, pin = now(), cores and partial(os.sched_setaffinity, 0, cores)
    subprocess.check_output([*RATSCREW, *words], preexec_fn=pin, timeout=600)
    return (now() - started) / 1000


def compare(title, one, two, runs):
    """In turns, since a machine's speed drifts."""
    ones, twos = zip(*((one(), two()) for _ in range(runs)), strict=True)
    ratio = median(map(truediv, ones, twos))
    print(f"  {title}: {median(ones):.2f} s and {median(twos):.2f} s, {ratio:.2f}x")


def main():
    save_games(range(2000))
    print(f"  stats over 2,000 games, building the index: {seconds('stats'):.1f} s")
    compare(
        "stats with it warm, and --version",
        partial(seconds, "stats"),
        partial(seconds, "--version"),
        21,
    )
    run, cores = partial(seconds, "simulate", "--seed", "1"), sorted(os.sched_getaffinity(0))
    compare(
        "1,000 games on one core and on two",
        partial(run, cores=cores[:1]),
        partial(run, cores=cores[:2]),
        5,
    )
