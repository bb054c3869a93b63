"""From the moment for which a CPU planned its slap to the frame that shows it."""

import os
import select
from bisect import bisect_left
from pathlib import Path
from statistics import median

from benchmarks.races import DOUBLES
from benchmarks.rig import Rig, now, percentile
from ratscrew.storage.recording import read

TABLES, SECONDS = 12, 60


def main():
    paths = [Path(os.environ["RATSCREW_HOME"], f"{seed}.jsonl") for seed in range(TABLES)]
    rigs = [
        Rig.game(DOUBLES, "--cpu", "expert", "--seed", seed, "--record", path)
        for seed, path in enumerate(paths)
    ]
    began, frames = {}, {rig: [] for rig in rigs}
    for rig in rigs:
        # Game time starts when this key is read, a little later: so lateness is overstated.
        began[rig] = rig.send(b"a")
        rig.drain(20)
    until = now() + SECONDS * 1000
    while now() < until:
        for rig in select.select(rigs, [], [], 0.1)[0]:
            frames[rig].append(rig.drain()[1])
            rig.send(b"a")
    late = []
    for rig, path in zip(rigs, paths, strict=True):
        rig.close()
        for ruling in read(path).rulings:
            planned = began[rig] + ruling.ms
            if ruling.won_race and planned < frames[rig][-1]:
                late.append(frames[rig][bisect_left(frames[rig], planned)] - planned)
    print(f"  {len(late)} slaps: median {median(late):.2f} ms, p99 {percentile(late, 0.99):.2f} ms")
