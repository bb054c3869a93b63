"""From a place key until xterm has painted the card. It needs Xvfb and xterm.

XTEST presses the key, and DAMAGE reports each change to the window. `cat` shows what one
character costs. A program that only sends the game's recorded frames, and one that only fills
as many cells in two colours, show what the terminal itself needs.
"""

import contextlib
import os
import pickle
import select
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import pyte
from Xlib import XK, X, display
from Xlib.ext import damage, xtest

from benchmarks.frames import SIZES, unbroken_game
from benchmarks.rig import RATSCREW, Rig, now

DEAL, KEYS = unbroken_game()
ROUNDS = 2
QUIET = 60  # ms with no change, after which a frame is taken to be painted
SEND_FRAMES = """
import os, pickle, sys, tty
first, *frames = pickle.load(open(sys.argv[1], "rb"))
tty.setcbreak(0)
os.write(1, first)
for frame in frames:
    os.read(0, 1)
    os.write(1, frame)
os.read(0, 1)
"""


@contextlib.contextmanager
def x_server():
    reader, writer = os.pipe()
    command = f"Xvfb -displayfd {writer} -screen 0 1700x900x24 -nolisten tcp -noreset"
    with subprocess.Popen(command.split(), pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        try:
            assert select.select([reader], [], [], 30)[0], "Xvfb did not start"
            yield display.Display(f":{int(os.read(reader, 10))}")
        finally:
            server.terminate()


def last_change(screen, watch, quiet):
    """When the window last changed, once it has been still for a while."""
    at = None
    while screen.pending_events() or select.select([screen], [], [], quiet / 1000)[0]:
        at = now()
        for _ in range(screen.pending_events()):
            screen.next_event()
        screen.damage_subtract(watch)  # so that the next change is reported
        screen.flush()
    return at


def paint_times(screen, command, size):
    """For each key, the ms until the last change to the window."""
    xterm = ["xterm", "-fa", "DejaVu Sans Mono", "-fs", "12", "-geometry", "{}x{}".format(*size)]
    env = os.environ | {"DISPLAY": screen.get_display_name(), "LANG": "C.UTF-8", "NO_COLOR": ""}
    env |= {"RATSCREW_AUDIO_BACKEND": "null", "SSH_CONNECTION": "", "SSH_TTY": ""}
    with subprocess.Popen([*xterm, "-tn", "xterm-256color", "-e", *command], env=env) as process:
        time.sleep(2.5)
        window = screen.screen().root.query_tree().children[-1]
        window.set_input_focus(X.RevertToParent, X.CurrentTime)
        watch = window.damage_create(damage.DamageReportNonEmpty)
        screen.sync()
        last_change(screen, watch, 300)
        times = []
        for key in KEYS:
            code = screen.keysym_to_keycode(XK.string_to_keysym(key))
            xtest.fake_input(screen, X.KeyPress, code)
            xtest.fake_input(screen, X.KeyRelease, code)
            pressed = now()
            screen.flush()
            times.append(last_change(screen, watch, QUIET) - pressed)
            last_change(screen, watch, 200)
        process.terminate()
    return times


def recorded_frames(size):
    """The game's first screen, and then the frame of each card."""
    rig = Rig.game(DEAL, size=size)
    frames = [rig.seen + rig.drain(1500)[0]]
    for key in map(str.encode, KEYS):
        rig.send(key)
        frames.append(rig.drain(250)[0])
    rig.close()
    for question in (b"\x1b[5n", b"\x1b[6n", b"\x1b[?u", b"\x1b[>c", b"\x1b[?1004h"):
        frames = [frame.replace(question, b"") for frame in frames]
    return frames


def cells_changed(frames, size):
    screen = pyte.Screen(*size)
    stream, counts, before = pyte.ByteStream(screen), [], None
    for frame in frames:
        stream.feed(frame.replace(b"\x1b[?1007s", b""))
        cells = [screen.buffer[y][x] for y in range(size[1]) for x in range(size[0])]
        cells = [cell.bg if cell.data == " " else cell for cell in cells]
        if before:
            counts.append(sum(old != new for old, new in zip(before, cells, strict=True)))
        before = cells
    return round(median(counts))


def plain_frames(cells):
    """As many cells, in rows of 20 that are all alike."""
    rows = b"".join(b"\x1b[%d;1H" % (row + 1) + "▄".encode() * 20 for row in range(cells // 20))
    return [b"\x1b[?25l", *(b"\x1b[38;5;%d;48;5;231m" % (22 + n) + rows for n in range(len(KEYS)))]


def sending(frames, name):
    path = Path(os.environ["XDG_DATA_HOME"], name)
    path.write_bytes(pickle.dumps(frames))
    return [sys.executable, "-c", SEND_FRAMES, path]


def main():
    if not (shutil.which("Xvfb") and shutil.which("xterm")):
        print("  skipped: it needs Xvfb and xterm")
        return
    game = [*RATSCREW, "-y", "--pace", "0", "--deal", DEAL]
    with x_server() as screen:
        screen.damage_query_version()
        for size in SIZES:
            frames = recorded_frames(size)
            cells = cells_changed(frames, size)
            commands = {
                "cat": ["cat"],
                "the game": game,
                "the game with --lines": [*game, "--lines"],
                "its frames, sent with no game": sending(frames, "frames"),
                f"{cells} plain cells": sending(plain_frames(cells), "plain"),
            }
            times = {name: [] for name in commands}
            for _ in range(ROUNDS):
                for name, command in commands.items():
                    times[name] += paint_times(screen, command, size)
            for name, taken in times.items():
                ratio = median(taken) / median(times["cat"])
                print(f"  {size}, {name}: {median(taken):.2f} ms, {ratio:.1f}x cat", flush=True)
