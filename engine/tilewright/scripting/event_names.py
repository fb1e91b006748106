"""Whether a name that a script expects of an event, or of its data, can ever come."""

import re
from collections.abc import Iterator

from tilewright.errors import nearest, suggestion
from tilewright.mods.catalog import Catalog
from tilewright.rules.hooks.lua_names import EVENTS, HEARD_EVENTS, event_fields
from tilewright.scripting.lua_text import STRING, LuaText, files_with


def _texts_with(catalog: Catalog, word: str) -> list[LuaText]:
    return [text for mod in catalog.mods.values() for _, text in files_with(mod.lua, word)]


def in_handlers(text: LuaText, position: int, pattern: str) -> Iterator[tuple[int, re.Match[str]]]:
    """Where a parameter of an `onEvent` hook is followed by a pattern."""
    for _, handler in text.find(r"(?<!:)\bonEvent\s*(?:=\s*function\s*)?\(([\w\s,]*)\)"):
        for name in re.findall(r"\w+", handler[1])[position : position + 1]:
            yield from text.find(
                rf"(?<![\w.]){name}{pattern}", handler.end(), text.end_of_function(handler.end())
            )


def name_fault(catalog: Catalog, mod: str, name: str) -> str | None:
    if name in HEARD_EVENTS or not name:
        return None
    sent, is_any_computed = set(), False
    for text in _texts_with(catalog, "emit"):
        for _, found in text.find(rf"\.emit\b(?:\s*\(?\s*{STRING}(?!\s*\.\.))?"):
            is_any_computed |= not found["string"] and _is_near(catalog, mod, text)
            sent.add(text.string(found) if found["string"] else "")
    if name in sent:
        return None
    if name in EVENTS:
        return f"scripts never hear the engine's '{name}' event, and none sends its own."
    meant = nearest(name, {*HEARD_EVENTS, *sent}) or nearest(name.removeprefix("on"), HEARD_EVENTS)
    # It may be the event of a mod that is absent, or one whose name is put together as it is sent.
    is_foreign = re.search("[:.]", name) or set(catalog.mods[mod].optional) - set(catalog.mods)
    if (is_foreign or is_any_computed) and (meant not in HEARD_EVENTS or ":" in name):
        return None
    advice = suggestion(meant, [meant]) if meant else " If another mod does, list that mod under [optional]."
    return f"neither the engine nor any script sends '{name}'.{advice}"


def _is_near(catalog: Catalog, mod: str, text: LuaText) -> bool:
    return any(text.source in catalog.mods[each].lua.values() for each in (mod, *catalog.mods[mod].depends))


def field_fault(catalog: Catalog, event: str, key: str) -> str | None:
    """One handler often serves several events, so a field of any other is no fault."""
    if key.startswith("_") or any(key in event_fields(kind) for kind in HEARD_EVENTS.values()):
        return None
    fields = event_fields(HEARD_EVENTS[event])
    advice = suggestion(key, fields)
    written = rf"[{{,;.]\s*{re.escape(key)}\s*=(?!=)"
    senders = [mod for mod in catalog.mods.values() if any(files_with(mod.lua, "emit"))]
    if any(re.search(written, text.code) for mod in senders for _, text in files_with(mod.lua, key)):
        return None
    return f"the data of '{event}' has no field '{key}'.{advice or ' It has ' + ', '.join(fields) + '.'}"
