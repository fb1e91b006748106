"""Replacing a file so that a crash leaves either all of the old one or all of the new one."""

import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path


def write_atomically(path: Path, data: bytes, before_replacing: Callable[[], None] | None = None) -> None:
    """Write, sync and read back a temporary file, then rename it. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=".writing-", suffix=".tmp")
    temporary = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if temporary.read_bytes() != data:
            raise OSError("the disk did not keep what was written to it")
        # Temporary files are private, which a mod's file or a shared save should not become.
        with suppress(OSError):
            temporary.chmod(path.stat().st_mode if path.exists() else 0o644)
        if before_replacing is not None:
            before_replacing()
        temporary.replace(path)
    finally:
        with suppress(OSError):
            temporary.unlink(missing_ok=True)
    _sync_folder(path.parent)


def _sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and some file systems cannot sync one.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
