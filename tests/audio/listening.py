"""Measures of samples, in place of ears."""

import cmath
import io
import math
import wave
from array import array
from itertools import islice

from tilewright.mods.files.media import SOUND_RATE
from tilewright.window.audio import signals
from tilewright.window.audio.pieces import BLOCK

FULL = 32768


def left_of(data):
    return array("h", data[: len(data) // 4 * 4])[::2]


def take(blocks, seconds):
    """The left channel of the next blocks."""
    count = round(seconds * SOUND_RATE / BLOCK)
    return left_of(b"".join(map(signals.as_samples, islice(blocks, count))))


def during(samples, start, end):
    return samples[round(start * SOUND_RATE) : round(end * SOUND_RATE)]


def peak(samples):
    return max(max(samples, default=0), -min(samples, default=0)) / FULL


def energy(samples):
    return math.hypot(*samples) ** 2 / FULL**2


def decibels(samples):
    return 10 * math.log10(energy(samples) / len(samples))


def height_at(samples, hertz):
    """Of the sine wave of that frequency in them."""
    turn = -1j * math.tau * hertz / SOUND_RATE
    return (
        abs(sum(sample * cmath.exp(turn * at) for at, sample in enumerate(samples))) * 2 / len(samples) / FULL
    )


def tone(hertz, seconds, height=1.0):
    """As a WAV file."""
    turn = math.tau * hertz / SOUND_RATE
    samples = array(
        "h", [round(32767 * height * math.sin(turn * at)) for at in range(round(seconds * SOUND_RATE))]
    )
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, SOUND_RATE, len(samples), "NONE", ""))
        writer.writeframes(samples.tobytes())
    return file.getvalue()
