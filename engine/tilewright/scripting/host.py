"""All that the sandbox's Lua code may ask of Python. No script ever holds any of it."""

import logging
import posixpath
import re
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import tilewright.scripting.api  # noqa: F401  (declares the API)
from tilewright.errors import suggestion
from tilewright.mods.catalog import Catalog
from tilewright.mods.schema import KINDS
from tilewright.rules.hooks.lua_names import HEARD_EVENTS
from tilewright.scripting import event_names, limits
from tilewright.scripting.api.declarations import FIELDS, FUNCTIONS, THING_KINDS
from tilewright.scripting.bridge import SCALARS, Bridge
from tilewright.scripting.lua_text import lua_text
from tilewright.scripting.state_tables import Fault, StateTables

FAILED = -1.5e300
"""What a call returns in place of an answer when it has failed."""

FIELDS_IN_LUA = {
    "area": ("id", "def", "width", "height"),
    "tile": ("id", "def", "x", "y"),
    "entity": ("id", "def", "isPlayer"),
    "item": ("id", "def"),
    "game": (),
}
"""The fields that `handles.lua` works out by itself."""

_ADVICE = {
    "area": {},
    "tile": {"type": "Call area:setTile(x, y, type)"},
    "entity": {
        **dict.fromkeys(("x", "y", "area"), "Call entity:moveTo(x, y) or entity:step(dx, dy)"),
        "hp": "Call entity:damage(amount) or entity:heal(amount)",
        "maxHp": "Call entity:raiseMaxHp(amount)",
        "type": "Call entity:remove(), then area:spawn(type, x, y)",
        "valid": "Call entity:remove()",
    },
    "item": dict.fromkeys(("count", "valid"), "Call item:remove(count) or entity:give(type, count)"),
}
_OTHER_WORDS = {
    **dict.fromkeys(("health", "life"), "hp"),
    **dict.fromkeys(("destroy", "delete", "kill"), "remove"),
    **dict.fromkeys(("print", "log", "message"), "say"),
    **{"maxHealth": "maxHp", "inventory": "items", "teleport": "moveTo", "hurt": "damage", "alive": "valid"},
}
"""For what other engines call things, this one's word."""
_log = logging.getLogger("tilewright.mods")


def host_for(bridge: Bridge) -> dict[str, object]:
    tables = StateTables(bridge)
    return {
        "instructions": limits.INSTRUCTIONS,
        "seconds": limits.SECONDS,
        "memory": limits.MEMORY,
        "longestText": limits.LONGEST_TEXT,
        "longestKey": limits.LONGEST_KEY,
        "longestMessage": limits.LONGEST_MESSAGE,
        "deepest": limits.DEEPEST,
        "outOfInstructions": limits.OUT_OF_INSTRUCTIONS,
        "outOfTime": limits.OUT_OF_TIME,
        "outOfMemory": limits.OUT_OF_MEMORY,
        "failed": FAILED,
        "advice": _ADVICE,
        "allowance": bridge.allowance.grant,
        "threadTime": time.thread_time,
        "log": partial(_print, bridge),
        "suggestion": _suggest_member,
        "warn": bridge.warnings.add,
        "events": list(HEARD_EVENTS),
        "eventFieldFault": partial(event_names.field_fault, bridge.catalog),
        "useOfGlobal": partial(_use_of_global, bridge.catalog),
        "source": partial(_source, bridge.catalog),
        "findModule": partial(_find_module, bridge.catalog),
        "definition": partial(_definition, bridge),
        "areaSize": partial(_area_size, bridge),
        "state": {
            name: getattr(tables, name)
            for name in ("read", "length", "keys", "write", "replace", "shift", "reorder")
        },
        "fields": {
            owner: {name: _reader(bridge, read, owner in THING_KINDS) for name, read in fields.items()}
            for owner, fields in FIELDS.items()
        },
        "methods": {
            owner: {name: declared.for_lua(bridge, owner, name) for name, declared in functions.items()}
            for owner, functions in FUNCTIONS.items()
        },
    }


