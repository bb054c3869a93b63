"""Plays each sound that is named on standard input, until that is closed."""

import os
import queue
import sys
import threading
from array import array
from collections import deque
from collections.abc import Generator, Iterator
from itertools import islice, zip_longest

import miniaudio

from ratscrew.sound.synth import RATE, sounds

BUFFER_MS = 20
QUIET_AFTER = 1.2  # seconds, a little over the longest sound. A running device keeps waking.


def mixed(voices: deque[Iterator[int]]) -> Generator["array[int]", int, None]:
    wanted = yield array("h")
    while True:
        parts = [bytes(wanted), *(islice(voice, wanted) for voice in tuple(voices))]
        wanted = yield array("h", map(sum, zip_longest(*parts, fillvalue=0)))


def open_device() -> miniaudio.PlaybackDevice:
    """Left to itself, miniaudio would play to nowhere when there is no device."""
    name = os.environ.get("RATSCREW_AUDIO_BACKEND", "").upper()
    real = [backend for backend in miniaudio.Backend if backend.name not in ("NULL", "CUSTOM")]
    return miniaudio.PlaybackDevice(
        nchannels=1,
        sample_rate=RATE,
        buffersize_msec=BUFFER_MS,
        backends=[miniaudio.Backend[name]] if name else real,
        app_name="ratscrew",
    )


def serve(device: miniaudio.PlaybackDevice, names: "queue.SimpleQueue[str]") -> None:
    """An empty name ends it."""
    waves, voices = sounds(), deque[Iterator[int]](maxlen=3)
    while names.qsize() > 1:  # these came while it was starting, and are stale
        names.get()
    while True:
        try:
            name = names.get(timeout=QUIET_AFTER if device.running else None)
        except queue.Empty:
            device.stop()
            continue
        if not name:
            return
        voices.append(iter(waves[name]))
        if not device.running:
            stream = mixed(voices)
            next(stream)
            device.start(stream)


def _read(names: "queue.SimpleQueue[str]") -> None:
    for line in sys.stdin:
        names.put(line.strip())
    names.put("")


if __name__ == "__main__":
    heard = queue.SimpleQueue[str]()
    with open_device() as speaker:
        threading.Thread(target=_read, args=[heard], daemon=True).start()
        serve(speaker, heard)
