"""Lines that Lua runs without complaint, but that cannot do what was meant. Loading warns of them."""

import re
from collections.abc import Collection, Iterator

from tilewright.errors import Problem, suggestion
from tilewright.mods.catalog import Catalog, Mod
from tilewright.rules.hooks.ports import Hook
from tilewright.scripting import blame, event_names
from tilewright.scripting.api.declarations import THING_KINDS
from tilewright.scripting.lua_text import STRING, files_with, lua_text
from tilewright.scripting.stub import hook_parameters

Slip = tuple[str, int, str]
"""A path, a line and a message."""

_FOREIGN_WORDS = {"True": "true", "False": "false"} | dict.fromkeys(
    ("None", "null", "NULL", "nullptr", "undefined"), "nil"
)
_NAME_FIELDS = {"type": THING_KINDS, "scenario": ("scenario",), "biome": ("biome",)}
_OPTION_COMPARED = rf'\bgame\.option\s*\(\s*"(?P<name>\s*)"\s*\)\s*[=~]=\s*{STRING}(?!\s*\.\.)'
_COLON_HOOK = r"\bfunction\s+[\w.]+:((?:on|is|get)[A-Z]\w*)\s*\(([^)]*)\)"


def slips_in(catalog: Catalog, scripts: Collection[str]) -> Iterator[Problem]:
    """Not in shipped mods, which a test reads, so that starting a game stays quick."""
    for mod in (mod for mod in catalog.mods.values() if not mod.is_shipped):
        for path, line, message in (
            *_foreign_words(mod),
            *_hopeless_comparisons(catalog, mod),
            *_unknown_choices(catalog, mod),
            *_unsent_events(catalog, mod),
            *_colon_hooks(mod, scripts),
        ):
            yield blame.problem_at(catalog, f"{mod.id}:{path}", line, message, is_warning=True)


def _foreign_words(mod: Mod) -> Iterator[Slip]:
    for word, meant in _FOREIGN_WORDS.items():
        texts = dict(files_with(mod.lua, word))
        declared = rf"\b(?:local|for|function[\w.: ]*\()[\w\s,]*\b{word}\b|\b{word}\b[\w ,]*=(?!=)"
        if not any(re.search(declared, text.code) for text in texts.values()):
            for path, text in texts.items():
                for line, _ in text.find(rf"(?<![\w:])(?<!(?<!\.)\.){word}\b"):
                    yield path, line, f"'{word}' is a variable that nothing sets. Lua's word is '{meant}'."


def _hopeless_comparisons(catalog: Catalog, mod: Mod) -> Iterator[Slip]:
    for field, kinds in _NAME_FIELDS.items():
        # A script's own data may have such a field too.
        after = rf"\.(?<!state\.){field}\s*[=~]=\s*"
        before = rf"\s*[=~]=\s*[\w.]+\.(?<!state\.){field}\b(?![.:(\[])"
        for path, source in mod.lua.items():
            if f".{field}" not in source or not re.search(rf"""{after}["']|["']{before}""", source):
                continue
            text = lua_text(source)
            for line, found in (*text.find(rf"{after}{STRING}(?!\s*\.\.)"), *text.find(STRING + before)):
                if fault := _name_fault(catalog, mod, field, kinds, text.string(found)):
                    yield path, line, fault


def _name_fault(catalog: Catalog, mod: Mod, field: str, kinds: Collection[str], name: str) -> str | None:
    if any(name in catalog.of_kind(kind) for kind in kinds):
        return None
    known = [each for kind in kinds for each in catalog.of_kind(kind)]
    if ":" in name:
        owner = name.partition(":")[0]
        advice = suggestion(name, known) if owner in catalog.mods else ""
        return f"nothing is called '{name}', so no {field} is ever that.{advice}" if advice else None
    full = next((each for owner in (mod.id, *mod.depends) if (each := f"{owner}:{name}") in known), None)
    own_data = rf"""\b{field}\s*=\s*["']{re.escape(name)}["']"""
    if not full or any(re.search(own_data, source) for source in mod.lua.values()):
        return None
    shortest = full.removeprefix(f"{mod.id}:")
    better = f'Write thing:is("{shortest}"), or compare' if field == "type" else "Compare"
    return f"a {field} is a full name, so it is never '{name}'. {better} it with '{full}'."


def _unknown_choices(catalog: Catalog, mod: Mod) -> Iterator[Slip]:
    for path, text in files_with(mod.lua, "game.option"):
        for line, found in text.find(_OPTION_COMPARED):
            name, value = text.source[found.start("name") : found.end("name")], text.string(found)
            option = catalog.option.get(name if ":" in name else f"{mod.id}:{name}")
            if option and not option.allows(value):
                yield path, line, f"the option '{option.id}' is never '{value}'. It is {option.allowed}."


def _unsent_events(catalog: Catalog, mod: Mod) -> Iterator[Slip]:
    for path, text in files_with(mod.lua, "onEvent"):
        for line, found in event_names.in_handlers(text, 0, rf"\s*[=~]=\s*{STRING}(?!\s*\.\.)"):
            if fault := event_names.name_fault(catalog, mod.id, text.string(found)):
                yield path, line, fault


def _colon_hooks(mod: Mod, scripts: Collection[str]) -> Iterator[Slip]:
    for path, text in files_with(mod.lua, ":on", ":is", ":get"):
        if f"{mod.id}:{path}" in scripts:
            returned = re.search(r"\breturn\s+(\w+)[\s;]*$", text.code)
            for line, found in text.find(_COLON_HOOK):
                is_of_script = returned and re.match(rf"function\s+{returned[1]}:", found[0])
                if is_of_script and (fault := _colon_fault(found)):
                    yield path, line, fault


def colon_slip(catalog: Catalog, hook: Hook) -> str | None:
    text = lua_text(catalog.mods[hook.mod].lua.get(hook.file, ""))
    return next((_colon_fault(found) for line, found in text.find(_COLON_HOOK) if line == hook.line), None)


def _colon_fault(found: re.Match[str]) -> str | None:
    """A colon is sound where `self` is meant to be the hook's first argument."""
    hook, written = found[1], re.findall(r"\w+", found[2])
    signatures = hook_parameters(hook)

    def is_shifted(given: list[str]) -> bool:
        return len(written) >= len(given) or any(map(str.__eq__, written, given))

    if not written or not signatures or not all(map(is_shifted, signatures)):
        return None
    return (
        f"the colon before {hook} adds a first parameter, 'self', so each of the others gets the wrong "
        "argument. Write a dot in its place."
    )
