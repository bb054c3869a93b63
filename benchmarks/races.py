"""Real races to slap in a timed game, with the keys a known time apart.

The second key always comes during the first one's animation.
"""

import os
import random
import select
import time
from pathlib import Path
from statistics import median

from benchmarks.rig import Rig, now, percentile
from ratscrew.match.timing import SHOW
from ratscrew.storage.recording import read
from tests.match.stand_ins import DOUBLES

PLACE, SLAP = {1: b"a", 2: b"k"}, {1: b"s", 2: b"l"}
RACES_A_GAME = 25


def race(tables, gaps, luck, size=(80, 24)):
    """For each race: whether the first key won it, and the error of the margin shown."""
    paths = [Path(os.environ["XDG_DATA_HOME"], f"{luck.random()}.jsonl") for _ in range(tables)]
    rigs = [Rig.game(DOUBLES, "--minutes", 60, "--record", path, size=size) for path in paths]
    run = {rig: [] for rig in rigs}

    def idle(until):
        while now() < until:
            for rig in select.select(rigs, [], [], max(0, until - now()) / 1000)[0]:
                rig.drain()

    idle(now() + 2000)
    for _ in range(RACES_A_GAME):
        for rig in rigs:
            leader, _, raced_at = run[rig][-1] if run[rig] else (1, 0, 0)
            idle(raced_at + SHOW + 200)
            for player in (leader, 3 - leader):
                rig.send(PLACE[player])
                rig.wait_for(b"\x1b[5n")
            idle(now() + 30)
            first, gap = luck.choice((1, 2)), luck.uniform(*gaps)
            sent = rig.send(SLAP[first])
            time.sleep(max(0, gap - 0.3) / 1000)
            while now() < sent + gap:
                pass
            run[rig].append((first, rig.send(SLAP[3 - first]) - sent, now()))
            idle(now() + 20)
    for rig, path in zip(rigs, paths, strict=True):
        rig.close()
        rulings = read(path).rulings
        winners = [ruling.player for ruling in rulings if ruling.won_race]
        margins = [ruling.margin_ms for ruling in rulings if ruling.move == "late"]
        for (first, gap, _), winner, margin in zip(run[rig], winners, margins, strict=True):
            yield winner == first, abs(margin - gap)


def report(title, races):
    won, errors = zip(*races, strict=True)
    print(
        f"  {title}: the first won {sum(won)} of {len(won)}; the margin is off by "
        f"{median(errors):.2f} ms at the median, {percentile(errors, 0.99):.2f} ms at p99",
        flush=True,
    )


def main():
    luck = random.Random(1)
    report("1 ms apart at 160x44", race(4, (1, 1), luck, (160, 44)))
    report("5 to 200 ms apart", [result for _ in range(6) for result in race(1, (5, 200), luck)])
    report("the same with six games at once", race(6, (5, 200), luck))
    report("1 ms apart", [result for _ in range(4) for result in race(10, (1, 1), luck)])
