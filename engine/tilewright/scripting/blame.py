"""From Lua's account of a failure or a leak to a problem at a line of a mod's file."""

import re
from dataclasses import astuple

from tilewright.errors import Problem
from tilewright.mods.catalog import Catalog
from tilewright.scripting.advice import with_advice
from tilewright.scripting.lua_text import lua_text

CONSOLE = "<console>"
_POSITION = re.compile(r"(\[sandbox\]|[^\s:]+:[^:\n]+|\.\.\.[^\n]+?):(\d+): ")


class Leak(Problem):
    """State kept outside the world: a warning in play, which fails `check`."""

    __slots__ = ()


def problem_at(
    catalog: Catalog, file: str, line: int, message: str, *, excerpt: str = "", is_warning: bool = False
) -> Problem:
    """`file` is `mod:path`. Without an excerpt, the line itself is quoted."""
    mod, _, path = file.partition(":")
    root = "" if path == CONSOLE else catalog.mods[mod].root
    return Problem(message, mod, path, line, root, excerpt or _line_text(catalog, file, line), is_warning)


def _lines(catalog: Catalog, file: str) -> list[str]:
    mod, _, path = file.partition(":")
    return catalog.mods[mod].lua.get(path, "").split("\n")


def _line_text(catalog: Catalog, file: str, line: int) -> str:
    return "".join(_lines(catalog, file)[line - 1 : line]).strip()[:200]


def line_of(catalog: Catalog, file: str, *patterns: str) -> int:
    """The first line that the best of some patterns matches outside a comment, or else 1."""
    code = [line.partition("--")[0] for line in _lines(catalog, file)]
    for pattern in map(re.compile, patterns):
        for number, line in enumerate(code, 1):
            if pattern.search(line):
                return number
    return 1


def _file_named(catalog: Catalog, shown: str, usual: str) -> str | None:
    """Lua keeps only the end of a long name."""
    files = (usual, *(f"{mod.id}:{path}" for mod in catalog.mods.values() for path in mod.lua))
    is_cut = shown.startswith("...")
    return next((file for file in files if file == shown or (is_cut and file.endswith(shown[3:]))), None)


def failure(catalog: Catalog, message: str, frames: str, file: str, line: int) -> Problem:
    """At the position that the message gives, else the deepest frame in a mod, else `file` and `line`."""
    usual = file
    trace: list[str] = []
    for found in re.finditer(r"^@(.+)\t(\d+)\t(.*)$", frames, re.MULTILINE):
        if not trace:
            file, line = found[1], int(found[2])
        inside = f" in {found[3]}" if found[3] not in ("", "?", "fn", "chunk") else ""
        trace.append(f"{found[1]}:{found[2]}{inside}: {_line_text(catalog, found[1], int(found[2]))}")
    # An error that was caught and raised again has several positions; the last is where it began.
    while position := _POSITION.match(message):
        named = _file_named(catalog, position[1], usual)
        if named:
            file, line = named, int(position[2])
        elif position[1] != "[sandbox]":
            break
        message = message[position.end() :]
    if "stack overflow" in message:
        message = "stack overflow: functions or hooks keep calling each other"
    message = with_advice(message, lua_text("\n".join(_lines(catalog, file))), line)
    return problem_at(catalog, file, line, message or "the script raised an error", excerpt="\n".join(trace))


def leak(catalog: Catalog, file: str, variable: str, field: str) -> Problem:
    root = re.escape(variable.partition(".")[0])
    line = line_of(catalog, file, rf"^local\b[^=]*\b{root}\b", rf"\blocal\b[^=]*\b{root}\b", rf"\b{root}\b")
    name = ".".join(part for part in (variable, field) if part)
    subject = f"'{name}'" if name else "the table that this file returns"
    message = (
        f"a hook changed {subject}, which lives outside the world: saves and undo would miss it, "
        "so it is put back after every move. Keep it in game.state or a thing's state."
    )
    return Leak(*astuple(problem_at(catalog, file, line, message, is_warning=True)))
