"""Fades from one piece of music to the next. One thread chooses, and another reads."""

import logging
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from tilewright.mods.catalog import Catalog
from tilewright.mods.files.media import SOUND_CHANNELS
from tilewright.mods.files.sources import SourceError
from tilewright.mods.schema.media import MusicDef
from tilewright.window.audio import signals
from tilewright.window.audio.pieces import BLOCK, file_blocks, score_blocks
from tilewright.window.audio.signals import Signal

FADE_BLOCKS = 10
MOST_REMEMBERED = 4


@dataclass(eq=False)
class _Track:
    music: MusicDef
    data: bytes | None
    blocks: Iterator[Signal]


class Fader(Iterator[Signal]):
    def __init__(self) -> None:
        self._wanted: _Track | None = None
        self._recent: deque[_Track] = deque(maxlen=MOST_REMEMBERED)
        """Each goes on from where it was left, so that a player at a border does not hear only beginnings."""
        self._levels: dict[_Track, int] = {}
        """Of those that are heard. They add up to FADE_BLOCKS at most, so a fade cannot clip."""

    @property
    def is_wanted(self) -> bool:
        return self._wanted is not None

    @property
    def is_silent(self) -> bool:
        return not (self._wanted or self._levels)

    def choose(self, catalog: Catalog, name: str | None) -> None:
        music = catalog.music.get(name or "")
        try:
            self._wanted = self._track(catalog, music) if music and (music.file or music.parts) else None
        except SourceError as error:
            self._wanted = None
            logging.getLogger("tilewright").warning("The music %s cannot be played: %s", name, error)

    def _track(self, catalog: Catalog, music: MusicDef) -> _Track:
        """After a reload, only a piece that has changed starts again."""
        data = catalog.read(music.file) if music.file else None
        if track := next((one for one in self._recent if (one.music, one.data) == (music, data)), None):
            self._recent.remove(track)
        else:
            track = _Track(music, data, score_blocks(music) if data is None else file_blocks(data))
        self._recent.append(track)
        return track

    def __next__(self) -> Signal:
        wanted, block = self._wanted, signals.silence(BLOCK * SOUND_CHANNELS)
        levels = {}
        for track, level in (({wanted: 0} if wanted else {}) | self._levels).items():
            after = min(FADE_BLOCKS, level + 1) if track is wanted else level - 1
            start, end = (each / FADE_BLOCKS * track.music.volume / 100 for each in (level, after))
            gain = start if start == end else signals.ramps([start, end], block.width)
            block = signals.mixed(block, next(track.blocks), gain)
            if after:
                levels[track] = after
        self._levels = levels
        return block
