"""The log file: what mods print, and the traceback of an error that nobody expected."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from tilewright import paths
from tilewright.terminal.safety import harmless

LARGEST_LOG = 1 << 20
LONGEST_ENTRY = 20_000


def _append(entry: str) -> None:
    """A full log becomes `tilewright.log.1`, in place of the one before. Raises OSError."""
    path = paths.log_file()
    path.parent.mkdir(parents=True, exist_ok=True)
    # Opened for each entry: Windows cannot rename a file that another run of the game holds open.
    if path.exists() and path.stat().st_size > LARGEST_LOG:
        with suppress(PermissionError):
            path.replace(path.with_name(f"{path.name}.1"))
    with path.open("a", encoding="utf-8") as file:
        file.writelines(f"{harmless(line)}\n" for line in entry[:LONGEST_ENTRY].splitlines())


class _Handler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        # A log that cannot be written is no reason to stop a game.
        with suppress(OSError):
            _append(self.format(record))


@contextmanager
def collecting() -> Iterator[None]:
    """The file is made only when there is something to put in it."""
    logger, mods, handler = logging.getLogger("tilewright"), logging.getLogger("tilewright.mods"), _Handler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    level = mods.level
    mods.setLevel(logging.DEBUG)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        mods.setLevel(level)


def record_crash(error: Exception) -> str:
    """Returns the one line to tell the user."""
    summary = " ".join(f"Tilewright met an unexpected error ({type(error).__name__}: {error}).".split())
    try:
        _append("".join(traceback.format_exception(error))[-LONGEST_ENTRY:])
    except OSError:
        return summary
    return f"{summary} The details are in {paths.log_file()}."
