"""The slot that a game autosaves to, and what is kept before a write replaces it."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from zlib import crc32

from tilewright import paths
from tilewright.errors import Error, SaveError
from tilewright.files import locked, reason_for, unused_path
from tilewright.mods.text import Text, Verbatim
from tilewright.saves.format.writer import Capture
from tilewright.saves.playthrough import Playthrough, Recording, new_game_id
from tilewright.saves.store import slots, storage
from tilewright.saves.store.slot_names import file_name
from tilewright.saves.store.slots import Slot

UNPLAYED_KEPT = 3
UNFINISHED_LISTED = 20
FINISHED_LISTED = 10
ARCHIVE = "older"
FURTHEST = "-furthest"
_OPENING_BYTES = 200
"""They hold the seal, and so tell one save from another."""
_written_here: dict[Path, bytes] = {}
"""The opening of what this process last wrote to each slot."""


class AutosaveSlot:
    def __init__(self, playthrough: Playthrough) -> None:
        self.game_id = playthrough.extras.game_id
        self._scenario, self._first_turn = playthrough.world.scenario, playthrough.world.turn
        self._expected = _opening(paths.saves_folder() / file_name(self.name))
        self._has_written = False

    @property
    def name(self) -> str:
        return slots.autosave_slot(self._scenario, self.game_id)

    def write(self, capture: Capture) -> list[Text]:
        """Returns what the player should hear. Raises Error."""
        try:
            with locked(paths.saves_folder() / "autosaves"):
                return self._write(capture)
        except OSError as error:
            raise SaveError(
                Text.of("{path}: cannot save: {reason}.", path=paths.saves_folder(), reason=reason_for(error))
            ) from None

    def _write(self, capture: Capture) -> list[Text]:
        path, news = slots.path_for(self.name), []
        there = slots.describe(path)
        if not there.damage and self._was_taken(path):
            self.game_id = new_game_id()
            template = "Another running copy is playing this game too. This one now autosaves as {slot}."
            news.append(Text.of(template, slot=Verbatim(self.name)))
            there = slots.describe(path := slots.path_for(self.name))
        has_kept_ending = there.status in ("won", "lost") and _keep_ending(there, capture)
        if there.status == "playing" and not self._has_written:
            _keep_furthest(there, self._first_turn)
        data = replace(capture, extras=replace(capture.extras, game_id=self.game_id)).render()
        if aside := storage.write(path, data):
            news.append(storage.kept_aside_notice(aside))
        self._expected = _written_here[path] = data[:_OPENING_BYTES]
        is_untidy, self._has_written = has_kept_ending or not self._has_written, True
        return news + _tidy(path) if is_untidy else news

    def _was_taken(self, path: Path) -> bool:
        """Whether another copy has written since this game was loaded or last saved."""
        # The game that this one replaced may have had its last write after this one was loaded.
        handed_on = None if self._has_written else _written_here.get(path)
        return _opening(path) not in (self._expected, handed_on)


def _opening(path: Path) -> bytes:
    try:
        return storage.file_bytes(path)[:_OPENING_BYTES]
    except (OSError, ValueError):
        return b""


def _keep_furthest(reached: Slot, turn: int) -> None:
    """Going back to an earlier save of a game must not cost the point that the game had reached."""
    furthest = slots.path_for(reached.name + FURTHEST)
    if reached.turn > max(turn, slots.describe(furthest).turn):
        storage.write(furthest, storage.read_bytes(reached.path))


def _keep_ending(finished: Slot, capture: Capture) -> bool:
    """A finished run gets a slot of its own before any other run replaces it. Returns whether it did."""
    ending = _ending(finished.status, finished.turn, storage.read(finished.path).playthrough.recording)
    kept = slots.path_for(f"{finished.name}-{ending}")
    if kept.exists() or ending == _ending(capture.status, capture.turn, capture.recording):
        return False
    storage.write(kept, storage.read_bytes(finished.path))
    return True


def _ending(status: str, turn: int, recording: Recording) -> str:
    """The same run has the same name, so it is kept once however often it is loaded."""
    return f"{status}-{crc32(repr((turn, recording.moves, recording.checksums)).encode()):08x}"


def _tidy(own: Path) -> list[Text]:
    """Only what holds no progress is deleted. Older games leave the list, with a notice."""
    others = [
        slot for slot in slots.list_slots() if slot.kind == "auto" and not slot.damage and slot.path != own
    ]
    playing = [slot for slot in others if slot.status == "playing"]
    for slot in [slot for slot in playing if not slot.turn][UNPLAYED_KEPT:]:
        with suppress(Error):
            slots.delete(slot.name)
    news = []
    for slot in [slot for slot in playing if slot.turn][UNFINISHED_LISTED - 1 :]:
        if target := _archived(slot):
            template = "An old autosave of {game} (turn {turn}) was moved to {path}."
            news.append(Text.of(template, game=slot.title, turn=slot.turn, path=target))
    finished = [slot for slot in others if slot.status != "playing"]
    # Half at a time, so that not every restart brings a notice.
    if len(finished) > FINISHED_LISTED and any([*map(_archived, finished[FINISHED_LISTED // 2 :])]):
        template = "Older autosaves of finished games were moved to {path}."
        news.append(Text.of(template, path=paths.saves_folder() / ARCHIVE))
    return news


def _archived(slot: Slot) -> Path | None:
    target = unused_path(paths.saves_folder() / ARCHIVE / slot.path.name)
    with suppress(OSError):
        slots.move(slot.path, target)
        return target
    return None
