"""A program's files, read from or written to a folder, a zip or a .tar.gz."""

import io
import shutil
import tarfile
import time
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tilewright.authoring.rollback import undone_on_failure
from tilewright.errors import Error
from tilewright.files import reason_for, rename_over, write_atomically

ARCHIVE_FAULTS = (zipfile.BadZipFile, tarfile.TarError, zlib.error, EOFError, RuntimeError)
_ZIP, _TARS = ".zip", (".tar.gz", ".tgz")


@dataclass
class Bundle:
    files: dict[str, bytes] = field(default_factory=dict)
    """By path, with forward slashes."""
    programs: set[str] = field(default_factory=set)
    """The files that may be run."""

    def mode_of(self, name: str) -> int:
        return 0o755 if name in self.programs else 0o644


@contextmanager
def archive_readers(path: Path) -> Iterator[dict[str, Callable[[], bytes]]]:
    """One for each file in it. Raises OSError or one of ARCHIVE_FAULTS."""
    if zipfile.is_zipfile(path) and not tarfile.is_tarfile(path):
        with zipfile.ZipFile(path) as zipped:
            yield {name.replace("\\", "/"): partial(zipped.read, name) for name in zipped.namelist()}
        return
    # A compressed tar can only be read in order.
    with tarfile.open(path) as tar:
        files = {one.name: file.read() for one in tar if one.isfile() and (file := tar.extractfile(one))}
    yield {name: partial(files.__getitem__, name) for name in files}


def refuse_if_taken(destination: Path) -> None:
    try:
        if _archive_suffix(destination) and destination.exists():
            raise Error(f"{destination} already exists. Name a new file.")
        if destination.exists() and (not destination.is_dir() or any(destination.iterdir())):
            raise Error(f"{destination} already exists. Name a new folder, or an empty one.")
    except OSError as error:
        raise Error(f"{destination} cannot be written: {reason_for(error)}.") from None


def write(bundle: Bundle, destination: Path, *, is_replacing: bool = False) -> None:
    """All of it or nothing. An archive holds one folder, named as it is."""
    if not is_replacing:
        refuse_if_taken(destination)
    try:
        with undone_on_failure([destination]):
            if suffix := _archive_suffix(destination):
                pack = _zipped if suffix == _ZIP else _tarred
                write_atomically(destination, pack(bundle, destination.name[: -len(suffix)]))
            else:
                _write_folder(bundle, destination)
    except (OSError, ValueError) as error:
        raise Error(f"{destination} cannot be written: {reason_for(error)}.") from None


def _archive_suffix(path: Path) -> str:
    name = path.name.lower()
    found = next((suffix for suffix in (_ZIP, *_TARS) if name.endswith(suffix) and name != suffix), "")
    return "" if path.is_dir() else found


def _write_folder(bundle: Bundle, folder: Path) -> None:
    # A folder that is there already is filled, not replaced: it may be a drive, or a shell may stand in it.
    beside = folder if folder.is_dir() else folder.parent
    beside.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=beside, prefix=".writing-") as scratch, ExitStack() as undo:
        staged = Path(scratch, "new")
        for name, data in bundle.files.items():
            (staged / name).parent.mkdir(parents=True, exist_ok=True)
            (staged / name).write_bytes(data)
        for name in bundle.programs:
            (staged / name).chmod(bundle.mode_of(name))
        moves = {one: folder / one.name for one in staged.iterdir()} if beside == folder else {staged: folder}
        for source, target in moves.items():
            rename_over(source, target)
            undo.callback(shutil.move, target, source)
        undo.pop_all()


def _zipped(bundle: Bundle, folder: str) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(bundle.files.items()):
            entry = zipfile.ZipInfo(f"{folder}/{name}", time.localtime()[:6])
            entry.create_system, entry.external_attr = 3, (0o100000 | bundle.mode_of(name)) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _tarred(bundle: Bundle, folder: str) -> bytes:
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz", compresslevel=6) as archive:
        for name, data in sorted(bundle.files.items()):
            entry = tarfile.TarInfo(f"{folder}/{name}")
            entry.size, entry.mode, entry.mtime = len(data), bundle.mode_of(name), int(time.time())
            archive.addfile(entry, io.BytesIO(data))
    return buffer.getvalue()
