"""Opening a mod's PNG and WAV files, which may hold anything."""

import io
import struct
import wave
import zlib
from typing import TYPE_CHECKING

from tilewright.mods.files.sources import SourceError

if TYPE_CHECKING:
    from PIL.Image import Image

LARGEST_IMAGE_SIDE = 4096

_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"


def png_size(data: bytes) -> tuple[int, int]:
    """Read from the header, so that a huge picture is refused before it is unpacked. Raises SourceError."""
    if not data.startswith(_PNG_START) or len(data) < len(_PNG_START) + 8:
        raise SourceError("it is not a PNG picture. Export it as one; renaming it is not enough.")
    width, height = struct.unpack_from(">II", data, len(_PNG_START))
    if max(width, height) > LARGEST_IMAGE_SIDE:
        raise SourceError(f"it is too large: {width}x{height}, and the limit is {LARGEST_IMAGE_SIDE} a side.")
    return width, height


def open_png(data: bytes) -> "Image":
    """The picture as RGBA. Raises SourceError."""
    # Pillow is slow to import, and most loads have no PNG.
    from PIL import Image

    size = png_size(data)
    damaged = SourceError("it is a damaged PNG picture. Export it again.")
    try:
        with Image.open(io.BytesIO(data), formats=["PNG"]) as picture:
            if picture.size != size:
                raise damaged
            converted: Image.Image = picture.convert("RGBA")
            return converted
    except (
        OSError,
        SyntaxError,
        ValueError,
        EOFError,
        struct.error,
        zlib.error,
        Image.DecompressionBombError,
    ):
        raise damaged from None


def check_wav(data: bytes) -> None:
    """Raises SourceError."""
    try:
        with wave.open(io.BytesIO(data)) as sound:
            is_playable = sound.getsampwidth() <= 2 and sound.getnchannels() <= 2 and sound.getframerate() > 0
    except (wave.Error, EOFError, RuntimeError, struct.error):
        is_playable = False
    if not is_playable:
        raise SourceError(
            "it is not a WAV sound that can be played. Export it as 16-bit PCM, mono or stereo."
        )
