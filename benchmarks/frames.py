"""From a place key to the last byte of its frame, beside two echo programs; and what that costs."""

import random
import sys
import time
from statistics import median

from benchmarks.rig import BARE_ECHO, BLESSED_ECHO, Rig, now, percentile
from ratscrew.engine.cards import CHANCES, DECK, format_deal

GAMES, QUIET = 10, 25
UNRECORDED = """
from ratscrew.storage.recorder import Recorder
Recorder.write = lambda *_: None
import ratscrew.__main__
"""


def unbroken_deal():
    """All 52 cards can be placed in turn, since the face cards come last. It ends in a double."""
    numbers = [card for card in DECK if card.rank not in CHANCES]
    random.Random(1).shuffle(numbers)
    cards = numbers + sorted(set(DECK) - set(numbers), key=lambda card: (card.rank, card.suit))
    return format_deal((cards[0::2], cards[1::2]))


def main():
    game = Rig.game(unbroken_deal())
    unrecorded = Rig.game(unbroken_deal(), command=[sys.executable, "-c", UNRECORDED])
    rigs = {"bare echo": Rig.echo(BARE_ECHO), "blessed echo": Rig.echo(BLESSED_ECHO)}
    rigs |= {"game, not recording": unrecorded, "game": game}
    times, sizes, writes = {name: [] for name in rigs}, [], []
    for _ in range(GAMES):
        for key in [b"a", b"k"] * 26:
            before = game.count("io", "syscw")
            for name, rig in rigs.items():
                sent = rig.send(key)
                frame, at = rig.drain(QUIET)
                times[name].append(at - sent)
            sizes.append(len(frame))
            writes.append(game.count("io", "syscw") - before)
        for rig in (unrecorded, game):
            rig.send(b"s")
            rig.wait_for(b"new deal")
            rig.send(b"d")
            rig.drain(200)
    for name, taken in times.items():
        print(f"  {name}: median {median(taken):.2f} ms, p99 {percentile(taken, 0.99):.2f} ms")
    ratio = median(times["game"]) / median(times["blessed echo"])
    first = median(times["game"][:52]) / median(times["blessed echo"][:52])
    print(
        f"  game / blessed echo: {ratio:.2f} over {len(sizes)} cards, {first:.2f} in the first 52"
    )
    print(f"  bytes a card: median {median(sizes):.0f}, most {max(sizes)}")
    print(f"  writes a card, the recording's included: most {max(writes)}")
    before = game.count("status", "ctxt_switches")
    time.sleep(5)
    print(f"  wake-ups in 5 s of waiting: {game.count('status', 'ctxt_switches') - before}")
    print(f"  peak memory: {game.count('status', 'VmHWM') / 1024:.1f} MB")
    started = now()
    with open(game.master, "wb", closefd=False) as keyboard:
        keyboard.write(b"\x1b[200~" + b"aksl" * 250_000 + b"\x1b[201~a")
    print(
        f"  a 1 MB paste, to the frame of the next key: {game.wait_for(b'pile 1') - started:.0f} ms"
    )
    started = now()
    with open(game.master, "wb", closefd=False) as keyboard:
        keyboard.write(b"aksl" * 250_000)
    print(f"  the same without paste marks, until it is read: {now() - started:.0f} ms")
    for rig in rigs.values():
        rig.close()
