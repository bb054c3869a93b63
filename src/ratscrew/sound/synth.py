"""Every sound, made from sine waves and noise."""

import math
import random
from array import array
from collections.abc import Iterable

RATE = 22_050
LOUDEST = 10_000  # so that three at once still fit in 16 bits

Wave = list[float]


def _tone(hertz: float, ms: int, falls_to: float = 1.0) -> Wave:
    """A plucked note, which can slide in pitch."""
    count = RATE * ms // 1000
    phase = 0.0
    wave = []
    for at in range(count):
        left = 1 - at / count
        phase += math.tau * hertz * (falls_to + (1 - falls_to) * left) / RATE
        wave.append(
            (math.sin(phase) + 0.3 * left * math.sin(2 * phase)) * left**2 * min(1, at / 30)
        )
    return wave


def _noise(ms: int, brightness: float, *, swells: bool = False) -> Wave:
    count = RATE * ms // 1000
    level = 0.0
    wave = []
    hiss = random.Random(ms)
    for at in range(count):
        level += brightness * (hiss.uniform(-1, 1) - level)
        wave.append(level * (math.sin(math.pi * at / count) if swells else 1 - at / count) ** 3)
    return wave


def _mix(loudness: float, parts: Iterable[tuple[int, float, Wave]]) -> "array[int]":
    """Adds up the parts. Each is when it starts in ms, its weight, and its wave."""
    mixed: Wave = []
    for ms, weight, wave in parts:
        start = RATE * ms // 1000
        mixed += [0.0] * (start + len(wave) - len(mixed))
        for at, sample in enumerate(wave, start):
            mixed[at] += weight * sample
    scale = loudness * LOUDEST / max(map(abs, mixed))
    return array("h", (round(sample * scale) for sample in mixed))


def sounds() -> dict[str, "array[int]"]:
    flick = _noise(45, 0.6)
    clap = _noise(110, 0.9)
    sweep = _noise(300, 0.25, swells=True)
    # D, E flat, F sharp, G, A and D again: the Hijaz scale.
    d, e, f, g, a, high = (_tone(hertz, 260) for hertz in (587, 622, 740, 784, 880, 1175))
    return {
        "deal": _mix(0.4, ((40 * card, 1 - card / 20, flick) for card in range(12))),
        "card": _mix(0.45, [(0, 1, flick), (0, 0.5, _tone(170, 50))]),
        "challenge": _mix(0.55, [(0, 1, flick), (0, 0.3, d), (70, 0.3, a)]),
        "slap": _mix(1, [(0, 1, clap), (0, 0.9, _tone(150, 140, 0.4)), (640, 0.6, sweep)]),
        "tap": _mix(0.5, [(0, 1, _noise(70, 0.4))]),
        "take": _mix(0.5, [(0, 0.3, g), (90, 0.3, d), (640, 1.5, sweep)]),
        "burn": _mix(0.8, [(0, 0.6, clap), (0, 0.7, _tone(220, 350, 0.35)), (60, 1, sweep)]),
        "win": _mix(0.8, ((110 * at, 1, note) for at, note in enumerate((d, e, f, g, a, f, high)))),
        "haul": _mix(0.8, ((60 + 45 * at, 1, note) for at, note in enumerate((d, f, a, high) * 2))),
        "bell": _mix(0.7, [(0, 1, _tone(1175, 700)), (0, 0.5, _tone(1760, 500))]),
        "best": _mix(0.6, ((200 + 70 * at, 1, note) for at, note in enumerate((f, a, high)))),
    }
