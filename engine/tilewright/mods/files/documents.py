"""One TOML file of a mod, able to say where each of its keys stands."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from tilewright.errors import Problem
from tilewright.mods.files.key_lines import KeyPath, key_lines
from tilewright.mods.files.syntax import excerpt_of, printable


@dataclass(frozen=True, slots=True)
class SourceLine:
    mod: str
    root: str
    file: str
    line: int = 1
    excerpt: str = ""

    def __str__(self) -> str:
        return f"{self.root}/{self.file}:{self.line}"

    def problem(self, message: str, *, is_warning: bool = False) -> Problem:
        return Problem(
            printable(message), self.mod, printable(self.file), self.line, self.root, self.excerpt, is_warning
        )


@dataclass(eq=False)
class Document:
    mod: str
    root: str
    file: str
    text: str
    table: dict[str, Any]

    @cached_property
    def _key_lines(self) -> dict[KeyPath, int]:
        return key_lines(self.text)

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")

    def place(self, path: KeyPath = (), text_row: int | None = None) -> SourceLine:
        """Where a path, or as much of it as is written, stands. `text_row` counts lines in its text."""
        line = 1
        found: KeyPath = ()
        for part in path:
            # A key that is a name may have been written without its mod.
            if (*found, part) not in self._key_lines and isinstance(part, str):
                part = part.removeprefix(f"{self.mod}:")
            if (*found, part) not in self._key_lines:
                break
            found = (*found, part)
            line = self._key_lines[found]
        if text_row is not None:
            opening = self._lines[line - 1].rstrip()
            if "'''" in opening or '"""' in opening:
                starts_below = opening.endswith(("'''", '"""', "\\"))
                line = min(line + starts_below + text_row, len(self._lines))
        return SourceLine(self.mod, self.root, self.file, line, excerpt_of(self._lines, line))

    def problem(self, path: KeyPath, message: str, *, is_warning: bool = False) -> Problem:
        return self.place(path).problem(message, is_warning=is_warning)