def _reader(bridge: Bridge, read: Callable[[Bridge, Any], object], is_thing: bool) -> Callable[[Any], object]:
    things, export = bridge.things, bridge.export

    def called_from_lua(owner: Any) -> object:
        """Given a thing's ref, or for `game`, a mod."""
        value = read(bridge, subject := things[owner] if is_thing else owner)
        if bridge.reads is not None:
            bridge.reads.note(read, (bridge, subject), "", value)
        return value if type(value) in SCALARS else export(value)

    return called_from_lua


def _print(bridge: Bridge, mod: str, text: str) -> None:
    bridge.spoil_reads()
    _log.info("%s: %s", mod, text)


def _area_size(bridge: Bridge, ref: int) -> int:
    area = bridge.things[ref].area
    size: int = area.width << 16 | area.height
    return size


def _suggest_member(name: str, owner: str) -> str:
    others = [kind for kind in THING_KINDS if name in FUNCTIONS[kind]]
    if others:
        return f" It is a method of {' and '.join(others)} handles."
    members = (*FIELDS[owner], *FIELDS_IN_LUA[owner], *FUNCTIONS[owner])
    if owner != "game" and name in ("name", "title"):
        return " What the player calls it is its def.title."
    if _OTHER_WORDS.get(name) in members:
        name = _OTHER_WORDS[name]
    elif owner != "game" and name in KINDS[owner].model_fields:
        return f" Its definition has one: def.{name}."
    return suggestion(name, members)


def _use_of_global(catalog: Catalog, file: str, line: int, name: str) -> str | None:
    """For `stand_ins.lua`: whether a line only takes fields from a global, or seeds the dice with it."""
    mod, _, path = file.partition(":")
    code = lua_text(catalog.mods[mod].lua.get(path, "")).line(line)
    if re.search(rf"\b{name}\b(?!\s*\.)", code):
        return None
    if name == "os" and re.fullmatch(r"\s*(?:math\.)?randomseed\s*\(.*\)[\s;]*", code):
        return "seed"
    return None if re.search(rf"\b{name}\s*\.\w+\s*[({{\"]", code) else "field"


def _source(catalog: Catalog, file: str) -> str:
    mod, _, path = file.partition(":")
    text = catalog.mods[mod].lua[path]
    # Lua itself skips a first line such as `#!/usr/bin/lua`.
    return f"--{text}" if text.startswith("#") else text


def _find_module(catalog: Catalog, asker: str, name: str, search_path: str) -> str | Fault:
    mod, _, module = name.rpartition(":")
    mod = mod or asker
    if mod != asker and mod not in catalog.mods[asker].depends:
        if mod in catalog.mods[asker].optional:
            return None, f"cannot require '{name}': that mod is absent. Test game.hasMod('{mod}') first"
        return None, f"cannot require '{name}': add '{mod}' to [depends] in mod.toml"
    files = catalog.mods[mod].lua if mod in catalog.mods else {}
    stem = module.replace(".", "/").lstrip("/")
    for template in ("?.lua", "?/init.lua", *search_path.split(";")):
        path = posixpath.normpath(template.replace("?", stem))
        if path in files:
            return f"{mod}:{path}"
    known = [path.removesuffix(".lua").replace("/", ".") for path in files]
    advice = suggestion(module.removesuffix(".lua"), known)
    return None, f"cannot require '{name}': '{mod}' has no file '{stem}.lua'.{advice}"


def _definition(bridge: Bridge, kind: str, name: str) -> object:
    # A game's own catalog also has stand-ins for the things of mods that are missing.
    catalog = bridge.play.catalog if hasattr(bridge, "play") else bridge.catalog
    kind = "entity" if kind == "enemy" else kind
    definition = catalog.placeholders.get((kind, name)) or catalog.of_kind(kind).get(name)
    if definition is None:
        return None
    fields = definition.model_dump(mode="json", by_alias=True, exclude_none=True, warnings=False)
    if hasattr(definition, "title"):
        fields["title"] = definition.title
    if not getattr(definition, "has_noun", False):
        fields.pop("noun", None)
    if (kind, name) in catalog.sleeping:
        fields["asleep"] = True
    return bridge.machine.table(fields)
