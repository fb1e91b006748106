"""Keeps a game's own slot close behind its play, without making a frame wait for the disk."""

from threading import Condition, Thread
from time import monotonic
from typing import Protocol

from tilewright.errors import Error, SaveError
from tilewright.mods.text import Text
from tilewright.saves.format.writer import Capture
from tilewright.saves.playthrough import Playthrough
from tilewright.saves.store.autosave_slot import AutosaveSlot

SECONDS_BETWEEN_WRITES = 1.0
SECONDS_BETWEEN_RETRIES = 2.0


class Saveable(Protocol):
    playthrough: Playthrough
    revision: int

    def capture(self) -> Capture: ...


class Autosaver:
    """Make one for each game that is started or loaded. Call its methods on the game's own thread."""

    def __init__(self, game: Saveable, interval: float = SECONDS_BETWEEN_WRITES) -> None:
        self.failure: SaveError | None = None
        """Why the last write failed, until one succeeds."""
        self._game = game
        self._interval = interval
        self._slot = AutosaveSlot(game.playthrough)
        self._revision: int | None = None
        self._changed = Condition()
        self._waiting: list[Capture] = []
        """The latest, after any endings that came before it."""
        self._writer: Thread | None = None
        self._next_write = 0.0
        self._is_hurried = False
        self._news: list[Text] = []
        # Encoding every area of a loaded world belongs to the load, not to the first frame.
        game.capture()

    @property
    def slot(self) -> str:
        return self._slot.name

    def poke(self) -> list[Text]:
        """Call after each move, or each frame. Returns what the player has not been told yet."""
        is_retry_due = self.failure and not self._writer and monotonic() >= self._next_write
        if self._game.revision != self._revision or is_retry_due:
            self._hand_over()
        with self._changed:
            news, self._news = self._news, []
        return news

    def flush(self) -> None:
        """Save now, with the latest extras, and wait for it. Raises SaveError."""
        self._hand_over()
        self.finish_writes()
        self._game.playthrough.extras.game_id = self._slot.game_id
        if self.failure:
            raise self.failure

    def finish_writes(self) -> None:
        with self._changed:
            self._is_hurried = True
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._writer is None)
            self._is_hurried = False

    def _hand_over(self) -> None:
        self._game.playthrough.extras.game_id = self._slot.game_id
        self._revision, capture = self._game.revision, self._game.capture()
        with self._changed:
            self._waiting = [*(one for one in self._waiting if one.status != "playing"), capture]
            if self._writer is None:
                # Not a daemon, so that even a front end that crashes leaves its last move on the disk.
                self._writer = Thread(target=self._write_all, name="autosave", daemon=False)
                self._writer.start()

    def _write_all(self) -> None:
        while True:
            with self._changed:
                if self._waiting:
                    self._changed.wait_for(lambda: self._is_hurried, self._next_write - monotonic())
                captures, self._waiting = self._waiting, []
                if not captures:
                    self._writer = None
                    self._changed.notify_all()
                    return
            self._next_write = monotonic() + self._interval
            for capture in captures:
                self._attempt(capture)

    def _attempt(self, capture: Capture) -> None:
        failure, news = None, []
        try:
            news = self._slot.write(capture)
        except Exception as error:
            # Whatever went wrong, the player must hear of it, and `flush` must not wait for a dead thread.
            failure = SaveError(str(error) if isinstance(error, Error) else f"cannot save: {error!r}")
            self._next_write = monotonic() + SECONDS_BETWEEN_RETRIES
        if failure and str(failure) != str(self.failure):
            news.append(Text.of("The autosave failed. {reason}", reason=failure.words))
        elif self.failure and not failure:
            news.append(Text("The autosave works again."))
        with self._changed:
            self.failure = failure
            self._news += news
