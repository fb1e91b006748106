"""What can be wrong inside a save."""

import json
import re

from tilewright.errors import SaveError
from tilewright.mods.files.syntax import printable

_PLAIN_KEY = re.compile(r"[A-Za-z_]\w{0,60}")
_LONGEST_QUOTE = 60


class Damage(SaveError):
    """A cause, and the path to it in the JSON. Whoever catches it on the way out adds their own steps."""

    def __init__(self, cause: str, *path: str | int) -> None:
        super().__init__(cause)
        self.cause = cause
        self.path = path

    def inside(self, *steps: str | int) -> "Damage":
        self.path = (*steps, *self.path)
        return self

    def __str__(self) -> str:
        where = "".join(
            f".{step}" if isinstance(step, str) and _PLAIN_KEY.fullmatch(step) else f"[{quoted(step)}]"
            for step in self.path[:12]
        )
        return f"{where.lstrip('.')}: {self.cause}" if where else self.cause


class NewerFormat(Damage):
    """Nothing is wrong with it, but this version cannot read it."""


class BrokenJson(Damage):
    def __init__(self, cause: str, line: int) -> None:
        super().__init__(cause)
        self.line = line


def quoted(value: object) -> str:
    """A value from a save, short and safe to print."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = json.dumps(value, ensure_ascii=False)
    return printable(text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}...")
