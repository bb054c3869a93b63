"""From an arrow key on each menu to the last byte of its frame, beside a blessed echo."""

import time
from statistics import median

from benchmarks.history import save_history
from benchmarks.rig import BLESSED_ECHO, RATSCREW, Rig

PRESSES = 60
DOWN, UP, RIGHT, LEFT = b"\x1b[B", b"\x1b[A", b"\x1b[C", b"\x1b[D"
# The keys that lead to each from the first screen.
MENUS = {
    "the first screen": b"",
    "the options": b"7",
    "the house rules": b"7r",
    "the players": b"7p",
    "a player's page": b"7p\r",
    "the saved games": b"7g",
    "practice": b"3",
    "the ladder": b"2",
    "a new tournament": b"4",
    "a drill's patterns": b"3d",
    "the pause": b" a\x1b",
}


def main():
    save_history(range(60))
    echo = Rig.echo(BLESSED_ECHO)
    for name, keys in MENUS.items():
        rig = Rig([*RATSCREW, "--names", "Ana,Ben"], b"Who plays")
        for key in keys:
            rig.drain(500)
            rig.send(bytes([key]))
        rig.drain(700)
        times, echoes = [], []
        for press in range(PRESSES):
            arrows = [RIGHT, LEFT] if name == "the ladder" else [DOWN] * 15 + [UP] * 15
            sent = rig.send(arrows[press % len(arrows)])
            times.append(rig.wait_for(b"\x1b[?2026l") - sent)
            rig.drain(30)
            sent = echo.send(b"a")
            echoes.append(echo.wait_for(b"a") - sent)
            time.sleep(0.03)
        print(
            f"  {name}: {median(times):.1f} ms, {median(times) / median(echoes):.1f}x", flush=True
        )
        rig.close()
    echo.close()
