"""Single keys from a terminal, which is put back as it was however the game ends."""

import codecs
import os
import re
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

ReadKey = Callable[[float], str | None]
"""Waits at most so many seconds. A key is a character, or a name such as `up`. Raises EOFError."""

_NAMES = {
    "\r": "enter",
    "\n": "enter",
    "\t": "tab",
    "\x1b": "escape",
    "\x7f": "backspace",
    "\b": "backspace",
    "\x1a": "ctrl+z",
}
_SEQUENCE_NAMES = {"A": "up", "B": "down", "C": "right", "D": "left"}
_WINDOWS_NAMES = {"H": "up", "P": "down", "M": "right", "K": "left"}
_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*|O)([@-~])")
_UNFINISHED_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]*|O)?")
_ESCAPE_SECONDS = 0.05


def first_key(typed: str) -> tuple[str, str]:
    """The first key in what a POSIX terminal sent, and the rest. One that has no use here is `other`."""
    if sequence := _SEQUENCE.match(typed):
        return _SEQUENCE_NAMES.get(sequence[1], "other"), typed[sequence.end() :]
    return _NAMES.get(typed[0], typed[0]), typed[1:]


if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def single_keys() -> Iterator[ReadKey]:
        yield _read_key

    def _read_key(seconds: float) -> str | None:
        deadline = time.monotonic() + seconds
        while not msvcrt.kbhit():
            if time.monotonic() >= deadline:
                return None
            time.sleep(0.01)
        character = msvcrt.getwch()
        if character == "\x03":
            raise KeyboardInterrupt
        if character in "\x00\xe0":
            return _WINDOWS_NAMES.get(msvcrt.getwch(), "other")
        return _NAMES.get(character, character)

else:
    import select
    import termios
    import tty

    @contextmanager
    def single_keys() -> Iterator[ReadKey]:
        descriptor = sys.stdin.fileno()
        original, mode = termios.tcgetattr(descriptor), termios.tcgetattr(descriptor)
        mode[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
        mode[tty.IFLAG] &= ~termios.IXON
        mode[tty.CC][termios.VMIN], mode[tty.CC][termios.VTIME] = 1, 0
        # Suspending or dumping core would leave the terminal in this mode.
        mode[tty.CC][termios.VSUSP] = mode[tty.CC][termios.VQUIT] = os.fpathconf(descriptor, "PC_VDISABLE")
        handlers = {number: signal.signal(number, _leave) for number in (signal.SIGTERM, signal.SIGHUP)}
        try:
            termios.tcsetattr(descriptor, termios.TCSANOW, mode)
            yield _Reader(descriptor).read
        finally:
            # After a hang-up there is no terminal to restore.
            with suppress(termios.error):
                termios.tcsetattr(descriptor, termios.TCSAFLUSH, original)
            for number, handler in handlers.items():
                signal.signal(number, handler)

    def _leave(number: int, _frame: object) -> None:
        sys.exit(128 + number)

    class _Reader:
        def __init__(self, descriptor: int) -> None:
            self._descriptor = descriptor
            self._decoder = codecs.getincrementaldecoder(sys.stdin.encoding or "utf-8")("replace")
            self._typed = ""

        def read(self, seconds: float) -> str | None:
            deadline = time.monotonic() + seconds
            while not self._typed:
                if not self._receive(deadline - time.monotonic()):
                    return None
            while _UNFINISHED_SEQUENCE.fullmatch(self._typed) and self._receive(_ESCAPE_SECONDS):
                pass
            key, self._typed = first_key(self._typed)
            return key

        def _receive(self, seconds: float) -> bool:
            if not select.select([self._descriptor], [], [], max(0, seconds))[0]:
                return False
            try:
                data = os.read(self._descriptor, 1024)
            except OSError:
                raise EOFError from None
            if not data:
                raise EOFError
            self._typed += self._decoder.decode(data)
            return True
