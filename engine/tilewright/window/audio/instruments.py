"""The instruments of scores. Each is a few sine waves, which die away at their own rates."""

import math
from array import array
from functools import lru_cache
from typing import NamedTuple

from tilewright.mods.files.media import SOUND_RATE
from tilewright.window.audio import signals
from tilewright.window.audio.signals import Signal

_STEP = SOUND_RATE // 200
"""Samples between the points of an envelope."""
_HIGHEST_HERTZ = 12_000
_LEAST_TABLE = 2_000
"""Whole cycles in this many samples are in tune to half a cent."""
_FADES_HEARD = 7
"""After this many, an overtone has fallen by 60 dB."""


class Overtone(NamedTuple):
    ratio: float
    """To the note's own frequency."""
    height: float
    fade: float
    """Seconds in which it falls to about a third."""


class Instrument(NamedTuple):
    attack: float
    release: float
    """Seconds to swell at the start of a note, and to die after its end."""
    overtones: tuple[Overtone, ...]


def _instrument(attack: float, release: float, *overtones: tuple[float, float, float]) -> Instrument:
    """The heights are shares of 1, so that no note can pass its volume."""
    total = sum(height for _, height, _ in overtones)
    return Instrument(
        attack, release, tuple(Overtone(ratio, height / total, fade) for ratio, height, fade in overtones)
    )


INSTRUMENTS = {
    "harp": _instrument(0.005, 0.7, (1, 10, 0.9), (2, 4, 0.45), (3, 2, 0.22), (4, 1, 0.12)),
    "bell": _instrument(0.005, 1.6, (1, 10, 1.2), (2, 1.5, 0.7), (4, 2, 0.3), (6.3, 0.8, 0.07)),
    "marimba": _instrument(0.005, 0.3, (1, 10, 0.3), (4, 2.5, 0.06), (10, 0.5, 0.02)),
    "flute": _instrument(0.07, 0.2, (1, 10, 4), (1.003, 1.2, 4), (2, 1.6, 3), (3, 0.8, 2)),
    "reed": _instrument(0.04, 0.14, (1, 10, 4), (2, 1, 3), (3, 4.5, 3), (5, 1.8, 2)),
    "strings": _instrument(0.6, 0.9, (1, 10, 12), (1.004, 3.5, 12), (1.996, 4, 9), (3.003, 2, 7)),
    "bass": _instrument(0.01, 0.2, (1, 10, 1.6), (2, 5, 0.9), (3, 2.5, 0.45)),
    "drum": _instrument(0.005, 0.35, (1, 10, 0.16), (1.59, 5, 0.08), (2.14, 3.5, 0.05), (3.6, 2, 0.025)),
}


@lru_cache(maxsize=1024)
def _sine(hertz: float) -> bytes:
    """Whole cycles, so that it can be looped."""
    cycles = math.ceil(_LEAST_TABLE * hertz / SOUND_RATE)
    length = round(cycles * SOUND_RATE / hertz)
    return array("f", [math.sin(math.tau * cycles * at / length) for at in range(length)]).tobytes()


def sound_note(instrument: Instrument, pitch: int, seconds: float, height: float) -> Signal:
    """It begins and ends at nothing, and rings on for the instrument's release."""
    hertz, (attack, release, overtones) = 440 * 2 ** ((pitch - 69) / 12), instrument
    end = min(seconds + release, _FADES_HEARD * overtones[0].fade)
    times = [point * _STEP / SOUND_RATE for point in range(math.ceil(end * SOUND_RATE / _STEP) + 1)]
    shape = [height * min(1, time / attack) * min(1, max(0, end - time) / release) ** 2 for time in times]
    note = signals.silence((len(times) - 1) * _STEP)
    for ratio, share, fade in overtones:
        if hertz * ratio < _HIGHEST_HERTZ:
            heard = zip(times, shape[: int(_FADES_HEARD * fade * SOUND_RATE / _STEP)], strict=False)
            envelope = signals.ramps(
                [*(share * level * math.exp(-time / fade) for time, level in heard), 0], _STEP
            )
            wave = signals.looped(_sine(hertz * ratio), envelope.width)
            note.paste(signals.mixed(signals.cut(note, 0, wave.width), wave, envelope))
    return note
