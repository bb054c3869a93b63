"""From a place key to the last byte of its frame, beside two echo programs; and what that costs."""

import random
import time
from statistics import median

from benchmarks.rig import BARE_ECHO, BLESSED_ECHO, Rig, now, percentile
from ratscrew.engine.cards import CHANCES, DECK, format_deal

GAMES, QUIET = 6, 35


def unbroken_deal():
    """All 52 cards can be placed in turn, since the face cards come last. It ends in a double."""
    numbers = [card for card in DECK if card.rank not in CHANCES]
    random.Random(1).shuffle(numbers)
    cards = numbers + sorted(set(DECK) - set(numbers), key=lambda card: (card.rank, card.suit))
    return format_deal((cards[0::2], cards[1::2]))


def main():
    games = {
        size: Rig.game(unbroken_deal(), "--minutes", 60, size=size)
        for size in ((160, 44), (80, 24))
    }
    rigs = {"bare echo": Rig.echo(BARE_ECHO), "blessed echo": Rig.echo(BLESSED_ECHO)}
    rigs |= {"game at {}x{}".format(*size): rig for size, rig in games.items()}
    times, sizes, game = {name: [] for name in rigs}, {name: [] for name in rigs}, games[80, 24]
    for _ in range(GAMES):
        for rig in games.values():
            rig.drain(200)
        for key in [b"a", b"k"] * 26:
            for name, rig in rigs.items():
                rig.drain()
                sent = rig.send(key)
                # A card's frame ends with the request for a receipt; an animation may follow.
                times[name].append(rig.wait_for(b"\x1b[5n" if "game" in name else key) - sent)
                sizes[name].append(len(rig.seen))
                time.sleep(QUIET / 1000)
        for rig in games.values():
            rig.send(b"s")
            rig.wait_for(b"rematch")
            rig.send(b"d")
    for name, taken in times.items():
        ratios = (median(taken) / median(times[echo]) for echo in ("blessed echo", "bare echo"))
        print(
            f"  {name}: median {median(taken):.2f} ms, p99 {percentile(taken, 0.99):.2f} ms,",
            "{:.2f}x blessed, {:.2f}x bare,".format(*ratios),
            f"{median(sizes[name]):.0f} bytes",
        )
    game.drain(2500)
    game.send(b"a")
    game.drain(500)
    tick, _ = game.drain(2500)
    frames = tick.count(b"\x1b[?2026h")
    print(f"  a clock that ticks and then waits: {frames} frames, {len(tick)} bytes in all")
    before = game.count("task/*/status", "ctxt_switches")
    time.sleep(5)
    wakes = game.count("task/*/status", "ctxt_switches") - before
    print(f"  wake-ups in 5 s while the clock waits: {wakes}")
    for size, rig in games.items():
        print(
            f"  peak memory at {size}, sound included: {rig.count('status', 'VmHWM') / 1024:.1f} MB"
        )
    started = now()
    with open(game.master, "wb", closefd=False) as keyboard:
        keyboard.write(b"\x1b[200~" + b"aksl" * 250_000 + b"\x1b[201~k")
    print(f"  a 1 MB paste, to the frame of the next key: {game.wait_for(b'[5n') - started:.0f} ms")
    started = now()
    with open(game.master, "wb", closefd=False) as keyboard:
        keyboard.write(b"aksl" * 250_000)
    print(f"  the same without paste marks, until it is read: {now() - started:.0f} ms")
    for rig in rigs.values():
        rig.close()
