"""Searching Lua source without being misled by its comments and strings."""

import re
from collections.abc import Iterator
from functools import lru_cache

_NOT_CODE = re.compile(
    r"""--\[(=*)\[.*?\]\1\]|--[^\n]*|\[(=*)\[.*?\]\2\]|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""", re.DOTALL
)
STRING = r'(?P<string>"\s*")'
"""Matches a string in `LuaText.code`."""


def _blank(found: re.Match[str]) -> str:
    blank = "\n".join(" " * len(line) for line in found[0].split("\n"))
    return blank if found[0].startswith("--") else f'"{blank[1:-1]}"'


class LuaText:
    def __init__(self, source: str) -> None:
        self.source = source
        self.code = _NOT_CODE.sub(_blank, source)
        """Of the same length, with spaces for comments and for the insides of strings."""

    def find(
        self, pattern: str, start: int = 0, end: int | None = None
    ) -> Iterator[tuple[int, re.Match[str]]]:
        """Each match in the code, after the number of its line."""
        line, counted = 1, 0
        for found in re.compile(pattern).finditer(self.code, start, end or len(self.code)):
            line, counted = line + self.code.count("\n", counted, found.start()), found.start()
            yield line, found

    def end_of_function(self, start: int) -> int:
        """Where the function in which an offset lies ends."""
        depth = 1
        for _, word in self.find(r"\b(?:function|if|do|end)\b", start):
            depth += -1 if word[0] == "end" else 1
            if not depth:
                return word.start()
        return start

    def string(self, found: re.Match[str]) -> str:
        """What the match's `STRING` holds, with escapes as they are written."""
        return self.source[found.start("string") + 1 : found.end("string") - 1]

    def line(self, number: int) -> str:
        return "".join(self.code.split("\n")[number - 1 : number])


lua_text = lru_cache(maxsize=128)(LuaText)


def files_with(mod_files: dict[str, str], *words: str) -> Iterator[tuple[str, LuaText]]:
    """By path. Most files have none of the words, which is quick to see."""
    for path, source in mod_files.items():
        if any(map(source.__contains__, words)):
            yield path, lua_text(source)
