"""From the moment for which a CPU planned its slap to the frame that shows it."""

import os
import re
import select
from pathlib import Path
from statistics import median

from benchmarks.rig import Rig, now, percentile
from ratscrew.storage.recording import read
from tests.match.stand_ins import DOUBLES

TABLES, SECONDS = 9, 40


def lateness(seeds):
    paths = [Path(os.environ["XDG_DATA_HOME"], f"{seed}.jsonl") for seed in seeds]
    rigs = [
        Rig.game(DOUBLES, "--cpu", "expert", "--seed", seed, "--record", path, "--no-color")
        for seed, path in zip(seeds, paths, strict=True)
    ]
    card_at, top_card, waits = {}, {}, {rig: [] for rig in rigs}
    for rig in rigs:
        rig.send(b"a")
    until = now() + SECONDS * 1000
    while now() < until:
        for rig in select.select(rigs, [], [], 0.1)[0]:
            frame, at = rig.drain()
            if b"1 in the pile" in frame and rig.process.poll() is None:
                rig.send(b"a")
            if b"Horus takes" in frame and rig in card_at:
                waits[rig].append(at - card_at.pop(rig))
            # The words for the top card are sent again whenever others on their line change.
            elif (found := re.search(rb"\S+, \d+ in the pile", frame)) and (
                card := found[0].rpartition(b"m")[2]
            ) != top_card.get(rig):
                top_card[rig], card_at[rig] = card, at
    for rig, path in zip(rigs, paths, strict=True):
        rig.close()
        planned = [ruling.reaction_ms for ruling in read(path).rulings if ruling.won_race]
        yield from (seen - meant for seen, meant in zip(waits[rig], planned, strict=False))


def main():
    late = list(lateness(range(TABLES)))
    print(f"  {len(late)} slaps: median {median(late):.2f} ms, p99 {percentile(late, 0.99):.2f} ms")
