"""The command line. Commands import the engine only when they run, so that `--help` is quick."""

import errno
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

from tilewright import paths
from tilewright.cli import console, front_ends, log_file, output
from tilewright.errors import ContentError, Error, UsageError

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    output.tolerate_any_console()
    with log_file.collecting():
        status = console.reported(lambda: _guarded(arguments), _has_any(arguments))
    sys.exit(status)


def _has_any(arguments: Sequence[str] | None) -> bool:
    return bool(sys.argv[1:] if arguments is None else arguments)


def _guarded(arguments: Sequence[str] | None) -> int:
    try:
        status = _status_of(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:
        if _is_closed_pipe(error):
            # Python flushes once more as it exits, and would complain.
            with suppress(OSError, ValueError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        else:
            output.complain(log_file.record_crash(error))
        return 1
    return status


def _is_closed_pipe(error: Exception) -> bool:
    if sys.platform == "win32" and isinstance(error, OSError) and error.filename is None:
        # Windows calls a write to a closed pipe an invalid argument.
        return error.errno in (errno.EPIPE, errno.EINVAL)
    return isinstance(error, BrokenPipeError)


def _status_of(arguments: Sequence[str] | None) -> int:
    try:
        if _has_any(arguments):
            from tilewright.cli.app import app

            app(arguments, prog_name=paths.program_name())
        else:
            front_ends.play()
    except SystemExit as ending:
        return ending.code if isinstance(ending.code, int) else 0
    except ContentError as error:
        output.show_problems(error.problems)
        return 1
    except Error as error:
        output.complain(str(error))
        return 2 if isinstance(error, UsageError) else 1
    return 0
