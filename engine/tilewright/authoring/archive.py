"""A mod as one zip."""

import io
import zipfile
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from tilewright import content
from tilewright.authoring.checks.selection import Selection
from tilewright.authoring.rollback import undone_on_failure
from tilewright.errors import ContentError, Error, Problem, UsageError
from tilewright.files import is_same_file, reason_for, write_atomically
from tilewright.mods.catalog import Mod
from tilewright.mods.files.sources import LARGEST_ZIP, MEGABYTE, SourceError, open_mod
from tilewright.mods.loader import ModRequest

_LITTER = frozenset({"thumbs.db", "desktop.ini"})


class Packed(NamedTuple):
    mod: Mod
    data: bytes


def packed(path: Path, extra: Iterable[Path] = (), leave_out: Path | None = None) -> Packed:
    """Raises ContentError unless the mod loads."""
    mod_id = content.mod_id(ModRequest(path))
    mod = Selection.of([path], extra).load_alone(mod_id).catalog.mods[mod_id]
    return Packed(mod, zipped(path, mod_id, leave_out))


def zipped(path: Path, mod: str, leave_out: Path | None = None) -> bytes:
    """The same files always give the same bytes."""
    files, buffer, size = open_mod(path), io.BytesIO(), 0
    if files.refused:
        raise ContentError(Problem(why, mod, name, root=files.root) for name, why in files.refused.items())
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files.readers):
            is_a_pack = fnmatchcase(name, f"{mod}-*.zip") or (
                leave_out and is_same_file(path / name, leave_out)
            )
            if is_a_pack or name.rpartition("/")[2].lower() in _LITTER:
                continue
            try:
                data = files.read(name)
                entry = zipfile.ZipInfo(f"{mod}/{name}")
                entry.create_system, entry.external_attr = 3, 0o100644 << 16
                archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
            except (SourceError, UnicodeError) as error:
                why = str(error) if isinstance(error, SourceError) else "its name is not UTF-8. Rename it."
                raise ContentError([Problem(why, mod, name, root=files.root)]) from None
            size += len(data)
            if max(size, buffer.tell()) > LARGEST_ZIP:
                raise Error(f"{path} is too large to pack: the limit is {LARGEST_ZIP // MEGABYTE} MB.")
    return buffer.getvalue()


def pack(path: Path, destination: Path | None = None, extra: Iterable[Path] = ()) -> Path:
    """Writes `ID-VERSION.zip` in the working folder, unless `destination` names another folder or file."""
    destination = destination or Path()
    if not destination.is_dir() and destination.suffix.lower() != ".zip":
        raise UsageError(f"{destination} is neither a folder nor a name that ends in .zip.")
    mod, data = packed(path, extra, destination)
    if destination.is_dir():
        destination /= f"{mod.id}-{mod.version.strip()}.zip"
    if is_same_file(destination, path):
        raise Error(f"{path} is packed already.")
    try:
        with undone_on_failure([destination]):
            write_atomically(destination, data)
    except OSError as error:
        raise Error(f"{destination} cannot be written: {reason_for(error)}.") from None
    return destination
