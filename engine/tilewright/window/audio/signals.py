"""Arithmetic on runs of samples, from -1 to 1.

A run is a one-row picture of floats. Pillow does sums on those at the speed of C and lets other threads run
meanwhile, as numpy would at several times the size.
"""

from array import array
from collections.abc import Sequence
from typing import Any, TypeAlias

import miniaudio
from PIL import Image, ImageMath

Signal: TypeAlias = Image.Image

_WHOLE, _FLOAT = miniaudio.SampleFormat.SIGNED16, miniaudio.SampleFormat.FLOAT32


def silence(length: int) -> Signal:
    return Image.new("F", (length, 1))


def _of_floats(data: bytes) -> Signal:
    return Image.frombytes("F", (len(data) // 4, 1), data)


def from_samples(samples: bytes) -> Signal:
    """From 16 bits."""
    return _of_floats(bytes(miniaudio.convert_sample_format(_WHOLE, samples, _FLOAT)))


def as_samples(signal: Signal) -> bytes:
    return bytes(miniaudio.convert_sample_format(_FLOAT, signal.tobytes(), _WHOLE))


def looped(floats: bytes, length: int) -> Signal:
    return _of_floats((floats * (4 * length // len(floats) + 1))[: 4 * length])


def ramps(heights: Sequence[float], step: int) -> Signal:
    """Straight lines through the heights, which are `step` samples apart."""
    count = len(heights) - 1
    # Stretching two rows downwards is ten times as quick as stretching one row sideways.
    ends = Image.frombytes("F", (count, 2), array("f", [*heights[:-1], *heights[1:]]).tobytes())
    columns = ends.resize((count, step), Image.Resampling.BILINEAR, (0, 0.5, count, 1.5))
    return _of_floats(columns.transpose(Image.Transpose.TRANSPOSE).tobytes())


def cut(signal: Signal, start: int, length: int) -> Signal:
    """What lies outside it is silent."""
    return signal.crop((start, 0, start + length, 1))


def joined(first: Signal, second: Signal) -> Signal:
    whole = cut(first, 0, first.width + second.width)
    whole.paste(second, (first.width, 0))
    return whole


def mixed(base: Signal, more: Signal, gain: Signal | float = 1) -> Signal:
    """`base + more * gain`, all of one length."""

    def total(given: dict[str, Any]) -> Any:
        return given["base"] + (given["more"] if gain == 1 else given["more"] * given["gain"])

    result: Signal = ImageMath.lambda_eval(total, base=base, more=more, gain=gain)
    return result


def peak(signal: Signal) -> float:
    extremes: Any = signal.getextrema()
    return float(max(-extremes[0], extremes[1]))


def in_stereo(signal: Signal) -> Signal:
    """Left and right by turns."""
    return signal.resize((2 * signal.width, 1), Image.Resampling.NEAREST)
