"""Plays each sound that is named on standard input, as "NAME VOLUME", until that is closed."""

import contextlib
import os
import queue
import sys
import threading
from array import array
from collections import deque
from collections.abc import Generator, Iterable, Iterator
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
    """Opens a real device. Left to itself, miniaudio would play to nowhere if there is none."""
    name = os.environ.get("RATSCREW_AUDIO_BACKEND", "").upper()
    real = [backend for backend in miniaudio.Backend if backend.name not in ("NULL", "CUSTOM")]
    return miniaudio.PlaybackDevice(
        nchannels=1,
        sample_rate=RATE,
        buffersize_msec=BUFFER_MS,
        backends=[miniaudio.Backend[name]] if name else real,
        app_name="ratscrew",
    )


def serve(requests: "queue.SimpleQueue[str]") -> None:
    """Plays what is asked for, until it gets an empty request.

    The device is open only while there is sound, so a sound server that restarts is found again.
    """
    waves = sounds()
    voices = deque[Iterator[int]](maxlen=3)
    device = None
    while requests.qsize() > 1:  # these came while it was starting, and are stale
        requests.get()
    while True:
        try:
            request = requests.get(timeout=QUIET_AFTER if device else None)
        except queue.Empty:
            request = None
        if device and not (request and device.running):
            device.close()
            device = None
            voices.clear()
        if request == "":
            return
        if request:
            name, volume = request.split()
            voices.append(at_volume(waves[name], int(volume)))
            device = device or _start(voices)


def at_volume(wave: Iterable[int], volume: int) -> Iterator[int]:
    """Squared, so that equal steps of the volume sound about equal."""
    return iter([sample * volume**2 // 100**2 for sample in wave] if volume < 100 else wave)


def _start(voices: deque[Iterator[int]]) -> miniaudio.PlaybackDevice | None:
    with contextlib.suppress(miniaudio.MiniaudioError):
        device = open_device()
        stream = mixed(voices)
        next(stream)
        device.start(stream)
        return device
    voices.clear()
    return None


def _read(requests: "queue.SimpleQueue[str]") -> None:
    for line in sys.stdin:
        requests.put(line.strip())
    requests.put("")


if __name__ == "__main__":
    heard = queue.SimpleQueue[str]()
    threading.Thread(target=_read, args=[heard], daemon=True).start()
    serve(heard)
