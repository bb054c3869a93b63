"""From a place key to the last byte of its frame, beside two echo programs; and what that costs."""

import random
import time
from statistics import median

from benchmarks.rig import BARE_ECHO, BLESSED_ECHO, Rig, now, percentile
from ratscrew.engine.cards import CHANCES, DECK, JACK, format_deal

GAMES, QUIET = 6, 35
SIZES = (160, 44), (120, 14), (80, 24)


def unbroken_game():
    """A deal whose 52 cards all go on one pile, and the key for each.

    Of those cards, 37 are part of a challenge.
    """
    luck = random.Random(1)
    numbers = [card for card in DECK if card.rank not in CHANCES]
    faces = [card for card in DECK if card.rank in CHANCES]
    luck.shuffle(numbers)
    faces.sort(key=lambda card: (card.rank == JACK, luck.random()))
    cards = []
    for face in faces:  # each is answered at its last chance, or at the one before
        used = max(0, CHANCES[face.rank] - 1 - (len(cards) % 2))
        cards += face, *(numbers.pop() for _ in range(used))
    hands, keys, player, in_challenge = ([], []), [], 0, False
    for card in numbers + cards:
        hands[player].append(card)
        keys.append("ak"[player])
        in_challenge |= card.rank in CHANCES
        if card.rank in CHANCES or not in_challenge:
            player = 1 - player
    return format_deal(hands), keys


def start_games(deal):
    return {size: Rig.game(deal, "--minutes", 60, size=size) for size in SIZES}


def main():
    deal, keys = unbroken_game()
    games = start_games(deal)
    rigs = {"bare echo": Rig.echo(BARE_ECHO), "blessed echo": Rig.echo(BLESSED_ECHO)}
    rigs |= {"game at {}x{}".format(*size): rig for size, rig in games.items()}
    times, sizes = {name: [] for name in rigs}, {name: [] for name in rigs}
    for _ in range(GAMES):
        for rig in games.values():
            rig.drain(900)
        for key in map(str.encode, keys):
            for name, rig in rigs.items():
                rig.drain()
                sent = rig.send(key)
                # A card's frame ends with the request for a receipt; an animation may follow.
                times[name].append(rig.wait_for(b"\x1b[5n" if "game" in name else key) - sent)
                sizes[name].append(len(rig.seen))
                time.sleep(QUIET / 1000)
        for rig in games.values():
            rig.close()
        games = start_games(deal)
        rigs |= {"game at {}x{}".format(*size): rig for size, rig in games.items()}
    game = games[80, 24]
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
