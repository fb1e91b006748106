"""The line of each key and list element in valid TOML, which no parser we could use reports."""

import re
from collections.abc import Iterator

import tomli

KeyPath = tuple[str | int, ...]

_DEEPEST_INDEXED = 24
_TOKEN = re.compile(
    r"""#[^\n]*|\n|'{3}.*?'{3,5}|"{3}(?:\\.|[^\\])*?"{3,5}|'[^'\n]*'|"(?:\\.|[^"\\\n])*"|"""
    r"""[\[\]{},=]|[^\s\[\]{},=#"']+""",
    re.DOTALL,
)


def key_lines(text: str) -> dict[KeyPath, int]:
    """Each path's first line, from 1. A list element's part of a path is its index."""
    lines: dict[KeyPath, int] = {}
    list_lengths: dict[KeyPath, int] = {}
    table: KeyPath = ()
    tokens = _tokens(text)
    for token, line in tokens:
        if token == "[":
            table = _header(tokens, list_lengths)
            _note(lines, table, line)
            lines[table] = line
        elif token != "]":
            path = table + _key(token, tokens, "=")
            _note(lines, path, line)
            _value(path, tokens, lines)
    return lines


def _tokens(text: str) -> Iterator[tuple[str, int]]:
    line = 1
    previous = ""
    for found in _TOKEN.finditer(text):
        token = found[0]
        is_time_of_date = token[2:3] == ":" and previous[4:5] == "-" and token[0].isdigit()
        if token[0] not in "#\n" and not is_time_of_date:
            yield token, line
        line += token.count("\n")
        previous = token


def _note(lines: dict[KeyPath, int], path: KeyPath, line: int) -> None:
    for length in range(1, min(len(path), _DEEPEST_INDEXED) + 1):
        lines.setdefault(path[:length], line)


def _key(token: str, tokens: Iterator[tuple[str, int]], end: str) -> KeyPath:
    parts: list[str] = []
    while token != end:
        if token[0] not in "\"'":
            parts += filter(None, token.split("."))
        else:
            parts.append(tomli.loads(f"key = {token}")["key"] if "\\" in token else token[1:-1])
        token, _ = next(tokens)
    return tuple(parts)


def _header(tokens: Iterator[tuple[str, int]], list_lengths: dict[KeyPath, int]) -> KeyPath:
    token, _ = next(tokens)
    adds_element = token == "["
    parts = _key(next(tokens)[0] if adds_element else token, tokens, "]")
    path: KeyPath = ()
    for count, part in enumerate(parts, 1):
        path += (part,)
        if adds_element and count == len(parts):
            list_lengths[path] = list_lengths.get(path, 0) + 1
        if path in list_lengths:
            path += (list_lengths[path] - 1,)
    return path


def _value(path: KeyPath, tokens: Iterator[tuple[str, int]], lines: dict[KeyPath, int]) -> None:
    # Each open bracket's path, with the next index for a list and None for a table.
    brackets: list[tuple[KeyPath, int | None]] = []
    for token, line in tokens:
        if token in ("]", "}"):
            brackets.pop()
        elif token != ",":
            if brackets:
                outer, index = brackets[-1]
                if index is None:
                    path = outer + _key(token, tokens, "=")
                    token, _ = next(tokens)
                else:
                    path = (*outer, index)
                    brackets[-1] = (outer, index + 1)
                _note(lines, path, line)
            if token in ("[", "{"):
                brackets.append((path, 0 if token == "[" else None))
        if not brackets:
            return
