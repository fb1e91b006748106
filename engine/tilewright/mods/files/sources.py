"""The files of a mod, from a folder or a zip, with nothing reachable outside it."""

import io
import os
import stat
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from unicodedata import normalize

from tilewright.errors import Error
from tilewright.files import reason_for

MANIFEST = "mod.toml"
MEGABYTE = 1 << 20
LARGEST_TEXT_FILE = 4 * MEGABYTE
LARGEST_FILE = 32 * MEGABYTE
LARGEST_ZIP = 128 * MEGABYTE
"""Both packed and unpacked."""
MOST_FILES = 10_000
LOADED_SUFFIXES = (".toml", ".lua", ".png", ".wav", ".ogg")

_TEXT_SUFFIXES = (".toml", ".lua")
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError, OSError)
_ZIP_UTF8_FLAG = 0x800


class SourceError(Error):
    """A mod's folder, zip or file that cannot be read."""


@dataclass
class ModFiles:
    root: str
    """The folder, or the zip followed by the folder inside it."""
    readers: dict[str, Callable[[int], bytes]] = field(default_factory=dict)
    """By path, with forward slashes and composed accents. Each reads at most so many bytes."""
    refused: dict[str, str] = field(default_factory=dict)
    """Paths that may not be read, and why."""

    def read(self, path: str) -> bytes:
        """Raises SourceError."""
        if path not in self.readers:
            raise SourceError(self.refused.get(path, f"there is no file '{path}' in this mod."))
        limit = LARGEST_TEXT_FILE if path.lower().endswith(_TEXT_SUFFIXES) else LARGEST_FILE
        data = self.readers[path](limit + 1)
        if len(data) > limit:
            advice = " Export it as Ogg Vorbis, which is far smaller." * path.lower().endswith(".wav")
            raise SourceError(f"this file is too large: the limit is {limit // MEGABYTE} MB.{advice}")
        return data


def open_mod(path: Path) -> ModFiles:
    """List a mod's files, hidden ones and macOS litter aside. Raises SourceError."""
    try:
        if path.is_dir():
            return _open_folder(path)
        if not path.is_file():
            raise SourceError("there is no such folder or zip.")
        if path.name == MANIFEST:
            raise SourceError(f"a mod is the folder that holds {MANIFEST}. Name the folder instead.")
        return _open_zip(path)
    except OSError as error:
        raise SourceError(f"it cannot be read: {reason_for(error)}.") from None


