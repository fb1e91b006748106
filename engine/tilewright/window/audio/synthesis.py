"""Turns a sound's notes into a WAV file."""

import io
import math
import random
import wave
from array import array
from collections.abc import Callable

from tilewright.mods.schema.media import SoundDef

SAMPLE_RATE = 22050
_ATTACK_SAMPLES = 40
"""A note that began at full height would click."""


def _shape(name: str) -> Callable[[float], float]:
    """From a count of cycles to a height between -1 and 1."""
    dice = random.Random(0)
    noise = [dice.uniform(-1, 1) for _ in range(1024)]
    shapes: dict[str, Callable[[float], float]] = {
        "square": lambda cycles: 1 if cycles % 1 < 0.5 else -1,
        "triangle": lambda cycles: 4 * abs(cycles % 1 - 0.5) - 1,
        "sine": lambda cycles: math.sin(cycles * math.tau),
        "saw": lambda cycles: 2 * (cycles % 1) - 1,
        "noise": lambda cycles: noise[int(cycles * 2) % len(noise)],
    }
    return shapes[name]


def synthesise(sound: SoundDef) -> bytes:
    """At full height: its `volume` is applied when it is played."""
    shape, length = _shape(sound.wave), SAMPLE_RATE * sound.note_ms // 1000
    samples, cycles = array("h"), 0.0
    for pitch in sound.notes:
        for index in range(length):
            progress = index / length
            cycles += pitch * (1 + sound.slide / 100 * progress) / SAMPLE_RATE
            loudness = min(1, index / _ATTACK_SAMPLES) * (1 - progress**2) if pitch else 0
            samples.append(int(30000 * loudness * shape(cycles)))
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, SAMPLE_RATE, len(samples), "NONE", ""))
        writer.writeframes(samples.tobytes())
    return file.getvalue()
