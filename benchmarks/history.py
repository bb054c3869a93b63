"""The screens that read the history, after years of play, beside `ratscrew --version`."""

import random
import subprocess
import time
from dataclasses import replace
from functools import cache
from operator import truediv
from statistics import median

from benchmarks.rig import RATSCREW, Rig, now
from ratscrew.drill.result import DrillResult
from ratscrew.match.attempts import Attempt
from ratscrew.profile.players import id_for
from ratscrew.storage import drills
from ratscrew.storage.folders import index_file
from tests.support import PLAIN, cpu_game, record

RUNS = 21
NAMES = ("Ana", "Ben")


@cache
def played(seed):
    return cpu_game(seed, levels=("medium", "medium"), names=NAMES)


def save_history(numbers):
    """A game for each number, and a drill for every fourth. The games repeat 50 whole ones."""
    luck = random.Random(1)
    for number in numbers:
        setup, rulings = played(number % 50)
        record(replace(setup, game_id=f"game {number}"), rulings)
        if number % 4 == 0:
            attempts = [Attempt("hit", ("double",), luck.randrange(300, 900)) for _ in range(20)]
            day = drills.day_of(time.strftime("%Y-%m-%d", time.gmtime(1.3e9 + number * 21600)))
            drill = DrillResult(
                id=f"drill{number}",
                player_id=id_for("Ana"),
                name="Ana",
                started=1.3e9 + number * 21600,
                played_on=day,
                daily=day,
                seconds=60,
                pattern=None,
                finished=True,
                attempts=attempts,
            )
            drills.save(drill)


def command(*words):
    started = now()
    subprocess.check_output([*RATSCREW, *words], timeout=1200)
    return now() - started


def screen(key, text, peaks):
    """From a key on the first screen, pressed as soon as that is drawn, to the next screen."""
    rig = Rig([*RATSCREW, "--names", "Ana,Ben"], b"Who plays")
    sent = rig.send(key)
    taken = rig.wait_for(text) - sent
    peaks.append(rig.count("status", "VmHWM") / 1024)
    rig.close()
    return taken


def first_card(after_ms):
    rig = Rig.game(PLAIN, "--names", "Ana,Ben")
    until = now() + after_ms
    while now() < until:
        rig.drain()
        time.sleep(0.001)
    sent = rig.send(b"a")
    taken = rig.wait_for(b"1 in the pile") - sent
    rig.close()
    return taken


def end_screen(peaks):
    """From the end screen's first frame to its news of a record, which needs the history."""
    rig = Rig.game("5H 6H / 5S 6S", "--names", "Ana,Ben")
    for _ in range(2):  # so quick a slap is a record only with a second like it
        rig.drain(1600)
        for key, pile in ((b"a", b"1 in the pile"), (b"k", b"2 in the pile")):
            rig.send(key)
            rig.wait_for(pile)
            rig.drain(20)  # to the end of the frame, whose receipt starts the game's time
        time.sleep(0.28)  # quicker than any slap in the history, and slow enough to be a record
        rig.send(b"s")
    shown = rig.wait_for(b"rematch")
    taken = 0 if b"fastest slap yet" in rig.seen else rig.wait_for(b"fastest slap yet") - shown
    peaks.append(rig.count("status", "VmHWM") / 1024)
    rig.close()
    for game in sorted(index_file().parent.glob("games/*.jsonl"))[-1:]:
        game.unlink()  # so that the next run sets the record again
    return taken


def measure(peaks):
    timers = {
        "--version": lambda: command("--version"),
        "stats": lambda: command("stats"),
        "the statistics screen": lambda: screen(b"3s", b"Spotted", peaks),
        "the saved games": lambda: screen(b"7g", b"Ana v Ben", peaks),
        "the ladder": lambda: screen(b"2", b"Taweret", peaks),
        "the end screen": lambda: end_screen(peaks),
    }
    times = {name: [] for name in timers}
    for _ in range(RUNS):
        for name, timer in timers.items():
            times[name].append(timer())
    version = median(times["--version"])
    for name, taken in times.items():
        # Each against the --version of its own run, since a machine's speed drifts.
        ratio = median(map(truediv, taken, times["--version"]))
        print(f"    {name}: {median(taken):.0f} ms, {ratio:.2f}x")
    return version


def report_first_cards(title, version):
    cards = [first_card(ms) for ms in range(0, 300, 10)]
    print(
        f"    the first card, {title}: median {median(cards):.1f} ms, "
        f"worst {max(cards):.1f} ms, {max(cards) / version:.2f}x",
        flush=True,
    )


def main():
    saved = 0
    for games in (2000, 20_000):
        save_history(range(saved, games))
        saved, peaks = games, []
        index_file().unlink(missing_ok=True)
        print(f"  {games:,} games and {games // 4:,} drills", flush=True)
        report_first_cards("with no index", median(command("--version") for _ in range(RUNS)))
        index_file().unlink(missing_ok=True)
        rig = Rig([*RATSCREW], b"Who plays")
        sent = rig.send(b"3s")
        built = rig.wait_for(b"Spotted") - sent
        memory = rig.count("status", "VmHWM") / 1024
        rig.close()
        print(f"    building the index: {built / 1000:.1f} s, in {memory:.0f} MB")
        report_first_cards("with the index", measure(peaks))
        print(f"    peak memory: {max(peaks):.0f} MB", flush=True)
