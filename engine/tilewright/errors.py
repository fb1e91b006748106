"""Every error that Tilewright raises on purpose, and the located problems that they carry."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


class Error(Exception):
    """Something that a person can put right. The text names the cause."""


class UsageError(Error):
    """A move, scenario, slot or option that does not exist."""


class SaveError(Error):
    """A save that cannot be read or written."""


@dataclass(frozen=True, slots=True)
class Problem:
    """A fault at one place in a mod. Only `message`, `mod`, `file` and `line` are public."""

    message: str
    mod: str = ""
    file: str = ""
    """Relative to the mod's folder, with forward slashes."""
    line: int = 1
    root: str = ""
    """The mod's folder or zip, so that the printed path opens in an editor."""
    excerpt: str = ""
    """The offending line, or a script's traceback."""
    is_warning: bool = False

    def __str__(self) -> str:
        path = "/".join(part for part in (self.root, self.file) if part)
        message = f"warning: {self.message}" if self.is_warning else self.message
        return f"{path}:{self.line}: {message}" if path else message


class ContentError(Error):
    """All that is wrong with the mods that were asked for."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__("\n".join(map(str, self.problems)))


def suggestion(wrong: str, valid: Iterable[str]) -> str:
    """A sentence to append that offers the nearest valid name, or nothing if none is near."""
    names = sorted(valid)
    bare = wrong.rpartition(":")[2].casefold()
    nearest = [name for name in names if name.rpartition(":")[2].casefold() == bare]
    nearest = nearest or get_close_matches(wrong, names, n=1)
    return f" Did you mean '{nearest[0]}'?" if nearest else ""
