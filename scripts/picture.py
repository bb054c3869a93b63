"""Plays a little of the real game on a pty, and saves its screens as the README's animation."""

import itertools
import os
import select
import sys
import tempfile
import time

import pyte
from PIL import Image, ImageDraw, ImageFont

from tests.e2e.program import NEW_PYTHON, Program

SIZE, WIDE, TALL = (120, 35), 8, 16
# Each key, and the ms that follow it.
PLAY = (
    ("", 900), ("a", 560), ("k", 560), ("a", 560), ("k", 560), ("a", 560), ("k", 400), ("s", 1100),
    ("a", 560), ("k", 560), ("a", 800), ("k", 560), ("k", 800), ("a", 560), ("a", 560), ("a", 412),
    ("s", 23), ("l", 480),
)  # fmt: skip
DEAL = (
    "9C 2S 8C 6S 10D QH 9S 4S 9H AC 2C 5C 6C 7C 10C JC QC KC AD 2D 3D 6D 7D 8D 9D JD / "
    "4D 7H 3S 5D 3C KS 4C QD KD AH 2H 3H 4H 5H 6H 8H 10H JH KH AS 5S 7S 8S 10S JS QS"
)
LAST_STAYS = 2500  # ms


def screens(home):
    """A picture of each screen, and the ms for which it stood."""
    env = {"RATSCREW_HOME": home}
    flags = "--names", "Ana,Ben", "--deal", DEAL, "--no-sound"
    program = Program(*flags, command=NEW_PYTHON, size=SIZE, env=env)
    program.wait("quit")
    chunks = [(program.idle(200).raw, time.monotonic() - 1.5)]
    for key, ms in ((" ", 0), *PLAY):
        os.write(program.master, key.encode())
        until = time.monotonic() + ms / 1000
        # Drawn afterwards, since that is too slow to keep time with.
        while select.select([program.master], [], [], max(0, until - time.monotonic()))[0]:
            chunks.append((os.read(program.master, 65536), time.monotonic()))
    program.close()
    screen = pyte.Screen(*SIZE)
    stream = pyte.ByteStream(screen)
    for (data, at), (_, until) in itertools.pairwise([*chunks, (b"", time.monotonic())]):
        stream.feed(data.replace(b"\x1b[?u", b""))
        if until - at > 0.015:
            yield drawn(screen), round((until - at) * 1000)


def drawn(screen):
    picture = Image.new("RGB", (SIZE[0] * WIDE, SIZE[1] * TALL))
    pen = ImageDraw.Draw(picture)
    for row, column in itertools.product(range(SIZE[1]), range(SIZE[0])):
        cell, x, y = screen.buffer[row][column], column * WIDE, row * TALL
        ink, paper = (f"#{c}" if c != "default" else "#121212" for c in (cell.fg, cell.bg))
        pen.rectangle((x, y, x + WIDE - 1, y + TALL - 1), paper)
        if cell.data == "▄":
            pen.rectangle((x, y + TALL // 2, x + WIDE - 1, y + TALL - 1), ink)
        elif cell.data.strip():
            pen.text((x, y), cell.data, ink, FONTS[cell.bold])
    return picture


try:
    FONTS = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 13) for weight in ("", "-Bold")]
except OSError:
    sys.exit("The picture needs the font DejaVu Sans Mono: install it, and run this again.")
with tempfile.TemporaryDirectory() as folder:
    pictures, lengths = zip(*screens(folder), strict=True)
# The won pile comes first too, for a viewer that does not animate.
pictures[-1].save(
    sys.argv[1], save_all=True, append_images=pictures, duration=[LAST_STAYS, *lengths], loop=0
)