def _is_litter(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def _missing_manifest(names: list[str]) -> SourceError:
    near = sorted(name for name in names if name.rpartition("/")[2].lower().startswith(MANIFEST))
    advice = f" There is '{near[0]}': check its name, letter case and folder." if near else ""
    return SourceError(f"this is not a mod: it has no {MANIFEST}.{advice}")


def _open_folder(root: Path) -> ModFiles:
    # Looking before walking keeps a mistaken path, such as a home folder, from being searched.
    names = [entry.name for entry in root.iterdir()]
    if MANIFEST not in names:
        nested = [f"{name}/{MANIFEST}" for name in names if os.path.isfile(root / name / MANIFEST)]  # noqa: PTH113
        raise _missing_manifest(names + nested)
    files = ModFiles(str(root))
    real_root = root.resolve()
    pending = [(str(root), "")]
    count = 0
    while pending:
        folder, prefix = pending.pop()
        with os.scandir(folder) as entries:
            for entry in entries:
                if _is_litter(entry.name):
                    continue
                count += 1
                if count > MOST_FILES:
                    raise SourceError(f"it has too many files: the limit is {MOST_FILES:,}.")
                name = prefix + normalize("NFC", entry.name)
                # Windows junctions are links that `is_symlink` does not report.
                if entry.is_symlink() or entry.is_dir():
                    target = Path(os.path.realpath(entry.path))
                    if not target.is_relative_to(real_root):
                        files.refused[name] = "this link leads outside the mod's folder. Copy its target in."
                        continue
                    if not target.exists():
                        files.refused[name] = "this link leads nowhere. Remove it."
                        continue
                if entry.is_dir(follow_symlinks=False):
                    pending.append((entry.path, f"{name}/"))
                elif entry.is_file():
                    files.readers[name] = partial(_read_file, Path(entry.path))
    return files


def _read_file(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(min(most, os.fstat(file.fileno()).st_size + 1))
    except OSError as error:
        raise SourceError(f"this file cannot be read: {reason_for(error)}.") from None


def _open_zip(path: Path) -> ModFiles:
    too_large = SourceError(f"this zip is too large: the limit is {LARGEST_ZIP // MEGABYTE} MB unpacked.")
    if path.stat().st_size > LARGEST_ZIP:
        raise too_large
    # Held in memory, since Windows cannot replace or remove a file that is kept open.
    packed = io.BytesIO(path.read_bytes())
    try:
        archive = zipfile.ZipFile(packed)
    except _ZIP_FAULTS:
        raise SourceError("this is not a zip, or it is damaged. A mod is a folder or a zip of one.") from None
    if len(archive.infolist()) > MOST_FILES:
        raise SourceError(f"it has too many files: the limit is {MOST_FILES:,}.")
    if sum(entry.file_size for entry in archive.infolist()) > LARGEST_ZIP:
        raise too_large
    entries = _zip_entries(archive)
    folder = _folder_in_zip(list(entries))
    files = ModFiles(f"{path}/{folder}".rstrip("/"))
    for name, entry in entries.items():
        if not name.startswith(folder):
            continue
        if stat.S_ISLNK(entry.external_attr >> 16):
            files.refused[name[len(folder) :]] = "this is a link, which a zip may not hold. Pack its target."
        else:
            files.readers[name[len(folder) :]] = partial(_read_entry, archive, entry)
    return files


def _zip_entries(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    entries: dict[str, zipfile.ZipInfo] = {}
    for entry in archive.infolist():
        name = _entry_name(entry)
        parts = [part for part in name.split("/") if part not in ("", ".")]
        if name.startswith("/") or name[1:2] == ":" or ".." in parts:
            raise SourceError(f"the zip's entry '{name}' leads outside the mod's folder.")
        if not parts or name.endswith("/") or any(map(_is_litter, parts)):
            continue
        if entries.setdefault("/".join(parts), entry) is not entry:
            raise SourceError(f"the zip holds '{name}' twice. Pack it afresh.")
    return entries


def _entry_name(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & _ZIP_UTF8_FLAG:
        # macOS writes UTF-8 names without saying so.
        try:
            name = name.encode("cp437").decode()
        except UnicodeError:
            name = entry.filename
    return normalize("NFC", name).replace("\\", "/")


def _folder_in_zip(names: list[str]) -> str:
    """The least deep that has a manifest. Those further in are a repository's examples or fixtures."""
    folders = [name[: -len(MANIFEST)] for name in names if name.rpartition("/")[2] == MANIFEST]
    depth = min((folder.count("/") for folder in folders), default=0)
    folders = [folder for folder in folders if folder.count("/") == depth]
    if len(folders) > 1:
        raise SourceError(
            f"this zip holds several mods ({', '.join(sorted(folders))}). Pack each on its own."
        )
    if not folders:
        raise _missing_manifest(names)
    return folders[0]


def _read_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, most: int) -> bytes:
    if entry.flag_bits & 1:
        raise SourceError("this file is locked with a password. Pack the mod without one.")
    # Other methods unpack a whole block at once, whatever size the zip declares.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise SourceError("this file is packed by an unusual method. Pack the mod with Deflate.")
    try:
        with archive.open(entry) as file:
            return file.read(most)
    except _ZIP_FAULTS:
        raise SourceError("this file is damaged in the zip. Download or pack it again.") from None
