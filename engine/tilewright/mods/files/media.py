"""Opening a mod's pictures and sounds, which may hold anything.

Pillow and miniaudio are slow to import, and most loads need neither.
"""

import io
import struct
import wave
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from tilewright.mods.files.sources import SourceError

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PIXELS = 4096 * 8192
SOUND_RATE, SOUND_CHANNELS = 44100, 2
SOUND_BYTES_A_SECOND = SOUND_RATE * SOUND_CHANNELS * 2

_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_PNG_DEPTH_AT = len(_PNG_START) + 8
_OGG_FLAGS_AT, _OGG_ENDS = 5, 4
_NOT_A_SOUND = "it is not a WAV or Ogg Vorbis sound, or it is damaged. Export it as one of those."


def png_size(data: bytes) -> tuple[int, int]:
    """Read from the header, so that a huge picture is refused before it is unpacked. Raises SourceError."""
    if not data.startswith(_PNG_START) or len(data) < _PNG_DEPTH_AT:
        raise _unfit(data, "it is not a PNG picture. Export it as one; renaming it is not enough.")
    width, height = struct.unpack_from(">II", data, len(_PNG_START))
    if width * height > MOST_PIXELS:
        raise SourceError(f"it is too large: {width}x{height}, and the limit is {MOST_PIXELS:,} pixels.")
    return width, height


def open_png(data: bytes) -> "Image":
    """The picture as RGBA. Raises SourceError."""
    size = png_size(data)
    picture = open_picture(data, ["PNG"])
    if picture is None or picture.size != size:
        raise SourceError("it is a damaged PNG picture. Export it again.")
    return picture


def open_picture(data: bytes, formats: list[str] | None = None) -> "Image | None":
    """As RGBA, from any format that Pillow reads. None if it cannot."""
    from PIL import Image

    try:
        with Image.open(io.BytesIO(data), formats=formats) as picture:
            return _as_rgba(picture, data)
    except (
        OSError,
        SyntaxError,
        ValueError,
        EOFError,
        struct.error,
        zlib.error,
        Image.DecompressionBombError,
    ):
        return None


def _as_rgba(picture: "Image", data: bytes) -> "Image":
    """Pillow's own conversion clips 16-bit grey, and matches a transparent colour only at 8 bits."""
    from PIL import Image

    depth = data[_PNG_DEPTH_AT] if picture.format == "PNG" else 8
    key = picture.info.get("transparency")
    if picture.mode == "I;16":
        high, low = Image.frombytes("LA", picture.size, picture.tobytes("raw", "I;16B")).split()
        keys = () if key is None else (key,)
    elif picture.mode == "RGB" and depth == 16 and key:
        # Pillow keeps each sample's high byte. Told that the order is the other one, it gives the low.
        again: Any = Image.open(io.BytesIO(data))
        again.tile = [tile._replace(args="RGB;16L") for tile in again.tile]
        high, low, keys = picture, again, key
        del picture.info["transparency"]
    else:
        if picture.mode in ("1", "L") and key is not None and key < 1 << depth:
            picture.info["transparency"] = key * 255 // ((1 << depth) - 1)
        return picture.convert("RGBA")
    result = high.convert("RGBA")
    if keys:
        wanted = [*(each >> 8 for each in keys), *(each & 255 for each in keys)]
        clear_where(result, (*high.split(), *low.split()), wanted)
    return result


def clear_where(picture: "Image", bands: Sequence["Image"], values: Sequence[int]) -> None:
    """Makes transparent the pixels at which every band has its value."""
    from PIL import Image, ImageChops

    kept = Image.new("L", picture.size)
    for band, value in zip(bands, values, strict=True):
        kept = ImageChops.lighter(kept, band.point([255 * (level != value) for level in range(256)]))
    picture.putalpha(ImageChops.darker(picture.getchannel("A"), kept))


def sound_samples(data: bytes) -> Iterator[bytes]:
    """16-bit samples of a WAV or Ogg Vorbis file, decoded as they are asked for. Raises SourceError."""
    import miniaudio

    try:
        for samples in miniaudio.stream_memory(data, nchannels=SOUND_CHANNELS, sample_rate=SOUND_RATE):
            yield samples.tobytes()
    except miniaudio.MiniaudioError:
        raise SourceError(_NOT_A_SOUND) from None


def is_audible(data: bytes) -> bool:
    with suppress(SourceError):
        return any(sound_samples(data))
    return False


def damaged_after(data: bytes) -> float | None:
    """The seconds that can be played of a file that was meant to be longer. It decodes the whole."""
    import miniaudio

    seconds = 0.0
    try:
        for samples in sound_samples(data):
            seconds += len(samples) / SOUND_BYTES_A_SECOND
        if data.startswith(b"OggS"):
            last_page = data[data.rfind(b"OggS\0") :].ljust(_OGG_FLAGS_AT + 1, b"\0")
            is_whole = (
                last_page[_OGG_FLAGS_AT] & _OGG_ENDS
                and miniaudio.vorbis_get_info(data).duration < seconds + 0.1
            )
        else:
            # A program that writes to a pipe cannot know the size, and gives a huge one.
            is_whole = not len(data) < int.from_bytes(data[4:8], "little") < 1 << 30
    except (SourceError, miniaudio.MiniaudioError):
        return seconds
    return None if is_whole else seconds


def check_sound(data: bytes) -> None:
    """Raises SourceError."""
    if is_audible(data):
        return
    # Mods have always loaded with a plain WAV that is empty or has an odd header. It is only not heard.
    try:
        wave.open(io.BytesIO(data)).close()
    except (wave.Error, EOFError, RuntimeError, struct.error):
        raise _unfit(data, _NOT_A_SOUND) from None


def _unfit(data: bytes, advice: str) -> SourceError:
    if data.startswith(b"version https://git-lfs"):
        return SourceError("it is only a Git LFS pointer. Fetch the real file with `git lfs pull`.")
    if data.startswith(b"OggS") and b"OpusHead" in data[:64] and advice == _NOT_A_SOUND:
        return SourceError("it is Ogg Opus, which cannot be played. Export it as Ogg Vorbis or WAV.")
    return SourceError(advice)
