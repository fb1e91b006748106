"""The description of the Lua API that editors read: `api.d.lua`, and then the types of events."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import get_args, get_type_hints

from tilewright.coordinates import Square
from tilewright.mods.text import Text
from tilewright.rules.events import Subject
from tilewright.rules.hooks.lua_names import HEARD_EVENTS, event_fields

_TYPES = {int: "integer", str: "string", bool: "boolean", Text: "string", tuple[Square, ...]: "Square[]"}
_SUBJECTS = {"entity": "Entity", "user": "Entity", "item": "Item", "tile": "Tile", "area": "Area"}


@cache
def written_stub() -> str:
    return (files("tilewright.scripting") / "lua" / "api.d.lua").read_text(encoding="utf-8")


def lua_stub() -> str:
    return "\n".join((written_stub(), *_event_lines(), ""))


def hook_parameters(hook: str) -> list[list[str]]:
    """Their names, for each kind of script that has the hook."""
    signatures = re.findall(rf"---@field {hook}\? fun\((.*?)\)", written_stub())
    return [re.findall(r"(\w+):", signature) for signature in signatures]


def event_types(event: type) -> dict[str, str]:
    """The Lua type of each field of an event that scripts hear."""
    hints, types = get_type_hints(event), {}
    for in_lua, name in event_fields(event).items():
        is_optional = type(None) in get_args(hints[name])
        hint = get_args(hints[name])[0] if is_optional else hints[name]
        types[in_lua] = (
            _SUBJECTS.get(name, "Thing") if hint is Subject else _TYPES[hint]
        ) + "?" * is_optional
    return types


def _event_lines() -> Iterator[str]:
    for event in HEARD_EVENTS.values():
        yield f"---@class {event.__name__}Event"
        yield from (f"---@field {name} {type}" for name, type in event_types(event).items())
        yield ""
    yield "---@alias EventName " + "|".join(f'"{name}"' for name in HEARD_EVENTS)
    yield "---@alias EventData " + "|".join(f"{event.__name__}Event" for event in HEARD_EVENTS.values())
