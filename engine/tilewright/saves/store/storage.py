"""A save's file, and the copies that are kept beside it.

Every change is one rename of a finished file, so neither a crash nor a second copy of the game can tear it.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from tilewright import paths, shell
from tilewright.errors import SaveError
from tilewright.files import reason_for, write_atomically
from tilewright.mods.files.syntax import printable
from tilewright.mods.text import Text
from tilewright.saves.format.faults import BrokenJson, Damage, NewerFormat
from tilewright.saves.loader import read_save, read_summary
from tilewright.saves.playthrough import Saved
from tilewright.saves.store.slot_names import is_path, slot_name

PREVIOUS = ".previous"
DAMAGED = ".damaged"


def previous_of(path: Path) -> Path:
    return path.with_name(path.name + PREVIOUS)


def file_bytes(path: Path) -> bytes:
    """Raises OSError."""
    return _plain_file(path).read_bytes()


def read_bytes(path: Path) -> bytes:
    try:
        return file_bytes(path)
    except (OSError, ValueError) as error:
        raise SaveError(f"{_shown(path)}: cannot read the save: {reason_for(error)}.{_offer(path)}") from None


def read(path: Path) -> Saved:
    with opened(path) as data:
        return read_save(data)


def _refusal(path: Path, damage: Damage) -> SaveError:
    line = f":{damage.line}" if isinstance(damage, BrokenJson) else ""
    verdict = "cannot open the save" if isinstance(damage, NewerFormat) else "the save is damaged"
    stop = "" if str(damage).endswith("?") else "."
    return SaveError(f"{_shown(path)}{line}: {verdict}: {damage}{stop}{_offer(path)}")


@contextmanager
def opened(path: Path) -> Iterator[bytes]:
    """A save's bytes. A fault then found in them, or in the mods that they need, names the file."""
    data = read_bytes(path)
    try:
        yield data
    except Damage as damage:
        raise _refusal(path, damage) from None
    except SaveError as error:
        raise SaveError(f"{_shown(path)}: {error}") from None


def write(path: Path, data: bytes) -> Path | None:
    """A sound save there becomes the previous copy. Anything else is kept aside, at the path returned."""
    kept_aside: list[Path] = []

    def keep_the_old() -> None:
        try:
            old = path.read_bytes()
        except FileNotFoundError:
            return
        if _is_good(old):
            write_atomically(previous_of(path), old)
        else:
            kept_aside.append(_keep_aside(path, old))

    try:
        # Renaming would replace a file that its owner has protected.
        if _plain_file(path).exists() and not os.access(path, os.W_OK):
            raise OSError("the file is read-only")
        write_atomically(path, data, keep_the_old)
    except (OSError, ValueError) as error:
        comfort = " The file that was there is unchanged." if os.path.isfile(path) else ""  # noqa: PTH113
        raise SaveError(f"{_shown(path)}: cannot save: {reason_for(error)}.{comfort}") from None
    return kept_aside[0] if kept_aside else None


def has_previous(path: Path) -> bool:
    """Whether there is a previous copy that is not damaged."""
    try:
        return _is_good(file_bytes(previous_of(path)))
    except (OSError, ValueError):
        return False


def restore(path: Path) -> Path | None:
    """Swap a save with its previous copy. Returns where a damaged one was kept."""
    previous = previous_of(path)
    if not os.path.lexists(previous):
        raise SaveError(f"{_shown(path)}: there is no previous copy of this save.")
    data = read_bytes(previous)
    try:
        read_summary(data)
    except Damage as damage:
        raise _refusal(previous, damage) from None
    try:
        return write(path, data)
    except SaveError:
        with suppress(OSError):
            if previous.read_bytes() != data:
                write_atomically(previous, data)
        raise


def _plain_file(path: Path) -> Path:
    """Reading a pipe or a device could wait for ever."""
    if path.exists() and not path.is_file():
        raise OSError("it is a folder" if path.is_dir() else "it is not an ordinary file")
    return path


def _is_good(data: bytes) -> bool:
    try:
        read_summary(data)
    except Damage:
        return False
    return True


def _keep_aside(path: Path, data: bytes) -> Path:
    names = (f"{path.name}{DAMAGED}{f'-{number}' if number > 1 else ''}" for number in count(1))
    candidates = map(path.with_name, names)
    aside = next(
        one for one in candidates if not one.exists() or (one.is_file() and one.read_bytes() == data)
    )
    write_atomically(aside, data)
    return aside


def _shown(path: Path) -> str:
    return printable(str(path))


def _offer(path: Path) -> str:
    if not has_previous(path):
        return ""
    name = slot_name(path.name)
    is_named = path.parent == paths.saves_folder() and not name.startswith("-") and not is_path(name)
    advice = printable(shell.command("saves", "restore", name if is_named else path))
    return f" The previous copy is intact; to go back to it: {advice}"


def kept_aside_notice(aside: Path) -> Text:
    return Text.of("The file that was there could not be read as a save. It is kept as {path}.", path=aside)
