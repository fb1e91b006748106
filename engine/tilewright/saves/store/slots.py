"""The player's saves, by name. Wherever a `slot` is taken, a value that ends in `.json` is a path."""

import os
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import Literal

from tilewright import paths
from tilewright.errors import SaveError, UsageError
from tilewright.files import reason_for, rename_over
from tilewright.mods.files.syntax import printable
from tilewright.mods.text import Text, Verbatim, advised
from tilewright.saves.format.decoder import extras_from
from tilewright.saves.format.faults import BrokenJson, Damage
from tilewright.saves.loader import read_summary
from tilewright.saves.store import storage
from tilewright.saves.store.slot_names import composed, file_name, folded, is_path, slot_name

AUTOSAVE = "autosave-"
QUICKSAVE = "quicksave-"
# Windows cannot show a date outside these in local time.
_EARLIEST, _LATEST = datetime(1971, 1, 1, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Slot:
    """What a list of saves shows. A damaged one has only its name, path, date and `damage`."""

    name: str
    path: Path
    saved_at: datetime
    """In UTC; `astimezone()` gives the player's."""
    title: str = ""
    scenario: str = ""
    seed: int = 0
    turn: int = 0
    status: str = ""
    play_seconds: float = 0.0
    thumbnail: bytes | None = None
    game_id: str = ""
    was_reloaded: bool = False
    damage: str | None = None
    """Why it cannot be opened."""
    has_previous: bool = False
    """Whether `restore` has an intact copy to go back to."""

    @property
    def kind(self) -> Literal["auto", "quick", "named"]:
        if self.name.startswith(AUTOSAVE) and (self.damage or self.game_id in self.name):
            return "auto"
        return "quick" if self.name.startswith(QUICKSAVE) else "named"


def quick_slot(scenario: str) -> str:
    return QUICKSAVE + _short(scenario)


def autosave_slot(scenario: str, game_id: str) -> str:
    return f"{AUTOSAVE}{_short(scenario)}-{game_id}"


def _short(scenario: str) -> str:
    return scenario.replace(":", "-")[:48]


def path_for(slot: str) -> Path:
    """The file to save to. Raises UsageError if the name is unfit, or clashes with another's."""
    return Path(slot) if is_path(slot) else path_for_name(slot)


def path_for_name(name: str) -> Path:
    """As `path_for`, for a name that was typed into a menu and so is never a path."""
    path, existing = paths.saves_folder() / file_name(name), _files()
    if composed(name) in existing:
        return existing[composed(name)]
    if other := _lookalike(name, existing):
        template = (
            "The name '{name}' clashes with the save '{other}': some disks cannot tell them apart. "
            "Use that spelling, or another name."
        )
        raise UsageError(Text.of(template, name=Verbatim(name), other=Verbatim(other)))
    return path


def find(slot: str) -> Path:
    """The file to load. Raises UsageError, with the nearest name, if there is no such slot."""
    if is_path(slot):
        return Path(slot)
    existing = _files()
    if path := existing.get(composed(slot)) or existing.get(_lookalike(slot, existing)):
        return path
    path = paths.saves_folder() / file_name(slot)
    if storage.has_previous(path):
        return path
    listing = Text.of("`{program} saves list` shows them all.", program=Verbatim(paths.program_name()))
    advice = listing if existing else Text("There are no saves yet.")
    raise UsageError(
        advised(Text.of("There is no save '{name}'.", name=Verbatim(slot)), slot, existing, advice)
    )


def list_slots() -> list[Slot]:
    """Newest first, the damaged among them."""
    found = [describe(path) for path in _files().values()]
    return sorted(found, key=lambda slot: (slot.saved_at, slot.name), reverse=True)


def describe(path: Path) -> Slot:
    """Never raises: a file that cannot be read is a damaged slot."""
    slot = _described(path, _stamp(path))
    return replace(slot, has_previous=_has_previous(path, _stamp(storage.previous_of(path))))


def delete(slot: str) -> None:
    """With its previous copy."""
    path = find(slot)
    # Outside the folder of slots, a file that does not read as a save may be anything.
    if is_path(slot) and not (path.parent == paths.saves_folder() and path.exists()):
        storage.read(path)
    try:
        _remove(path)
    except OSError as error:
        raise SaveError(
            Text.of("{path}: cannot delete the save: {reason}.", path=path, reason=reason_for(error))
        ) from None


def _remove(path: Path) -> None:
    path.unlink(missing_ok=True)
    storage.previous_of(path).unlink(missing_ok=True)


def rename(slot: str, new_name: str, *, overwrite: bool = False) -> Path:
    """A save that is overwritten becomes the previous copy of the new name."""
    source = find(slot)
    is_respelling = source.parent == paths.saves_folder() and folded(slot_name(source.name)) == folded(
        new_name
    )
    target = paths.saves_folder() / file_name(new_name) if is_respelling else path_for_name(new_name)
    try:
        if target.exists() and not target.samefile(source):
            if not overwrite:
                raise UsageError(Text.of("There is a save called '{name}' already.", name=Verbatim(new_name)))
            storage.write(target, storage.read_bytes(source))
            _remove(source)
        else:
            move(source, target)
    except OSError as error:
        raise SaveError(
            Text.of("{path}: cannot rename the save: {reason}.", path=source, reason=reason_for(error))
        ) from None
    return target


def move(source: Path, target: Path) -> None:
    """With its previous copy. Raises OSError."""
    target.parent.mkdir(parents=True, exist_ok=True)
    rename_over(source, target)
    with suppress(FileNotFoundError):
        rename_over(storage.previous_of(source), storage.previous_of(target))


def restore(slot: str) -> Path | None:
    """Swap a save with its previous copy. Returns where a damaged one was kept."""
    return storage.restore(find(slot))


def _files() -> dict[str, Path]:
    try:
        found = sorted(paths.saves_folder().iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise SaveError(f"{paths.saves_folder()}: cannot list the saves: {reason_for(error)}.") from None
    return {slot_name(path.name): path for path in found if is_path(path.name) and path.name[0] != "."}


def _lookalike(name: str, existing: dict[str, Path]) -> str:
    return next((other for other in existing if folded(other) == folded(name)), "")


def _stamp(path: Path) -> tuple[int, ...] | None:
    try:
        found = os.stat(path)  # noqa: PTH116
    except (OSError, ValueError):
        return None
    return found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino


@lru_cache(maxsize=512)
def _has_previous(path: Path, stamp: tuple[int, ...] | None) -> bool:
    return stamp is not None and storage.has_previous(path)


@lru_cache(maxsize=512)
def _described(path: Path, stamp: tuple[int, ...] | None) -> Slot:
    name = slot_name(path.name)
    changed_at = datetime.fromtimestamp(max(stamp[0] / 1e9 if stamp else 0, _EARLIEST.timestamp()), UTC)
    try:
        about, world = read_summary(storage.file_bytes(path))
    except Damage as damage:
        line = f"line {damage.line}: " if isinstance(damage, BrokenJson) else ""
        return Slot(name, path, changed_at, damage=f"{line}{damage}")
    except (OSError, ValueError) as error:
        return Slot(name, path, changed_at, damage=reason_for(error))
    extras = extras_from(about)
    return Slot(
        name,
        path,
        _date(about.get("saved_at", "")) or changed_at,
        title=printable(about.get("title") or world["scenario"]),
        play_seconds=extras.play_seconds,
        thumbnail=extras.thumbnail,
        game_id=extras.game_id,
        was_reloaded=extras.was_reloaded,
        **world,
    )


def _date(text: str) -> datetime | None:
    try:
        date = datetime.fromisoformat(text).astimezone(UTC)
    except (ValueError, OverflowError, OSError):
        return None
    return date if _EARLIEST <= date < _LATEST else None
