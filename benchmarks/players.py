"""A school club's settings: the same things timed with 20 players and with 200."""

import os
import subprocess
import time
from itertools import combinations, islice
from statistics import median

from benchmarks.menus import DOWN
from benchmarks.rig import RATSCREW, Rig, now
from ratscrew.profile.pairs import Pair, Pairs
from ratscrew.profile.players import Player, id_for
from ratscrew.profile.roster import Roster
from ratscrew.profile.settings import Settings
from ratscrew.storage.folders import settings_file
from ratscrew.storage.settings import SettingsFile

PAIRS_EACH = 22


def save_club(size):
    players = tuple(Player(id_for(f"P{n}"), f"P{n}", listed=True) for n in range(size))
    ids = [player.id for player in players]
    pairs = islice((Pair(two, wins=(3, 1)) for two in combinations(ids, 2)), PAIRS_EACH * size)
    club = Settings(players=Roster(players), seated=tuple(ids[:2]), pairs=Pairs(pairs))
    SettingsFile().save(lambda _: club)
    return len(club.pairs)


def frame_after(rig, key):
    times = []
    for _ in range(21):
        rig.drain(30)
        sent = rig.send(key)
        times.append(rig.wait_for(b"\x1b[?2026l") - sent)
    return median(times)


def main():
    for size in (20, 200):
        pairs = save_club(size)
        rig = Rig(RATSCREW, b"Who plays")
        change = frame_after(rig, b"\x1b[C")
        rig.send(b"7p")
        time.sleep(1)
        print(
            f"  {size} players, {pairs} pairs: launch {rig.launch_ms:.0f} ms,",
            f"an arrow among the players {frame_after(rig, DOWN):.1f} ms, a change {change:.0f} ms",
        )
        rig.close()
    for many in (1_000_000, 4_000_000):
        settings_file().write_text(f'{{"players": [{"{}," * many}]}}')
        started = now()
        process = subprocess.Popen(
            [*RATSCREW, "rules"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        memory = os.wait4(process.pid, 0)[2].ru_maxrss / 1024
        print(f"  {many:,} players are refused in {now() - started:.0f} ms and {memory:.0f} MB")
