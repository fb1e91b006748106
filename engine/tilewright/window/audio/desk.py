"""What the window asks to be heard. Its own thread does the rest, so that no frame waits for a device."""

import logging
from collections import deque
from threading import Event, Thread

from tilewright.mods.catalog import Catalog
from tilewright.profile.settings import Settings
from tilewright.window.audio.wishes import Wishes

MOST_WAITING = 8
_SECONDS_TO_CLOSE = 1


def _report_failure(error: BaseException | None) -> None:
    """Audio drivers fail in ways of their own, none of which should end a game."""
    logging.getLogger("tilewright").warning("The sound device has failed.", exc_info=error)


class Audio:
    def __init__(self, catalog: Catalog, settings: Settings) -> None:
        self.catalog = catalog
        self.recent: deque[str] = deque(maxlen=32)
        """The sounds last asked for, heard or not."""
        self.music: str | None = None
        """The piece that is asked for, likewise."""
        self._settings = settings
        self._waiting: deque[str] = deque(maxlen=MOST_WAITING)
        self._wishes = Wishes(catalog, None, 0, 0)
        self._news = Event()
        self._thread = Thread(target=self._serve, name="audio", daemon=True)
        self._is_on = False

    def turn_on(self) -> None:
        """Only a real window does."""
        self._is_on = True
        self._thread.start()

    def turn_off(self) -> None:
        self._is_on = False
        self._news.set()
        if self._thread.is_alive():
            self._thread.join(_SECONDS_TO_CLOSE)

    def use(self, catalog: Catalog) -> None:
        self.catalog = catalog

    def play(self, name: str) -> None:
        if name in self.catalog.sound:
            self.recent.append(name)
            self._pass_on_wishes()
            self._waiting.append(name)
            self._news.set()

    def play_music(self, name: str | None) -> None:
        """Cheap while nothing has changed, the settings included."""
        self.music = name
        self._pass_on_wishes()

    def _pass_on_wishes(self) -> None:
        settings, old = self._settings, self._wishes
        new = Wishes(self.catalog, self.music, settings.volume / 100, settings.music_volume / 100)
        if new.catalog is not old.catalog or new[1:] != old[1:]:
            self._wishes = new
            self._news.set()

    def _serve(self) -> None:
        from tilewright.window.audio.speakers import Speakers, has_device, tame_driver

        if not has_device():
            return
        tame_driver(_report_failure)
        speakers = Speakers()
        try:
            while self._is_on:
                self._news.clear()
                sounds = [self._waiting.popleft() for _ in range(len(self._waiting))]
                self._news.wait(speakers.serve(self._wishes, sounds) if self._is_on else 0)
            speakers.close()
        except Exception as error:
            _report_failure(error)
