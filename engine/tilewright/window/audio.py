"""Plays the catalog's sounds. Having no way to play them is no error."""

import logging
from collections import deque
from typing import Any

from tilewright.mods.catalog import Catalog
from tilewright.profile.settings import Settings
from tilewright.window.synthesis import synthesise

MOST_AT_ONCE = 8


class Audio:
    def __init__(self, catalog: Catalog, settings: Settings) -> None:
        self.catalog = catalog
        self.is_on = False
        """Only a real window turns it on."""
        self.recent: deque[str] = deque(maxlen=32)
        """The names last asked for, heard or not."""
        self._settings = settings
        self._sources: dict[str, bytes | None] = {}
        self._players: deque[Any] = deque()

    def use(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self._sources.clear()

    def play(self, name: str) -> None:
        if name not in self.catalog.sound:
            return
        self.recent.append(name)
        if not (self.is_on and self._settings.volume) or self._sources.get(name, True) is None:
            return
        try:
            self._start(name)
        except Exception as error:
            # Audio drivers fail in ways of their own, none of which should end a game.
            self._sources[name] = None
            logging.getLogger("tilewright").warning("The sound %s cannot be played: %s", name, error)

    def _start(self, name: str) -> None:
        from pyglet import media

        from tilewright.window.sound_stream import SoundStream

        driver = media.get_audio_driver()  # type: ignore[no-untyped-call]
        if type(driver).__name__ in ("SilentDriver", "NoneType"):
            self.is_on = False
            return
        sound = self.catalog.sound[name]
        if (data := self._sources.get(name)) is None:
            mod, _, path = (sound.file or "").partition(":")
            data = self.catalog.mods[mod].read(path) if sound.file else synthesise(sound)
            self._sources[name] = data
        stream = SoundStream(data)
        if len(self._players) == MOST_AT_ONCE:
            self._players.popleft().delete()
        player = media.Player()
        player.volume = sound.volume * self._settings.volume / 10_000
        player.queue(stream)
        player.play()
        self._players.append(player)
