"""What scripts did in one transaction that is allowed, but can hardly be what was meant."""

from collections.abc import Callable
from contextlib import suppress

from tilewright.scripting.machine import LuaError

_MOST_LOCATED = 20


class PlayWarnings:
    __slots__ = ("_counts", "found", "locate")

    locate: Callable[[], tuple[str, int]]
    """Gives the source and number of the running line."""

    def __init__(self) -> None:
        self.found: list[tuple[str, int, str]] = []
        """The file as `mod:path`, the line and the message."""
        self._counts: dict[str, int] = {}

    def add(self, message: str) -> None:
        count = self._counts[message] = self._counts.get(message, 0) + 1
        # Finding the line is slow, and a loop may come here very often.
        if count <= _MOST_LOCATED:
            # If the budget ends here, the script's next instruction finds that out.
            with suppress(LuaError):
                source, line = self.locate()
                self.found.append((source.removeprefix("@"), line, message))

    def take(self) -> list[tuple[str, int, str]]:
        found, self.found, self._counts = self.found, [], {}
        return found
