"""Calls and reads that cannot come to anything. Play warns of them too, but only where it gets to."""

import re
from collections.abc import Iterator

from tilewright.errors import Problem, nearest, suggestion
from tilewright.mods.catalog import Catalog
from tilewright.rules.hooks.lua_names import HEARD_EVENTS, event_fields
from tilewright.scripting import blame, event_names, loose_ends
from tilewright.scripting.lua_text import STRING, files_with

# The arguments tell these from the methods of the same names in well-known libraries.
_CALLS = {
    "onTimer": r':after\s*\([^,]+,\s*"',
    "onChoice": r":ask\s*\((?:[^{}()]|\{[^{}]*\})*,\s*\{\s*\"\s*\"\s*,\s*[^}\s]",
}
_PHRASE = rf"\bgame\.(?:say|win|lose|refuse)\s*\(\s*{STRING}\s*(?:,\s*(?P<values>\{{[^{{}}\[]*\}})\s*)?\)"


def unreached_problems(catalog: Catalog, mod: str) -> Iterator[Problem]:
    for path, line, message in (*_unheard(catalog, mod), *_unfilled(catalog, mod), *_misspelt(catalog, mod)):
        yield blame.problem_at(catalog, f"{mod}:{path}", line, message, is_warning=True)


def _misspelt(catalog: Catalog, mod: str) -> Iterator[tuple[str, int, str]]:
    """Reading does not show which event a line is for, so only a likely slip for some field counts."""
    events = {field: name for name, kind in reversed(HEARD_EVENTS.items()) for field in event_fields(kind)}
    for path, text in files_with(catalog.mods[mod].lua, "onEvent"):
        for line, found in event_names.in_handlers(text, 1, r"\.(\w+)"):
            meant = nearest(found[1], events)
            if meant and event_names.field_fault(catalog, events[meant], found[1]):
                yield path, line, f"no event's data has a field '{found[1]}'.{suggestion(meant, events)}"


def _unheard(catalog: Catalog, mod: str) -> Iterator[tuple[str, int, str]]:
    own = catalog.mods[mod]
    related = [
        own,
        *(each for each in catalog.mods.values() if each.id in own.depends or mod in each.depends),
    ]
    for hook, call in _CALLS.items():
        if not any(hook in text.code for each in related for _, text in files_with(each.lua, hook)):
            for path, text in files_with(own.lua, ":after", ":ask"):
                yield from ((path, line, loose_ends.NO_CALLBACK[hook]) for line, _ in text.find(call))


def _unfilled(catalog: Catalog, mod: str) -> Iterator[tuple[str, int, str]]:
    for path, text in files_with(catalog.mods[mod].lua, "game."):
        for line, found in text.find(_PHRASE):
            names = re.findall(r"[{,;]\s*(\w+)\s*=(?!=)", found["values"] or "")
            template = re.sub(r"\\u\{\w+\}", "", text.string(found))
            yield from ((path, line, message) for message in loose_ends.unfilled(template, names))
