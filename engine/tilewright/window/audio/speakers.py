"""pyglet's players: one for each sound, so that it starts at once, and one for all music."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic
from typing import Any

from pyglet import media
from pyglet.media.player_worker_thread import PlayerWorkerThread

from tilewright.mods.catalog import Catalog
from tilewright.mods.files.sources import SourceError
from tilewright.mods.schema.media import SoundDef
from tilewright.window.audio.fader import Fader
from tilewright.window.audio.streams import MusicStream, SoundStream
from tilewright.window.audio.synthesis import synthesise
from tilewright.window.audio.wishes import MUSIC_SHARE, Wishes

MOST_OPEN = 16
CEILING = 0.95
_POLL_SECONDS = 0.08
"""A driver asks for more while it still has 0.3 seconds or so."""
_LATE_SECONDS = 0.15
"""By how much one sound may reach the device later than another."""
_LINGER_SECONDS = 1.0
"""A player is kept until the device has surely played all that it gave."""


def has_device() -> bool:
    return type(media.get_audio_driver()).__name__ not in ("SilentDriver", "NoneType")  # type: ignore[no-untyped-call]


def tame_driver(report_failure: Callable[[BaseException | None], None]) -> None:
    """pyglet's thread polls far oftener than it needs to, and ends with a traceback if the device goes."""
    PlayerWorkerThread._nap_time = _POLL_SECONDS
    usual = threading.excepthook

    def hook(failure: threading.ExceptHookArgs) -> None:
        if isinstance(failure.thread, PlayerWorkerThread):
            report_failure(failure.exc_value)
        else:
            usual(failure)

    threading.excepthook = hook


class _Player(media.Player):
    _audio_player: Any

    def __init__(self, source: media.Source, volume: float) -> None:
        super().__init__()
        self.volume = volume
        self.queue(source)
        self.play()

    @property
    def time(self) -> float:
        """For video's sake, pyglet drops or repeats samples when this clock and the device's differ."""
        return float(self._audio_player.get_time()) if self._audio_player else 0

    def __del__(self) -> None:
        """Only one whose device has failed is left to this, and deleting it would fail aloud."""

    def on_eos(self) -> None:
        """It comes on the window's thread, which must leave the player alone."""


@dataclass
class _Voice:
    player: _Player
    stream: SoundStream
    height: float
    """What it would be played at alone."""
    began: float

    @property
    def ends(self) -> float:
        return self.began + self.stream.seconds


class Speakers:
    def __init__(self) -> None:
        self._catalog: Catalog | None = None
        self._sounds: dict[str, bytes | None] = {}
        self._voices: list[_Voice] = []
        self._fader = Fader()
        self._piece: str | None = None
        self._music: _Player | None = None
        self._music_height = 0.0
        self._music_ends = 0.0

    def serve(self, wishes: Wishes, sounds: list[str]) -> float | None:
        """Returns the seconds until it wants calling again, if it does."""
        is_new = wishes.catalog is not self._catalog
        if is_new:
            self._catalog, self._sounds = wishes.catalog, {}
        for name in dict.fromkeys(sounds) if wishes.volume else ():
            if sound := wishes.catalog.sound.get(name):
                self._start(sound, wishes)
        self._serve_music(wishes, is_new)
        for voice in [voice for voice in self._voices if voice.ends + _LINGER_SECONDS < monotonic()]:
            self._drop(voice)
        self._make_room(0, is_muted=not wishes.volume)
        return 0.25 if self._voices or (self._music and not self._fader.is_wanted) else None

    def close(self) -> None:
        for player in [*(voice.player for voice in self._voices), *filter(None, [self._music])]:
            player.delete()

    def _start(self, sound: SoundDef, wishes: Wishes) -> None:
        try:
            if sound.id not in self._sounds:
                self._sounds[sound.id] = wishes.catalog.read(sound.file) if sound.file else synthesise(sound)
            if (data := self._sounds[sound.id]) is None:
                return
            stream = SoundStream(data)
        except SourceError as error:
            self._sounds[sound.id] = None
            logging.getLogger("tilewright").warning("The sound %s cannot be played: %s", sound.id, error)
            return
        if len(self._voices) == MOST_OPEN:
            self._drop(min(self._voices, key=lambda voice: voice.ends))
        height = sound.volume / 100 * wishes.volume
        player = _Player(stream, height * self._make_room(height))
        self._voices.append(_Voice(player, stream, height, monotonic()))

    def _drop(self, voice: _Voice) -> None:
        self._voices.remove(voice)
        voice.player.delete()

    def _make_room(self, height: float, is_muted: bool = False) -> float:
        """The device adds the players up, so all sounds are turned down until their peaks fit together.

        Returns the factor, which holds for a new sound of this height too.
        """
        sounding = [voice for voice in self._voices if monotonic() < voice.ends + _LATE_SECONDS]
        total, room = height + sum(voice.height for voice in sounding), CEILING - self._music_height
        factor = 0 if is_muted else room / max(total, room)
        for voice in sounding:
            if voice.player.volume != voice.height * factor:
                voice.player.volume = voice.height * factor
        return factor

    def _serve_music(self, wishes: Wishes, is_catalog_new: bool) -> None:
        height = MUSIC_SHARE * wishes.volume * wishes.music_volume
        piece = wishes.music if height else None
        if piece != self._piece or is_catalog_new:
            self._piece = piece
            self._fader.choose(wishes.catalog, piece)
        if not self._fader.is_silent:
            self._music_ends = monotonic() + _LINGER_SECONDS
        if self._music is None and self._fader.is_wanted:
            self._music = _Player(MusicStream(self._fader), height)
        elif self._music and self._music_ends < monotonic():
            self._music.delete()
            self._music = None
        elif self._music and self._music.volume != height:
            self._music.volume = height
        self._music_height = height if self._music else 0
