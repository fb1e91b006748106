"""Sources for pyglet, whose samples are made while they play, on the driver's thread."""

import math
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from pyglet.media import StreamingSource
from pyglet.media.codecs import AudioData, AudioFormat

from tilewright.mods.files.media import SOUND_BYTES_A_SECOND, SOUND_CHANNELS, SOUND_RATE, sound_samples
from tilewright.mods.files.sources import SourceError
from tilewright.window.audio.fader import Fader
from tilewright.window.audio.signals import as_samples

_FRAME_BYTES = 2 * SOUND_CHANNELS
_LEAST_BYTES = SOUND_BYTES_A_SECOND * 6 // 10
"""pyglet's PulseAudio driver never starts a sound that is shorter than its buffer, so silence is added."""


class _Stream(StreamingSource):
    def __init__(self, chunks: Iterator[bytes]) -> None:
        self.audio_format = AudioFormat(SOUND_CHANNELS, 16, SOUND_RATE)  # type: ignore[assignment]
        self._chunks = chunks
        self._ready = bytearray()

    def get_audio_data(self, num_bytes: float, compensation_time: float = 0.0) -> AudioData | None:
        wanted = max(1, int(num_bytes) // _FRAME_BYTES) * _FRAME_BYTES
        while len(self._ready) < wanted and (chunk := next(self._chunks, None)) is not None:
            self._ready += chunk
        data = bytes(self._ready[:wanted])
        del self._ready[:wanted]
        return AudioData(data, len(data)) if data else None


class SoundStream(_Stream):
    def __init__(self, data: bytes) -> None:
        """Raises SourceError."""
        self.seconds = math.inf
        """Its length, once all of it has been decoded."""
        chunks = sound_samples(data)
        super().__init__(self._padded(chain([next(chunks, b"")], chunks)))

    def _padded(self, chunks: Iterator[bytes]) -> Iterator[bytes]:
        given = 0
        # Damage further into the file can only end the sound.
        with suppress(SourceError):
            for chunk in chunks:
                given += len(chunk)
                yield chunk
        self.seconds = given / SOUND_BYTES_A_SECOND
        yield bytes(max(0, _LEAST_BYTES - given))


class MusicStream(_Stream):
    """It never ends."""

    def __init__(self, fader: Fader) -> None:
        super().__init__(map(as_samples, fader))
