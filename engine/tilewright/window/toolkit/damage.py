"""The part of the screen in which a frame differs from the one before."""

import math
from array import array
from collections.abc import Iterator, Sequence

from tilewright.window.toolkit.canvas import FLOATS_PER_QUAD, Canvas
from tilewright.window.toolkit.geometry import Rect

_BYTES_PER_QUAD = FLOATS_PER_QUAD * array("f").itemsize


class Damage:
    def __init__(self) -> None:
        self._settings: object = None
        self._quads: list[bytes] = []

    def forget(self) -> None:
        """What is on the screen can no longer be counted on."""
        self._settings = None

    def of(self, canvases: Sequence[Canvas], size: tuple[int, int]) -> Rect:
        """In screen pixels. Ask once for each frame, before it is drawn."""
        old_settings, old_quads = self._settings, self._quads
        self._settings = size, [(c.atlas, c.scale, c.origin, c.clip, c.tint, c.is_blended) for c in canvases]
        self._quads = [canvas.quads.tobytes() for canvas in canvases]
        if self._settings != old_settings or any(canvas.atlas.changes for canvas in canvases):
            return Rect(0, 0, *size)
        xs, ys = list[float](), list[float]()
        for canvas, old, new in zip(canvases, old_quads, self._quads, strict=True):
            (left, top), scale = canvas.origin, canvas.scale
            for x, y, width, height, *_ in _differing(old, new):
                xs += left + x * scale, left + (x + width) * scale
                ys += top + y * scale, top + (y + height) * scale
        if not xs:
            return Rect(0, 0, 0, 0)
        left, top = math.floor(min(xs)), math.floor(min(ys))
        return Rect(left, top, math.ceil(max(xs)) - left, math.ceil(max(ys)) - top).within(Rect(0, 0, *size))


def _differing(old: bytes, new: bytes) -> Iterator[Sequence[float]]:
    for start in range(0, max(len(old), len(new)), _BYTES_PER_QUAD) if old != new else ():
        pair = old[start : start + _BYTES_PER_QUAD], new[start : start + _BYTES_PER_QUAD]
        if pair[0] != pair[1]:
            yield from (array("f", quad) for quad in pair if quad)
