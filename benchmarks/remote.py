"""Races between a host and a real OpenSSH client, through a delaying proxy on 127.0.0.1.

Each player's slap is written a set time after the card has reached their own terminal.
"""

import os
import re
import select
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median

from benchmarks.rig import RATSCREW, Rig, now, percentile
from ratscrew.match.timing import SHOW
from ratscrew.storage.recording import read
from tests.e2e.hosting import HOST_FLAGS, SSH, Proxy, invitation
from tests.match.stand_ins import DOUBLES

REACTION, LEAD = 120, 10  # ms
RACES_A_GAME, GAMES, AT_ONCE = 25, 8, 2
RECEIPT = b"\x1b[5n"


def wait(rigs, ms, slaps=None):
    """Answer both terminals. With `slaps`, each slaps that long after its next card."""
    until, slaps, due, reactions = now() + ms, dict(slaps or {}), {}, {}
    racing = bool(slaps)
    while (left := min([until, *(at for at, _ in due.values())]) - now()) > 0 or due:
        for rig in select.select(rigs, [], [], max(0, left - 0.2) / 1000)[0]:
            frame, at = rig.drain()
            if RECEIPT in frame and rig in slaps:
                due[rig] = at + slaps.pop(rig), at
        for rig, (at, seen) in list(due.items()):
            if now() >= at:
                reactions[rig] = rig.send(b"s") - seen
                del due[rig]
        if racing and not (slaps or due):
            break
    return reactions


def game(round_trip, jitter, number):
    """For each race: the quicker seat, whether it won, and the error of the margin."""
    path = Path(os.environ["XDG_DATA_HOME"], f"{round_trip}-{jitter}-{number}.jsonl")
    host = Rig(
        [*RATSCREW, *HOST_FLAGS, "--deal", DOUBLES, "--pace", 0, "--record", path], b"SHA256"
    )
    options, port, target = invitation(re.sub(r"\x1b\[[\d;?]*\w", "", host.seen.decode()))
    proxy = Proxy(port, round_trip, jitter)
    guest = Rig([*SSH, *options, "-p", proxy.port, target], b"Your name")
    rigs, settle, leader, planned = [host, guest], 2 * round_trip + 2 * jitter + 60, 0, []
    for rig in (guest, host):
        wait(rigs, settle + 200)
        rig.send(b"\r")
    for race in range(RACES_A_GAME):
        wait(rigs, SHOW + settle)
        rigs[leader].send(b"a")
        wait(rigs, settle + 60)
        rigs[1 - leader].send(b"a")
        quicker = (race + number) % 2
        reactions = wait(rigs, 5000, {rigs[quicker]: REACTION, rigs[1 - quicker]: REACTION + LEAD})
        planned.append(reactions[guest] - reactions[host])
        wait(rigs, settle)
        leader = read(path).game.placer - 1
    for rig in rigs:
        rig.close()
    proxy.cut()
    lates = [ruling for ruling in read(path).rulings if ruling.move == "late"]
    margins = [late.margin_ms * (1 if late.player == 2 else -1) for late in lates]
    return [
        (lead < 0, (late.player == 2) == (lead > 0), abs(margin - lead))
        for lead, late, margin in zip(planned, lates, margins, strict=True)
    ]


def main():
    for jitter, games in ((0, GAMES), (10, GAMES // 2)):
        for round_trip in (0, 80, 250):
            with ProcessPoolExecutor(AT_ONCE) as pool:
                played = pool.map(game, [round_trip] * games, [jitter] * games, range(games))
                races = [race for each in played for race in each]
            host, guest = ([won for seat, won, _ in races if seat == wanted] for wanted in (0, 1))
            errors = [error for *_, error in races]
            print(
                f"  {round_trip} ms, jitter {jitter}:",
                f"the quicker wins {sum(host)} of {len(host)} as host,",
                f"{sum(guest)} of {len(guest)} as guest; the margin is off by",
                f"{median(errors):.2f} ms at the median, {percentile(errors, 0.99):.1f} at p99",
                flush=True,
            )
