"""Single keys from a terminal, which is put back as it was however the game ends."""

import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from prompt_toolkit.key_binding import KeyPress

ReadKey = Callable[[float], str | None]
"""Waits at most so many seconds. A key is a character, or a name such as `up`. Raises EOFError."""

_NAMES = {"c-m": "enter", "c-j": "enter", "c-i": "tab", "s-tab": "shift+tab", "c-h": "backspace"}
_NAMES |= {"c-z": "ctrl+z", **{f"f{number}": f"f{number}" for number in range(1, 13)}}
_NAMES |= {f"s-{arrow}": f"shift+{arrow}" for arrow in ("up", "down", "left", "right")}
_KEYPAD_MIDDLE = ("\x1b[E", "\x1b[G")
"""What xterm and the Linux console send for the keypad's 5, without Num Lock."""
_WITH_ANY_MODIFIER = ("up", "down", "left", "right", "delete", "home", "end", "pageup", "pagedown")
NAMED_KEYS = frozenset((*_NAMES.values(), *_WITH_ANY_MODIFIER, "escape", "num_5"))
_LEAST_SECONDS, _ESCAPE_SECONDS = 0.002, 0.05


@contextmanager
def single_keys() -> Iterator[ReadKey]:
    # These are slow to import, and play from a pipe has no use for them.
    import asyncio

    from prompt_toolkit.input import create_input

    source = create_input()
    waiting: deque[str] = deque()

    async def receive(seconds: float) -> list["KeyPress"]:
        has_more = asyncio.Event()
        with source.attach(has_more.set), suppress(TimeoutError):
            while not source.closed:
                await asyncio.wait_for(has_more.wait(), seconds)
                has_more.clear()
                if presses := source.read_keys():
                    return presses
                # Escape also begins other keys, so it stands alone only once a pause has brought no more.
                seconds = _ESCAPE_SECONDS
            raise EOFError
        return source.flush_keys()

    def read_key(seconds: float) -> str | None:
        for press in () if waiting else runner.run(receive(max(seconds, _LEAST_SECONDS))):
            waiting.extend(_names(getattr(press.key, "value", press.key), press.data))
        return waiting.popleft() if waiting else None

    with asyncio.Runner() as runner, ExitStack() as stack:
        for ending in (one for one in signal.Signals if one.name in ("SIGTERM", "SIGHUP")):
            before = signal.signal(ending, lambda number, _frame: sys.exit(128 + number))
            stack.callback(signal.signal, ending, before)
        stack.enter_context(source.raw_mode())
        # Keys typed ahead would otherwise reach the shell.
        stack.callback(source.read_keys)
        yield read_key


def _names(key: str, sent: str) -> list[str]:
    """A key that has no use here is `other`."""
    if key == "c-c":
        raise KeyboardInterrupt
    if key == "escape":
        # Alt and an arrow arrive as Escape, holding the whole sequence, and then the arrow.
        return [key] if len(sent) == 1 else []
    if key == "<bracketed-paste>":
        return ["enter" if character in "\r\n" else character for character in sent]
    if sent in _KEYPAD_MIDDLE:
        return ["num_5"]
    if key not in _NAMES and (bare := key.rpartition("-")[2]) in _WITH_ANY_MODIFIER:
        return [bare]
    return [_NAMES.get(key, sent if len(sent) == 1 and not "\ud800" <= sent <= "\udfff" else "other")]
