"""Writing several files so that a failure leaves none of it behind."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from tilewright.errors import Error
from tilewright.files import reason_for, write_atomically


def write_texts(folder: Path, texts: Mapping[str, str]) -> list[Path]:
    """All of them or none."""
    files = {folder / name: text.encode() for name, text in texts.items()}
    try:
        with undone_on_failure(files):
            for file, data in files.items():
                write_atomically(file, data)
    except OSError as error:
        raise Error(f"{folder} cannot be written to: {reason_for(error)}.") from None
    return list(files)


@contextmanager
def undone_on_failure(files: Iterable[Path]) -> Iterator[None]:
    """Puts back the files as they were, and removes the folders that were made for them. Raises OSError."""
    before = {file: file.read_bytes() if os.path.isfile(file) else None for file in files}  # noqa: PTH113
    new = {path for file in before for path in (file, *file.parents) if not os.path.lexists(path)}
    try:
        yield
    except BaseException:
        for file, data in before.items():
            with suppress(OSError, ValueError):
                if file in new:
                    file.unlink()
                elif data is not None and not (file.exists() and file.read_bytes() == data):
                    write_atomically(file, data)
        for folder in sorted(new - before.keys(), reverse=True):
            with suppress(OSError, ValueError):
                folder.rmdir()
        raise
