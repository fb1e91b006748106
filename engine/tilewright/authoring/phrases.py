"""Finds the English text in definitions, Lua and the engine's own Python.

A literal counts if it is handed to something that shows text, or if it reads like a sentence or a title,
since text often waits in a table first. A needless line in a template does less harm than a missing one.
"""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel

import tilewright
from tilewright.mods.catalog import Catalog
from tilewright.mods.schema import KINDS
from tilewright.mods.schema.fields import Titled
from tilewright.mods.schema.mechanics import OptionDef
from tilewright.mods.schema.scenarios import ScenarioDef
from tilewright.mods.schema.things import EntityDef

_PROSE = re.compile(
    r"[A-Z][a-z]+(?![\w.:/]*[A-Z_/])|[A-Z]['a-z]* [A-Za-z{]|.*\{\w+\}.* [a-z]{2}|.*[a-z] \{\w+[:|}]|"
    r"\{\w+[:|]|\{\w+\}.* "
)
_PYTHON_JARGON = re.compile(
    r"[A-Z][a-z]?|[A-Z+]+(?: [A-Z+]+)+|Shift\+|True|\w+(?:\|\w+)+|.*%[sdr].*|.*\.tt[fc]"
)
"""Unicode categories, keys, patterns, formats for the log, and fonts."""
_SHOWING_PARTS = (
    "game.py",
    "mods/text.py",
    "profile",
    "rules",
    "saves",
    "search/replay.py",
    "session",
    "terminal",
    "view",
    "window",
)
_SHOWING_CALLS = frozenset({"Text", "Text.of", "Refusal"})

_LUA_STRING = r"""\[(?P<level>=*)\[.*?\](?P=level)\]|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_LUA_TOKEN = re.compile(
    rf"--\[(?P<depth>=*)\[.*?\](?P=depth)\]|--[^\n]*|(?P<string>{_LUA_STRING})|(?P<code>\w+|\.\.|\S)",
    re.DOTALL,
)
_LUA_ESCAPE = re.compile(rb"\\(?:z\s*|x([0-9a-fA-F]{2})|([0-9]{1,3})|u\{([0-9a-fA-F]{1,5})\}|(.))", re.DOTALL)
_LUA_SHOWING = frozenset({"say", "win", "lose", "refuse", "ask", "label", "text", "detail"})
_LUA_UNSHOWN = frozenset({"require", "error", "print"})


def mod_phrases(catalog: Catalog, mod: str) -> Iterator[str]:
    yield from (catalog.mods[mod].name, catalog.mods[mod].description)
    for kind in KINDS:
        for name, definition in catalog.of_kind(kind).items():
            patchers = (clause.document.mod for clause in catalog.origins.patches.get((kind, name), ()))
            if isinstance(definition, Titled) and (definition.mod == mod or mod in patchers):
                yield from (definition.title, definition.description)
                if isinstance(definition, ScenarioDef):
                    yield definition.score.label
                if isinstance(definition, OptionDef):
                    yield from (
                        text for each in definition.choices for text in (each.title, each.description)
                    )
                if isinstance(definition, EntityDef):
                    yield definition.kill_text
                yield from _prose_in_state(definition)
    for path, source in catalog.mods[mod].lua.items():
        if not path.endswith(".d.lua"):
            yield from lua_phrases(source)


def _prose_in_state(value: object, is_state: bool = False) -> Iterator[str]:
    """Scripts say what stands in `state` and `data`, as the words on a sign."""
    if isinstance(value, BaseModel):
        for field, each in value:
            yield from _prose_in_state(each, field in ("state", "data"))
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _prose_in_state(each, is_state)
    elif is_state and isinstance(value, str) and _reads_as_prose(value):
        yield value


def _reads_as_prose(text: str) -> bool:
    return bool(_PROSE.match(text) or re.search(r"\w\w \w\w", text))


def lua_phrases(source: str) -> Iterator[str]:
    tokens: list[tuple[bool, str]] = []
    for found in _LUA_TOKEN.finditer(source):
        if found["code"]:
            tokens.append((False, found["code"]))
        elif found["string"] and tokens[-1:] == [(False, "..")] and len(tokens) > 1 and tokens[-2][0]:
            tokens[-2:] = [(True, tokens[-2][1] + _lua_text(found["string"]))]
        elif found["string"]:
            tokens.append((True, _lua_text(found["string"])))
    for index, (is_string, text) in enumerate(tokens):
        if is_string:
            before = [word for _, word in tokens[max(0, index - 2) : index] if word not in ("(", "=")]
            taker = before[-1] if before else ""
            if taker in _LUA_SHOWING or (taker not in _LUA_UNSHOWN and _reads_as_prose(text)):
                yield text


def _lua_text(literal: str) -> str:
    if literal.startswith("["):
        bracket = literal.index("[", 1) + 1
        return literal[bracket:-bracket].removeprefix("\n")

    def unescaped(found: re.Match[bytes]) -> bytes:
        if found[1] or found[2]:
            return bytes([int(found[1], 16) if found[1] else int(found[2]) % 256])
        if found[3]:
            return chr(int(found[3], 16)).encode(errors="replace")
        return {b"n": b"\n", b"t": b"\t", b"r": b"\r"}.get(found[4], found[4] or b"")

    return _LUA_ESCAPE.sub(unescaped, literal[1:-1].encode()).decode(errors="replace")


def engine_phrases() -> Iterator[str]:
    """Read from the source, so that the window's are found without a display."""
    for part in _SHOWING_PARTS:
        path = Path(tilewright.__file__).parent / part
        for file in sorted(path.rglob("*.py")) if path.is_dir() else [path]:
            yield from _python_phrases(ast.parse(file.read_bytes()))


def _python_phrases(node: ast.AST, is_shown: bool = False) -> Iterator[str]:
    if isinstance(node, ast.Constant):
        text = node.value if isinstance(node.value, str) else ""
        if text and (is_shown or (_PROSE.match(text) and not _PYTHON_JARGON.fullmatch(text))):
            yield text
        return
    called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if isinstance(node, ast.Call) and called.endswith("Error"):
        for words in node.args:
            if isinstance(words, ast.Call):
                yield from _python_phrases(words)
        return
    if is_docstring or called.endswith(("TypeVar", ".startswith")):
        return
    first = node.args[0] if isinstance(node, ast.Call) and node.args and called in _SHOWING_CALLS else None
    annotations = (getattr(node, "annotation", None), getattr(node, "returns", None))
    for child in ast.iter_child_nodes(node):
        if child not in annotations and not (
            isinstance(node, ast.JoinedStr) and isinstance(child, ast.Constant)
        ):
            is_branch = is_shown and isinstance(node, ast.IfExp) and child is not node.test
            yield from _python_phrases(child, child is first or is_branch)
