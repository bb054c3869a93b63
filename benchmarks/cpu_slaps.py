"""From the moment for which a CPU planned its slap to the frame that shows it."""

import os
import select
from bisect import bisect_left
from pathlib import Path
from statistics import median

from benchmarks.races import DOUBLES
from benchmarks.rig import Rig, now, percentile
from ratscrew.storage.recording import read

# Few at once, so that they seldom wait for one another's turn on a core.
ROUNDS, TABLES, SECONDS = 4, 3, 50


def lateness(seeds):
    paths = [Path(os.environ["RATSCREW_HOME"], f"{seed}.jsonl") for seed in seeds]
    rigs = [
        Rig.game(DOUBLES, "--cpu", "expert", "--seed", seed, "--record", path)
        for seed, path in zip(seeds, paths, strict=True)
    ]
    began, frames = {}, {rig: [] for rig in rigs}
    for rig in rigs:
        # Game time starts when this key is read, a little later: so lateness is overstated.
        began[rig] = rig.send(b"a")
        rig.drain(100)
    until = now() + SECONDS * 1000
    while now() < until:
        for rig in select.select(rigs, [], [], 0.1)[0]:
            frame, at = rig.drain()
            frames[rig].append(at)
            if b"pile 1" in frame:
                rig.send(b"a")
    for rig, path in zip(rigs, paths, strict=True):
        rig.close()
        for ruling in read(path).rulings:
            planned = began[rig] + ruling.ms
            if ruling.won_race and planned < frames[rig][-1]:
                yield frames[rig][bisect_left(frames[rig], planned)] - planned


def main():
    late = [ms for n in range(ROUNDS) for ms in lateness(range(n * TABLES, (n + 1) * TABLES))]
    print(f"  {len(late)} slaps: median {median(late):.2f} ms, p99 {percentile(late, 0.99):.2f} ms")
