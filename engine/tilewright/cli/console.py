"""A program that was double-clicked has no console, but must still say why it stopped."""

import io
import logging
import os
import sys
from collections.abc import Callable
from contextlib import redirect_stderr

from tilewright import paths

_PARENT_PROCESS = -1
_ERROR_BOX = 0x10
_LONGEST_BOX = 1500


def reported(run: Callable[[], int], has_arguments: bool) -> int:
    """Returns the status. A failure that nobody could see is logged, and on Windows shown in a box."""
    if has_arguments:
        _join_parents_console()
    sys.stdin = sys.stdin or open(os.devnull)  # noqa: PTH123, SIM115
    sys.stdout = sys.stdout or io.StringIO()
    if sys.stderr and (has_arguments or sys.stderr.isatty() or not paths.program_folder()):
        return run()
    with redirect_stderr(io.StringIO()) as said:
        status = run()
    if sys.stderr:
        sys.stderr.write(said.getvalue())
    if status and (text := said.getvalue().strip()):
        logging.getLogger("tilewright").error("%s", text)
        if not sys.stderr:
            _show_box(text[-_LONGEST_BOX:])
    return status


def _show_box(text: str) -> None:
    if sys.platform == "win32":
        from ctypes import windll

        windll.user32.MessageBoxW(None, text, paths.program_name(), _ERROR_BOX)


def _join_parents_console() -> None:
    """Windows gives a program without a console of its own only the streams that were redirected."""
    if sys.platform == "win32" and not (sys.stdout and sys.stderr):
        from ctypes import windll

        if windll.kernel32.AttachConsole(_PARENT_PROCESS):
            console = open("CONOUT$", "w", encoding="utf-8", errors="replace", buffering=1)  # noqa: PTH123, SIM115
            sys.stdout, sys.stderr = sys.stdout or console, sys.stderr or console
