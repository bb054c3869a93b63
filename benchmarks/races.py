"""Real races to slap, with the keys a known time apart."""

import os
import random
import time
from pathlib import Path
from statistics import median

from benchmarks.rig import Rig, now, percentile
from ratscrew.match.timing import SHOW
from ratscrew.storage.recording import read
from tests.match.stand_ins import DOUBLES

PLACE, SLAP = {1: b"a", 2: b"k"}, {1: b"s", 2: b"l"}
RACES_A_GAME = 25


def race(tables, gaps, luck):
    """For each race: whether the first key won it, and the error of the margin shown."""
    paths = [Path(os.environ["RATSCREW_HOME"], f"{luck.random()}.jsonl") for _ in range(tables)]
    rigs = [Rig.game(DOUBLES, "--record", path) for path in paths]
    run = {rig: [] for rig in rigs}
    for _ in range(RACES_A_GAME):
        for rig in rigs:
            leader, _, raced_at = run[rig][-1] if run[rig] else (1, 0, 0)
            time.sleep(max(0, raced_at + SHOW + 50 - now()) / 1000)
            rig.send(PLACE[leader] + PLACE[3 - leader])
            rig.drain(10)
            first, gap = luck.choice((1, 2)), luck.uniform(*gaps)
            sent = rig.send(SLAP[first])
            time.sleep(max(0, gap - 0.3) / 1000)
            while now() < sent + gap:
                pass
            run[rig].append((first, rig.send(SLAP[3 - first]) - sent, now()))
            rig.drain(5)
    for rig, path in zip(rigs, paths, strict=True):
        rig.close()
        rulings = read(path).rulings
        winners = [ruling.player for ruling in rulings if ruling.won_race]
        margins = [ruling.margin_ms for ruling in rulings if ruling.move == "late"]
        for (first, gap, _), winner, margin in zip(run[rig], winners, margins, strict=True):
            yield winner == first, abs(margin - gap)


def main():
    luck = random.Random(1)
    won = [fair for _ in range(2) for fair, _ in race(20, (1, 1), luck)]
    print(f"  keys 1 ms apart: the first won {sum(won)} of {len(won)}")
    errors = [error for _, error in race(10, (5, 200), luck)]
    print(
        f"  keys 5 to 200 ms apart, {len(errors)} races: the margin is off by "
        f"{median(errors):.3f} ms at the median, {percentile(errors, 0.99):.2f} ms at p99"
    )
