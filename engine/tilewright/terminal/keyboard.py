"""Single keys from a terminal, which is put back as it was however the game ends."""

import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from prompt_toolkit.input import Input

ReadKey = Callable[[float], str | None]
"""Waits at most so many seconds. A key is a character, or a name such as `up`. Raises EOFError."""

_NAMES = {"c-m": "enter", "c-j": "enter", "c-i": "tab", "s-tab": "shift+tab", "c-h": "backspace"}
_NAMES |= {"c-z": "ctrl+z", **{f"f{number}": f"f{number}" for number in range(1, 13)}}
_WITH_ANY_MODIFIER = ("up", "down", "left", "right", "delete", "home", "end", "pageup", "pagedown")
_POLL_SECONDS = 0.01


@contextmanager
def single_keys() -> Iterator[ReadKey]:
    # It is slow to import, and play from a pipe has no use for it.
    from prompt_toolkit.input import create_input

    with ExitStack() as stack:
        for ending in (one for one in signal.Signals if one.name in ("SIGTERM", "SIGHUP")):
            before = signal.signal(ending, lambda number, _frame: sys.exit(128 + number))
            stack.callback(signal.signal, ending, before)
        source = create_input()
        stack.enter_context(source.raw_mode())
        # Keys typed ahead would otherwise reach the shell.
        stack.callback(source.read_keys)
        yield partial(_read_key, source, deque())


def _read_key(source: "Input", waiting: deque[str], seconds: float) -> str | None:
    deadline = time.monotonic() + seconds
    presses = source.read_keys()
    while not (presses or waiting or source.closed) and time.monotonic() < deadline:
        time.sleep(_POLL_SECONDS)
        # Escape also begins other keys, so it stands alone only once a pause has brought nothing more.
        presses = source.read_keys() or source.flush_keys()
    for press in presses:
        if press.key == "c-c":
            raise KeyboardInterrupt
        waiting.extend(_names(getattr(press.key, "value", press.key), press.data))
    if source.closed and not waiting:
        raise EOFError
    return waiting.popleft() if waiting else None


def _names(key: str, sent: str) -> list[str]:
    """A key that has no use here is `other`."""
    if key == "escape":
        # Alt and an arrow arrive as Escape, holding the whole sequence, and then the arrow.
        return [key] if len(sent) == 1 else []
    if key == "<bracketed-paste>":
        return ["enter" if character in "\r\n" else character for character in sent]
    if (bare := key.rpartition("-")[2]) in _WITH_ANY_MODIFIER:
        return [bare]
    return [_NAMES.get(key, sent if len(sent) == 1 and not "\ud800" <= sent <= "\udfff" else "other")]
