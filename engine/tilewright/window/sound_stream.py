"""A sound file as a source for pyglet, decoded while it plays, so that a long one starts at once."""

from contextlib import suppress

from pyglet.media import StreamingSource
from pyglet.media.codecs import AudioData, AudioFormat

from tilewright.mods.files.media import SOUND_CHANNELS, SOUND_RATE, sound_samples
from tilewright.mods.files.sources import SourceError

_FRAME_BYTES = 2 * SOUND_CHANNELS
_LEAST_BYTES = _FRAME_BYTES * SOUND_RATE * 6 // 10
"""pyglet's PulseAudio driver never starts a sound that is shorter than its buffer, so silence is added."""


class SoundStream(StreamingSource):
    def __init__(self, data: bytes) -> None:
        """Raises SourceError."""
        self.audio_format = AudioFormat(SOUND_CHANNELS, 16, SOUND_RATE)  # type: ignore[assignment]
        self._data = data
        self.seek(0)

    def seek(self, timestamp: float) -> None:
        """Only ever to the start, which a player asks for when the sound ends."""
        self._chunks = sound_samples(self._data)
        self._ready = bytearray(next(self._chunks, b""))
        self._given = 0

    def get_audio_data(self, num_bytes: float, compensation_time: float = 0.0) -> AudioData | None:
        wanted = max(1, int(num_bytes) // _FRAME_BYTES) * _FRAME_BYTES
        # This runs on the driver's thread, where damage further into the file can only end the sound.
        with suppress(SourceError):
            while len(self._ready) < wanted and (chunk := next(self._chunks, None)):
                self._ready += chunk
        data = bytes(self._ready[:wanted]).ljust(min(wanted, _LEAST_BYTES - self._given), b"\0")
        del self._ready[:wanted]
        self._given += len(data)
        return AudioData(data, len(data)) if data else None
