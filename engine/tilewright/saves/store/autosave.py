"""Keeps a game's own slot close behind its play, without making a frame wait for the disk."""

from contextlib import suppress
from pathlib import Path
from threading import Condition, Thread
from time import monotonic
from typing import Protocol

from tilewright import paths
from tilewright.errors import Error, SaveError
from tilewright.files import unused_path
from tilewright.mods.text import Text
from tilewright.saves.format.writer import Capture
from tilewright.saves.playthrough import Playthrough
from tilewright.saves.store import slots, storage

SECONDS_BETWEEN_WRITES = 1.0
SECONDS_BETWEEN_RETRIES = 2.0
SPENT_KEPT = 3
"""Autosaves of games that are over, or in which no turn was taken."""
UNFINISHED_LISTED = 20
ARCHIVE = "older"
FURTHEST = "-furthest"


class Saveable(Protocol):
    playthrough: Playthrough
    revision: int

    def capture(self) -> Capture: ...


class Autosaver:
    """Make one for each game that is started or loaded. Call its methods on the game's own thread."""

    def __init__(self, game: Saveable, interval: float = SECONDS_BETWEEN_WRITES) -> None:
        world = game.playthrough.world
        self.slot = slots.autosave_slot(world.scenario, game.playthrough.extras.game_id)
        self.failure: SaveError | None = None
        """Why the last write failed, until one succeeds."""
        self._game = game
        self._interval = interval
        self._first_turn = world.turn
        self._revision: int | None = None
        self._changed = Condition()
        self._waiting: Capture | None = None
        self._writer: Thread | None = None
        self._next_write = 0.0
        self._is_hurried = self._has_tidied = False
        self._news: list[Text] = []
        # Encoding every area of a loaded world belongs to the load, not to the first frame.
        game.capture()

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
        with self._changed:
            self._is_hurried = True
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._writer is None)
            self._is_hurried = False
        if self.failure:
            raise self.failure

    def _hand_over(self) -> None:
        self._revision, capture = self._game.revision, self._game.capture()
        with self._changed:
            self._waiting = capture
            if self._writer is None:
                # Not a daemon, so that even a front end that crashes leaves its last move on the disk.
                self._writer = Thread(target=self._write_all, name="autosave", daemon=False)
                self._writer.start()

    def _write_all(self) -> None:
        while True:
            with self._changed:
                if self._waiting is not None:
                    self._changed.wait_for(lambda: self._is_hurried, self._next_write - monotonic())
                capture, self._waiting = self._waiting, None
                if capture is None:
                    self._writer = None
                    self._changed.notify_all()
                    return
            self._next_write = monotonic() + self._interval
            self._attempt(capture)

    def _attempt(self, capture: Capture) -> None:
        failure, news = None, []
        try:
            news = self._write(capture)
        except Exception as error:
            # Whatever went wrong, the player must hear of it, and `flush` must not wait for a dead thread.
            failure = SaveError(str(error) if isinstance(error, Error) else f"cannot save: {error!r}")
            self._next_write = monotonic() + SECONDS_BETWEEN_RETRIES
        if failure and str(failure) != str(self.failure):
            news.append(Text.of("The autosave failed. {reason}", reason=failure))
        elif self.failure and not failure:
            news.append(Text("The autosave works again."))
        with self._changed:
            self.failure = failure
            self._news += news

    def _write(self, capture: Capture) -> list[Text]:
        path = slots.path_for(self.slot)
        if not self._has_tidied:
            _keep_furthest(path, slots.path_for(self.slot + FURTHEST), self._first_turn)
        aside = storage.write(path, capture.render())
        news = [storage.kept_aside_notice(aside)] if aside else []
        if not self._has_tidied:
            self._has_tidied = True
            news += _tidy(path)
        return news


def _keep_furthest(path: Path, furthest: Path, turn: int) -> None:
    """Going back to an earlier save of a game must not cost the point that the game had reached."""
    reached = slots.describe(path)
    if reached.status == "playing" and reached.turn > max(turn, slots.describe(furthest).turn):
        storage.write(furthest, storage.read_bytes(path))


def _tidy(own: Path) -> list[Text]:
    """Only what holds no progress is deleted. Older games in progress leave the list, with a notice."""
    others = [
        slot for slot in slots.list_slots() if slot.kind == "auto" and not slot.damage and slot.path != own
    ]
    unfinished = [slot for slot in others if slot.status == "playing" and slot.turn]
    for slot in [slot for slot in others if slot not in unfinished][SPENT_KEPT:]:
        with suppress(Error):
            slots.delete(slot.name)
    news = []
    for slot in unfinished[UNFINISHED_LISTED - 1 :]:
        target = unused_path(paths.saves_folder() / ARCHIVE / slot.path.name)
        with suppress(OSError):
            slots.move(slot.path, target)
            template = "An old autosave of {game} (turn {turn}) was moved to {path}."
            news.append(Text.of(template, game=slot.title, turn=slot.turn, path=target))
    return news
