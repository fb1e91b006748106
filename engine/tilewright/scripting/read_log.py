"""What a question has read from the world. Lua keeps nothing, so the same reads must give the same answer."""

from collections.abc import Callable
from typing import Any

MOST_READS = 500

Read = tuple[Callable[..., object], tuple[Any, ...], str, object]
"""A function, its arguments, the mod that called it, and its result."""


class ReadLog(list[Read]):
    is_whole = True
    """False once the question has depended on more than is listed, or has done more than answer."""

    def note(self, read: Callable[..., object], arguments: tuple[Any, ...], mod: str, result: object) -> None:
        if len(self) < MOST_READS:
            # A list may be the world's own.
            self.append((read, arguments, mod, result.copy() if type(result) is list else result))
        else:
            self.is_whole = False
