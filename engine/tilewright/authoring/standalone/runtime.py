"""The part of a download that is the same for every game: Python, the libraries and the engine."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from tilewright.authoring.standalone.bundle import ARCHIVE_FAULTS, Bundle, archive_readers
from tilewright.errors import Error
from tilewright.files import reason_for
from tilewright.paths import INTERNAL

INVENTORY = f"{INTERNAL}/runtime.json"
NOTICES = f"{INTERNAL}/licences.txt"

System = Literal["linux", "windows", "macos"]
PROGRAM_SUFFIXES: dict[System, tuple[str, ...]] = {
    "linux": ("",),
    "macos": ("",),
    "windows": (".exe", ".com"),
}
"""The .exe has no console. The .com has one, and Windows' shells choose it when the bare name is typed."""

_INNER_PATH = re.compile(rf"{INTERNAL}(/(?![. ]*(/|$))[^/\\:\0]+)+")


class Inventory(BaseModel):
    """Only what it lists is ever copied, so nothing of a player's can get into an export."""

    system: System
    version: str
    engine: str
    """A digest of the engine's source."""
    program: str = "tilewright"
    files: list[str]


@dataclass(frozen=True)
class Runtime:
    inventory: Inventory
    files: dict[str, bytes]
    programs: dict[str, bytes]
    """By suffix."""

    def bundle(self, program: str) -> Bundle:
        inventory = self.inventory.model_copy(update={"program": program})
        programs = {program + suffix: data for suffix, data in self.programs.items()}
        files = {**self.files, **programs, INVENTORY: inventory.model_dump_json(indent=1).encode()}
        return Bundle(files, set(programs))


def open_runtime(path: Path) -> Runtime:
    """From a download or an exported game: its archive, its folder, or the folder it was unpacked in."""
    try:
        if (path.parent / INVENTORY).is_file() and path.is_file() and path.suffix in ("", ".exe", ".com"):
            path = path.parent
        if path.is_dir():
            found = [INVENTORY] if (path / INVENTORY).is_file() else _one_deep(path)
            return _read(path, found, lambda name: (path / name).read_bytes())
        with archive_readers(path) as readers:
            found = [name for name in readers if f"/{name}".endswith(f"/{INVENTORY}")]
            return _read(path, found, lambda name: readers[name]())
    except ARCHIVE_FAULTS:
        raise Error(f"{path} is not a zip or a .tar.gz, or it is damaged. Download it again.") from None
    except OSError as error:
        raise Error(f"{path} cannot be read: {reason_for(error)}.") from None


def _one_deep(folder: Path) -> list[str]:
    return [path.relative_to(folder).as_posix() for path in folder.glob(f"*/{INVENTORY}")]


def _read(path: Path, inventories: list[str], read: Callable[[str], bytes]) -> Runtime:
    if not inventories:
        raise Error(f"{path} is not a download of Tilewright: it has no {INVENTORY}.")
    folders = sorted(name.removesuffix(INVENTORY) for name in inventories)
    if folders[1:]:
        raise Error(f"{path} holds several downloads ({', '.join(folders)}). Name one of them.")

    def needed(name: str) -> bytes:
        try:
            return read(folders[0] + name)
        except (KeyError, FileNotFoundError):
            raise Error(f"{path} is not whole: it lacks {name}. Download or unpack it again.") from None

    unsound = Error(f"{path} has a damaged {INVENTORY}, or is of a newer Tilewright. Download it again.")
    try:
        inventory = Inventory.model_validate_json(needed(INVENTORY))
    except ValidationError:
        raise unsound from None
    names = [*inventory.files, f"{INTERNAL}/{inventory.program}"]
    if NOTICES not in names or not all(map(_INNER_PATH.fullmatch, names)):
        raise unsound
    programs = {suffix: needed(inventory.program + suffix) for suffix in PROGRAM_SUFFIXES[inventory.system]}
    return Runtime(inventory, {name: needed(name) for name in inventory.files}, programs)
