"""How scripts spell the engine's names, and what they are told of an event."""

import re
from dataclasses import fields
from functools import cache
from typing import Any

from tilewright.rules import events
from tilewright.rules.events import Event

EVENTS: dict[str, Any] = {
    kind.name: kind for kind in vars(events).values() if Event in getattr(kind, "__bases__", ())
}
_FOR_FRONT_ENDS = {"opened", "said", "effect", "won", "lost", "refused", "hookFailed", "undone", "restarted"}
HEARD_EVENTS = {name: kind for name, kind in EVENTS.items() if name not in {*_FOR_FRONT_ENDS, "emitted"}}
"""Those that `onEvent` hears under these names."""


def lua_name(name: str) -> str:
    """`used_up` is `usedUp`. A last underscore, which only avoids a Python keyword, is dropped."""
    return re.sub("_(.)", lambda found: found[1].upper(), name.rstrip("_"))


@cache
def event_fields(kind: type) -> dict[str, str]:
    """For a class of event, each field's name in Lua, and then in Python."""
    return {lua_name(field.name): field.name for field in fields(kind)}


def event_data(event: Event) -> dict[str, object]:
    kind: type = type(event)
    data = {in_lua: getattr(event, name) for in_lua, name in event_fields(kind).items()}
    if "squares" in data:
        data["squares"] = [{"x": x, "y": y} for x, y in data["squares"]]
    return data
