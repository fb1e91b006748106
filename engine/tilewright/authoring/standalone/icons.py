"""A program's icon, in each system's form."""

import io
import struct
from collections.abc import Callable

from PIL import Image

from tilewright.errors import Error

Icon = Callable[[int], Image.Image]
"""Draws it with that many pixels a side."""

_WINDOWS_SIDES = (16, 32, 48, 64, 256)


def encoded(icon: Icon, side: int, form: str) -> bytes:
    file = io.BytesIO()
    icon(side).save(file, form)
    return file.getvalue()


def _header(side: int) -> bytes:
    return struct.pack("<IiiHHII16x", 40, side, side * 2, 1, 32, 0, side * side * 4)


def _bitmap(picture: Image.Image) -> bytes:
    side = picture.width
    mask = bytes((side + 31) // 32 * 4 * side)
    return _header(side) + picture.tobytes("raw", "BGRA", 0, -1) + mask


def blank_ico() -> bytes:
    """What a Windows program is built with. Its pictures are not compressed, so others fit their place."""
    bitmaps = {side: _bitmap(Image.new("RGBA", (side, side))) for side in _WINDOWS_SIDES}
    directory, offset = struct.pack("<3H", 0, 1, len(bitmaps)), 6 + 16 * len(bitmaps)
    for side, bitmap in bitmaps.items():
        directory += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(bitmap), offset)
        offset += len(bitmap)
    return directory + b"".join(bitmaps.values())


def stamped(program: bytes, icon: Icon) -> bytes:
    """A Windows program with another icon. Nothing in it moves, so this needs no tool of Windows'."""
    result = bytearray(program)
    for side in _WINDOWS_SIDES:
        start, bitmap = program.find(_header(side)), _bitmap(icon(side))
        if not 0 <= start <= len(program) - len(bitmap):
            raise Error(
                "The runtime's program has been changed, and has no place for an icon. Download it again."
            )
        result[start : start + len(bitmap)] = bitmap
    return bytes(result)
