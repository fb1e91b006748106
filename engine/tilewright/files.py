"""Files on any disk: replacing one so that no crash tears it, locking one, and finding a free name."""

import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

_TEMPORARY_PREFIX, _TEMPORARY_SUFFIX = ".writing-", ".tmp"
_ABANDONED_AFTER_SECONDS = 3600
_LOCK_PATIENCE_SECONDS = 10
_RENAME_PAUSES = (0.01, 0.05, 0.2, 0.5) if sys.platform == "win32" else ()


def write_atomically(path: Path, data: bytes, before_replacing: Callable[[], None] | None = None) -> None:
    """Write, sync and read back a temporary file, then rename it. Raises OSError."""
    # Renaming over a link would cut it, and leave the file that it points to as it was.
    path = Path(os.path.realpath(path))
    _make_folder(path.parent)
    _sweep(path.parent)
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=_TEMPORARY_PREFIX, suffix=_TEMPORARY_SUFFIX)
    temporary = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        if temporary.read_bytes() != data:
            raise OSError("the disk did not keep what was written to it")
        # Temporary files are private, which a mod's file or a shared save should not become.
        with suppress(OSError):
            temporary.chmod(path.stat().st_mode if path.exists() else 0o644)
        if before_replacing is not None:
            before_replacing()
        rename_over(temporary, path)
    finally:
        with suppress(OSError):
            temporary.unlink(missing_ok=True)
    _sync_folder(path.parent)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Other running copies wait here while this one reads, changes and writes a file. Raises OSError."""
    # Most runs never write a shared file, and should not pay for the import.
    from filelock import FileLock, Timeout

    _make_folder(path.parent)
    try:
        with FileLock(path.with_name(f".{path.name}.lock")).acquire(_LOCK_PATIENCE_SECONDS, 0.005):
            yield
    except Timeout:
        raise OSError("another running copy of Tilewright does not let go of it") from None


def rename_over(source: Path, target: Path) -> None:
    """Windows refuses while a virus scanner or another copy of the game has either open, so this waits."""
    for pause in _RENAME_PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


def is_same_file(one: Path, other: Path) -> bool:
    """Or folder. Resolving is not enough on macOS, which keeps the letter case that was typed."""
    try:
        return one.samefile(other)
    except (OSError, ValueError):
        return one.resolve() == other.resolve()


def unused_path(path: Path) -> Path:
    """The path itself if nothing is there, else the first free one with `-2`, `-3`... after its stem."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(one for one in numbered if not one.exists()) if path.exists() else path


def keep_damaged(path: Path) -> None:
    """Copy a file that could not be read to `NAME.damaged-N`, before it is replaced. Raises OSError."""
    if path.is_file():
        copies = (path.with_stem(f"{path.stem}.damaged-{number}") for number in count(1))
        write_atomically(next(copy for copy in copies if not copy.exists()), path.read_bytes())


def reason_for(error: OSError | ValueError) -> str:
    """What went wrong, to follow a colon. A path that no system allows raises ValueError."""
    reason = getattr(error, "strerror", None) or str(error)
    return reason[:1].lower() + reason[1:].rstrip(".")


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise OSError(f"{folder} is a file, not a folder") from None


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There, fsync leaves the data in the drive's own cache. Some file systems can do no more than that.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sweep(folder: Path) -> None:
    """Remove what killed processes left. A recent file may be that of one that is still writing."""
    with suppress(OSError):
        for leftover in folder.glob(f"{_TEMPORARY_PREFIX}*{_TEMPORARY_SUFFIX}"):
            if time.time() - leftover.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                leftover.unlink()


def _sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and some file systems cannot sync one.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
